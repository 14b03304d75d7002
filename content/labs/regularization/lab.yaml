id: regularization
lesson: regularization
title:
  en: Ridge, lasso and choosing α
  es: Ridge, lasso y la elección de α
intro:
  en: >-
    Add one term to least squares to get ridge, see where the lasso's exact zeros come from, and choose the
    strength by cross-validation without a leak.
  es: >-
    Añade un término a mínimos cuadrados para obtener ridge, descubre de dónde salen los ceros exactos de
    lasso y elige la intensidad con validación cruzada, sin fugas.
wrong: [scaled-before-folds]
tasks:
  - function: ridge
    text:
      en: |-
        The `(weights, intercept)` that minimise SSE + λ‖w‖².

        The intercept is not penalised. So centre the columns of `X` and `y`, solve for the weights, and then
        choose the intercept that takes the fit through the means.

            (Xc.T @ Xc + lam * I) @ w = Xc.T @ yc
      es: |-
        Los `(weights, intercept)` que minimizan SSE + λ‖w‖².

        El intercepto no se penaliza. Por eso, centra las columnas de `X` e `y`, despeja los pesos y elige
        luego el intercepto que hace pasar el ajuste por las medias.

            (Xc.T @ Xc + lam * I) @ w = Xc.T @ yc
    hints:
      - en: '`X.mean(axis=0)` has one mean per column, and `np.eye(X.shape[1])` is I.'
        es: '`X.mean(axis=0)` da una media por columna, y `np.eye(X.shape[1])` es I.'
      - en: Solve with `np.linalg.solve`. The intercept is then `y.mean() - X.mean(axis=0) @ weights`.
        es: >-
          Resuelve con `np.linalg.solve`. El intercepto es entonces `y.mean() - X.mean(axis=0) @ weights`.
    mistakes:
      penalised-intercept:
        en: >-
          The intercept was shrunk along with the weights. It only sets the level, so leave it out of the
          penalty by centring.
        es: >-
          El intercepto se encogió junto con los pesos. Solo fija el nivel, así que déjalo fuera de la
          penalización centrando los datos.
      every-entry:
        en: 'λ was added to every entry of XᵀX. It belongs on the diagonal alone: `lam * np.eye(p)`.'
        es: 'Sumaste λ a todos los elementos de XᵀX. Solo va en la diagonal: `lam * np.eye(p)`.'
      no-penalty:
        en: 'That is plain least squares: `lam` has no effect.'
        es: 'Eso son mínimos cuadrados sin más: `lam` no influye.'

  - function: lasso_slope
    text:
      en: |-
        The one weight that minimises SSE + λ|w|.

        `x` and `y` are already centred. Pull Sxy towards zero by λ/2, stopping at zero, and divide by Sxx.
      es: |-
        El único peso que minimiza SSE + λ|w|.

        `x` e `y` ya están centrados. Acerca Sxy a cero en λ/2, sin pasar de cero, y divide entre Sxx.
    hints:
      - en: 'Shrink the size and keep the sign: `abs`, `max(…, 0)` and `np.sign`.'
        es: 'Reduce el tamaño y conserva el signo: `abs`, `max(…, 0)` y `np.sign`.'
      - '`np.sign(sxy) * max(abs(sxy) - lam / 2, 0) / sxx`'
    mistakes:
      whole-lambda:
        en: You subtracted λ. The derivative of SSE carries a 2, which leaves λ/2.
        es: Restaste λ. La derivada de SSE lleva un 2, y por eso queda λ/2.
      unclipped:
        en: >-
          The weight went through zero and changed sign. It must stop there: that is how the lasso drops
          features.
        es: 'El peso cruzó el cero y cambió de signo. Debe quedarse ahí: así descarta variables lasso.'
      unsigned:
        en: A negative Sxy must give a negative weight. Put the sign back after shrinking.
        es: Un Sxy negativo debe dar un peso negativo. Recupera el signo después de reducirlo.

  - function: cv_error
    text:
      en: |-
        A model's cross-validated MSE, with scaling.

        A penalty needs standardised features, and the scaler must not see a fold's validation rows. Return
        the mean MSE over the folds of `cross_val_score` with `cv=5`.
      es: |-
        El MSE de un modelo en validación cruzada, con escalado.

        Una penalización necesita variables estandarizadas, y el escalador no debe ver las filas de validación
        de cada pliegue. Devuelve el MSE medio de los pliegues de `cross_val_score` con `cv=5`.
    hints:
      - en: >-
          Pass `make_pipeline(StandardScaler(), model)` to `cross_val_score`: it then refits the scaler in
          each fold.
        es: >-
          Pasa `make_pipeline(StandardScaler(), model)` a `cross_val_score`: así reajusta el escalador en cada
          pliegue.
      - en: >-
          Scores are always higher-is-better, so ask for `scoring="neg_mean_squared_error"` and change the
          sign.
        es: >-
          En las puntuaciones, más siempre es mejor: pide `scoring="neg_mean_squared_error"` y cambia el
          signo.
    mistakes:
      scaled-before-folds:
        en: >-
          You scaled all the rows before the split into folds, so each validation fold leaked into its scaler.
          Put the scaler in a pipeline.
        es: >-
          Escalaste todas las filas antes de dividirlas en pliegues, así que cada pliegue de validación se
          filtró en su escalador. Pon el escalador en un pipeline.
      unscaled:
        en: The features are not scaled, so the penalty depends on their units.
        es: Las variables no están escaladas, así que la penalización depende de sus unidades.
      negative:
        en: scikit-learn reports the MSE negated. Change the sign.
        es: scikit-learn da el MSE en negativo. Cambia el signo.
      r-squared:
        en: That is R², the default score of a regressor. Ask for the MSE with `scoring`.
        es: Eso es R², la puntuación por defecto de un regresor. Pide el MSE con `scoring`.
