lesson: random-forest
exercises:
  - id: forest-halve-the-correlation
    kind: challenge
    simulator: forest
    part: decorrelation
    skill: {en: Why decorrelating helps, es: Por qué ayuda decorrelacionar}
    given:
      sample: choice(1, 3, 4, 5, 8, 9, 10, 11, 13)
    state: {useful: all, seed: <<sample>>, max_features: 20, trees: 3}
    controls: [max_features, trees]
    goal: rho <= before_rho / 2 and forest_error <= 0.15
    prompt:
      en: At least halve the correlation between trees, and bring the forest's error down to 0.15 or less.
      es: Reduce al menos a la mitad la correlación entre árboles y baja el error del bosque a 0.15 o menos.
    hint:
      en: One control makes the trees less alike. The other lets their different mistakes cancel.
      es: Un control hace que los árboles se parezcan menos. El otro permite que sus distintos fallos se compensen.
    explain:
      en: The correlation went from <<before_rho:3>> to <<rho:3>>, a lone tree's error from <<before_member_error:3>> to <<member_error:3>>, and the forest's from <<before_forest_error:3>> to <<forest_error:3>>.<<'' if rho <= before_rho / 2 else ' The correlation has not halved.'>><<'' if forest_error <= 0.15 else ' The error of the forest is above 0.15.'>>
      es: La correlación pasó de <<before_rho:3>> a <<rho:3>>; el error de un árbol solo, de <<before_member_error:3>> a <<member_error:3>>; el del bosque, de <<before_forest_error:3>> a <<forest_error:3>>.<<'' if rho <= before_rho / 2 else ' La correlación no ha bajado a la mitad.'>><<'' if forest_error <= 0.15 else ' El error del bosque supera 0.15.'>>
    solution:
      en: Lower max_features to 2 or so, which lowers the correlation, and then add trees. Weaker trees pay off only when there are enough to outvote each other's mistakes.
      es: Baja max_features a 2, más o menos, para reducir la correlación, y luego añade árboles. Los árboles más débiles solo compensan si son bastantes para corregirse entre sí.

  - id: forest-predict-one-feature
    kind: challenge
    simulator: forest
    part: tuning
    skill: {en: Tuning a forest, es: Ajustar un bosque}
    given:
      sample: choice(2, 3, 6, 8, 9, 10, 11, 13)
      shared: choice(true, false)
    state:
      useful: "<<'all' if shared else 'one'>>"
      seed: <<sample>>
      max_features: 20
      trees: 51
    then: {max_features: 1}
    prompt:
      en: "Useful sensors: <<20 if shared else 1>> of 20. What happens when max_features goes from 20 to 1?"
      es: "Sensores útiles: <<20 if shared else 1>> de 20. ¿Qué pasará al bajar max_features de 20 a 1?"
    options:
      - text: {en: The correlation and the forest's error will both fall., es: Bajarán la correlación y el error del bosque.}
        correct: rho < before_rho and forest_error < before_forest_error
        why:
          en: Both fall when the sensors that trees are forced to use have something to tell.
          es: Bajan los dos si los sensores que se imponen a los árboles tienen algo que aportar.
      - text: {en: "The correlation will fall, but the error will rise.", es: "Bajará la correlación, pero subirá el error."}
        correct: rho < before_rho and forest_error >= before_forest_error
        why:
          en: The error rises when most splits are offered nothing but noise.
          es: El error sube cuando a casi todas las divisiones se les ofrece solo ruido.
      - text: {en: The correlation will rise., es: Subirá la correlación.}
        correct: rho >= before_rho
        why:
          en: The one sensor is drawn afresh at each split, so the trees differ more.
          es: El sensor se sortea de nuevo en cada división, así que los árboles difieren más.
    hint:
      en: Each split will have to use one sensor picked at random. How often will it be a useful one?
      es: Cada división tendrá que usar un sensor elegido al azar. ¿Cuántas veces será uno útil?
    explain:
      en: The correlation went from <<before_rho:3>> to <<rho:3>>, and the error from <<before_forest_error:3>> to <<forest_error:3>>.
      es: La correlación pasó de <<before_rho:3>> a <<rho:3>>, y el error, de <<before_forest_error:3>> a <<forest_error:3>>.
    solution:
      en: A small max_features gives weaker trees that are less alike. That is a good trade when many features are useful, and a bad one when few are.
      es: Un max_features pequeño da árboles más débiles y menos parecidos. El cambio compensa si hay muchas variables útiles, pero no si hay pocas.
