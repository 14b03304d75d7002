import numpy as np


def mean(x):
    return np.sum(x) / len(x)


def centred(x):
    return x - mean(x)
