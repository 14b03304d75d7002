id: linear-regression
lesson: linear-regression
title:
  en: Least squares from scratch
  es: Mínimos cuadrados desde cero
intro:
  en: >-
    Fit a straight line with nothing but sums, and score it. Then watch your line agree with scikit-learn,
    bend to an outlier, and betray a curve through its residuals.
  es: >-
    Ajusta una recta solo con sumas y puntúala. Después verás cómo tu recta coincide con scikit-learn, cede
    ante un valor atípico y delata una curva en sus residuos.
wrong: [uncentred, no-root]
tasks:
  - function: fit_line
    text:
      en: |-
        The least-squares line, as `(slope, intercept)`.

        `x` and `y` are NumPy arrays of the same length. Sxy sums the products of their deviations from their
        means, and Sxx the squared deviations of `x`.

            slope = Sxy / Sxx
            intercept = mean(y) - slope * mean(x)
      es: |-
        La recta de mínimos cuadrados: `(slope, intercept)`.

        `x` e `y` son arrays de NumPy de igual longitud. Sxy suma los productos de sus desviaciones respecto a
        la media, y Sxx los cuadrados de las desviaciones de `x`.

            slope = Sxy / Sxx
            intercept = mean(y) - slope * mean(x)
    hints:
      - en: 'Start with the deviations: `dx = x - x.mean()`, and the same for `y`.'
        es: 'Empieza por las desviaciones: `dx = x - x.mean()`, y lo mismo con `y`.'
      - en: '`*` multiplies arrays element by element, so Sxy is `np.sum(dx * dy)`.'
        es: '`*` multiplica los arrays elemento a elemento, así que Sxy es `np.sum(dx * dy)`.'
      - '`slope = np.sum(dx * dy) / np.sum(dx**2)`'
    mistakes:
      uncentred:
        en: You used Σxy / Σx², the slope of a line forced through the origin. Subtract the means first.
        es: >-
          Usaste Σxy / Σx², la pendiente de una recta obligada a pasar por el origen. Resta antes las medias.
      over-syy:
        en: You divided by Syy, which is the slope of x on y. Divide by the spread of x.
        es: Dividiste entre Syy, y eso es la pendiente de x sobre y. Divide entre la dispersión de x.
      intercept-sign:
        en: The slope is right, but the intercept is ȳ − slope·x̄, with a minus.
        es: La pendiente está bien, pero el intercepto es ȳ − pendiente·x̄, con signo menos.
      swapped:
        en: Both numbers are right, in the other order. Return the slope first.
        es: Los dos números están bien, pero al revés. Devuelve primero la pendiente.
      mixed-divisors:
        en: '`np.cov` divides by n − 1 and `np.var` by n, so they do not cancel. Use plain sums for both.'
        es: '`np.cov` divide entre n − 1 y `np.var` entre n, así que no se cancelan. Usa sumas en los dos.'

  - function: rmse
    text:
      en: |-
        The typical size of an error, in the units of `y`.

        Square the residuals `y - predictions`, average them, and take the root.
      es: |-
        El tamaño típico del error, en las unidades de `y`.

        Eleva al cuadrado los residuos `y - predictions`, promédialos y saca la raíz.
    hints:
      - en: 'Read the name backwards: error, squared, mean, root. `np.sqrt` and `np.mean` do the last two.'
        es: 'Son cuatro pasos: error, cuadrado, media y raíz. `np.mean` y `np.sqrt` hacen los dos últimos.'
      - '`np.sqrt(np.mean((y - predictions) ** 2))`'
    mistakes:
      no-root:
        en: That is the MSE, in squared units. Take its square root.
        es: Ese es el MSE, en unidades al cuadrado. Saca su raíz.
      no-mean:
        en: That is √SSE, which grows with the number of rows. Average before taking the root.
        es: Eso es √SSE, que crece con el número de filas. Promedia antes de sacar la raíz.
      absolute:
        en: That is the mean absolute error. Square each residual, and take one root at the end.
        es: Ese es el error absoluto medio. Eleva cada residuo al cuadrado y saca una sola raíz al final.

  - function: r_squared
    text:
      en: |-
        How much better than the mean the predictions are.

        SSE sums the squared residuals, and SST the squared deviations of `y` from its mean. The result can be
        negative.

            1 - SSE / SST
      es: |-
        Cuánto mejoran las predicciones a la media.

        SSE suma los residuos al cuadrado, y SST los cuadrados de las desviaciones de `y` respecto a su media.
        El resultado puede ser negativo.

            1 - SSE / SST
    hints:
      - en: SST is the SSE of a model that always predicts `y.mean()`.
        es: SST es el SSE de un modelo que siempre predice `y.mean()`.
      - '`sst = np.sum((y - y.mean()) ** 2)`'
    mistakes:
      unexplained:
        en: SSE/SST is the share left unexplained. Subtract it from 1.
        es: SSE/SST es la parte sin explicar. Réstala de 1.
      inverted:
        en: 'The fraction is upside down: SSE goes on top.'
        es: 'La fracción está invertida: SSE va arriba.'
      correlation:
        en: >-
          That is the squared correlation. It equals R² only for a least-squares fit on its own training rows.
        es: >-
          Esa es la correlación al cuadrado. Solo coincide con R² para mínimos cuadrados en sus propias filas
          de entrenamiento.
