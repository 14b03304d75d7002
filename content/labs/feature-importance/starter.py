def forest_mdi(removed):
    raise NotImplementedError


def permutation_importance(model, X, y, repeats, rng):
    raise NotImplementedError


def honest_importance(model, X_train, y_train, X_valid, y_valid, rng):
    raise NotImplementedError
