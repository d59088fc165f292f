title: Sheet
steps:
  - say: Prove it.
    ask: text
    rubric: {Leaves one: 2, Reaches one: 1, Ends: 1}
  - {say: Why so?, ask: text, points: 1}
