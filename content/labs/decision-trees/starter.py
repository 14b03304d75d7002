def candidate_cuts(x):
    raise NotImplementedError


def predict_row(tree, row):
    raise NotImplementedError


def grow(X, y, depth, best_split):
    raise NotImplementedError
