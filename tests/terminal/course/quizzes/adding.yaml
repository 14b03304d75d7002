lesson: adding
exercises:
  - id: sum-1
    kind: numeric
    given: &given {a: "randint(100, 999)", b: "randint(100, 999)"}
    prompt: &prompt {en: "What is <<a>> + <<b>>?", es: "¿Cuánto es <<a>> + <<b>>?"}
    answer: a + b
    decimals: 0
    solution: &solution ["The total is <<answer>>."]
  - {id: sum-2, kind: numeric, given: *given, prompt: *prompt, answer: a + b, decimals: 0, solution: *solution}
  - {id: sum-3, kind: numeric, given: *given, prompt: *prompt, answer: a + b, decimals: 0, solution: *solution}
  - {id: sum-4, kind: numeric, given: *given, prompt: *prompt, answer: a + b, decimals: 0, solution: *solution}
  - {id: sum-5, kind: numeric, given: *given, prompt: *prompt, answer: a + b, decimals: 0, solution: *solution}
  - {id: sum-6, kind: numeric, given: *given, prompt: *prompt, answer: a + b, decimals: 0, solution: *solution}
