def word_likelihoods(counts, y, alpha):
    raise NotImplementedError


def posterior(words, priors, likelihoods):
    raise NotImplementedError


def topic_probabilities(texts, y, new_texts, stop_words):
    raise NotImplementedError
