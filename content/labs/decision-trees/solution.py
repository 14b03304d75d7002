import numpy as np


def candidate_cuts(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def predict_row(tree, row):
    while isinstance(tree, dict):
        at_most = row[tree["feature"]] <= tree["cut"]
        tree = tree["yes"] if at_most else tree["no"]
    return tree


def grow(X, y, depth, best_split):
    if depth == 0 or len(set(y)) == 1:
        return np.bincount(y).argmax()
    feature, cut = best_split(X, y)
    left = X[:, feature] <= cut
    return {
        "feature": feature,
        "cut": cut,
        "yes": grow(X[left], y[left], depth - 1, best_split),
        "no": grow(X[~left], y[~left], depth - 1, best_split),
    }
