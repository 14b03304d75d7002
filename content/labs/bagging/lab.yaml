id: bagging
lesson: bagging
title:
  en: Bootstrap, bag and score out of bag
  es: Bootstrap, ensamble y error OOB
intro:
  en: >-
    Build bagging from its three parts: resample the rows, fit a tree to each sample, and let every row be
    judged by the trees that never saw it.
  es: >-
    Construye bagging con sus tres piezas: remuestrea las filas, ajusta un árbol a cada muestra y deja que
    juzguen cada fila los árboles que nunca la vieron.
wrong: [no-replacement, all-trees]
tasks:
  - function: bootstraps
    text:
      en: |-
        Row numbers for `count` bootstrap samples.

        Return a matrix of shape `(count, n)`. Each of its rows is n draws, with replacement, from 0 to n - 1.
        Draw them with `rng`, a NumPy random generator.
      es: |-
        Números de fila para `count` muestras bootstrap.

        Devuelve una matriz de forma `(count, n)`. Cada fila son n extracciones, con reemplazo, entre 0 y
        n - 1. Sortéalas con `rng`, un generador aleatorio de NumPy.
    hints:
      - en: >-
          With replacement means that each draw ignores the others. `rng.integers(n)` is one such draw, and it
          takes a `size`.
        es: >-
          Con reemplazo significa que cada extracción ignora las demás. `rng.integers(n)` es una de ellas, y
          admite un `size`.
      - '`rng.integers(n, size=(count, n))`'
    mistakes:
      no-replacement:
        en: >-
          Without replacement, each sample is the same rows shuffled: the trees would be alike, and no row
          would be out of bag.
        es: >-
          Sin reemplazo, cada muestra son las mismas filas barajadas: los árboles serían iguales y ninguna
          fila quedaría fuera de bolsa.
      one-sample:
        en: Every sample is the same one. Draw each afresh from `rng`.
        es: Todas las muestras son la misma. Sortea cada una de nuevo con `rng`.
      last-row:
        en: The last row is never drawn. The upper end of `rng.integers` is already left out, so pass n.
        es: La última fila nunca sale. `rng.integers` ya excluye el extremo superior, así que pasa n.

  - function: tree_votes
    text:
      en: |-
        What each sample's tree predicts for `X_new`.

        For each row of `samples`, fit a `DecisionTreeClassifier(random_state=42)` to those rows of `X` and
        `y`. Return a matrix with a row per tree and a column per row of `X_new`.
      es: |-
        Lo que predice para `X_new` el árbol de cada muestra.

        Por cada fila de `samples`, ajusta un `DecisionTreeClassifier(random_state=42)` a esas filas de `X` e
        `y`. Devuelve una matriz con una fila por árbol y una columna por fila de `X_new`.
    hints:
      - en: '`X[rows]` repeats a row as often as `rows` names it. Index `y` in the same way.'
        es: '`X[rows]` repite una fila tantas veces como aparece en `rows`. Indexa `y` de la misma forma.'
      - en: Collect `tree.fit(X[rows], y[rows]).predict(X_new)` in a list, and return `np.array` of it.
        es: Reúne `tree.fit(X[rows], y[rows]).predict(X_new)` en una lista y devuélvela con `np.array`.
    mistakes:
      same-rows:
        en: Every tree was fitted to the whole table, so they all agree. Fit each to its own sample.
        es: >-
          Todos los árboles se ajustaron a la tabla entera, así que coinciden. Ajusta cada uno a su muestra.
      labels-not-resampled:
        en: >-
          `X` was resampled but `y` was not, so the rows have other rows' labels.
        es: Remuestreaste `X` pero no `y`, así que las filas llevan etiquetas ajenas.

  - function: oob_error
    text:
      en: |-
        The out-of-bag error rate.

        `votes[t, i]` is the 0 or 1 that tree t predicts for training row i. Predict 1 for a row if over half
        of the trees whose sample missed it say 1. Skip the rows that no tree missed, and return the share of
        the rest that is wrong.
      es: |-
        La tasa de error fuera de bolsa.

        `votes[t, i]` es el 0 o 1 que predice el árbol t para la fila de entrenamiento i. Predice 1 en una
        fila si lo dice más de la mitad de los árboles cuya muestra no la incluyó. Omite las filas que están
        en todas las muestras y devuelve la proporción de fallos entre las demás.
    hints:
      - en: Take one row i at a time. `(samples != i).all(axis=1)` is True for the trees that missed it.
        es: >-
          Ve fila a fila. `(samples != i).all(axis=1)` es True para los árboles que no vieron la fila i.
      - en: >-
          If any did, the prediction is `votes[missed, i].mean() > 0.5`. Note whether it differs from `y[i]`.
        es: Si hay alguno, la predicción es `votes[missed, i].mean() > 0.5`. Anota si difiere de `y[i]`.
    mistakes:
      all-trees:
        en: Every tree voted, even those that had trained on the row. That is the training error.
        es: >-
          Votaron todos los árboles, incluso los que se entrenaron con la fila. Ese es el error de
          entrenamiento.
      in-bag:
        en: The trees that saw the row are the ones voting. It should be those that missed it.
        es: Votan los árboles que vieron la fila. Deben votar los que no la vieron.
      unjudged-rows:
        en: A row that no tree missed was counted as a prediction of 0. Leave it out altogether.
        es: >-
          Una fila que estaba en todas las muestras contó como una predicción de 0. Déjala fuera del todo.
      accuracy:
        en: That is the OOB accuracy. Return the share that is wrong.
        es: Esa es la exactitud OOB. Devuelve la proporción de fallos.
