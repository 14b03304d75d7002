def fit_stump(x, r):
    raise NotImplementedError


def boost(x, y, x_new, rounds, rate):
    raise NotImplementedError


def best_rounds(staged, y_valid):
    raise NotImplementedError
