title: Week 1
games:
  pets:
    title: The pet shop
    rules: Adopt any number of one kind, or equally many of both.
    shape: (a, b)
    labels: [kittens, puppies]
    moves:
      adopt {k} kittens: (a, b) -> (a-k, b) for k in 1..a
      adopt {k} puppies: (a, b) -> (a, b-k) for k in 1..b
      adopt {k} of each: (a, b) -> (a-k, b-k) for k in 1..min(a, b)
steps:
  - positions: pets a b for a in 2..9, b in 2..9
    practice: {count: 1}
  - id: race
    say: Race to the last match.
    practice: {like: nim 20 max=3, ask: winner, count: 1}
  - positions: nim n take=1,3,4 for n in 0..2
    ask: table
    of: value
