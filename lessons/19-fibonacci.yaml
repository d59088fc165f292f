format: 1
title: Twice the last move
summary: Each move sets the limit for the next, and a famous sequence appears.
part: Find the rule yourself
explain: none

games:
  # The built-in game under another name, because its own gives the pattern away.
  twice:
    title: Twice the last move
    rules: At first, take any number but not all. Then take at most twice what was last taken.
    shape: (n, m = max(n-1, 0))
    labels: [heap, at most]
    moves:
      take {k}: (n, m) -> (n-k, 2k) for k in 1..min(n, m)

steps:
  - say: |
      This lesson builds on "Patterns", and on splitting a number as in "Powers of 2".

      The first player may take any number of counters, but not all. After that, each may
      take **at most twice** what the other has just taken. Watch the limit under the heap.
    position: twice 10
    show: [take 1, take 2, take 3, take 4]
    after: Taking 3 raised the limit to 6, and the second player took all the rest.

  - say: |
      So greed is punished. In a new game with 20 counters, what is the smallest first move
      that lets your opponent take all the rest at once?
    position: twice 20
    claim: {loses: [take 7]}
    ask: number
    equals: ceil(20 / 3)
    hints:
      - If you take 5, then 15 are left, and your opponent may take 10. Try a little more.
    mistakes:
      10: That is too greedy, but so is less. Your opponent may take twice as many as you.
      6: That leaves 14, and your opponent may take only 12.
    after: Unless you can take it all, **never take a third of the heap or more**.

  - say: |
      Call the heap of a new game its **start**. Starts of 2 and 3 are lost, because even 1 is
      too greedy. From 4, you take 1 and leave 3, which your opponent may not take whole.
      Now try 5.
    position: twice 5
    claim: {moves: [], heaps: 2..4, lost: [2, 3]}
    ask: move
    hints:
      - Only one move takes less than a third. What can your opponent do after it?
    after: A start of 5 is lost too.

  - say: |
      Carry on upwards, to the next lost start. From each, try the few moves that are not
      greedy. Can one of them leave a lost start?
    positions: twice n for n in 6..11
    claim: {pattern: n = 8}
    ask: find
    hints:
      - From which starts can you leave 5, without letting your opponent take all 5?
    after: From 9, 10 and 11, you can safely leave 8.

  - say: A start of 12 is trickier. Look two moves ahead.
    position: twice 12
    claim: {moves: [take 1], loses: [take 4]}
    ask: move
    hints:
      - You cannot safely leave 8 at once. Can you make sure of leaving it on your next move?
    mistakes:
      take 4: That leaves 8, but it also lets your opponent take 8.
    after: |
      The 4 counters above 8 are a small game of their own, and you know how to win a start
      of 4. So you will take the last of them, with a small move, and leave 8.

  - say: |
      The lost starts so far are 2, 3, 5 and 8, and the next one is 13. Look at how they
      grow, and predict the one after that.
    positions: twice n for n in 14..30
    claim: {pattern: n is a Fibonacci number}
    ask: find
    hints:
      - Write down the steps from each lost start to the next. Have you seen those numbers?
    after: |
      Each is the sum of the two before it: 1, 2, 3, 5, 8, 13, 21, 34, 55. These are the
      **Fibonacci numbers**, and the game is **Fibonacci Nim**. Michael Whinihan described
      it in 1963.

  - say: |
      In Nim, you split heaps into powers of 2. Here, split them into 1, 2, 3, 5, 8, 13, 21,
      34 and 55. Always use **the largest that fits**, so that 19 is 13+5+1.

      Split 49 in that way. What is its smallest part?
    position: none
    ask: number
    equals: 49 - 34 - 13
    hints:
      - The largest that fits is 34. Carry on with what is left.
    mistakes:
      15: That is what 34 leaves, but it is no Fibonacci number. Split it again.
    after: 49 is 34 + 13 + 2.

  - say: |
      Here are some starts, each with its only winning move. Find the rule, and use it.

      ```
      start   4 = 3+1   7 = 5+2   11 = 8+3   12 = 8+3+1   20 = 13+5+2
      take    1         2         3          1            2
      ```
    position: fibonacci 32
    claim: {moves: [take 3], loses: [take 11]}
    ask: move
    hints:
      - Split 32 first, starting with 21.
    mistakes:
      take 11: That leaves 21, but your opponent may then take up to 22.
    after: 32 is 21 + 8 + 3. **Take the smallest part.**

  - say: |
      You took the 3, and left 21 + 8. Your opponent would like to take the smallest part
      too. Why is that **never** possible after such a move?
    position: fibonacci 29 6
    claim: {winner: second}
    id: why-out-of-reach
    ask: choice
    choices:
      - text: The next part is always over twice the part that you took.
        right: true
        reply: Two neighbours, such as 3 and 5, would have made one part, 8. So a split skips a number.
      - text: The next part is always over half of the heap that is left.
        reply: Here it is 8 of 29. And the limit depends on your move, and not on the heap.
      - text: The next part is always the next Fibonacci number up.
        reply: After 3 that would be 5, which a limit of 6 allows. But the next part here is 8.
    after: And a skip always more than doubles. From 3 it leads to 3 + 5, which is more than 3 + 3.

  - say: So your opponent can only break into the 8.
    claim: {loses: [take 1]}
    show: [take 1]

  - say: Split the heap afresh, and mind the limit.
    claim: {moves: [take 2]}
    explain: simplest
    ask: move
    hints:
      - The 21 is untouched. How does the rest split?
    after: |
      Whoever breaks into the smallest part always leaves a new one within reach. So the
      rule passes both tests: **you are lost just when the smallest part is over the limit**.

  - say: These games are under way. Each has its heap first, and then its limit.
    positions:
      - fibonacci 13 14
      - fibonacci 16 2
      - fibonacci 18 4
      - fibonacci 23 2
      - fibonacci 26 6
    ask: which
    hints:
      - Split each heap. Is its smallest part within the limit?
    after: Even a Fibonacci number is won, if you may take it whole.

  - say: Now a whole game. Split the heap, and then choose your side.
    position: fibonacci 24
    claim: {moves: [take 3]}
    explain: simplest
    ask: play
    as: choose

  - practice: {skill: fibonacci, count: 3}
    explain: simplest

  - say: |
      **You can now** win Fibonacci Nim. Split the heap into Fibonacci numbers, the largest
      first, and take the smallest part. If the limit forbids that, you are lost.

      You also saw that a position is more than what lies on the table. It includes all that
      the rules remember.

      **Next:** in "Three strategies", you win games without mapping all their lost positions.
    position: none
