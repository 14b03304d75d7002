from sklearn.model_selection import cross_val_score
from sklearn.preprocessing import StandardScaler


def cv_error(model, X, y):
    X = StandardScaler().fit_transform(X)
    return -cross_val_score(model, X, y, scoring="neg_mean_squared_error").mean()
