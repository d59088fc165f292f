format: 1
title: Kissing
summary: When all the pieces touch, whoever moves loses.
part: Win at Nimr
explain: pairs

steps:
  - say: |
      This lesson builds on "First moves": the rules, and the gaps.

      Two pieces that touch are **kissing**. Here all of them are, so nobody can advance.
      Play a few moves in your head before you answer.
    position: nimr rows=5 4/5 2/3 1/2 3/4 2/3
    claim: {gaps: [0, 0, 0, 0, 0], winner: blue}
    ask: winner
    hints:
      - RED cannot advance anywhere. After RED steps back, what could BLUE do?
    after: RED has plenty of fields to retreat to, but that only puts off the end. Watch why.

  - say: RED has to retreat. BLUE simply **follows** in the same column.
    show: [A4-A2, A5-A3]
    after: All the pieces are kissing again, it is RED's turn again, and RED has less room.

  - say: RED tries another column.
    claim: {winner: blue}
    show: [D3-D1]

  - say: |
      Now you are BLUE.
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
    id: no-escape
    ask: choice
    choices:
      - text: RED may retreat only once with each piece.
        reply: A piece may retreat again and again, as long as there is room behind it.
      - text: RED never gets back the room that it gives up.
        right: true
        reply: In the end every RED piece stands on the edge, and RED cannot move.
      - text: BLUE has more room behind its pieces than RED has.
        reply: BLUE never retreats, so the room behind BLUE plays no part.

  - say: |
      From here on, a question may have no winning move. Then the answer is `none`.
      So look at each board before you decide.
    position: nimr rows=6 2/3 4/5 1/2 2/6 3/4
    claim: {gaps: [0, 0, 0, 3, 0], wins: [D2-D5]}
    ask: move
    hints:
      - BLUE has just retreated. Can RED follow?
    after: Following works for RED as well.

  - say: |
      This time you are BLUE.
    position: nimr rows=5 4/5 2/3 1/2 3/4 2/3 turn=blue
    claim: {moves: []}
    ask: move
    hints:
      - Try any move for BLUE. How would RED answer it?
    after: |
      Colour does not matter. A position is **lost** if whoever has to move loses,
      and **won** if they can force a win. Kissing positions are lost.

  - say: |
      Now a whole game. Your opponent is **perfect**: it never makes a mistake. But you
      may pick your colour.
    position: nimr rows=6 3/4 2/3 5/6 1/2
    claim: {winner: blue}
    ask: play
    as: choose
    after: Not even perfect play escapes from a kissing position.

  - practice: {skill: kissing, count: 3}

  - say: |
      **You can now** spot a kissing position, and win from it by following each retreat.

      **Next:** "One gap". How do you get your opponent into such a position?
    position: none
