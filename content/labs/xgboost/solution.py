from sklearn.metrics import roc_auc_score
from xgboost import XGBClassifier


def leaf_weight(g, h, lam):
    return -g.sum() / (h.sum() + lam)


def split_gain(g, h, left, lam, gamma):
    def score(g, h):
        return g.sum() ** 2 / (h.sum() + lam)

    children = score(g[left], h[left]) + score(g[~left], h[~left])
    return (children - score(g, h)) / 2 - gamma


def fit_and_test(train, valid, test, settings, patience):
    stopping = {"eval_metric": "logloss", "early_stopping_rounds": patience}
    model = XGBClassifier(**settings, **stopping)
    model.fit(*train, eval_set=[valid], verbose=False)
    X_test, y_test = test
    return model, roc_auc_score(y_test, model.predict_proba(X_test)[:, 1])
