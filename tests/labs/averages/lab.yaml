id: averages
lesson: sums
title: {en: Averages, es: Promedios}
intro: {en: Summarise a list., es: Resume una lista.}
wrong: [total]
tasks:
  - function: mean
    text: {en: The mean of `x`., es: La media de `x`.}
    hints:
      - {en: Add them up., es: Súmalos.}
      - {en: Then divide., es: Luego divide.}
    mistakes:
      total: {en: That is the total., es: Eso es el total.}
  - function: centred
    text: {en: The values less their mean., es: Los valores menos su media.}
