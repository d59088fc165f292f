format: 1
title: One gap
summary: Close the only gap, and hand over a kissing position.
explain: pairs

steps:
  - say: |
      You know that a kissing position is lost for whoever has to move. This board
      is almost kissing. See whether you can work out the rest.
    position: nimr rows=5 4/5 2/3 1/4 3/4 2/3
    claim: {gaps: [0, 0, 2, 0, 0], wins: [C1-C3], loses: [C1-C2]}
    ask: move
    only: advance
    hints:
      - Which position would you like BLUE to face?
    mistakes:
      C1-C2: That is the right column, but you left BLUE the last free field.

  - say: |
      That is the whole idea: **close the gap**, and then follow each retreat.
      Watch it work.
    claim: {winner: red}
    show: [C1-C3, E3-E5, E2-E4]
    after: BLUE faces a kissing position after each of RED's moves, until the room runs out.

  - say: Go back to the start, and suppose that it is BLUE's turn instead.
    position: nimr rows=5 4/5 2/3 1/4 3/4 2/3 turn=blue
    claim: {wins: [C4-C2]}
    ask: move
    after: With one gap, whoever moves first wins.

  - say: Why is it a mistake to close only part of the gap?
    position: nimr rows=6 2/3 1/6 4/5
    claim: {gaps: [0, 4, 0], wins: [B1-B5], loses: [B1-B2, B1-B3, B1-B4]}
    ask: choice
    choices:
      - text: It is no mistake. It only makes the game longer.
        reply: Type `explore`, play B1-B3, and see what BLUE does with the rest.
      - text: A short move uses up the room behind your piece.
        reply: An advance adds to the room behind you. Think about what it leaves.
      - text: It leaves one gap, which your opponent then closes.
        right: true
        reply: One gap is a win for whoever moves, so never hand it over.

  - say: |
      Here is a surprise. Closing the gap is not RED's only way to win: two
      **retreats** win as well. Watch one of them.
    position: nimr rows=5 4/5 2/3 1/4 3/4 2/3
    claim: {moves: [C1-C3, A4-A2, D3-D1]}
    diagram: gaps
    show: [A4-A2]
    after: Now there are two gaps of 2. Why is that bad for BLUE? The next lesson will tell.

  - say: BLUE can play the same trick. Can you copy it?
    position: nimr rows=5 4/5 2/3 1/4 3/4 2/3 turn=blue
    claim: {moves: [C4-C2, B3-B5, E3-E5]}
    diagram: gaps
    ask: move
    only: retreat
    hints:
      - Open a second gap of the same size as the first.
    after: Still, prefer to advance. A winner who only advances brings the game to an end.

  - say: Now win a whole game.
    position: nimr rows=7 3/4 5/6 2/7 1/2 4/5
    claim: {winner: red}
    ask: play
    as: red

  - practice: {skill: one-gap, count: 3}
