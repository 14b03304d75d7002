import numpy as np


def distances(A, B):
    differences = A[:, None] - B
    return np.sqrt(np.sum(differences**2, axis=2))


def predict(X_train, y_train, X_new, k):
    labels = []
    for row in distances(X_new, X_train):
        nearest = np.argsort(row)[:k]
        labels.append(np.bincount(y_train[nearest]).argmax())
    return np.array(labels)


def predict_scaled(X_train, y_train, X_new, k):
    mean, std = X_train.mean(axis=0), X_train.std(axis=0)
    return predict((X_train - mean) / std, y_train, (X_new - mean) / std, k)
