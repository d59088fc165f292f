# The built-in game `tictactoe`. In a copy of this file, your rules take its place.
title: Tic-tac-toe
games:
  tictactoe:
    title: Tic-tac-toe
    rules: Mark a free square, for a row, column or diagonal of three.
    shape: grid
    symbols: {_: free, X: a cross, O: a nought}
    turned: all
    left: {"{p}": _@p -> X}
    right: {"{p}": _@p -> O}
    wins: {left: XXX, right: OOO}
    stuck: draw
steps:
  - say: Left has opened in a corner. Hold the draw.
    position: tictactoe ___/___/X__ turn=right
    ask: move
