id: naive-bayes
lesson: naive-bayes
title:
  en: Naive Bayes for text
  es: Naive Bayes para texto
intro:
  en: >-
    Count words, smooth the counts and apply Bayes' rule in logs. Then build the usual library pipeline. Both
    will sort short sentences into four topics; the sentences are synthetic, written for this lab.
  es: >-
    Cuenta palabras, suaviza los recuentos y aplica la regla de Bayes con logaritmos. Después monta el
    pipeline habitual de la biblioteca. Los dos clasificarán frases cortas en cuatro temas; las frases son
    sintéticas, escritas para este laboratorio.
wrong: [underflow]
tasks:
  - function: word_likelihoods
    text:
      en: |-
        The smoothed P(word | class), a row per class.

        `counts[i, j]` is how often word j occurs in text i, whose class is `y[i]`: 0, 1, 2... For a class, N
        is its count of one word, total its count of all words, and V the size of the vocabulary.

            (N + alpha) / (total + alpha * V)
      es: |-
        P(palabra | clase) suavizada, con una fila por clase.

        `counts[i, j]` es cuántas veces sale la palabra j en el texto i, de clase `y[i]`: 0, 1, 2... En una
        clase, N es su recuento de una palabra, total el de todas, y V el tamaño del vocabulario.

            (N + alpha) / (total + alpha * V)
    hints:
      - en: '`counts[y == c].sum(axis=0)` gives N for every word of class c. V is `counts.shape[1]`.'
        es: >-
          `counts[y == c].sum(axis=0)` da N para todas las palabras de la clase c. V es `counts.shape[1]`.
      - en: Add `alpha` to each N and divide the row by its own sum, which is exactly total + α·V.
        es: Suma `alpha` a cada N y divide la fila entre su propia suma, que es justo total + α·V.
    mistakes:
      unsmoothed:
        en: With no smoothing, one unseen word rules a class out. Add α to every count.
        es: Sin suavizado, una sola palabra no vista descarta una clase. Suma α a cada recuento.
      alpha-once:
        en: α was added to each of V words, so the denominator grows by α·V. Each row must sum to 1.
        es: >-
          Sumaste α a cada una de las V palabras, así que el denominador crece en α·V. Cada fila debe sumar 1.
      same-total:
        en: The denominator was left as it was, so the rows sum to more than 1. Add α·V to it.
        es: El denominador quedó igual, así que las filas suman más de 1. Súmale α·V.

  - function: posterior
    text:
      en: |-
        The probability of each class for one text.

        `words` holds the text's count of each word. A class scores its prior times the likelihood of each
        word, once per occurrence. Scale the scores to sum to 1. A long text takes the product below the
        smallest float, so work in logs.
      es: |-
        La probabilidad de cada clase para un texto.

        `words` contiene el recuento de cada palabra en el texto. La puntuación de una clase es su a priori
        por la verosimilitud de cada palabra, una vez por aparición. Escala las puntuaciones para que sumen 1.
        En un texto largo, el producto baja del menor float, así que trabaja con logaritmos.
    hints:
      - en: The log scores are `np.log(priors) + np.log(likelihoods) @ words`.
        es: Los logaritmos de las puntuaciones son `np.log(priors) + np.log(likelihoods) @ words`.
      - en: >-
          Subtract the largest log score before `np.exp`. That rescales every class alike, and the best
          becomes 1.
        es: >-
          Resta el mayor de esos logaritmos antes de `np.exp`. Eso reescala igual todas las clases, y la mejor
          pasa a valer 1.
    mistakes:
      underflow:
        en: >-
          On a long text every score rounded to 0, leaving 0/0. Sum logs, and subtract the largest before
          going back with `np.exp`.
        es: >-
          En un texto largo todas las puntuaciones se redondearon a 0, y quedó 0/0. Suma logaritmos y resta el
          mayor antes de volver con `np.exp`.
      no-prior:
        en: The priors are missing. A rare class needs stronger evidence.
        es: Faltan las probabilidades a priori. Una clase rara necesita más evidencia.
      counted-once:
        en: Each word counted once, however often it occurs. Multiply its log likelihood by its count.
        es: >-
          Cada palabra contó una sola vez, saliera las que saliera. Multiplica su log-verosimilitud por su
          recuento.
      unnormalised:
        en: Those are the raw scores. Divide by their sum.
        es: Esas son las puntuaciones sin normalizar. Divide entre su suma.

  - function: topic_probabilities
    text:
      en: |-
        Class probabilities of new texts, by TF-IDF.

        Chain these two steps, learn from `texts` and `y`, and return `predict_proba` for `new_texts`.

            TfidfVectorizer(ngram_range=(1, 2), stop_words=stop_words,
            max_features=20_000)
            MultinomialNB(alpha=0.1)
      es: |-
        Probabilidades de clase de textos nuevos, con TF-IDF.

        Encadena estos dos pasos, aprende de `texts` e `y`, y devuelve `predict_proba` para `new_texts`.

            TfidfVectorizer(ngram_range=(1, 2), stop_words=stop_words,
            max_features=20_000)
            MultinomialNB(alpha=0.1)
    hints:
      - en: >-
          The vocabulary and its weights are learnt too, so the vectoriser must be fitted on `texts` alone. A
          pipeline sees to that.
        es: >-
          El vocabulario y sus pesos también se aprenden, así que el vectorizador debe ajustarse solo con
          `texts`. Un pipeline se encarga de ello.
      - '`make_pipeline(vectoriser, bayes).fit(texts, y).predict_proba(new_texts)`'
    mistakes:
      vocabulary-leak:
        en: >-
          The vectoriser was fitted on the new texts as well, which leaks their words into training. Only
          `transform` them.
        es: >-
          El vectorizador se ajustó también con los textos nuevos, y sus palabras se filtran al entrenamiento.
          Con ellos usa solo `transform`.
      default-alpha:
        en: That is with α = 1, the default. Use 0.1.
        es: Eso es con α = 1, el valor por defecto. Usa 0.1.
      single-words:
        en: Only single words are counted. `ngram_range=(1, 2)` adds pairs of neighbours.
        es: Solo se cuentan palabras sueltas. `ngram_range=(1, 2)` añade los pares de palabras vecinas.
      stop-words-kept:
        en: The stop words are still in. Pass `stop_words=stop_words`.
        es: Las palabras vacías siguen dentro. Indica `stop_words=stop_words`.
