def bootstraps(n, count, rng):
    return [rng.choice(n, n, replace=False) for _ in range(count)]


def oob_error(votes, samples, y):
    return ((votes.mean(axis=0) > 0.5) != y).mean()
