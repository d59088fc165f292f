format: 1
title: First moves
summary: The rules of Nimr, and the gaps between the pieces.
explain: none

steps:
  - say: |
      Welcome to **Nimr**. The rules take a minute. Five short lessons from now,
      you will beat a perfect opponent and know why.

      Each column holds one RED piece (R) and, above it, one BLUE piece (B).
      Type `help` or `quit` at any time: your place is kept.
    position: nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6

  - say: |
      The players take turns. A move slides one of your own pieces along its
      column, as far as you like. Moving towards the other piece is an **advance**,
      which shrinks the gap between the two.
    show: [A1-A4, C7-C4]
    after: Brackets mark the piece that moved, and a ring shows where it was.

  - say: |
      Your turn. Name a RED piece and the field that it goes to, as in `B1-B3`.
      Just `b3` works too.

      There is one limit: you may never land on the other piece, or jump over it.
    position: nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6
    ask: legal

  - say: A piece may also **retreat**, as far as its own edge of the board.
    show: [D4-D3, B5-B6]

  - say: Look at column H, where the two pieces touch. What can RED do there?
    position: nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6
    claim: {wins: [H5-H1], loses: [H5-H4, H5-H3, H5-H2]}
    ask: choice
    choices:
      - text: Nothing at all
        reply: The way up is blocked, but look behind the piece.
      - text: Jump over BLUE, to H7 or H8
        reply: A piece never jumps over the other one.
      - text: Retreat to any of H4, H3, H2 and H1
        right: true
        reply: A blocked piece can still go back, while there is room behind it.

  - say: |
      **A player who cannot move loses.** Here every RED piece is pressed against
      the bottom edge, and it is RED's turn.
    position: nimr rows=5 1/2 1/2 1/2 1/2 1/2 turn=red
    claim: {winner: blue, moves: []}
    ask: winner
    hints:
      - Try each RED piece. Can it go up? Can it go down?

  - say: Now RED has pushed all the way up, and it is BLUE's turn.
    position: nimr rows=5 4/5 4/5 4/5 4/5 4/5 turn=blue
    claim: {winner: red, moves: []}
    ask: winner
    after: So the game is a fight for room. Next you will learn to measure it.

  - say: |
      The **gap** of a column is the number of empty fields between its pieces.

      In column A the pieces stand on rows 1 and 5. Rows 2, 3 and 4 are empty, so
      the gap is 3. In column C the pieces touch, so the gap is 0.
    position: nimr rows=6 1/5 3/5 2/3
    claim: {gaps: [3, 1, 0]}
    diagram: gaps

  - say: Gaps are the key to the whole game, so read these four yourself.
    position: nimr rows=6 2/5 4/5 1/6 3/5
    ask: gaps

  - say: |
      Play a small game, to get a feel for it. Your opponent moves at random, and
      it does not matter who wins.
    position: nimr rows=5 1/4 2/5 1/5
    ask: play
    as: red
    opponent: random
    goal: finish
    after: Did you notice what happens once all the gaps are closed? That is the next lesson.

  - practice: {skill: gaps, count: 2}
