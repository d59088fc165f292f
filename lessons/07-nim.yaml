format: 1
title: Nim
summary: The game behind Nimr, binary digits, and Bouton's rule.
part: Nim and its variants

steps:
  - say: |
      This lesson builds on "Powers of 2" and "The binary strategy".

      **Nim** needs no board, only some heaps of counters. A move takes as many as
      you like from **one** heap, and at least one. Whoever takes the last counter
      wins. Watch a short game. `B-2` means "take 2 from heap B".
    position: nim 2 4
    claim: {winner: first, moves: [B-2]}
    show: [B-2, A-2, B-2]
    after: The first player took the last counter, and wins. Does it look familiar?

  - say: Nobody has taught you how to win at Nim. Try it all the same.
    position: nim 7 3
    claim: {moves: [A-4]}
    explain: pairs
    ask: move
    hints:
      - What would you do in Nimr, with gaps of 7 and 3?
    mistakes:
      A-3: The number in a move is how many you take, not how many you leave.
    after: |
      Make them equal, and then mirror. It works because **Nimr is Nim in disguise**.
      Each gap is a heap, and an advance takes counters from it.

  - say: |
      But a retreat puts counters back, which Nim forbids. Does that matter? RED was lost,
      with gaps of 1, 2 and 3, and has just gone back from A3 to A1. You are BLUE. Answer in
      a way that would work against **any** retreat.
    position: nimr rows=6 1/5 2/5 1/5 turn=blue
    claim: {gaps: [3, 2, 3], wins: [A5-A3, B5-B3, C5-C3]}
    diagram: gaps
    id: retreats-do-not-help
    ask: move
    only: advance
    hints:
      - RED has put two counters back on heap A. Can you undo that?
    after: |
      A5-A3 takes the new counters away again. Such an answer is always there, and RED runs
      out of room. So gaps and heaps have the same winner.

  - say: |
      So you will need powers of 2 again. Books have a short way to write them.
      Give each power a column. Put a 1 if the number has that power, and a 0 if
      not. These are its **binary digits**.

      ```
                     8 4 2 1
       5 = 4+1       0 1 0 1
      12 = 8+4       1 1 0 0
      ```

      **Which number has the digits `1 0 1 1`?**
    position: none
    id: read-digits
    ask: number
    equals: 8 + 2 + 1
    hints:
      - Write the digits under 8 4 2 1. Add up the powers that have a 1 under them.
    mistakes:
      3: There are three 1s, but each is worth the power at the top of its column.
      13: That is 1 1 0 1. The largest power is on the left.
    after: It has an 8, no 4, a 2 and a 1.

  - say: |
      Write the heaps one under another, and count the 1s in each column. These are the
      **column sums**. Nothing is carried from one column to the next.

      An **even** sum means that the power is paired. An **odd** sum leaves one unpaired,
      and that power goes into the nim-sum.
    position: nim 3 4 5 7
    claim: {value: 5}
    diagram: binary
    ask: value
    hints:
      - Find the odd numbers in the bottom row. Which powers stand above them?
    mistakes:
      8: That adds up the column sums. Add the powers above the odd ones instead.
    after: |
      Charles Bouton published the rule in 1901: **a position is lost exactly when
      every column sum is even**. We will call such a position **balanced**.

  - say: Make a table of your own for these heaps, with the powers written out as in Nimr.
    position: nim 1 2 3 4 5
    claim: {value: 1}
    id: own-table
    ask: table

  - say: |
      Here is the same table in digits. There is more than one way to mend it.
    claim: {value: 1, moves: [A-1, C-1, E-1]}
    diagram: binary
    ask: all-moves
    hints:
      - Change a 1 in the last column to 0, and leave every other digit alone.
    after: |
      Taking 1 from B or D fails, because it changes other columns too. From 4 to 3,
      the digits go from 1 0 0 to 0 1 1.

  - say: |
      With several odd columns, use your recipe from Nimr.

      1. Find the **leftmost odd column**, the 4s, and a heap with a 1 there: B.
      2. **Flip** its digit in each odd column, 1 to 0 and 0 to 1. So `0 1 0 0` becomes
         `0 0 0 1`.
      3. **Take** enough to leave that size: from 4 down to 1.
    position: nim 10 4 11
    claim: {value: 5, moves: [B-3]}
    diagram: binary
    show: [B-3]
    after: Every sum is even. The nim-sum was 5, but the move took only 3.

  - say: Now you, with a table of your own. Work out the new heap, then what to take.
    position: nim 11 5 8
    claim: {value: 6, moves: [B-2], loses: [A-6, C-6, B-4]}
    ask: move
    hints:
      - The rows are 1 0 1 1, then 0 1 0 1, then 1 0 0 0. Which columns are odd?
    mistakes:
      B-3: The new heap should be 3. How many must you take to leave that?

  - say: Check every column of each position. Any number of them may be lost.
    positions: [nim 7 9 14, nim 3 5 8, nim 6 10 12, nim 4 4 4]
    id: balanced-heaps
    ask: which
    hints:
      - The first splits as 4+2+1, 8+1 and 8+4+2. Is any power without a partner?

  - say: |
      Why does Bouton's rule hold? The proof has two halves. First: **every move spoils
      a balanced position**. To see why, keep two heaps fixed, and try to balance them.
    positions: nim 3 5 n for n in 1..15
    id: one-size-balances
    ask: find
    hints:
      - The 3 is 0 1 1, and the 5 is 1 0 1. Which digit does each column need?
    after: |
      You had no choice: in each column, just one digit makes the sum even. So any other
      size of that heap, and any move in it, spoils the balance.

  - say: |
      Second: **you can always restore the balance**. The heaps were 9, 4 and 13, and your
      opponent has taken 3 from C. That broke three columns at once. Mend them all.
    position: nim 9 4 10
    claim: {value: 7, moves: [B-1]}
    diagram: binary
    id: mend-three-columns
    ask: move
    hints:
      - The flips must make a heap smaller. Which heap has a 1 in the leftmost odd column?
    after: |
      B lost a 4, and gained only 2+1. An odd sum is never 0, so there is always such a heap.

  - say: Put the halves together. Prove that you win once you leave a balanced position.
    positions: nim a b c for a in 0..7, b in 0..7, c in 0..7
    id: a-heap-shrinks
    ask: proof
    lines:
      - id: breaks
        text: A move changes digits in just one heap, so it spoils a balance.
        from: a xor b xor c = 0
        every_move: a xor b xor c != 0
      - id: heap
        text: Without balance, some heap has a 1 in the leftmost odd column.
        from: a xor b xor c != 0
        holds: b xor c < a or a xor c < b or a xor b < c
      - id: mends
        text: Flipping that heap's odd columns shrinks it, and restores the balance.
        needs: heap
        from: a xor b xor c != 0
        some_move: a xor b xor c = 0
      - id: ends
        text: Every move takes counters, so the game ends.
      - text: So you always have an answer, and the last move is yours.
        needs: [breaks, mends, ends]
      - text: Without balance, a move in the largest heap can always restore it.
        from: a xor b xor c != 0 and c > a and c > b
        holds: a xor b < c
        wrong: true
      - text: Without balance, every move restores it.
        from: a xor b xor c != 0
        every_move: a xor b xor c = 0
        wrong: true
    hints:
      - You need three things. They must spoil the balance, you can restore it, and play stops.
    after: That is Bouton's proof. Most proofs about games have these same three parts.

  - say: |
      The rule needs only counting, so machines learned Nim early. In 1951 the computer
      **Nimrod** beat the German economics minister, Ludwig Erhard, three times.

      Your machine never slips either, but it lets you choose who starts.
    position: nim 3 4 6
    claim: {value: 1, winner: first}
    ask: play
    as: choose
    after: Even a perfect machine is helpless on the wrong side of Bouton's rule.

  - practice: {skill: nim, count: 3}

  - say: |
      **You can now** win at Nim with any heaps, read binary digits, and prove Bouton's rule.

      **Next:** "Misère Nim". What changes if the last counter loses?
    position: none
