def objective(X, y, w, b, C):
    raise NotImplementedError


def rbf_kernel(A, B, gamma):
    raise NotImplementedError


def search(X, y, grid):
    raise NotImplementedError
