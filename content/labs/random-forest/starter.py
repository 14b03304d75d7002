def offered_features(p, splits, rng):
    raise NotImplementedError


def forest_probability(trees, X):
    raise NotImplementedError


def tune(X_train, y_train, X_test, y_test, candidates, n_trees):
    raise NotImplementedError
