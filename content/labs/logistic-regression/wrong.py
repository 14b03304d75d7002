import numpy as np


def gradient_step(X, y, w, b, rate):
    errors = 1 / (1 + np.exp(-X @ w - b)) - y
    return w - rate * X.T @ errors, b - rate * errors.sum()
