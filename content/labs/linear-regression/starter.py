def fit_line(x, y):
    raise NotImplementedError


def rmse(y, predictions):
    raise NotImplementedError


def r_squared(y, predictions):
    raise NotImplementedError
