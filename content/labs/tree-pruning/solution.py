import numpy as np
from sklearn.model_selection import cross_val_score
from sklearn.tree import DecisionTreeClassifier


def best_subtree(losses, leaves, alpha):
    return np.argmin(losses + alpha * leaves)


def pruning_alphas(X, y):
    tree = DecisionTreeClassifier(random_state=42)
    return tree.cost_complexity_pruning_path(X, y).ccp_alphas


def choose_alpha(X_train, y_train, X_test, y_test, alphas):
    best, best_score = None, -1
    for alpha in alphas:
        tree = DecisionTreeClassifier(ccp_alpha=alpha, random_state=42)
        score = cross_val_score(tree, X_train, y_train, cv=5).mean()
        if score >= best_score:
            best, best_score = tree, score
    best.fit(X_train, y_train)
    return best.ccp_alpha, best.score(X_test, y_test)
