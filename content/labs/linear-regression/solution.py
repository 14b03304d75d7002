import numpy as np


def fit_line(x, y):
    dx, dy = x - x.mean(), y - y.mean()
    slope = np.sum(dx * dy) / np.sum(dx**2)
    return slope, y.mean() - slope * x.mean()


def rmse(y, predictions):
    return np.sqrt(np.mean((y - predictions) ** 2))


def r_squared(y, predictions):
    sse = np.sum((y - predictions) ** 2)
    sst = np.sum((y - y.mean()) ** 2)
    return 1 - sse / sst
