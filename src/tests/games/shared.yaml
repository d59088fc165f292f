# Games that several tests and the benchmark play. Each adds its own after these.
games:
  pets:
    rules: Adopt some.
    shape: (a, b)
    moves:
      adopt {k} kittens: (a, b) -> (a-k, b) for k in 1..a
      adopt {k} puppies: (a, b) -> (a, b-k) for k in 1..b
      adopt {k} of each: (a, b) -> (a-k, b-k) for k in 1..min(a, b)
  toads:
    symbols: {T: toad, F: frog, _: empty}
    red:
      step {i}: (..., T@i, _, ...) -> (..., _, T, ...)
      jump {i}: (..., T@i, F, _, ...) -> (..., _, F, T, ...)
    blue:
      step {i}: (..., _, F@i, ...) -> (..., F, _, ...)
      jump {i}: (..., _, T, F@i, ...) -> (..., F, T, _, ...)
