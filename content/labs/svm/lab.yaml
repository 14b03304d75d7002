id: svm
lesson: svm
title:
  en: Margins, kernels and a grid search
  es: Márgenes, kernels y búsqueda en rejilla
intro:
  en: >-
    Write what an SVM minimises, and the kernel that lets it bend. scikit-learn's solver will run on your
    kernel. Then search for C and γ the way it should be done.
  es: >-
    Escribe lo que minimiza una SVM y el kernel que le permite curvarse. El optimizador de scikit-learn
    funcionará con tu kernel. Después busca C y γ como es debido.
wrong: [unsquared, scaled-before-folds]
tasks:
  - function: objective
    text:
      en: |-
        The soft-margin objective of a linear SVM.

        The labels `y` are -1 or +1, and f = w·x + b. A row's hinge loss is 1 - y·f, or 0 if that is negative.

            ‖w‖² / 2 + C * sum(hinge)
      es: |-
        La función objetivo de una SVM lineal de margen blando.

        Las etiquetas `y` son -1 o +1, y f = w·x + b. La pérdida hinge de una fila es 1 - y·f, o 0 si eso es
        negativo.

            ‖w‖² / 2 + C * sum(hinge)
    hints:
      - en: >-
          `y * (X @ w + b)` gives y·f for every row. `np.maximum(0, …)` clips each one, which `max` cannot.
        es: >-
          `y * (X @ w + b)` da y·f en todas las filas. `np.maximum(0, …)` recorta cada una, cosa que `max` no
          hace.
      - '`w @ w / 2 + C * hinge.sum()`'
    mistakes:
      unclipped:
        en: >-
          Rows beyond the margin are earning a reward. Their loss is 0, which is why they do not affect the
          boundary.
        es: >-
          Las filas más allá del margen están restando. Su pérdida es 0, y por eso no influyen en la frontera.
      no-half:
        en: The norm term is ½‖w‖².
        es: El término de la norma es ½‖w‖².
      mean-hinge:
        en: The hinge losses are summed here, not averaged.
        es: Aquí las pérdidas hinge se suman, no se promedian.
      c-on-norm:
        en: C multiplies the violations, not the norm.
        es: C multiplica las infracciones, no la norma.

  - function: rbf_kernel
    text:
      en: |-
        The similarity of each row of A to each row of B.

        Return a matrix with a row for each row of `A` and a column for each row of `B`.

            exp(-gamma * ‖a - b‖²)
      es: |-
        La similitud de cada fila de A con cada fila de B.

        Devuelve una matriz con una fila por cada fila de `A` y una columna por cada fila de `B`.

            exp(-gamma * ‖a - b‖²)
    hints:
      - en: >-
          `A[:, None] - B` holds every pair's differences. Square them and sum with `axis=2`.
        es: >-
          `A[:, None] - B` contiene las diferencias de todos los pares. Elévalas al cuadrado y suma con
          `axis=2`.
      - '`np.exp(-gamma * squared_distances)`'
    mistakes:
      unsquared:
        en: The distance must be squared, so leave out the root.
        es: La distancia va al cuadrado, así que no saques la raíz.
      positive:
        en: 'The exponent is negative: similarity falls with distance.'
        es: 'El exponente es negativo: la similitud baja con la distancia.'
      divided:
        en: You divided by γ. Multiply, so that a larger γ makes the kernel more local.
        es: Dividiste entre γ. Multiplica, para que un γ mayor haga el kernel más local.

  - function: search
    text:
      en: |-
        A fitted grid search over a scaled SVM.

        `grid` names its settings as `svc__C`, to suit a `make_pipeline` that ends in `SVC()`. Return a fitted
        `GridSearchCV`, with 5 folds and `scoring="roc_auc"`, in which no validation row helps to scale.
      es: |-
        Una búsqueda en rejilla ajustada, con SVM escalada.

        `grid` nombra los ajustes como `svc__C`, para un `make_pipeline` que termina en `SVC()`. Devuelve un
        `GridSearchCV` ajustado, con 5 pliegues y `scoring="roc_auc"`, en el que ninguna fila de validación
        intervenga en el escalado.
    hints:
      - en: The pipeline goes inside the search, so that each fold fits its own `StandardScaler`.
        es: >-
          El pipeline va dentro de la búsqueda, para que cada pliegue ajuste su propio `StandardScaler`.
      - '`GridSearchCV(make_pipeline(StandardScaler(), SVC()), grid, cv=5, scoring="roc_auc").fit(X, y)`'
    mistakes:
      unscaled:
        en: Without scaling, the feature with the largest numbers decides every distance.
        es: Sin escalar, la variable con números mayores decide todas las distancias.
      scaled-before-folds:
        en: >-
          You scaled before the split into folds, which leaks, and the model that you return cannot take
          unscaled rows. Put the scaler in the pipeline.
        es: >-
          Escalaste antes de dividir en pliegues, lo que es una fuga de información, y el modelo que devuelves
          no admite filas sin escalar. Pon el escalador en el pipeline.
      accuracy:
        en: The search ranked by accuracy, its default. Pass `scoring="roc_auc"`.
        es: La búsqueda ordenó por exactitud, su opción por defecto. Indica `scoring="roc_auc"`.
