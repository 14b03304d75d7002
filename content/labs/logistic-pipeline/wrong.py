def split_and_scale(X, train, test):
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    return X[train], X[test]
