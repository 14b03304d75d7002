import numpy as np


def forest_mdi(removed):
    shares = removed / removed.sum(axis=1, keepdims=True)
    return shares.mean(axis=0)


def permutation_importance(model, X, y, repeats, rng):
    intact = model.score(X, y)
    drops = np.zeros((X.shape[1], repeats))
    for j in range(X.shape[1]):
        for repeat in range(repeats):
            shuffled = X.copy()
            shuffled[:, j] = rng.permutation(X[:, j])
            drops[j, repeat] = intact - model.score(shuffled, y)
    return drops.mean(axis=1)


def honest_importance(model, X_train, y_train, X_valid, y_valid, rng):
    model.fit(X_train, y_train)
    return permutation_importance(model, X_valid, y_valid, 10, rng)
