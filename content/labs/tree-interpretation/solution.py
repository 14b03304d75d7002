import numpy as np


def decision_path(tree, row):
    node, path = 0, [0]
    while tree.children_left[node] != -1:
        if row[tree.feature[node]] <= tree.threshold[node]:
            node = tree.children_left[node]
        else:
            node = tree.children_right[node]
        path.append(node)
    return path


def importances(tree, n_features):
    mass = tree.n_node_samples * tree.impurity
    totals = np.zeros(n_features)
    for node, feature in enumerate(tree.feature):
        left, right = tree.children_left[node], tree.children_right[node]
        if left != -1:
            totals[feature] += mass[node] - mass[left] - mass[right]
    return totals / totals.sum()


def features_needed(values, share):
    running = np.cumsum(np.sort(values)[::-1])
    return np.sum(running < share) + 1
