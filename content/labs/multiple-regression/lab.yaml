id: multiple-regression
lesson: multiple-regression
title:
  en: Many features, VIF and polynomials
  es: Varias variables, VIF y polinomios
intro:
  en: >-
    Solve the normal equations for any number of features. The same function then measures collinearity in the
    diabetes data and fits curves, since a polynomial is only a line in more columns.
  es: >-
    Resuelve las ecuaciones normales con cualquier número de variables. La misma función servirá para medir la
    colinealidad en los datos de diabetes y para ajustar curvas, porque un polinomio no es más que una recta
    con más columnas.
wrong: [no-intercept]
tasks:
  - function: least_squares
    text:
      en: |-
        The least-squares `(weights, intercept)`.

        `X` has a row per example and a column per feature. Put a column of ones beside it to make A, and
        solve for θ, which then holds the intercept and one weight per feature.

            (A.T @ A) @ θ = A.T @ y
      es: |-
        Los `(weights, intercept)` de mínimos cuadrados.

        `X` tiene una fila por ejemplo y una columna por variable. Añádele una columna de unos para formar A y
        despeja θ, que contendrá el intercepto y un peso por variable.

            (A.T @ A) @ θ = A.T @ y
    hints:
      - en: >-
          `np.column_stack([np.ones(len(X)), X])` puts the ones first, so the intercept will be `theta[0]`.
        es: >-
          `np.column_stack([np.ones(len(X)), X])` pone los unos delante, así que el intercepto será
          `theta[0]`.
      - en: >-
          Do not invert anything: `np.linalg.solve(A.T @ A, A.T @ y)` works, and `np.linalg.lstsq(A, y)[0]` is
          steadier still.
        es: >-
          No inviertas nada: `np.linalg.solve(A.T @ A, A.T @ y)` funciona, y `np.linalg.lstsq(A, y)[0]` es aún
          más estable.
    mistakes:
      one-at-a-time:
        en: >-
          Each weight was fitted on its own. They must be solved together, so that each holds the other
          features fixed.
        es: >-
          Ajustaste cada peso por separado. Hay que resolverlos juntos, para que cada uno mantenga fijas las
          demás variables.
      through-origin:
        en: Without the column of ones, the plane is forced through the origin.
        es: Sin la columna de unos, el plano queda obligado a pasar por el origen.

  - function: vif
    text:
      en: |-
        The variance inflation factor of each column.

        For each column j, predict it from all the other columns, with an intercept, and take that fit's R².
        Return one value per column.

            VIF = 1 / (1 - R²)
      es: |-
        El factor de inflación de la varianza de cada columna.

        Predice cada columna j a partir de todas las demás, con intercepto, y toma el R² de ese ajuste.
        Devuelve un valor por columna.

            VIF = 1 / (1 - R²)
    hints:
      - en: >-
          The target is `X[:, j]`, and the features are `np.delete(X, j, axis=1)`. Your `least_squares` does
          the fit.
        es: >-
          El objetivo es `X[:, j]` y las variables son `np.delete(X, j, axis=1)`. Tu `least_squares` hace el
          ajuste.
      - en: Since R² = 1 − SSE/SST, the VIF is just SST/SSE.
        es: Como R² = 1 − SSE/SST, el VIF es simplemente SST/SSE.
    mistakes:
      no-intercept:
        en: >-
          These regressions have no intercept, so columns look alike merely for being far from zero. Fit one,
          or centre the columns.
        es: >-
          A estas regresiones les falta el intercepto, y las columnas se parecen solo por estar lejos de cero.
          Inclúyelo, o centra las columnas.
      tolerance:
        en: That is 1 − R², called the tolerance. The VIF is its reciprocal.
        es: Eso es 1 − R², la tolerancia. El VIF es su inverso.
      squared-again:
        en: R² is already a square. Do not square it again.
        es: R² ya es un cuadrado. No lo eleves otra vez.

  - function: powers
    text:
      en: |-
        The columns x, x², ... up to the given degree.

        `x` is one feature. Return a matrix with a row per value and `degree` columns. Leave out the ones:
        `least_squares` adds them.
      es: |-
        Las columnas x, x², ... hasta el grado indicado.

        `x` es una sola variable. Devuelve una matriz con una fila por valor y `degree` columnas. No incluyas
        los unos: los añade `least_squares`.
    hints:
      - en: Build a list with `x**k` for each k, and join it with `np.column_stack`.
        es: Forma una lista con `x**k` para cada k y únela con `np.column_stack`.
      - '`np.column_stack([x**k for k in range(1, degree + 1)])`'
    mistakes:
      from-zero:
        en: Your powers run from 0 to degree − 1. They should run from 1 to the degree itself.
        es: Tus potencias van de 0 a grado − 1. Deben ir de 1 hasta el propio grado.
      transposed:
        en: Each power came out as a row. Features go in columns.
        es: Cada potencia quedó en una fila. Las variables van en columnas.
