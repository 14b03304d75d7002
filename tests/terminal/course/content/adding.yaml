id: adding
title: {en: Adding up, es: Añadir}
blocks:
  - text: {en: "A total is Σxᵢ, and ŷ ≥ 0.", es: "Un total es Σxᵢ, y ŷ ≥ 0. ¿Qué más?"}
  - figure:
      x: {label: x}
      y: {label: y}
      layers:
        - {kind: points, x: "[1, 2, 3]", y: "[2, 4, 6]"}
        - {kind: line, x: [0, 4], y: [0, 8]}
  - exercise: sum-1
  - text: {en: That was the last step., es: Ese fue el último paso.}
