import numpy as np


def probabilities(X, w, b):
    z = X @ w + b
    return 1 / (1 + np.exp(-z))


def log_loss(y, p):
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


def gradient_step(X, y, w, b, rate):
    errors = probabilities(X, w, b) - y
    grad_w = X.T @ errors / len(y)
    grad_b = errors.mean()
    return w - rate * grad_w, b - rate * grad_b
