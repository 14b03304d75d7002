import numpy as np


def least_squares(X, y):
    A = np.column_stack([np.ones(len(X)), X])
    theta = np.linalg.lstsq(A, y)[0]
    return theta[1:], theta[0]


def vif(X):
    factors = []
    for j in range(X.shape[1]):
        column, others = X[:, j], np.delete(X, j, axis=1)
        weights, intercept = least_squares(others, column)
        sse = np.sum((column - others @ weights - intercept) ** 2)
        sst = np.sum((column - column.mean()) ** 2)
        r_squared = 1 - sse / sst
        factors.append(1 / (1 - r_squared))
    return np.array(factors)


def powers(x, degree):
    return np.column_stack([x**k for k in range(1, degree + 1)])
