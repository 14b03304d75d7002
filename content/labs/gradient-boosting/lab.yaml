id: gradient-boosting
lesson: gradient-boosting
title:
  en: Boost stumps by hand
  es: Boosting con tocones, a mano
intro:
  en: >-
    One stump is a poor model. Fit each new one to what the others still get wrong, and they add up to a
    curve. Write the stump, the loop, and the rule for when to stop.
  es: >-
    Un tocón es un modelo pobre. Ajusta cada nuevo tocón a lo que aún fallan los anteriores, y entre todos
    formarán una curva. Escribe el tocón, el bucle y la regla para parar.
wrong: [stale-residuals]
tasks:
  - function: fit_stump
    text:
      en: |-
        The best single cut: `(cut, left, right)`.

        `x` is one feature and `r` the values to predict. Try each midpoint between consecutive distinct
        values of `x`. Each side predicts its mean of `r`: `left` up to the cut, and `right` above it. Keep
        the cut with the lowest SSE.
      es: |-
        El mejor corte único: `(cut, left, right)`.

        `x` es una variable y `r` los valores que hay que predecir. Prueba cada punto medio entre valores
        distintos consecutivos de `x`. Cada lado predice su media de `r`: `left` hasta el corte y `right` por
        encima. Quédate con el corte de menor SSE.
    hints:
      - en: >-
          With `values = np.unique(x)`, the cuts are `(values[:-1] + values[1:]) / 2`. One side is
          `r[x <= cut]`.
        es: >-
          Con `values = np.unique(x)`, los cortes son `(values[:-1] + values[1:]) / 2`. Un lado es
          `r[x <= cut]`.
      - en: >-
          A cut's predictions are `np.where(x <= cut, left, right)`. Sum their squared errors, and remember
          the best.
        es: >-
          Las predicciones de un corte son `np.where(x <= cut, left, right)`. Suma sus errores al cuadrado y
          recuerda el mejor.
    mistakes:
      unweighted:
        en: >-
          You added the two sides' mean errors, which favours cutting off a single row. Add their sums of
          squares.
        es: >-
          Sumaste los errores medios de los dos lados, y eso favorece separar una sola fila. Suma sus sumas de
          cuadrados.
      swapped:
        en: The two means are swapped. `left` is for the rows up to the cut.
        es: Las dos medias están cambiadas. `left` es para las filas hasta el corte.

  - function: boost
    text:
      en: |-
        The predictions for `x_new` after each round.

        Start from the mean of `y`. In each round, fit a stump to the current residuals, and add `rate` times
        its prediction. Return a matrix with a row per round and a column per value of `x_new`.
      es: |-
        Las predicciones para `x_new` tras cada ronda.

        Parte de la media de `y`. En cada ronda, ajusta un tocón a los residuos actuales y suma su predicción
        multiplicada por `rate`. Devuelve una matriz con una fila por ronda y una columna por valor de
        `x_new`.
    hints:
      - en: >-
          Keep two running predictions: one for `x`, which gives the residuals, and one for `x_new`. Each
          stump updates both.
        es: >-
          Lleva dos predicciones acumuladas: una para `x`, que da los residuos, y otra para `x_new`. Cada
          tocón actualiza las dos.
      - '`fitted = fitted + rate * np.where(x <= cut, left, right)`'
    mistakes:
      stale-residuals:
        en: >-
          Every stump was fitted to the first residuals, so it is the same stump each time. Recompute them
          from the whole ensemble in each round.
        es: >-
          Todos los tocones se ajustaron a los primeros residuos, así que son el mismo tocón. Recalcúlalos con
          todo el ensamble en cada ronda.
      no-rate:
        en: Each stump was added whole. Shrink it by `rate`.
        es: Sumaste cada tocón entero. Redúcelo con `rate`.
      from-zero:
        en: The ensemble starts at 0. Start from the best constant, the mean of `y`.
        es: El ensamble parte de 0. Parte de la mejor constante, la media de `y`.
      same-array:
        en: >-
          Every row shows the last round: `+=` changed the one array that you kept appending. Append a copy.
        es: >-
          Todas las filas muestran la última ronda: `+=` modificó el único array que ibas añadiendo. Añade una
          copia.

  - function: best_rounds
    text:
      en: |-
        How many rounds give the lowest validation MSE.

        `staged` is a matrix like the one that `boost` returns, for the validation rows. Its first row is the
        model with 1 round.
      es: |-
        Cuántas rondas dan el menor MSE de validación.

        `staged` es una matriz como la que devuelve `boost`, para las filas de validación. Su primera fila es
        el modelo con 1 ronda.
    hints:
      - en: '`np.mean((staged - y_valid) ** 2, axis=1)` has one MSE per round.'
        es: '`np.mean((staged - y_valid) ** 2, axis=1)` da un MSE por ronda.'
      - '`np.argmin(errors) + 1`'
    mistakes:
      from-zero-index:
        en: That is the position, counted from 0. The number of rounds is one more.
        es: Esa es la posición, contada desde 0. El número de rondas es uno más.
      first-rise:
        en: >-
          You stopped at the first round that did not help. The curve is bumpy, so look for its lowest point.
        es: 'Paraste en la primera ronda que no mejoró. La curva tiene altibajos: busca su punto más bajo.'
