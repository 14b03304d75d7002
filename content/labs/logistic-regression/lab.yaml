id: logistic-regression
lesson: logistic-regression
title:
  en: Logistic regression by gradient descent
  es: Regresión logística con descenso de gradiente
intro:
  en: >-
    Three short functions make a whole classifier: a probability, a loss, and a step downhill. The experiment
    repeats your step until a boundary appears.
  es: >-
    Tres funciones cortas forman un clasificador completo: una probabilidad, una pérdida y un paso cuesta
    abajo. El experimento repite tu paso hasta que aparece una frontera.
wrong: [summed]
tasks:
  - function: probabilities
    text:
      en: |-
        The probability of class 1 for each row of `X`.

        `w` has one weight per column, and `b` is a number.

            z = w·x + b
            p = 1 / (1 + exp(-z))
      es: |-
        La probabilidad de la clase 1 en cada fila de `X`.

        `w` tiene un peso por columna y `b` es un número.

            z = w·x + b
            p = 1 / (1 + exp(-z))
    hints:
      - en: '`X @ w` gives w·x for every row at once.'
        es: '`X @ w` da w·x para todas las filas a la vez.'
      - '`1 / (1 + np.exp(-(X @ w + b)))`'
    mistakes:
      sign:
        en: That is the probability of class 0. The exponent is −z, so that a large z gives nearly 1.
        es: Esa es la probabilidad de la clase 0. El exponente es −z, para que un z grande dé casi 1.
      no-intercept:
        en: You left `b` out of z.
        es: Olvidaste sumar `b` en z.
      log-odds:
        en: That is z, the log-odds. Pass it through the sigmoid.
        es: Eso es z, el logaritmo de las odds. Pásalo por la sigmoide.

  - function: log_loss
    text:
      en: |-
        The mean cross-entropy, with natural logs.

        `y` holds 0s and 1s, and `p` each row's probability of class 1. Average this over the rows:

            -(y * ln(p) + (1 - y) * ln(1 - p))
      es: |-
        La entropía cruzada media, con logaritmo natural.

        `y` contiene ceros y unos, y `p` la probabilidad de la clase 1 en cada fila. Promedia esto sobre las
        filas:

            -(y * ln(p) + (1 - y) * ln(1 - p))
    hints:
      - en: >-
          `np.log` is the natural log. In each row one term vanishes, leaving −ln of the probability given to
          the true class.
        es: >-
          `np.log` es el logaritmo natural. En cada fila se anula un término y queda −ln de la probabilidad
          dada a la clase real.
      - '`-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))`'
    mistakes:
      total:
        en: That is the total loss. Take the mean, so that it does not grow with the number of rows.
        es: Esa es la pérdida total. Toma la media, para que no crezca con el número de filas.
      positives-only:
        en: 'Rows with y = 0 count too: each costs −ln(1 − p).'
        es: 'Las filas con y = 0 también cuentan: cada una cuesta −ln(1 − p).'
      negative:
        en: A loss is positive. The log of a probability is negative, so change the sign.
        es: >-
          Una pérdida es positiva. El logaritmo de una probabilidad es negativo, así que cambia el signo.

  - function: gradient_step
    text:
      en: |-
        One step of gradient descent: the new `(w, b)`.

        With n rows and their probabilities p, move each parameter against its gradient, by `rate` times it.

            grad_w = X.T @ (p - y) / n
            grad_b = mean(p - y)
      es: |-
        Un paso de descenso de gradiente: los nuevos `(w, b)`.

        Con n filas y sus probabilidades p, mueve cada parámetro en contra de su gradiente, multiplicado por
        `rate`.

            grad_w = X.T @ (p - y) / n
            grad_b = mean(p - y)
    hints:
      - en: Work out the errors once, `probabilities(X, w, b) - y`, and use them for both gradients.
        es: >-
          Calcula los errores una sola vez, `probabilities(X, w, b) - y`, y úsalos en los dos gradientes.
      - '`return w - rate * grad_w, b - rate * grad_b`'
    mistakes:
      ascent:
        en: This step climbs the loss. Subtract the gradient, with the error taken as p − y.
        es: Este paso sube la pérdida. Resta el gradiente, con el error definido como p − y.
      summed:
        en: The gradient is summed over the rows, so the step is n times too long. Divide by n.
        es: El gradiente está sumado sobre las filas, así que el paso es n veces mayor. Divide entre n.
      no-rate:
        en: You took the whole gradient. Multiply it by `rate`.
        es: Usaste el gradiente entero. Multiplícalo por `rate`.
