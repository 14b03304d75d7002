import numpy as np


def vif(X):
    factors = []
    for j, column in enumerate(X.T):
        sse = np.linalg.lstsq(np.delete(X, j, axis=1), column)[1][0]
        factors.append(column @ column / sse)
    return factors
