import numpy as np
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def ridge(X, y, lam):
    Xc, yc = X - X.mean(axis=0), y - y.mean()
    penalty = lam * np.eye(X.shape[1])
    weights = np.linalg.solve(Xc.T @ Xc + penalty, Xc.T @ yc)
    return weights, y.mean() - X.mean(axis=0) @ weights


def lasso_slope(x, y, lam):
    sxy, sxx = x @ y, x @ x
    return np.sign(sxy) * max(abs(sxy) - lam / 2, 0) / sxx


def cv_error(model, X, y):
    pipeline = make_pipeline(StandardScaler(), model)
    scoring = "neg_mean_squared_error"
    return -cross_val_score(pipeline, X, y, cv=5, scoring=scoring).mean()
