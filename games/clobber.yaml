# The built-in game `clobber`. In a copy of this file, your rules take its place.
title: Clobber
games:
  clobber:
    title: Clobber
    rules: Move one of your stones up, down or sideways onto an enemy stone next to it, which is removed.
    shape: grid
    symbols: {X: Left's stone, O: Right's stone, _: empty}
    fill: XO/OX
    turned: quarters
    left:
      "{p}-{q}": X@p O@q -> _ X
    right:
      "{p}-{q}": O@p X@q -> _ O
steps:
  - say: Find a winning move.
    position: clobber XXO
    ask: move
