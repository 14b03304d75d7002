def majority_accuracy(y_train, y_test):
    raise NotImplementedError


def mean_baseline_mse(y_train, y_test):
    raise NotImplementedError


def fold_scores(model, X, y, folds):
    raise NotImplementedError
