# The built-in game `moore`. In a copy of this file, your rules take its place.
title: Moore's Nim
games:
  moore:
    title: Moore's Nim
    rules: Take any number from one heap, or from each of two heaps.
    shape: (...)
    moves:
      take {k} from {i}: (..., a@i, ...) -> (..., a-k, ...) for k in 1..a
      take {k} from {i} and {l} from {j}: >
        (..., a@i, ..., b@j, ...) -> (..., a-k, ..., b-l, ...) for k in 1..a, l in 1..b
    strategy:
      say: Split the heaps into powers of 2. Try to leave each power a multiple of 3 times.
      lost: all(3 divides sum(floor(heap / 2^p) mod 2 for heap in row) for p in 0..20)
steps:
  - say: Find a winning move.
    position: moore 3 4 5
    ask: move
