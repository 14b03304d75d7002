lesson: gradient-boosting
exercises:
  - id: boosting-stop-in-time
    kind: challenge
    simulator: boosting
    part: stopping
    skill: {en: When to stop adding trees, es: Cuándo dejar de añadir árboles}
    given:
      sample: choice(0, 1, 2, 3, 4, 5, 6, 7, 9, 11)
    state: {noise: 1, seed: <<sample>>, rate: 0.2, depth: 2, round: 150}
    controls: [round]
    goal: valid <= 1.02 * best_valid
    prompt:
      en: These 150 rounds fit every point. Go back to a round whose validation error is within 2% of the lowest.
      es: Estas 150 rondas ajustan cada punto. Vuelve a una ronda cuyo error de validación esté a menos del 2% del mínimo.
    hint:
      en: Look for the round at which the hill has left the residuals, but their scatter has not.
      es: Busca la ronda en que la colina ya ha desaparecido de los residuos, pero su dispersión todavía no.
    explain:
      en: Round <<round>> has validation RMSE <<valid:3>>; the lowest is <<best_valid:3>>, at round <<best_round>>. Round 150 had <<before_valid:3>>, with <<before_train:3>> in training.<<'' if valid <= 1.02 * best_valid else ' Yours is more than 2% above the lowest.'>>
      es: La ronda <<round>> valida con RMSE <<valid:3>>; el mínimo es <<best_valid:3>>, en la ronda <<best_round>>. La 150 daba <<before_valid:3>>, con <<before_train:3>> en entrenamiento.<<'' if valid <= 1.02 * best_valid else ' La tuya supera el mínimo en más del 2%.'>>
    solution:
      en: Training error falls at every round, so it cannot say when to stop. Follow the validation error down, and stop where it turns.
      es: El error de entrenamiento baja en cada ronda, así que no indica cuándo parar. Sigue el de validación y detente donde repunta.

  - id: boosting-predict-more-rounds
    kind: challenge
    simulator: boosting
    part: stopping
    skill: {en: Learning rate and rounds, es: Tasa de aprendizaje y rondas}
    given:
      sample: choice(0, 2, 3, 4, 5, 6, 7, 9, 11)
      hasty: choice(true, false)
    state:
      noise: 1
      seed: <<sample>>
      rate: <<0.5 if hasty else 0.02>>
      depth: <<3 if hasty else 1>>
      round: 3
    then: {round: 150}
    prompt:
      en: Boosting is about to go on from round 3 to round 150. What will the two errors do?
      es: El boosting va a seguir de la ronda 3 a la 150. ¿Qué harán los dos errores?
    options:
      - text: {en: Both will fall., es: Bajarán los dos.}
        correct: valid < before_valid
        why:
          en: Both fall while the residuals still hold a pattern, as they do for long at a low rate.
          es: Bajan los dos mientras queda un patrón en los residuos, y con una tasa baja dura mucho.
      - text: {en: "Training will fall, and validation will rise.", es: Bajará el de entrenamiento y subirá el de validación.}
        correct: valid >= before_valid
        why:
          en: Validation rises when the pattern is used up, and the new trees fit noise.
          es: El de validación sube cuando el patrón se ha agotado y los árboles nuevos ajustan ruido.
      - text: {en: "Neither will change much, as in bagging.", es: "Ninguno cambiará mucho, como en bagging."}
        correct: abs(train - before_train) < 0.05
        why:
          en: Boosted trees are added up, not averaged, so each one fits the training rows more closely.
          es: En boosting los árboles se suman, no se promedian, y cada uno ajusta más las filas de entrenamiento.
    hint:
      en: Look at the residuals. Is the hill still in them, or only scatter?
      es: Mira los residuos. ¿Sigue en ellos la colina o solo queda dispersión?
    explain:
      en: Training went from <<before_train:3>> to <<train:3>>, validation from <<before_valid:3>> to <<valid:3>>.
      es: El entrenamiento pasó de <<before_train:3>> a <<train:3>>; la validación, de <<before_valid:3>> a <<valid:3>>.
    solution:
      en: Deep trees at a high rate use up the pattern in a few rounds, and then overfit. Stumps at a low rate need a hundred or more to learn it.
      es: Con árboles profundos y una tasa alta, el patrón se agota en pocas rondas y llega el sobreajuste. Con tocones y una tasa baja hacen falta cien o más.
