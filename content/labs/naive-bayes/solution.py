import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline


def word_likelihoods(counts, y, alpha):
    by_class = np.array([counts[y == c].sum(axis=0) for c in np.unique(y)])
    totals = by_class.sum(axis=1, keepdims=True)
    return (by_class + alpha) / (totals + alpha * counts.shape[1])


def posterior(words, priors, likelihoods):
    log_scores = np.log(priors) + np.log(likelihoods) @ words
    scores = np.exp(log_scores - log_scores.max())
    return scores / scores.sum()


def topic_probabilities(texts, y, new_texts, stop_words):
    settings = {"ngram_range": (1, 2), "max_features": 20_000}
    vectoriser = TfidfVectorizer(stop_words=stop_words, **settings)
    pipeline = make_pipeline(vectoriser, MultinomialNB(alpha=0.1))
    return pipeline.fit(texts, y).predict_proba(new_texts)
