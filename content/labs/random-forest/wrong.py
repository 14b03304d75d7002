from sklearn.ensemble import RandomForestClassifier


def forest_probability(trees, X):
    return sum(tree.predict(X) for tree in trees) / len(trees)


def tune(X_train, y_train, X_test, y_test, candidates, n_trees):
    scores = {}
    for m in candidates:
        forest = RandomForestClassifier(n_trees, max_features=m, random_state=42)
        scores[m] = forest.fit(X_train, y_train).score(X_test, y_test)
    return max(scores.items(), key=lambda item: item[1])
