def mean(x):
    return x.sum()
