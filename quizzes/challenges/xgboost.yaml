lesson: xgboost
exercises:
  - id: xgboost-tame-with-penalties
    kind: challenge
    simulator: xgboost
    part: splits
    skill: {en: The penalties γ and λ, es: Las penalizaciones γ y λ}
    given:
      sample: choice(3, 6, 9, 10, 13, 14, 19, 22)
    state: {data: moons, noise: 0.9, seed: <<sample>>, rate: 0.5, depth: 6, patience: 0}
    controls: [reg_lambda, gamma]
    goal: valid <= 0.45
    prompt:
      en: Early stopping is off, and 200 trees overfit. With λ and γ alone, bring the validation loss to 0.45 or less.
      es: Sin parada temprana, 200 árboles sobreajustan. Solo con λ y γ, baja la pérdida de validación a 0.45 o menos.
    hint:
      en: The late splits gain very little each. Charge a fee that they cannot pay, but that the early ones can.
      es: Las últimas divisiones ganan muy poco. Cobra una cuota que ellas no puedan pagar, pero las primeras sí.
    explain:
      en: Validation loss went from <<before_valid:3>> to <<valid:3>> and training loss from <<before_train:3>> to <<train:3>>, with <<leaves>> leaves in place of <<before_leaves>>.<<'' if valid <= 0.45 else ' Validation loss is still above 0.45.'>>
      es: La pérdida de validación pasó de <<before_valid:3>> a <<valid:3>> y la de entrenamiento de <<before_train:3>> a <<train:3>>, con <<leaves>> hojas en vez de <<before_leaves>>.<<'' if valid <= 0.45 else ' La de validación aún supera 0.45.'>>
    solution:
      en: A γ of 1 or 2 refuses the weak splits that fit noise, so the curve stays flat instead of rising. A large λ helps in another way, by shrinking every leaf.
      es: Un γ de 1 o 2 rechaza las divisiones débiles que ajustan ruido, y la curva se aplana en vez de subir. Un λ grande ayuda de otra forma, encogiendo cada hoja.

  - id: xgboost-predict-the-stop
    kind: challenge
    simulator: xgboost
    part: tuning
    skill: {en: Early stopping, es: Parada temprana}
    given:
      sample: choice(0, 1, 2, 3, 4, 6, 9, 10, 12, 13)
      slower: choice(true, false)
    state:
      data: moons
      noise: 0.9
      seed: <<sample>>
      rate: <<0.3 if slower else 0.03>>
      patience: 20
    then:
      rate: <<0.03 if slower else 0.3>>
    prompt:
      en: The rate is about to become <<0.03 if slower else 0.3>>. How many rounds will early stopping keep?
      es: La tasa va a pasar a <<0.03 if slower else 0.3>>. ¿Cuántas rondas conservará la parada temprana?
    options:
      - text: {en: About ten times as many., es: Unas diez veces más.}
        correct: kept > 3 * before_kept
        why:
          en: It takes ten times the rounds when each step is a tenth of the size.
          es: Hacen falta diez veces más rondas cuando cada paso mide la décima parte.
      - text: {en: About as many as now., es: Más o menos las mismas.}
        correct: before_kept / 3 <= kept <= 3 * before_kept
        why:
          en: The rate scales every tree, so it changes how soon the lowest loss arrives.
          es: La tasa multiplica cada árbol, así que cambia cuándo llega la pérdida mínima.
      - text: {en: About a tenth as many., es: Cerca de la décima parte.}
        correct: kept < before_kept / 3
        why:
          en: A tenth of the rounds will do when each step is ten times the size.
          es: Basta la décima parte de las rondas cuando cada paso es diez veces mayor.
    hint:
      en: The model has the same distance to travel, in steps of another size.
      es: El modelo debe recorrer la misma distancia, con pasos de otro tamaño.
    explain:
      en: The rounds kept went from <<before_kept>> to <<kept>>, and the validation loss from <<before_valid:3>> to <<valid:3>>.
      es: Las rondas conservadas pasaron de <<before_kept>> a <<kept>>, y la pérdida de validación, de <<before_valid:3>> a <<valid:3>>.
    solution:
      en: Rate times rounds stays roughly constant. That is why you fix a small rate, allow plenty of trees, and let early stopping count them.
      es: El producto de tasa y rondas apenas varía. Por eso se fija una tasa pequeña, se permiten muchos árboles y la parada temprana decide cuántos.
