format: 1
title: Nim in disguise
summary: Find the heaps that hide in three games with coins.
part: Find the rule yourself
explain: none

steps:
  - say: |
      This lesson builds on "Nim" and "Sums of games": the nim-sum, and Grundy values. Each
      of its three games is Nim in disguise, and your job is to find the heaps.

      In **Nimble**, coins lie on a strip of numbered squares. A move takes one coin to any
      lower number. Coins may pass each other, and share a square.
    position: nimble 0 0 1 0 1
    show: [from 5 to 2, from 3 to 1, from 2 to 1]
    after: Both coins are on square 1. Nobody can move, so the first player has won.

  - say: Two coins again. Try a few moves in your head, right to the end.
    position: nimble 0 0 1 0 0 1
    claim: {moves: [from 6 to 3]}
    ask: move
    hints:
      - Is there a position in which you could copy every move?
    after: Two coins on one square are twins. That sounds like two equal heaps.

  - say: So perhaps a coin is a heap. How large a Nim heap plays just like this coin?
    position: nimble 0 0 0 0 0 1
    claim: {value: 5}
    ask: value
    hints:
      - A Nim heap of 3 offers three moves. How many does this coin offer?
    mistakes:
      6: That is its square. But a coin on square 1 cannot move, so it is a heap of 0.
      1: There is one coin, but it has a choice of moves. A heap of 1 has only one.
    after: Each coin is a heap, as large as its **distance from square 1**.

  - say: Take off the disguise, find the move in Nim, and put the disguise back on.
    position: nimble 0 0 0 1 1 1
    claim: {moves: [from 4 to 2]}
    explain: simplest
    ask: move
    hints:
      - Write down the three distances. What is their nim-sum?

  - say: |
      In **staircase Nim**, a move takes any number of coins one step: from stair 3 to
      stair 2, from 2 to 1, or from stair 1 out of the game. Each numbered square is a stair.
    position: staircase 1 2 3
    show: [move 2 from 3, move 3 from 2, move 4 from 1]
    after: Coins on different stairs merge, so this time a coin cannot be a heap of its own.

  - say: |
      Start small, with two stairs: `a` coins on stair 1, and `b` on stair 2. Try a few,
      then give a condition, such as `a > b` or `b = 1`.
    positions: staircase a b for a in 0..4, b in 0..4
    claim: {pattern: a = 0}
    ask: pattern
    hints:
      - Stair 1 is empty, and your opponent moves some coins onto it. What can you do?
    mistakes:
      a = b: That would be Nim with a heap on each stair. But coins from stair 2 do not leave the game.

  - say: Add stair 3, with `c` coins. Which stairs matter now, and how?
    positions: staircase a b c for a in 0..3, b in 0..3, c in 0..3
    claim: {pattern: a = c}
    ask: pattern
    hints:
      - Try one coin on stair 3 alone. Then add a coin on stair 1, or on stair 2.
    after: Stairs 1 and 3 behave like two Nim heaps. **Only the odd stairs count.**

  - say: |
      Stairs 1 and 3 are equal, and your opponent moves first. Why does it **never** help
      them to move coins from an even stair?
    position: staircase 3 1 3 2
    claim: {winner: second}
    id: why-odd-stairs
    ask: choice
    choices:
      - text: You can move the same coins one stair further.
        right: true
        reply: They land on an even stair, or leave the game. The odd stairs are as they were.
      - text: You can move as many from the other even stair.
        reply: It may have too few. If they move 2 from stair 4, stair 2 has only 1.
      - text: Their move leaves the odd stairs as they were.
        reply: Coins from an even stair land on an odd one. That heap grows, and you must answer.
    after: It is a retreat in Nimr all over again. A heap grows, and you shrink it back.

  - say: Five stairs. Find the heaps first.
    position: staircase 2 1 5 1 1
    claim: {value: 6, moves: [move 2 from 3]}
    explain: simplest
    ask: move
    hints:
      - Cover the even stairs with your hand, and play Nim.

  - say: |
      In **Turning Turtles**, a move turns one coin from heads (H) to tails (T). In the same
      move you may also turn any one coin to its left, whichever side it shows.
    position: turtles THTTH
    show: [turn 3 and 5, turn 2 and 3]
    after: No head is left, so the second player has made the last move, and won.

  - say: One head or two can be cleared in a single move. So try three.
    position: turtles HHH
    claim: {moves: []}
    ask: move
    hints:
      - How many heads are left after each of your moves?
    after: Heads at the places 1, 2 and 3 are lost. Where have you met those numbers?

  - say: Work out what the heaps are, and use them on these rows. Places count from the left.
    positions:
      - turtles HHTH
      - turtles HTTHH
      - turtles THHH
      - turtles THTHTH
      - turtles TTHHH
    ask: which
    hints:
      - Write down the places of the heads in each row, counting from 1 on the left.
    after: Each **head** is a Nim heap, as large as the **number of its place**.

  - say: |
      One thing needs explaining. In Nim, you could cut the heap of 5 down to 2. Here place 2
      has a head already, and `turn 2 and 5` removes both. Why is that just as good?
    position: turtles THHTH
    id: why-heads-cancel
    ask: choice
    choices:
      - text: Both moves take the same number of counters away.
        reply: The Nim move takes 3. Removing the heaps of 2 and 5 takes 7.
      - text: Both moves leave an odd number of heaps to play in.
        reply: They do here. But that decides nothing, since 1, 2, 3 is lost and 1, 2, 4 is won.
      - text: Two equal heaps add nothing at all to the nim-sum.
        right: true
        reply: The heaps 2, 3 and 2 have the same nim-sum as 3 alone. Twins cancel.

  - say: Now a whole game. Find the heaps, and then choose your side.
    position: turtles HHTHHHTHH
    claim: {winner: first}
    explain: simplest
    ask: play
    as: choose

  - practice: {skill: disguises, count: 3}
    explain: simplest

  - say: |
      **You can now** win three new games with one old rule. In Nimble, the heaps are the
      coins' distances. On a staircase, they are the odd stairs. In Turning Turtles, they are
      the places of the heads.

      To see through a disguise, find some small lost positions, and look for twins, or for
      1, 2 and 3. Then check that any move which Nim lacks can be undone, or changes nothing.

      **Next:** "Wythoff's game" adds one move to Nim, and the nim-sum stops working.
    position: none
