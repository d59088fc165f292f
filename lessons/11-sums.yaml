format: 1
title: Sums of games
summary: Play different games side by side, and see a Nim heap in each.
part: Grundy values
explain: theory

steps:
  - say: |
      This lesson builds on the nim-sum, and on the values from "Subtraction games".

      Put two games side by side, each with its own rule. On your turn, move in
      **one** of them. Whoever makes the very last move wins. This is their **sum**.

      These heaps are equal, so the second player hopes to mirror.
    position: nim 4 take=1,3,4 + nim 4
    claim: {winner: first, moves: [B-2]}
    show: [B-2]
    after: Heap A does not allow taking 2. Equal sizes are not enough for mirroring.

  - say: Take over from the second player. There are only five moves, so try each.
    claim: {moves: [], value: 0}
    explain: none
    ask: move
    hints:
      - After four of the moves, a reply empties the board or leaves 1 and 1. Which is the fifth?
      - The hard one is A-1. After the reply B-1, the heaps are 3 and 1. What can you do then?
    after: |
      So these heaps balance, as two equal Nim heaps do. Remember from the last
      lesson that this heap of 4 has **value 2**. It is acting as a Nim heap of 2.

  - say: |
      To see why, look at another heap. This one has value 3, so it should act as a
      Nim heap of 3. What do the two have in common?
    position: nim 5 take=1,3,4
    claim: {value: 3}
    diagram: options
    id: like-a-nim-heap
    ask: choice
    choices:
      - text: A move can reach each of the values 0, 1 and 2, but never 3.
        right: true
        reply: A Nim heap of 3 does just that. And a mex of 3 says that 0, 1 and 2 are options, but 3 is not.
      - text: A move can take any number of counters, from 1 up to 3.
        reply: You cannot take 2. Look at the values in the table, not at the counters.
      - text: The game can last one, two or three moves, but no more.
        reply: Take 1 each time, and it lasts five. Look at the values in the table.
    after: So a move can **lower a value to any smaller one**, and no move keeps it.

  - say: |
      There is one difference. Heap A has value 1, so it balances the Nim heap of 1.
      But watch your opponent take 3 from it.
    position: nim 8 take=1,3,4 + nim 1
    claim: {value: 0}
    diagram: binary
    show: [A-3]
    after: The heap shrank, but its value went **up**, from 1 to 3. A Nim heap cannot do that.

  - say: Heap A now has value 3, and heap B has value 1. Bring back the balance.
    claim: {value: 2, moves: [A-4]}
    diagram: values
    ask: move
    hints:
      - Heap B cannot go up to 3. Which heap of value 1 can you leave in A?
    after: Raising a value is like a **retreat** in Nimr, and you have just followed one.

  - say: |
      Call a sum **balanced** if its parts have the same value. Prove that you win once you
      leave two parts balanced, even though a value can rise.
    positions: nim a take=1,3,4 + nim b for a in 0..14, b in 0..4
    id: raising-does-not-help
    ask: proof
    lines:
      - id: mex
        text: By the mex, a move can reach each smaller value, but never the same one.
      - id: breaks
        text: So every move spoils the balance, whether a value rises or falls.
        needs: mex
        from: value = 0
        every_move: value != 0
      - id: mends
        text: So you can lower the larger of two values to match the smaller.
        needs: mex
        from: value != 0
        some_move: value = 0
      - id: ends
        text: Counters never come back, so the game ends.
      - text: You have an answer to every move, so the last move is yours.
        needs: [breaks, mends, ends]
      - text: Every move lowers a value, so the game ends.
        from: b = 0 and value = 1
        every_move: value < 1
        wrong: true
      - text: Two parts of the same size are balanced.
        from: a = b
        holds: value = 0
        wrong: true
    hints:
      - It is Bouton's proof again. Which fact about values do both of its halves rest on?
    after: |
      With more parts, balance the values as in Nim. So **each part acts as a Nim heap of its
      value**, and the sum's value is their nim-sum. This is the **Sprague-Grundy theorem**.

  - say: |
      To use it, you need the values of each part. A Nim heap's value is its size.
      What about Bachet's game? Work up from 0 by the mex, until the values repeat.

      Give them from heap 0 on, with the word `repeating` after them, or give a formula.
    positions: nim n max=3 for n in 0..40
    of: value
    claim: {pattern: n mod 4}
    id: bachet-values
    ask: pattern
    hints:
      - Heaps 0 to 3 are as in Nim. A heap of 4 can leave 3, 2 or 1. Which value is missing?
    mistakes:
      n: That is plain Nim. Here a heap of 4 cannot be emptied in one move.
    after: |
      They are the remainders after dividing by 4, written `n mod 4`. You were using
      Grundy values all along.

  - say: |
      Now three games at once. Turn each heap into its value, and take the nim-sum.
      For taking 1, 3 or 4, heaps 0 to 6 have the values 0 1 0 1 2 3 2, which repeat.
    position: nim 5 take=1,3,4 + nim 9 max=3 + nim 6
    claim: {value: 4}
    ask: value
    hints:
      - Heap A has value 3. For B, divide by 4 and keep the remainder. C is plain Nim.
    mistakes:
      10: Did you use the sizes, or add in the ordinary way? Find the three values, and cancel equal powers.

  - say: |
      To find a move, play Nim on the values. Here they are 2, 1 and 1.

      1. Pick a **value** that contains the largest unpaired power: the 2 in A.
      2. Find what it must become to balance the others: 0.
      3. Find a move that leaves this value. A can leave 5, 3 or 2, with the values
         3, 1 and 0. So leave 2.
    position: nim 6 take=1,3,4 + nim 5 max=3 + nim 1
    claim: {value: 2, wins: [A-4]}
    diagram: binary
    show: [A-4]
    after: The value fell by 2, but that took 4 counters. Always look the move up.

  - say: Now you. Do not be impressed by the biggest heap. **Size is not value.**
    position: nim 11 take=1,3,4 + nim 5 max=3 + nim 2
    claim: {value: 1, moves: [B-1]}
    diagram: values
    ask: move
    hints:
      - The values are 2, 1 and 2. Two of them balance already.
    after: The heap of 11 and the heap of 2 have the same value, so they cancel.

  - say: |
      Raising a value cannot save a lost position, but it can be a way to win a won
      one. Two moves win here, one in each heap.
    position: nim 8 take=1,3,4 + nim 2
    claim: {value: 3, moves: [A-4, B-1]}
    diagram: values
    ask: all-moves
    hints:
      - The values are 1 and 2. There are two ways to make them equal.
      - Heap A can leave 7, 5 or 4. Does one of those have value 2?
    after: |
      A-4 wins by raising a value from 1 to 2. Such a move is a lucky extra: a won
      position always has a winning move that lowers a value.

  - say: No table this time. Write down the three values before you look for a move.
    position: nim 12 take=1,3,4 + nim 10 max=3 + nim 1
    claim: {value: 0, moves: []}
    ask: move
    hints:
      - The values of A repeat 0 1 0 1 2 3 2, starting at heap 0. Those of B repeat 0 1 2 3.
    after: The sizes are 12, 10 and 1, but the values are 3, 2 and 1. You know that position.

  - say: |
      Now win a whole sum. On every turn, find the three values and balance them.
      For heap A, sizes 0 to 6 have the values 0 1 0 1 2 3 2.
    position: nim 6 take=1,3,4 + nim 5 max=3 + nim 4
    claim: {value: 7, winner: first}
    ask: play
    after: |
      This works for all games in which both players have the same moves, nothing is
      hidden or left to chance, play must end, and the last move wins. It does not
      work in misère play.

  - practice: {skill: sums, count: 3}

  - say: |
      **You can now** win a sum of different games: turn each part into its value, and play
      Nim on the values.

      **Next:** "Lasker's Nim", in which one move can turn a heap into a sum.
    position: none
