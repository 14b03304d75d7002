def fit_line(x, y):
    slope = (x * y).sum() / (x * x).sum()
    return slope, y.mean() - slope * x.mean()


def rmse(y, predictions):
    return ((y - predictions) ** 2).mean()
