format: 1
title: Nim
summary: The game behind Nimr, binary digits, and Bouton's rule.

steps:
  - say: |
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
      This board is Nim with heaps of 1, 2 and 3, so RED is lost. But a retreat
      puts counters back, which Nim forbids. Why can that not save RED?
    position: nimr rows=6 3/5 2/5 1/5
    claim: {gaps: [1, 2, 3], winner: blue}
    diagram: gaps
    ask: choice
    choices:
      - text: A wider gap is always worse for the player who made it.
        reply: You have seen retreats that win. Think about BLUE's answer to A3-A1.
      - text: BLUE takes the new counters away again, and RED runs out of room.
        right: true
        reply: A retreat only puts off the end. So gaps and heaps have the same winner.
      - text: BLUE can always retreat by just as much.
        reply: BLUE has only one field to go back to. But BLUE can always follow.

  - say: |
      So you will need powers of 2 again. Books have a short way to write them.
      Give each power a column. Put a 1 if the number has that power, and a 0 if
      not. These are its **binary digits**.

      ```
                     8 4 2 1
       5 = 4+1       0 1 0 1
      12 = 8+4       1 1 0 0
      ```

      Which number has the digits `1 0 1 1`?
    position: none
    ask: choice
    choices:
      - text: Three
        reply: There are three 1s, but each is worth the power at the top of its column.
      - text: Thirteen
        reply: That is 1 1 0 1. The largest power is on the left.
      - text: Eleven
        right: true
        reply: It has an 8, no 4, a 2 and a 1.

  - say: |
      Write the heaps one under another, and count the 1s in each column. These
      are the **column sums**. Nothing is carried from one column to the next.

      As in Nimr, the nim-sum is made of the powers whose count is odd.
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

  - say: Make the table for these heaps yourself. What are the column sums of the 4s, 2s and 1s?
    position: nim 1 2 3 4 5
    claim: {value: 1}
    ask: choice
    choices:
      - text: The sums are 2, 2 and 3.
        right: true
        reply: The 4s are in D and E, the 2s in B and C, and the 1s in A, C and E.
      - text: The sums are 1, 1 and 1.
        reply: Count the powers inside the other heaps too. The 3 is 2+1.
      - text: The sums are 3, 2 and 2.
        reply: Start with the 4s. Only two heaps are big enough to hold one.
      - text: The sums are 2, 3 and 3.
        reply: Count the 2s again. Neither 4 nor 5 has one.
    hints:
      - The first three rows are 0 0 1, then 0 1 0, then 0 1 1.

  - say: Only the last column is odd. There is more than one way to mend it.
    claim: {value: 1, moves: [A-1, C-1, E-1]}
    diagram: binary
    ask: all-moves
    hints:
      - Change a 1 in the last column to 0, and leave every other digit alone.
    after: |
      Taking 1 from B or D fails, because it changes other columns too. From 4 to 3,
      the digits go from 1 0 0 to 0 1 1.

  - say: |
      With several odd columns, use your three steps from Nimr.

      1. Find the **leftmost odd column**: here, the 4s.
      2. Pick a heap with a 1 in that column: B.
      3. **Flip** its digit in each odd column, 1 to 0 and 0 to 1. So `0 1 0 0`
         becomes `0 0 0 1`, and the heap goes from 4 to 1.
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

  - say: One more. Check every column before you touch a heap.
    position: nim 7 9 14
    claim: {value: 0, moves: []}
    ask: move
    hints:
      - The heaps split as 4+2+1, 8+1 and 8+4+2. Is any power without a partner?
    after: In a real game, take a single counter and hope for a slip.

  - say: |
      Why does Bouton's rule hold? The proof has two halves. First: **every move
      spoils a balanced position**. Try to beat that here. Keep A and B. Which other
      size of C would balance them?
    position: nim 3 5 6
    claim: {value: 0, moves: []}
    diagram: binary
    ask: choice
    choices:
      - text: Size 4, or any other even size.
        reply: A heap of 4 is 1 0 0. It leaves the 2 in heap A without a partner.
      - text: Size 2, the difference between A and B.
        reply: A heap of 2 is 0 1 0. It leaves the 4 in heap B without a partner.
      - text: No other size. A and B decide every digit of C.
        right: true
        reply: In each column, only one digit makes the sum even.
    after: The same goes for A and B. So changing one heap always spoils the balance.

  - say: |
      Second: **you can always restore the balance**. The flips make each sum even,
      but they must be a legal move. Why is there always a heap that they shrink?
    position: nim 9 4 10
    claim: {value: 7, moves: [B-1]}
    diagram: binary
    ask: choice
    choices:
      - text: Flipping digits makes any heap smaller.
        reply: Flip the last three digits of A. The 9 becomes 14, and you may not add.
      - text: Some heap has a 1 in the leftmost odd column, and loses that power.
        right: true
        reply: An odd sum is never 0. And the lost power outweighs all the smaller ones.
      - text: The largest heap always has enough counters.
        reply: Here the largest heap would have to grow, from 10 to 13.
    after: |
      So once you leave a balanced position, you can do so on every turn, and your
      opponent never can. Empty heaps are balanced, so the last counter is yours.

  - say: |
      The rule needs no judgement, only counting. So Nim was one of the first games
      that a machine could play.

      - In 1940, Westinghouse's **Nimatron** took on visitors to the New York World's
        Fair.
      - In 1951, the British computer **Nimrod** went to the Berlin industrial
        exhibition. There it beat the economics minister, Ludwig Erhard.

      Now you face a machine too. Unlike the minister, you have had this lesson.
    position: none

  - say: The machine never slips, but it lets you choose who starts.
    position: nim 3 4 6
    claim: {value: 1, winner: first}
    ask: play
    as: choose
    after: Even a perfect machine is helpless on the wrong side of Bouton's rule.

  - practice: {skill: nim, count: 3}
