id: feature-importance
lesson: feature-importance
title:
  en: Two kinds of importance
  es: Dos clases de importancia
intro:
  en: >-
    Write the importance that a forest gives away free, and the one that asks what the model loses without a
    feature. Then feed both a column of pure noise, and see which one is fooled.
  es: >-
    Escribe la importancia que un bosque da gratis y la que pregunta cuánto pierde el modelo sin una variable.
    Después dales a las dos una columna de puro ruido y mira cuál se deja engañar.
wrong: [raw-average]
tasks:
  - function: forest_mdi
    text:
      en: |-
        A forest's mean decrease in impurity.

        `removed[t, j]` is the impurity that tree t removes by splitting on feature j. Scale each tree's row
        to sum to 1, and then average over the trees.
      es: |-
        La reducción media de impureza (MDI) de un bosque.

        `removed[t, j]` es la impureza que elimina el árbol t al dividir por la variable j. Escala la fila de
        cada árbol para que sume 1 y promedia después sobre los árboles.
    hints:
      - en: '`removed.sum(axis=1, keepdims=True)` is a column of totals, one per tree, ready to divide by.'
        es: >-
          `removed.sum(axis=1, keepdims=True)` es una columna de totales, uno por árbol, lista para dividir.
      - en: Then `.mean(axis=0)` leaves one value per feature.
        es: Después, `.mean(axis=0)` deja un valor por variable.
    mistakes:
      raw-average:
        en: >-
          You averaged first and scaled afterwards, so a tree that removes more counts for more. Scale each
          tree first.
        es: >-
          Promediaste primero y escalaste después, así que pesa más el árbol que más elimina. Escala antes
          cada árbol.
      summed:
        en: These add up to the number of trees. Take the mean.
        es: Estos valores suman el número de árboles. Toma la media.
      not-normalised:
        en: Each tree's row must be scaled to sum to 1 before averaging.
        es: Hay que escalar la fila de cada árbol para que sume 1 antes de promediar.

  - function: permutation_importance
    text:
      en: |-
        The accuracy lost when each column is shuffled.

        `model` is fitted, and `model.score(X, y)` is its accuracy. Shuffle one column with `rng`, leaving the
        rest intact, and score again. Return each column's mean drop over `repeats` shuffles.
      es: |-
        La exactitud que se pierde al barajar cada columna.

        `model` está ajustado y `model.score(X, y)` es su exactitud. Baraja una columna con `rng`, sin tocar
        las demás, y vuelve a puntuar. Devuelve la caída media de cada columna en `repeats` barajados.
    hints:
      - en: >-
          Score the intact rows once. Then loop over columns and repeats, starting each time from `X.copy()`.
        es: >-
          Puntúa una vez las filas intactas. Luego recorre columnas y repeticiones, partiendo cada vez de
          `X.copy()`.
      - '`shuffled[:, j] = rng.permutation(X[:, j])`'
    mistakes:
      reversed:
        en: >-
          The sign is reversed. Subtract the shuffled score from the intact one, so that a useful feature is
          positive.
        es: >-
          El signo está al revés. Resta la nota barajada de la intacta, para que una variable útil dé
          positivo.
      shuffled-score:
        en: Those are the scores after shuffling. The importance is how far they fell.
        es: Esas son las notas tras barajar. La importancia es cuánto cayeron.
      not-restored:
        en: >-
          Each column stayed shuffled while you measured the next, so the damage piles up. Start from a fresh
          copy each time.
        es: >-
          Cada columna siguió barajada mientras medías la siguiente, y el daño se acumula. Parte cada vez de
          una copia nueva.

  - function: honest_importance
    text:
      en: |-
        Fit a model, and measure what helps it on new rows.

        Fit `model`, and return your `permutation_importance` with 10 repeats. Choose the rows for each step
        so that a feature which was only memorised scores about 0.
      es: |-
        Ajusta un modelo y mide qué le ayuda con filas nuevas.

        Ajusta `model` y devuelve tu `permutation_importance` con 10 repeticiones. Elige las filas de cada
        paso de modo que una variable solo memorizada puntúe cerca de 0.
    hints:
      - en: >-
          A deep tree uses noise to memorise its training rows, so on those rows even noise looks useful.
        es: >-
          Un árbol profundo usa el ruido para memorizar sus filas de entrenamiento, y en ellas hasta el ruido
          parece útil.
      - en: Fit on `X_train` and `y_train`; shuffle and score `X_valid` and `y_valid`.
        es: Ajusta con `X_train` e `y_train`; baraja y puntúa con `X_valid` e `y_valid`.
    mistakes:
      on-training:
        en: >-
          You measured on the training rows, where memorised noise looks important. Measure on the validation
          rows.
        es: >-
          Mediste en las filas de entrenamiento, donde el ruido memorizado parece importante. Mide en las de
          validación.
