id: tree-impurity
lesson: tree-impurity
title:
  en: Impurity and the best split
  es: Impureza y la mejor división
intro:
  en: >-
    Write the measures that a tree uses to judge a question, then try every question on a table and keep the
    best. Your search should find the same split as scikit-learn's stump.
  es: >-
    Escribe las medidas con que un árbol juzga una pregunta; después prueba todas las preguntas posibles en
    una tabla y quédate con la mejor. Tu búsqueda debería dar la misma división que el tocón de scikit-learn.
wrong: [nats]
tasks:
  - function: gini
    text:
      en: |-
        The Gini impurity of a node.

        `y` holds the labels of the node's rows: 0, 1, 2... With p the share of each class:

            1 - sum(p ** 2)
      es: |-
        La impureza de Gini de un nodo.

        `y` contiene las etiquetas de las filas del nodo: 0, 1, 2... Si p es la proporción de cada clase:

            1 - sum(p ** 2)
    hints:
      - en: '`np.bincount(y) / len(y)` gives the shares.'
        es: '`np.bincount(y) / len(y)` da las proporciones.'
      - '`1 - np.sum(shares**2)`'
    mistakes:
      purity:
        en: Σp² is the chance that two rows agree. Impurity is 1 minus that.
        es: Σp² es la probabilidad de que dos filas coincidan. La impureza es 1 menos eso.
      two-classes:
        en: That works only for two classes. Sum over all of them.
        es: Eso solo vale para dos clases. Suma sobre todas.
      error-rate:
        en: That is the misclassification error, 1 − max p.
        es: Ese es el error de clasificación, 1 − máx p.

  - function: entropy
    text:
      en: |-
        The entropy of a node, in bits.

        A class with no rows adds nothing.

            -sum(p * log2(p))
      es: |-
        La entropía de un nodo, en bits.

        Una clase sin filas no aporta nada.

            -sum(p * log2(p))
    hints:
      - en: 'log₂ 0 is not a number, so keep only the shares above zero: `shares[shares > 0]`.'
        es: >-
          log₂ 0 no es un número, así que conserva solo las proporciones positivas: `shares[shares > 0]`.
      - '`-np.sum(shares * np.log2(shares))`'
    mistakes:
      nats:
        en: 'That is in nats: `np.log` is the natural log. For bits, use `np.log2`.'
        es: 'Eso está en nats: `np.log` es el logaritmo natural. Para bits, usa `np.log2`.'
      empty-class:
        en: A class with no rows gave 0 × log 0, which is nan. Leave those classes out.
        es: Una clase sin filas dio 0 × log 0, que es nan. Deja fuera esas clases.
      negative:
        en: The logs of shares are negative, so the sum needs a minus sign.
        es: Los logaritmos de las proporciones son negativos, así que la suma necesita un signo menos.

  - function: gain
    text:
      en: |-
        How much a split lowers the Gini impurity.

        `left` and `right` hold the children's labels, and the parent is both together. Weight each child by
        its share of the rows.
      es: |-
        Cuánto reduce una división la impureza de Gini.

        `left` y `right` son las etiquetas de los hijos, y el padre es la unión de ambos. Pondera cada hijo
        por su proporción de filas.
    hints:
      - en: The parent is `np.concatenate([left, right])`; `left + right` would add the labels.
        es: El padre es `np.concatenate([left, right])`; `left + right` sumaría las etiquetas.
      - '`gini(parent) - (len(left) * gini(left) + len(right) * gini(right)) / len(parent)`'
    mistakes:
      plain-average:
        en: >-
          The children count equally here, so splitting off one row would look excellent. Weight them by size.
        es: >-
          Aquí los hijos pesan igual, y separar una sola fila parecería excelente. Pondéralos por tamaño.
      remaining:
        en: That is the impurity left in the children. Subtract it from the parent's.
        es: Esa es la impureza que queda en los hijos. Réstala de la del padre.
      unweighted:
        en: You subtracted both children whole. Multiply each by its share of the rows.
        es: Restaste los dos hijos enteros. Multiplica cada uno por su proporción de filas.

  - function: best_split
    text:
      en: |-
        The `(feature, cut)` with the largest gain.

        Try each column of `X`, counted from 0, and each midpoint between its consecutive distinct values.
        Rows at or below the cut go left.
      es: |-
        El par `(feature, cut)` con mayor ganancia.

        Prueba cada columna de `X`, contadas desde 0, y cada punto medio entre sus valores distintos
        consecutivos. Las filas que no superan el corte van a la izquierda.
    hints:
      - en: >-
          Use two loops, over features and over cuts, and remember the best gain so far and where it was.
        es: >-
          Usa dos bucles, sobre variables y sobre cortes, y recuerda la mejor ganancia hasta el momento y
          dónde se dio.
      - en: With `left = X[:, feature] <= cut`, the score is `gain(y[left], y[~left])`.
        es: Con `left = X[:, feature] <= cut`, la puntuación es `gain(y[left], y[~left])`.
    mistakes:
      first-feature:
        en: Only the first feature is being searched. Compare the cuts of every column.
        es: Solo buscas en la primera variable. Compara los cortes de todas las columnas.
      at-a-value:
        en: The rows are split well, but the cut sits on a value. Put it halfway to the next one.
        es: >-
          Las filas quedan bien divididas, pero el corte cae sobre un valor. Ponlo a medio camino del
          siguiente.
