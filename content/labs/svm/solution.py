import numpy as np
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def objective(X, y, w, b, C):
    hinge = np.maximum(0, 1 - y * (X @ w + b))
    return w @ w / 2 + C * hinge.sum()


def rbf_kernel(A, B, gamma):
    squared_distances = np.sum((A[:, None] - B) ** 2, axis=2)
    return np.exp(-gamma * squared_distances)


def search(X, y, grid):
    pipeline = make_pipeline(StandardScaler(), SVC())
    return GridSearchCV(pipeline, grid, cv=5, scoring="roc_auc").fit(X, y)
