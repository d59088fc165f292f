# The built-in game `cram`. In a copy of this file, your rules take its place.
title: Cram
games:
  cram:
    title: Cram
    rules: Cover two free squares with a domino, upright or flat.
    shape: grid
    symbols: {_: free, D: covered}
    turned: quarters
    moves:
      "{p}-{q}": _@p _@q -> D D
steps:
  - say: Find a winning move.
    position: cram 3x4
    ask: move
