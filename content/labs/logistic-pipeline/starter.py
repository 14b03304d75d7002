def split_and_scale(X, train, test):
    raise NotImplementedError


def fit_classifier(X, y, C):
    raise NotImplementedError


def precision_recall(y, p, threshold):
    raise NotImplementedError
