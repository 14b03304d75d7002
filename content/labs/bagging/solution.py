import numpy as np
from sklearn.tree import DecisionTreeClassifier


def bootstraps(n, count, rng):
    return rng.integers(n, size=(count, n))


def tree_votes(X, y, samples, X_new):
    votes = []
    for rows in samples:
        tree = DecisionTreeClassifier(random_state=42).fit(X[rows], y[rows])
        votes.append(tree.predict(X_new))
    return np.array(votes)


def oob_error(votes, samples, y):
    wrong = []
    for i, label in enumerate(y):
        missed = (samples != i).all(axis=1)
        if missed.any():
            prediction = int(votes[missed, i].mean() > 0.5)
            wrong.append(prediction != label)
    return np.mean(wrong)
