def gini(y):
    raise NotImplementedError


def entropy(y):
    raise NotImplementedError


def gain(left, right):
    raise NotImplementedError


def best_split(X, y):
    raise NotImplementedError
