id: xgboost
lesson: xgboost
title:
  en: Inside XGBoost, and early stopping
  es: XGBoost por dentro y parada temprana
intro:
  en: >-
    XGBoost grows its trees from two sums: G, of the rows' gradients, and H, of their Hessians. Write its leaf
    and its gain, which are checked against the real library. Then train it with three sets of rows, each in
    its proper role.
  es: >-
    XGBoost construye sus árboles con dos sumas: G, de los gradientes de las filas, y H, de sus hessianos.
    Escribe su hoja y su ganancia, que se comprueban con la biblioteca real. Después entrénalo con tres grupos
    de filas, cada uno en su papel.
wrong: [stopped-on-test]
tasks:
  - function: leaf_weight
    text:
      en: |-
        The value that a leaf adds to the prediction.

        `g` and `h` hold the gradient and Hessian of each row in the leaf.

            -G / (H + lam)
      es: |-
        El valor que una hoja suma a la predicción.

        `g` y `h` contienen el gradiente y el hessiano de cada fila de la hoja.

            -G / (H + lam)
    hints:
      - en: Sum first and divide once. λ is added once for the leaf, not once per row.
        es: Suma primero y divide una sola vez. λ se añade una vez por hoja, no por fila.
      - '`-g.sum() / (h.sum() + lam)`'
    mistakes:
      sign:
        en: The leaf must move against the gradient, so it needs the minus sign.
        es: La hoja debe ir en contra del gradiente, así que necesita el signo menos.
      no-lambda:
        en: >-
          λ is missing from the denominator. It is what shrinks the leaves that rest on little evidence.
        es: Falta λ en el denominador. Es lo que encoge las hojas con poca evidencia.
      row-count:
        en: You divided by the number of rows. That equals H only for squared error.
        es: Dividiste entre el número de filas. Eso solo coincide con H en el error cuadrático.

  - function: split_gain
    text:
      en: |-
        What a split gains, after paying γ for its leaf.

        `left` is True for the rows that go left. A group of rows scores G² / (H + lam). This is the textbook
        gain; the library leaves out the half.

            (score_left + score_right - score_parent) / 2 - gamma
      es: |-
        Lo que gana una división tras pagar γ por su hoja.

        `left` es True en las filas que van a la izquierda. Un grupo de filas puntúa G² / (H + lam). Esta es
        la ganancia de los libros; la biblioteca omite el medio.

            (score_left + score_right - score_parent) / 2 - gamma
    hints:
      - en: Write a small `score(g, h)`, and call it three times. `g[~left]` holds the right side.
        es: Escribe una pequeña `score(g, h)` y llámala tres veces. `g[~left]` es el lado derecho.
      - en: 'G² is the square of the sum: `g.sum() ** 2 / (h.sum() + lam)`.'
        es: 'G² es el cuadrado de la suma: `g.sum() ** 2 / (h.sum() + lam)`.'
    mistakes:
      no-parent:
        en: >-
          Subtract the parent's score: the gain is the improvement over not splitting.
        es: 'Resta la puntuación del padre: la ganancia es la mejora frente a no dividir.'
      no-half:
        en: The textbook gain halves the bracket before subtracting γ.
        es: La ganancia de los libros divide el paréntesis entre dos antes de restar γ.
      no-gamma:
        en: Subtract γ, the price of the extra leaf.
        es: Resta γ, el precio de la hoja adicional.

  - function: fit_and_test
    text:
      en: |-
        An early-stopped model and its honest `(model, auc)`.

        Each of `train`, `valid` and `test` is a pair `(X, y)`. Make an `XGBClassifier(**settings)` with
        `eval_metric="logloss"` and `early_stopping_rounds=patience`. Its `fit` takes `eval_set`, a list of
        pairs, and stops by the last of them. The AUC is that of the probability of class 1.
      es: |-
        Un modelo con parada temprana y su AUC: `(model, auc)`.

        `train`, `valid` y `test` son pares `(X, y)`. Crea un `XGBClassifier(**settings)` con
        `eval_metric="logloss"` y `early_stopping_rounds=patience`. Su `fit` recibe `eval_set`, una lista de
        pares, y se detiene según el último. El AUC, que debe ser honesto, es el de la probabilidad de la
        clase 1.
    hints:
      - en: >-
          The training rows grow the trees, the validation rows say when to stop, and the test rows only give
          the final score.
        es: >-
          Las filas de entrenamiento construyen los árboles, las de validación dicen cuándo parar y las de
          prueba solo dan la nota final.
      - '`model.fit(*train, eval_set=[valid], verbose=False)`'
      - '`roc_auc_score(y_test, model.predict_proba(X_test)[:, 1])`'
    mistakes:
      stopped-on-test:
        en: >-
          The test rows decided when to stop, so they helped to choose the model and can no longer judge it.
          The last pair in `eval_set` must be `valid`.
        es: >-
          Las filas de prueba decidieron cuándo parar: ayudaron a elegir el modelo y ya no pueden juzgarlo. El
          último par de `eval_set` debe ser `valid`.
      stopped-on-training:
        en: The training loss keeps falling, so it never says stop. Watch the validation rows.
        es: >-
          La pérdida de entrenamiento no deja de bajar, así que nunca manda parar. Vigila las filas de
          validación.
      validation-score:
        en: >-
          That AUC is from the rows that chose the round, so it is optimistic. Report the one on `test`.
        es: Ese AUC sale de las filas que eligieron la ronda, así que es optimista. Da el de `test`.
      hard-labels:
        en: >-
          The AUC was computed from labels of 0 and 1. It measures a ranking, so give it the probabilities.
        es: Calculaste el AUC con etiquetas 0 y 1. Mide una ordenación, así que dale las probabilidades.
