title: Work under way
steps:
  - {position: nim 1 2, ask: move}
  - {say: Why does that win?, ask: text}
  - {position: nim 5 9, ask: play, as: first, goal: win}
