def least_squares(X, y):
    raise NotImplementedError


def vif(X):
    raise NotImplementedError


def powers(x, degree):
    raise NotImplementedError
