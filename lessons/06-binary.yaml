format: 1
title: The binary strategy
summary: Pair up every power with one move, and win any won board.
part: Win at Nimr

steps:
  - say: |
      This lesson builds on "Powers of 2": a board is lost when all its powers are paired.
      So a winning move must **leave them all paired**. First see what needs mending.
    position: nimr rows=8 3/6 1/8 5/7
    claim: {gaps: [2, 6, 1], value: 5}
    ask: table

  - say: |
      There are two ways to mend an unpaired power: **drop it**, or **add a partner** for
      it. But a move changes only one gap, so that gap must do all the mending.

      Try gap B, which is 4+2. **Which size of B would leave every power paired?**
    diagram: binary
    ask: number
    equals: 2 xor 1
    hints:
      - The 4 in B has no partner, so drop it. The 1 in C has none, so add a 1 to B.
    mistakes:
      1: That is a partner for the 1 in C. But B must keep its 2, as the partner of A.
      2: That drops the lone 4, which is right. But the 1 in C still needs a partner.
      5: That adds up the unpaired powers. Start from the 4+2 of B instead. What must go, and what must come?
      7: That adds a partner for the 1, which is right. But the 4 is still alone.
    after: Drop the 4, keep the 2, and add a 1. That makes 2+1 = 3.

  - say: Now make that move on the board.
    claim: {wins: [B1-B4]}
    diagram: binary
    ask: move
    only: advance
    hints:
      - Gap B must shrink from 6 to 3. By how many fields must RED advance?
    mistakes:
      B1-B3: That leaves four empty fields, on rows 4 to 7. You want three.
      B1-B5: That leaves two empty fields, on rows 6 and 7. You want three.

  - say: |
      Why gap B? Go back, and let gap A do the mending instead. It is just a 2.
      **Which size of A would leave every power paired?**
    diagram: binary
    ask: number
    equals: 6 xor 1
    hints:
      - A has no 4 and no 1 to drop. So it must add a partner for each, and keep its 2.
    mistakes:
      3: That mends the 1s. But the 4 in B needs a partner too.
      5: That adds a 4 and a 1, which is right. But A must also keep its 2.
      6: That mends the 4s. But the 1 in C needs a partner too.
    after: |
      A would have to grow from 2 to 7, and there is no room. Only a gap that **has the
      largest unpaired power** can drop it, and so shrink.

  - say: |
      So here is the recipe.

      1. Pick a gap that has the **largest unpaired power**.
      2. In that gap, **drop** each unpaired power that it has, and **add** each that it lacks.
         That is how 4+2 became 2+1.
      3. **Advance** until the gap has that size.
    position: nimr rows=8 1/7 3/8 2/5
    claim: {gaps: [5, 4, 2], value: 3, wins: [C2-C3]}
    diagram: binary
    ask: move
    hints:
      - The 2 and the 1 are unpaired. The larger is the 2. Which gap has it?
      - Gap C has the 2, and lacks the 1. So drop the 2, and add a 1.

  - say: This is the very first board that you saw. Equal gaps cancel at once, so start with those.
    position: nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6
    claim: {gaps: [6, 3, 3, 2, 1, 4, 5, 0], value: 4}
    diagram: gaps
    ask: value
    hints:
      - Without the two 3s, you have 4+2, 2, 1, 4 and 4+1. Cross out the pairs.

  - say: |
      Now follow the recipe: pick a gap that has the unpaired power, and drop it. Several
      moves win here, and any one of them will do.
    claim:
      moves: [A1-A5, F1-F5, G2-G6, E6-E2, H5-H1]
      loses: [A1-A4, D4-D3]
    diagram: binary
    ask: move
    after: |
      You can take a 4 out of A, F or G, or retreat to add a 4 in E or H. That explains the
      strange retreats of "Two gaps": each gave a lone power its partner.

  - say: |
      Now BLUE moves first, and there is no table. BLUE has too little room for a winning
      retreat, so look only at advances.
    position: nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6 turn=blue
    claim: {moves: [A8-A4, F6-F2, G8-G4], loses: [C7-C4, B5-B6]}
    ask: all-moves
    hints:
      - The gaps are the same, so a 4 is still unpaired. Which gaps have a 4 to drop?

  - say: A new board. Find the unpaired powers before you touch a piece.
    position: nimr rows=9 2/7 1/9 3/7
    claim: {gaps: [4, 7, 3], moves: []}
    diagram: gaps
    ask: move
    hints:
      - The gaps split as 4, 4+2+1 and 2+1. Is there anything to mend?
    after: In a real game, make a small move and hope for a slip.

  - say: |
      Why does the recipe always win? Take the loser's seat. Every power is paired here.
      Try to move so that they **stay** paired, and watch the rows of the table.
    position: nimr rows=7 3/5 2/7 1/7
    claim: {gaps: [1, 4, 5], value: 0, moves: []}
    diagram: binary
    id: break-a-row
    ask: legal
    after: |
      No move can do it. A new size has a new split, so some row gains or loses just one.
      Not convinced? Type `explore`, and try more moves, retreats too.

  - say: |
      Suppose that RED retreats by A3-A1, and gap A grows from 1 to 3. That breaks a row too.
      You are BLUE: find the row, and mend it.
    position: nimr rows=7 1/5 2/7 1/7 turn=blue
    claim: {gaps: [3, 4, 5], value: 2, wins: [A5-A3]}
    diagram: binary
    id: third-gap
    ask: move
    only: advance
    hints:
      - The 2 has no partner. Which gap can drop it?
    after: Following a retreat was the recipe all along.

  - say: |
      Can you **always** mend the pairs by an advance? The recipe drops the largest
      unpaired power from a gap, but it may add smaller ones. Could the gap grow?

      Take the worst case: you drop a 16, and have to add every smaller power of 2.
      **How much do you add?**
    position: none
    id: the-gap-shrinks
    ask: number
    equals: 8 + 4 + 2 + 1
    hints:
      - The smaller powers are 8, 4, 2 and 1.
    mistakes:
      1: The gap does shrink by 1. But how much did you add, after dropping the 16?
      8: That is only the largest of them. Add the 4, and so on down.
      14: Remember that 1 is a power of 2 as well.
      16: Very close. Write down all the coins below 16, and add them up again.
      31: The 16 is dropped, so leave it out.
    after: |
      That is less than 16. **A power of 2 is more than all the smaller ones together**,
      so the gap always shrinks.

  - say: |
      Now put it together, as a **proof** that you win once you leave every power paired.
      Some of these lines are false. Of the others, put a reason before what follows from it.
    positions: nimr rows=6 gaps=a,b,c for a in 0..4, b in 0..4, c in 0..4
    id: every-move-spoils
    ask: proof
    lines:
      - id: breaks
        text: From a paired board, every move leaves some power unpaired.
        from: a xor b xor c = 0
        every_move: a xor b xor c != 0
      - id: mends
        text: From any other board, some advance pairs every power.
        from: a xor b xor c != 0
        some_move: a xor b xor c = 0
      - id: answers
        text: So you can answer every move with an advance.
        needs: [breaks, mends]
      - id: ends
        text: As you only advance, the other side's room runs out, and the game ends.
        needs: answers
      - text: So it ends with your opponent, and not you, unable to move.
        needs: ends
      - text: From a paired board, every move makes the total of the gaps odd.
        from: a xor b xor c = 0
        every_move: a + b + c is odd
        wrong: true
      - text: A board is paired whenever the total of its gaps is even.
        from: a + b + c is even
        holds: a xor b xor c = 0
        wrong: true
    hints:
      - Start with the two things that you have just tried on the board. What do they give you?
    after: |
      **They must break the pairs, you can mend them, and the game ends.** That holds on a
      board of any size.

  - practice: {skill: binary, count: 3}

  - say: |
      The final test: a full board, and the perfect opponent. Take your time: `why` shows
      the table, and if you let the win slip, `rewind` goes back to that move.
    position: nimr rows=8 2/8 1/5 3/6 4/5 1/8 6/8 2/7 3/7
    claim: {winner: red}
    ask: play
    as: red
    after: |
      You have beaten a perfect opponent, and you can do it on any board that is won.

  - say: |
      That ends the first part of the course. **You can now** read any Nimr board, say who
      wins, find a winning move, and explain why it wins. `nimr play` deals you a new board
      whenever you like.

      **Next:** "Nim" opens the second part. You will meet a much older game, and find that
      you can win it already.
    position: none
