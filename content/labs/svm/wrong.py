import numpy as np
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def rbf_kernel(A, B, gamma):
    return np.exp(-gamma * np.linalg.norm(A[:, None] - B, axis=2))


def search(X, y, grid):
    return GridSearchCV(make_pipeline(SVC()), grid, scoring="roc_auc").fit(
        StandardScaler().fit_transform(X), y
    )
