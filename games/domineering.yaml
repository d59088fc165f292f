# The built-in game `domineering`. In a copy of this file, your rules take its place.
title: Domineering
games:
  domineering:
    title: Domineering
    rules: Cover two free squares, Left with an upright domino and Right with a flat one.
    shape: grid
    symbols: {_: free, V: upright, H: flat}
    left:
      upright at {p}: _@p/_ -> V/V
    right:
      flat at {p}: _@p _ -> H H
steps:
  - say: Find a winning move.
    position: domineering 3x3
    ask: move
