def probabilities(X, w, b):
    raise NotImplementedError


def log_loss(y, p):
    raise NotImplementedError


def gradient_step(X, y, w, b, rate):
    raise NotImplementedError
