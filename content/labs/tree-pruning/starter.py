def best_subtree(losses, leaves, alpha):
    raise NotImplementedError


def pruning_alphas(X, y):
    raise NotImplementedError


def choose_alpha(X_train, y_train, X_test, y_test, alphas):
    raise NotImplementedError
