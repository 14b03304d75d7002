def decision_path(tree, row):
    raise NotImplementedError


def importances(tree, n_features):
    raise NotImplementedError


def features_needed(values, share):
    raise NotImplementedError
