import numpy as np


def fit_stump(x, r):
    best, best_sse = None, np.inf
    values = np.unique(x)
    for cut in (values[:-1] + values[1:]) / 2:
        left, right = r[x <= cut].mean(), r[x > cut].mean()
        sse = np.sum((r - np.where(x <= cut, left, right)) ** 2)
        if sse < best_sse:
            best, best_sse = (cut, left, right), sse
    return best


def boost(x, y, x_new, rounds, rate):
    fitted = predicted = y.mean()
    staged = []
    for _ in range(rounds):
        cut, left, right = fit_stump(x, y - fitted)
        fitted = fitted + rate * np.where(x <= cut, left, right)
        predicted = predicted + rate * np.where(x_new <= cut, left, right)
        staged.append(predicted)
    return np.array(staged)


def best_rounds(staged, y_valid):
    errors = np.mean((staged - y_valid) ** 2, axis=1)
    return np.argmin(errors) + 1
