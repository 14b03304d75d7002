def leaf_weight(g, h, lam):
    raise NotImplementedError


def split_gain(g, h, left, lam, gamma):
    raise NotImplementedError


def fit_and_test(train, valid, test, settings, patience):
    raise NotImplementedError
