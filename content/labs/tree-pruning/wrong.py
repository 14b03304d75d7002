from sklearn.tree import DecisionTreeClassifier


def choose_alpha(X_train, y_train, X_test, y_test, alphas):
    trees = [DecisionTreeClassifier(ccp_alpha=alpha, random_state=42) for alpha in alphas]
    score, alpha = max((tree.fit(X_train, y_train).score(X_test, y_test), tree.ccp_alpha) for tree in trees)
    return alpha, score
