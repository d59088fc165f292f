format: 1
title: Bachet's game
summary: Limit the take, and only the remainders matter.
part: Nim and its variants

steps:
  - say: |
      This lesson builds on "Nim" and "Misère Nim", and on division with a remainder.

      Nim with one heap is dull: you take it all. So let us set a **limit**. You may
      take only 1, 2 or 3 counters, and the last counter wins.

      This is **Bachet's game**. Claude-Gaspard Bachet put a version of it in his
      book of number puzzles in 1612.
    position: nim 5 max=3
    claim: {winner: first}
    show: [A-1, A-2, A-2]
    after: The first player wins. Was that luck?

  - say: Go back to the second player's turn, and take their place.
    position: nim 4 max=3
    claim: {winner: second, moves: []}
    explain: none
    ask: move
    hints:
      - There are only three moves. After each, what can your opponent do?
    after: Heaps of 1, 2 and 3 are won in one move. A heap of 4 is just out of reach.

  - say: Use what you have just found. With one heap, a number alone will do as a move.
    position: nim 7 max=3
    claim: {moves: [A-3]}
    explain: none
    ask: move
    hints:
      - Which heap would you like your opponent to face?
    after: |
      A heap is **won** if some move leaves a lost heap. It is **lost** if every
      move leaves a won heap.

  - say: |
      Carry on upwards, one heap at a time, until you see a pattern. An empty heap is
      lost: if you face it, your opponent has just won.

      The letter n stands for the size of the heap. Type a rule, such as `odd` or
      `multiples of 10`, or `build` one from a form.
    positions: nim n max=3 for n in 0..60
    claim: {pattern: n is a multiple of 4}
    explain: none
    id: lost-heaps
    ask: pattern
    hints:
      - From 5, 6 and 7 you can leave 4. Can you from 8?
    after: The lost heaps are the **multiples of 4**. Now for the reason.

  - say: |
      The limit is 3. So why is 4 the number that matters? Your opponent faces a multiple
      of 4, and takes k counters. Write a rule that can `answer` that, without looking at
      the heap.
    positions: nim n max=3 for n in 0..60
    claim: {strategy: "after take {k}: take {4-k}"}
    explain: none
    id: why-four
    ask: strategy
    as: second
    hints:
      - From 12, what do you take after 1, after 2, and after 3? Say that as a formula with k.
    after: |
      You can always make the two moves **add up to 4**, all the way down to 0. From any other
      heap, divide by 4 and **take the remainder**: from 10, take 2.

  - say: |
      Bachet's own puzzle was a race to 100, in steps of up to 10. Here it is as a
      heap. The limit has changed, so think again about what two moves can add up to.
    position: nim 100 max=10
    claim: {moves: [A-1], loses: [A-10, A-4]}
    ask: move
    hints:
      - If they take 10, you must still take at least 1. Which total can you always make?
    mistakes:
      none: Multiples of 10 are not the lost heaps. From 10 you could take everything.
      A-10: That leaves a multiple of 10. But from 10, your opponent could take everything.
    after: |
      Leave 99, then 88, and so on. With a limit of k, **leave a multiple of k+1**.

  - say: |
      Back to a limit of 3, but in misère play: the last counter **loses**. Work
      upwards again. This time, start with a heap of 1.
    position: nim 14 max=3 misere
    claim: {heaps: 1..14, lost: [1, 5, 9, 13]}
    explain: none
    ask: lost
    heaps: 1..14
    hints:
      - A heap of 1 is lost. From which heaps can you leave exactly 1?
    mistakes:
      4 8 12: Those are lost in normal play. Now, from 4, you can take 3 and leave the last one.
    after: |
      Put one counter aside for your opponent, and play a normal game with the rest.
      In misère play, **leave one more than a multiple of k+1**.

  - say: Both the limit and the goal matter here, so read the rule under the heap.
    position: nim 18 max=5 misere
    claim: {moves: [A-5]}
    ask: move
    hints:
      - Two moves can always add up to 6. Count up from 1 in steps of 6.
    mistakes:
      none: In normal play, 18 would be lost. But here the last counter loses.

  - say: |
      With several heaps, the game is called **bounded Nim**. We go back to normal
      play, and a limit of 3. In plain Nim you would take 4 from B, but now you
      may not. Think of each heap's remainder.
    position: nim 5 9 max=3
    claim: {winner: second}
    ask: winner
    hints:
      - Groups of 4 made no difference to one heap. What is left here without them?
    after: |
      Both remainders are 1, and this is lost, just as 1 and 1 is in Nim.
      **Each heap counts as a Nim heap the size of its remainder.**

  - say: |
      These remainders are 1, 2 and 3, which is lost in Nim. But unlike a Nim heap,
      a remainder can **grow**. Watch heap A.
    position: nim 9 6 7 max=3
    claim: {value: 0, winner: second}
    diagram: binary
    show: [A-2]
    after: The heap fell from 9 to 7, and its remainder rose from 1 to 3.

  - say: |
      Your opponent was lost, and has just made a remainder grow. Which answer to
      such a move **always** works? You have met the trick in Nimr.
    claim: {value: 2, wins: [A-2], loses: [A-3, B-1, C-1]}
    diagram: binary
    id: undo-a-raise
    ask: choice
    choices:
      - text: Play in the same heap, so that the two moves add up to 4.
        right: true
        reply: It is like following a retreat. Take 2 from A, and its remainder is 1 again.
      - text: Play in the same heap, and take as many as the limit allows.
        reply: Taking 3 leaves the remainders 0, 2 and 3, which are not balanced.
      - text: Play in another heap, and take just one counter.
        reply: That leaves the remainders 3, 1 and 3, or 3, 2 and 2. Neither is balanced.
    after: |
      Any other move lowers a remainder, as in Nim, and you answer as in Nim. A
      remainder is at most 3, so your answer is always within the limit.

  - say: Now a limit of 4. Find the remainders first, and then play Nim with them.
    position: nim 13 6 9 max=4
    claim: {value: 6, wins: [C-2]}
    ask: move
    hints:
      - The limit is 4, so divide by 5. That leaves 3, 1 and 4.

  - say: |
      Remainders work in misère play too. Treat them as heaps of misère Nim, and
      watch for the ending. The limit is 3 again.
    position: nim 7 5 max=3 misere
    claim: {moves: [A-3, B-2], loses: [A-2]}
    ask: move
    hints:
      - The remainders are 3 and 1, so just one of them is large.
    mistakes:
      A-2: That leaves the remainders 1 and 1, which is right only in normal play.
    after: |
      Taking 3 from A leaves the remainders 0 and 1: an odd number of 1s. Taking 2
      from B wins too, by raising its remainder to match the 3.

  - say: Now a whole game, in normal play. Find the remainders, and then choose your side.
    position: nim 5 6 3 max=3
    claim: {value: 0, winner: second}
    ask: play
    as: choose

  - practice: {skill: bachet, count: 3}

  - say: |
      That ends the second part. **You can now** win Nim in normal and in misère play, with
      or without a limit. Under a limit, each heap is a Nim heap in disguise, as large as its
      remainder.

      **Next:** "Subtraction games" opens the third part, where you learn to see through the
      disguise under other rules too.
    position: none
