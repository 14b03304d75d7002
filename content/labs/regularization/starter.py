def ridge(X, y, lam):
    raise NotImplementedError


def lasso_slope(x, y, lam):
    raise NotImplementedError


def cv_error(model, X, y):
    raise NotImplementedError
