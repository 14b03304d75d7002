id: choosing-a-model
lesson: choosing-a-model
title:
  en: Baselines and fair comparisons
  es: Modelos de referencia y comparaciones justas
intro:
  en: >-
    A score means nothing until you know what doing nothing would score. Write two baselines and a
    cross-validation loop, then use them to see how much a logistic regression and a forest really add.
  es: >-
    Una puntuación no dice nada hasta saber cuánto se logra sin hacer nada. Escribe dos modelos de referencia
    y un bucle de validación cruzada, y úsalos para ver cuánto aportan de verdad una regresión logística y un
    bosque.
wrong: [peeks, scored-on-training]
tasks:
  - function: majority_accuracy
    text:
      en: |-
        Test accuracy of always giving the commonest class.

        Both arguments are NumPy arrays of labels 0, 1, 2... Find the commonest label in `y_train`, and return
        the share of `y_test` that equals it.
      es: |-
        Exactitud en prueba de dar siempre la clase más común.

        Los dos argumentos son arrays de NumPy con etiquetas 0, 1, 2... Busca la etiqueta más común de
        `y_train` y devuelve la proporción de `y_test` que coincide con ella.
    hints:
      - en: >-
          `np.bincount(y_train)` counts each label, and `.argmax()` gives the position of the largest count.
        es: '`np.bincount(y_train)` cuenta cada etiqueta, y `.argmax()` da la posición del recuento mayor.'
      - en: >-
          A comparison gives True or False for each row, and their mean is a share:
          `np.mean(y_test == label)`.
        es: >-
          Una comparación da True o False por fila, y su media es una proporción: `np.mean(y_test == label)`.
    mistakes:
      peeks:
        en: >-
          You picked the commonest class of the test rows. A baseline is a model too: it may learn from the
          training rows only.
        es: >-
          Elegiste la clase más común de las filas de prueba. El modelo de referencia también es un modelo:
          solo puede aprender de las filas de entrenamiento.
      on-training:
        en: That is the accuracy on the training rows. Learn the class there, but score it on `y_test`.
        es: Esa es la exactitud en entrenamiento. Aprende la clase ahí, pero puntúala con `y_test`.
      error-rate:
        en: That is the error rate. Accuracy is the share of rows that are right.
        es: Esa es la tasa de error. La exactitud es la proporción de aciertos.

  - function: mean_baseline_mse
    text:
      en: |-
        Test MSE of always predicting the training mean.

        The targets are numbers now. Return the mean of the squared errors on `y_test`.
      es: |-
        MSE en prueba de predecir siempre la media de entrenamiento.

        Ahora los objetivos son números. Devuelve la media de los errores al cuadrado sobre `y_test`.
    hints:
      - en: >-
          The prediction is one number, `y_train.mean()`, and NumPy subtracts it from every test value at
          once.
        es: >-
          La predicción es un solo número, `y_train.mean()`, y NumPy lo resta de todos los valores de prueba a
          la vez.
      - '`np.mean((y_test - prediction) ** 2)`'
    mistakes:
      peeks:
        en: >-
          You predicted the mean of the test rows, which no model could know. Use the mean of `y_train`.
        es: >-
          Predijiste la media de las filas de prueba, que ningún modelo podría conocer. Usa la media de
          `y_train`.
      sum:
        en: That is the sum of the squared errors. Divide by the number of test rows.
        es: Esa es la suma de los errores al cuadrado. Divide entre el número de filas de prueba.
      root:
        en: That is the RMSE. The MSE has no square root.
        es: Ese es el RMSE. El MSE no lleva raíz.

  - function: fold_scores
    text:
      en: |-
        A model's accuracy on each fold.

        `folds` is a list of pairs `(train, valid)` of row numbers. For each pair, fit the model on the
        `train` rows with `model.fit(X, y)` and score it on the `valid` rows with `model.score(X, y)`. Return
        the list of scores.
      es: |-
        La exactitud de un modelo en cada pliegue.

        `folds` es una lista de pares `(train, valid)` de números de fila. Con cada par, ajusta el modelo en
        las filas `train` con `model.fit(X, y)` y puntúalo en las filas `valid` con `model.score(X, y)`.
        Devuelve la lista de puntuaciones.
    hints:
      - en: Loop with `for train, valid in folds:`. `X[train]` and `y[train]` pick those rows.
        es: Recorre con `for train, valid in folds:`. `X[train]` e `y[train]` eligen esas filas.
      - en: >-
          Each `fit` starts afresh, so inside the loop: `model.fit(X[train], y[train])`, then append
          `model.score(X[valid], y[valid])`.
        es: >-
          Cada `fit` empieza de cero, así que dentro del bucle: `model.fit(X[train], y[train])` y luego añade
          `model.score(X[valid], y[valid])`.
    mistakes:
      scored-on-training:
        en: >-
          You scored each model on the rows it was fitted to, which rewards memorising. Score it on the
          `valid` rows.
        es: >-
          Puntuaste cada modelo con las filas con que se ajustó, y eso premia memorizar. Puntúalo con las
          filas `valid`.
      fitted-on-all:
        en: >-
          The model was fitted on every row, so it had seen the validation answers. Fit it inside the loop, on
          the `train` rows.
        es: >-
          El modelo se ajustó con todas las filas, así que ya había visto las respuestas de validación.
          Ajústalo dentro del bucle, con las filas `train`.
