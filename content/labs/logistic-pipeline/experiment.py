import numpy as np
from sklearn.metrics import roc_auc_score

from tutor.i18n import tr
from tutor.labs import bench
from tutor.render.scene import Scale


def run(code):
    X_train, y_train, X_test, y_test = bench.split(*bench.load("cancer"), 0.2, stratify=True)
    model = code.fit_classifier(X_train, y_train, 1.0)
    yield bench.class_report(bench.cancer_classes(), y_test, model.predict(X_test))
    malignant = model.predict_proba(X_test)[:, 0]
    auc = roc_auc_score(y_test == 0, malignant)
    yield tr(
        f"Test AUC is {auc:.3f}. Beware: in this data set label 1 is benign, so the cancers are class 0.",
        f"El AUC en prueba es {auc:.3f}. Ojo: en estos datos la etiqueta 1 es benigno; el cáncer es la clase 0.",
    )

    thresholds = np.linspace(0.02, 0.98, 49)
    precision, recall = np.transpose([code.precision_recall(1 - y_test, malignant, t) for t in thresholds])
    yield bench.curves(
        tr("Flagging malignant tumours", "Detectar tumores malignos"),
        Scale(tr("threshold on P(malignant)", "umbral sobre P(maligno)")),
        thresholds,
        {tr("precision", "precisión"): precision, tr("recall", "sensibilidad"): recall},
    )
    yield tr(
        "A low threshold misses fewer cancers and raises more false alarms. To choose one, draw this curve on "
        "validation rows: these test rows may only report.",
        "Un umbral bajo deja escapar menos cánceres y da más falsas alarmas. Para elegirlo, dibuja esta curva "
        "con filas de validación: las de prueba solo sirven para informar.",
    )

    title = tr("Largest standardised coefficients", "Mayores coeficientes estandarizados")
    yield bench.largest(title, bench.feature_names("cancer"), model[-1].coef_[0], count=5)
    yield tr(
        "They are negative: higher values lower the odds of class 1, benign.",
        "Son negativos: los valores altos reducen las odds de la clase 1, benigno.",
    )
