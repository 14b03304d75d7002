def posterior(words, priors, likelihoods):
    scores = priors * (likelihoods**words).prod(axis=1)
    return scores / scores.sum()
