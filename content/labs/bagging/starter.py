def bootstraps(n, count, rng):
    raise NotImplementedError


def tree_votes(X, y, samples, X_new):
    raise NotImplementedError


def oob_error(votes, samples, y):
    raise NotImplementedError
