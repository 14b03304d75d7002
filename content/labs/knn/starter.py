def distances(A, B):
    raise NotImplementedError


def predict(X_train, y_train, X_new, k):
    raise NotImplementedError


def predict_scaled(X_train, y_train, X_new, k):
    raise NotImplementedError
