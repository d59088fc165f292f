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
      A **strategy** is a set of rules that `play` a move, `answer` a move, or `keep` something
      true. Build BLUE's. Pick `answer`, and say what you do if RED retreats k fields in A. Then
      do the same for B. With `try` you attack your own rules, and with `hand in` the tutor does.
    position: nimr rows=5 4/5 3/4
    claim: {strategy: "after retreat {k} in A: advance {k} in A; after retreat {k} in B: advance {k} in B"}
    id: no-escape
    ask: strategy
    hints:
      - RED goes back k fields in A. How far must you advance, and where, to kiss again?
    after: |
      You always have an answer, and RED never gets back the room that it gives up. So in
      the end every RED piece stands on the edge, and RED is trapped.

  - say: |
      Now a whole game. Your opponent is **perfect**: it never makes a mistake. But you
      may pick your colour.
    position: nimr rows=6 3/4 2/3 5/6 1/2
    claim: {winner: blue}
    ask: play
    as: choose
    resigns: false
    after: Not even perfect play escapes from a kissing position.

  - practice: {skill: kissing, count: 3}

  - say: |
      **You can now** spot a kissing position, and win from it by following each retreat. You
      can write that down as a strategy, and say why the retreats run out.

      **Next:** "One gap". How do you get your opponent into such a position?
    position: none
