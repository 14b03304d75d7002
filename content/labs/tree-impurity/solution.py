import numpy as np


def gini(y):
    shares = np.bincount(y) / len(y)
    return 1 - np.sum(shares**2)


def entropy(y):
    shares = np.bincount(y) / len(y)
    shares = shares[shares > 0]
    return -np.sum(shares * np.log2(shares))


def gain(left, right):
    parent = np.concatenate([left, right])
    children = len(left) * gini(left) + len(right) * gini(right)
    return gini(parent) - children / len(parent)


def best_split(X, y):
    best, best_gain = None, -1
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for cut in (values[:-1] + values[1:]) / 2:
            left = X[:, feature] <= cut
            score = gain(y[left], y[~left])
            if score > best_gain:
                best, best_gain = (feature, cut), score
    return best
