import numpy as np
from sklearn.ensemble import RandomForestClassifier


def offered_features(p, splits, rng):
    m = int(np.sqrt(p))
    return np.array([rng.choice(p, m, replace=False) for _ in range(splits)])


def forest_probability(trees, X):
    return np.mean([tree.predict_proba(X)[:, 1] for tree in trees], axis=0)


def tune(X_train, y_train, X_test, y_test, candidates, n_trees):
    settings = {"oob_score": True, "random_state": 42}
    forests = []
    for m in candidates:
        forest = RandomForestClassifier(n_trees, max_features=m, **settings)
        forests.append(forest.fit(X_train, y_train))
    best = max(forests, key=lambda forest: forest.oob_score_)
    return best.max_features, best.score(X_test, y_test)
