def mean_baseline_mse(y_train, y_test):
    return y_test.var()


def fold_scores(model, X, y, folds):
    return [model.fit(X[rows], y[rows]).score(X[rows], y[rows]) for rows, _ in folds]
