id: decision-trees
lesson: decision-trees
title:
  en: Grow a tree
  es: Haz crecer un árbol
intro:
  en: >-
    A tree here is either a leaf, which is just a label, or a dict such as
    `{"feature": 0, "cut": 2.5, "yes": 1, "no": 0}`, whose "yes" and "no" are trees themselves. Walk one, then
    grow one by recursion. Finding the best split is the next lab's job; here it is given.
  es: >-
    Aquí un árbol es una hoja, que es solo una etiqueta, o un dict como
    `{"feature": 0, "cut": 2.5, "yes": 1, "no": 0}`, donde "yes" y "no" son a su vez árboles. Recorre uno y
    luego constrúyelo con recursión. Buscar la mejor división es tarea del siguiente laboratorio; aquí viene
    dada.
wrong: [strict]
tasks:
  - function: candidate_cuts
    text:
      en: |-
        The cuts worth trying on one feature.

        Return the midpoints between consecutive distinct values of `x`, in rising order.
      es: |-
        Los cortes que vale la pena probar en una variable.

        Devuelve los puntos medios entre valores distintos consecutivos de `x`, de menor a mayor.
    hints:
      - en: '`np.unique(x)` sorts the values and drops the repeats.'
        es: '`np.unique(x)` ordena los valores y quita los repetidos.'
      - '`(values[:-1] + values[1:]) / 2`'
    mistakes:
      repeats:
        en: Equal values cannot be separated, so there is no cut between them. Drop the repeats first.
        es: >-
          Los valores iguales no se pueden separar, así que entre ellos no hay corte. Quita antes los
          repetidos.
      unsorted:
        en: These midpoints are between neighbouring rows. Sort the values first.
        es: Son puntos medios entre filas vecinas. Ordena antes los valores.
      values:
        en: Those are the values themselves. The cuts lie halfway between them.
        es: Esos son los propios valores. Los cortes van a medio camino entre ellos.

  - function: predict_row
    text:
      en: |-
        The label of the leaf that a row reaches.

        At each dict, go to "yes" if the row's value of that feature is at most the cut, and otherwise to
        "no".
      es: |-
        La etiqueta de la hoja a la que llega una fila.

        En cada dict, ve a "yes" si el valor de la fila en esa variable es menor o igual que el corte, y si
        no, a "no".
    hints:
      - en: Keep going `while isinstance(tree, dict)`, replacing `tree` with one of its branches.
        es: Sigue con `while isinstance(tree, dict)`, sustituyendo `tree` por una de sus ramas.
      - en: The question is `row[tree["feature"]] <= tree["cut"]`.
        es: La pregunta es `row[tree["feature"]] <= tree["cut"]`.
    mistakes:
      strict:
        en: 'A value exactly at the cut goes to "yes": use `<=`.'
        es: 'Un valor igual al corte va a "yes": usa `<=`.'
      swapped:
        en: The branches are swapped. "yes" is for values up to the cut.
        es: Las ramas están cambiadas. "yes" es para los valores hasta el corte.

  - function: grow
    text:
      en: |-
        A tree with at most `depth` levels of questions.

        `best_split(X, y)` gives `(feature, cut)`. Return a leaf when `depth` is 0 or all the labels agree:
        the commonest label, or the lowest in a tie. Otherwise split the rows, and grow each side one level
        shallower.
      es: |-
        Un árbol con `depth` niveles de preguntas como máximo.

        `best_split(X, y)` da `(feature, cut)`. Devuelve una hoja si `depth` es 0 o todas las etiquetas
        coinciden: la etiqueta más común, o la más baja si hay empate. Si no, divide las filas y haz crecer
        cada lado con un nivel menos.
    hints:
      - en: >-
          Write the stopping case first. `np.bincount(y).argmax()` is the leaf, and `len(set(y)) == 1` means
          pure.
        es: >-
          Escribe primero el caso de parada. `np.bincount(y).argmax()` es la hoja, y `len(set(y)) == 1` indica
          un nodo puro.
      - en: >-
          `left = X[:, feature] <= cut` is a mask: `X[left]` holds one side's rows, and `X[~left]` the
          other's.
        es: >-
          `left = X[:, feature] <= cut` es una máscara: `X[left]` son las filas de un lado y `X[~left]` las
          del otro.
      - '`"yes": grow(X[left], y[left], depth - 1, best_split)`'
    mistakes:
      too-deep:
        en: The tree has one level too many. At depth 0 it must already be a leaf.
        es: Al árbol le sobra un nivel. Con profundidad 0 ya debe ser una hoja.
      too-shallow:
        en: The tree stops a level early. Depth 1 still asks one question.
        es: El árbol se detiene un nivel antes. Con profundidad 1 aún hace una pregunta.
      unlimited:
        en: The tree grew until every leaf was pure. Pass `depth - 1` to each side, and stop at 0.
        es: >-
          El árbol creció hasta que todas las hojas fueron puras. Pasa `depth - 1` a cada lado y para en 0.
