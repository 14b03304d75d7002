import numpy as np


def majority_accuracy(y_train, y_test):
    commonest = np.bincount(y_train).argmax()
    return np.mean(y_test == commonest)


def mean_baseline_mse(y_train, y_test):
    return np.mean((y_test - y_train.mean()) ** 2)


def fold_scores(model, X, y, folds):
    scores = []
    for train, valid in folds:
        model.fit(X[train], y[train])
        scores.append(model.score(X[valid], y[valid]))
    return scores
