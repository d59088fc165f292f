# Problems of the kind that maths circles set, each with the strategy that solves it.
title: Circle problems
games:
  race:
    shape: n
    picture: numbers
    moves:
      add {k}: n -> n+k for k in 1..10 if n+k <= 100
  rook:
    shape: (a, b)
    picture: board
    moves:
      left {k}: (a, b) -> (a-k, b) for k in 1..a
      down {k}: (a, b) -> (a, b-k) for k in 1..b
  king:
    shape: (a, b)
    picture: board
    moves:
      left: (a, b) -> (a-1, b) if a > 0
      down: (a, b) -> (a, b-1) if b > 0
      diagonal: (a, b) -> (a-1, b-1) if a > 0 and b > 0
  divisor:
    shape: n
    moves:
      subtract {k}: n -> n-k for k in divisors(n) if k < n
  twos:
    shape: n
    moves:
      take {k}: n -> n-k for k in 1..n if k is a power of 2
  half:
    shape: n
    moves:
      take {k}: n -> n-k for k in 1..n/2
  boxes:
    shape: (a, b)
    moves:
      split the first at {k}: (a, b) -> (k, a-k) for k in 1..a-1
      split the second at {k}: (a, b) -> (k, b-k) for k in 1..b-1
  minus:
    symbols: {M: minus, P: plus}
    moves:
      one at {i}: (..., M@i, ...) -> (..., P, ...)
      two at {i}: (..., M@i, M, ...) -> (..., P, P, ...)
  daisy:
    symbols: {P: petal, _: gap}
    moves:
      one at {i}: (..., P@i, ...) -> (..., _, ...)
      two at {i}: [ "(..., P@i, P, ...) -> (..., _, _, ...)", "(P, ..., P@i) -> (_, ..., _)" ]
  euclid:
    shape: (a, b)
    moves:
      first {k}: (a, b) -> (a-k*b, b) for k in 1..a/b if b > 0
      second {k}: (a, b) -> (a, b-k*a) for k in 1..b/a if a > 0
  pawns:
    shape: (a, b)
    red:
      step {k}: (a, b) -> (a-k, b) for k in 1..min(a, 2)
    blue:
      step {k}: (a, b) -> (a-k, b) for k in 1..min(a, 2)
steps:
  - {position: race 0, ask: strategy, claim: {strategy: "add {(1-n) mod 11}"}}
  - {position: rook 7 7, ask: strategy, claim: {strategy: "after left {k}: down {k}; after down k: left k"}}
  - {positions: "king a b for a in 0..7, b in 0..7", ask: strategy, claim: {strategy: "keep both even"}}
  - {position: divisor 60, ask: strategy, claim: {strategy: "subtract 1"}}
  - {position: twos 200, ask: strategy, claim: {strategy: "take {n mod 3}"}}
  - {position: half 100, ask: strategy, claim: {strategy: "keep n+1 is a power of 2"}}
  - {position: boxes 20 21, ask: strategy, claim: {strategy: "split the first at 1 if a is even; split the second at 1"}}
  - {positions: "minus M^n for n in 3..9", ask: strategy, claim: {strategy: "after one at {i}: one at {n+1-i}; after two at {i}: two at {n-i}; one at {(n+1)/2} if n is odd; two at {n/2}"}}
  - {positions: "daisy P^n for n in 4..10 if n is even", ask: strategy, claim: {strategy: "after one at {i}: one at {1 + ((i-1+n/2) mod n)}; after two at {i}: two at {1 + ((i-1+n/2) mod n)}"}}
  - {positions: "euclid a b for a in 1..20, b in 1..20", ask: strategy, as: first, claim: {strategy: "keep a*b = 0 or (a != b and max(a,b)^2 < a*b + min(a,b)^2)"}}
  - {positions: "pawns a 0 for a in 0..20", ask: strategy, claim: {strategy: "step {a mod 3}"}}
  - {positions: "fibonacci n m for n in 1..20, m in 1..20", ask: strategy, claim: {strategy: "take {min(fibonacci_parts(n))}"}}
  - {positions: "nim a b c for a in 0..7, b in 0..7, c in 0..7", ask: strategy, claim: {strategy: "keep a xor b xor c = 0"}}
