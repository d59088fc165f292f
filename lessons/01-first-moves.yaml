format: 1
title: First moves
summary: The rules of Nimr, and the gaps between the pieces.
part: Win at Nimr
explain: none

steps:
  - say: |
      Welcome to **Nimr**. You need to know nothing yet. Six short lessons from now, you
      will beat an opponent who never makes a mistake.

      Each dot is an empty **field**, named by its column and row, such as A2. Each
      column holds one RED piece (R) and, above it, one BLUE piece (B).

      Type `help` or `quit` at any time: your place is kept.
    position: nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6

  - say: |
      The **gap** of a column is the number of empty fields between its pieces.

      In column A the pieces stand on rows 1 and 5. Rows 2, 3 and 4 are empty, so
      the gap is 3. In column C the pieces touch, so the gap is 0.
    position: nimr rows=6 1/5 3/5 2/3
    claim: {gaps: [3, 1, 0]}
    diagram: gaps

  - say: |
      The players take turns. A move slides one of your own pieces along its
      column, as far as you like. Moving towards the other piece is an **advance**,
      which shrinks the gap between the two.
    position: nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6
    show: [A1-A4, C7-C4]
    after: The piece that moved is marked, and a ring shows where it was.

  - say: |
      Your turn. Click or tap a RED piece, and then the field that it goes to.
      Or type the move, as in `B1-B3`. Just `b3` works too.

      There is one limit: you may never land on the other piece, or jump over it.
    position: nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6
    ask: legal

  - say: A piece may also **retreat**, as far as its own edge of the board.
    show: [D4-D3, B5-B6]

  - say: |
      Look at column H, where the two pieces touch.
      **To how many different fields can RED move there?**
    position: nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6
    claim: {wins: [H5-H1], loses: [H5-H4, H5-H3, H5-H2]}
    id: blocked-piece
    ask: number
    equals: 4
    hints:
      - RED stands on H5. Count the empty fields that it can slide to, up or down.
    mistakes:
      0: The way up is blocked, but look behind the piece.
      1: A piece slides as far as you like, so each field on its way counts.
      2: A piece never jumps over the other one. Look behind it.
      6: H7 and H8 are out of reach, because a piece never jumps over the other one.
    after: H4, H3, H2 and H1. A blocked piece can still go back, while it has room.

  - say: |
      One rule is left: **a player who cannot move on their turn loses.**

      You will often be asked who wins with **perfect play**. That means that neither
      player ever makes a mistake.
    position: nimr rows=5 1/2 1/2 1/2 1/2 1/2 turn=red
    claim: {winner: blue, moves: []}
    ask: winner
    hints:
      - Try each RED piece. Can it go up? Can it go down?

  - say: |
      Another board. Under it, you can always read whose turn it is.
    position: nimr rows=5 4/5 4/5 4/5 4/5 4/5 turn=blue
    claim: {winner: red, moves: []}
    ask: winner
    hints:
      - Try each piece of the player to move. Can it go up? Can it go down?
    after: BLUE is **trapped**. To do that to your opponent, you must watch the gaps.

  - say: Gaps are the key to the whole game, so read these four yourself.
    position: nimr rows=6 2/5 4/5 1/6 3/5
    ask: gaps

  - say: |
      Play a small game to its end, and try to **trap** BLUE: close in, until no BLUE piece
      can move. Your opponent moves at random, and losing costs you nothing.
    position: nimr rows=5 1/4 2/5 1/5
    ask: play
    as: red
    opponent: random
    goal: finish
    resigns: false

  - practice: {skill: gaps, count: 2}

  - say: |
      **You can now** play Nimr, and read the gaps of a board.

      **Next:** "Kissing". Sooner or later all the gaps are closed. Who wins then?
    position: none
