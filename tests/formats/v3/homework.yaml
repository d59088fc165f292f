title: Sheet
homework: true
tries: 3
steps:
  - {position: nim 3 4 5, ask: move}
  - {position: nim 1 2, ask: move}
  - {say: Prove it., ask: text, points: 4}
