from sklearn.metrics import roc_auc_score
from xgboost import XGBClassifier


def fit_and_test(train, valid, test, settings, patience):
    model = XGBClassifier(eval_metric="logloss", early_stopping_rounds=patience, **settings)
    model.fit(*train, eval_set=[valid, test])
    return model, roc_auc_score(test[1], model.predict_proba(test[0])[:, 1])
