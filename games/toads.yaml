# The built-in game `toads`. In a copy of this file, your rules take its place.
title: Toads and Frogs
games:
  toads:
    title: Toads and Frogs
    rules: Toads go right and frogs go left. Step onto an empty field, or jump there over one of the other kind.
    symbols: {T: a toad, F: a frog, _: empty}
    left:
      step {i}: (..., T@i, _, ...) -> (..., _, T, ...)
      jump {i}: (..., T@i, F, _, ...) -> (..., _, F, T, ...)
    right:
      step {i}: (..., _, F@i, ...) -> (..., F, _, ...)
      jump {i}: (..., _, T, F@i, ...) -> (..., F, T, _, ...)
steps:
  - say: Find a winning move.
    position: toads TT_FF
    ask: move
