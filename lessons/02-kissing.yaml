format: 1
title: Kissing
summary: When all the pieces touch, whoever moves loses.
explain: pairs

steps:
  - say: |
      Two pieces that touch are **kissing**. Here all of them are: every gap is 0.

      RED is to move, and has plenty of room behind. Does that help?
    position: nimr rows=5 4/5 2/3 1/2 3/4 2/3
    claim: {gaps: [0, 0, 0, 0, 0], winner: blue}
    ask: winner
    hints:
      - RED cannot advance anywhere. After RED steps back, what could BLUE do?
    after: Room behind your pieces turns out to be worth nothing. Watch why.

  - say: RED has to retreat. BLUE simply **follows** in the same column.
    show: [A4-A2, A5-A3]
    after: All the pieces are kissing again, it is RED's turn again, and RED has less room.

  - say: RED tries another column.
    claim: {winner: blue}
    show: [D3-D1]

  - say: Now you are BLUE. Put RED back in the same trouble.
    claim: {wins: [D4-D2], loses: [D4-D3]}
    ask: move
    only: advance
    hints:
      - RED has opened a gap. Follow in that column.
    mistakes:
      D4-D3: Follow all the way, until the pieces touch.

  - say: Why can RED not keep this up for ever?
    position: nimr rows=5 2/3 2/3 1/2 1/2 2/3
    claim: {winner: blue}
    ask: choice
    choices:
      - text: A piece may retreat only once.
        reply: It may retreat again and again, as long as there is room behind it.
      - text: Each retreat uses up room, and BLUE never gives any back.
        right: true
        reply: In the end every RED piece stands on the edge, and RED cannot move.
      - text: BLUE has more room than RED.
        reply: BLUE never retreats, so the room behind BLUE plays no part.

  - say: |
      This is the first board again, but now it is **BLUE's** turn.

      From here on, answer `none` when you think that no move wins.
    position: nimr rows=5 4/5 2/3 1/2 3/4 2/3 turn=blue
    claim: {moves: []}
    ask: move
    hints:
      - Does the trick of following work for RED too?
    after: |
      Colour does not matter. A position is **lost** if whoever has to move loses,
      and **won** if they can force a win. Kissing positions are lost.

  - say: |
      Play one out against the perfect opponent. RED is to move. Pick the colour
      that wins.
    position: nimr rows=6 3/4 2/3 5/6 1/2
    claim: {winner: blue}
    ask: play
    as: choose
    after: Not even perfect play escapes from a kissing position.

  - practice: {skill: kissing, count: 3}
