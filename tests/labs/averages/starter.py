def mean(x):
    raise NotImplementedError


def centred(x):
    raise NotImplementedError
