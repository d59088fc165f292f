format: 1
title: Lasker's Nim
summary: Take from a heap, or split it in two.
part: Grundy values

steps:
  - say: |
      This lesson builds on "Sums of games": the mex, and the nim-sum of values.

      **Lasker's Nim** adds one move to Nim. You may take
      counters as usual, or take nothing and **split one heap in two**. Neither part
      may be empty. `A=2+3` splits heap A into 2 and 3.
    position: lasker 5
    show: [A=2+3, B-1]
    after: The second part became a new heap, B. Either part may be split again later.

  - say: In Nim, heaps of 1, 2 and 3 are lost. Does the new move change that?
    position: lasker 1 2 3
    claim: {moves: [C=1+2]}
    explain: pairs
    ask: move
    hints:
      - Mirroring still works, since a split can be copied too. Can you make equal pairs?
    mistakes:
      none: That is true in Nim. But here there are two more moves to try.
    after: So the nim-sum of the sizes is no longer the answer. We need the Grundy values.

  - say: |
      Heaps of 0 and 1 cannot be split, so their values are 0 and 1, as in Nim.
      A heap of 2 can be split into 1 and 1. **What is the value of that option?**
    position: lasker 2
    claim: {heaps: 0..1, values: [0, 1]}
    id: value-of-a-split
    ask: number
    equals: 1 xor 1
    hints:
      - A split leaves two games side by side. How did you find the value of a sum?
    mistakes:
      1: Both parts stay on the board. How did you find the value of two games together?
      2: Heaps of 1 and 1 are lost, by mirroring. What value does a lost position have?
    after: A split leaves a sum, so its value is the **nim-sum of the values of its parts**.

  - say: |
      So a heap of 2 has three options, with the values 1, 0 and 0. Their mex is 2.
      The split reached no new value, and so far everything is as in Nim.
    claim: {value: 2, heaps: 0..2, values: [0, 1, 2]}
    diagram: options

  - say: Now a heap of 3. You can take in three ways, and split in one.
    position: lasker 3
    claim: {value: 4}
    explain: theory
    ask: value
    hints:
      - Taking leaves the values 2, 1 and 0. What is the value of the split into 1 and 2?
    mistakes:
      3: The split into 1 and 2 has value 3, so 3 is not missing.
    after: The split into 1 and 2 has value 3, and pushes the mex up. **A heap of 3 has value 4.**

  - say: A heap of 4 has two splits. One is 2 and 2, with value 0. Here is the other.
    position: lasker 1 3
    claim: {value: 5}
    explain: theory
    ask: value
    hints:
      - Turn each part into its value first. You have just found the value of 3.
    mistakes:
      2: That is the nim-sum of the sizes. A heap of 3 has value 4.

  - say: |
      So the splits of 4 have the values 0 and 5. You can also take, and leave 0, 1,
      2 or 3 counters. Put all six options together.
    position: lasker 4
    claim: {value: 3, heaps: 0..3, values: [0, 1, 2, 4]}
    explain: theory
    ask: value
    hints:
      - Heaps 0 to 3 have the values 0, 1, 2 and 4. Add 0 and 5 to that list, and take the mex.
    mistakes:
      4: Taking 1 leaves a heap of 3, which has value 4. So 4 is not missing.
      6: 6 is missing, but so is a smaller number. Does any option have value 3?
    after: No option has value 3. So **heaps 3 and 4 have swapped values**.

  - say: |
      Do three more. Taking reaches the value of every smaller heap, so find
      the first value not yet used. Then check whether a split reaches it.

      ```
      heap   0  1  2  3  4  5  6  7
      value  0  1  2  4  3  ?  ?  ?
      ```
    position: lasker 7
    claim: {heaps: 0..7, values: [0, 1, 2, 4, 3, 5, 6, 8]}
    ask: values
    heaps: 5..7
    hints:
      - 5 splits into 1 and 4, or 2 and 3. Those options have the values 2 and 6, so 5 is still free.
      - For a heap of 7, try the split into 1 and 6.
    mistakes:
      5 6 7: The first two are right. What is the value of splitting 7 into 1 and 6?

  - say: A heap of 7 has value 8, and a heap of 8 has value 7. Why does 8 fall back to 7?
    position: lasker 8
    claim: {value: 7}
    diagram: values
    id: eight-falls-back
    ask: choice
    choices:
      - text: Taking one counter from it leaves a heap of 7.
        reply: That leaves a size of 7, with value 8. And a heap never has the value of an option.
      - text: One of its four splits has a nim-sum of exactly 7.
        reply: Then 7 would not be missing, and could not be the mex.
      - text: Its moves reach the values 0 to 6, but not 7.
        right: true
        reply: No smaller heap has value 7, and the four splits have the values 9, 4, 1 and 0.

  - say: Heaps 3 and 4 swapped their values, and so did 7 and 8. Carry the pattern on.
    position: lasker 12
    claim: {heaps: 0..12, values: [0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11]}
    ask: values
    heaps: 9..12
    hints:
      - From heap 1, read the values in fours. They go 1 2 4 3, and then 5 6 8 7.
    after: |
      It can be proved that this never stops. **Each of 4, 8, 12 and so on swaps values
      with the heap just below it.** Every other heap's value is its size.

  - say: Now play. Find the value that you want to leave, then a size that has it.
    position: lasker 1 2 6
    claim: {value: 5, moves: [C-2]}
    explain: theory
    diagram: values
    ask: move
    hints:
      - To balance the values 1 and 2, heap C must get value 3. Which size is that?
    mistakes:
      C-3: You want value 3, but a heap of 3 has value 4.

  - say: This time there is no table. Remember the swaps.
    position: lasker 1 3 5
    claim: {value: 0, moves: []}
    explain: theory
    ask: move
    hints:
      - Only one of these heaps has a value that differs from its size.
    mistakes:
      C-3: That wins in Nim. But you have seen what a split does to 1, 2 and 3.
    after: The values 1, 4 and 5 balance. Splitting is no escape, since every move changes a value.

  - say: Work out which heap must change, and what its value must become. Then get it there.
    position: lasker 1 2 3 7
    claim: {value: 15, moves: [D=1+6, D=2+5, D=3+4]}
    explain: theory
    ask: move
    hints:
      - The values are 1, 2, 4 and 8. Heap D must go from value 8 to value 7.
      - No smaller heap has value 7. But what pushed the value of a heap of 7 up to 8?
    mistakes:
      none: The nim-sum of the values is not 0, so some move wins. It need not be a take.
      D-7: That wins in Nim. Here it leaves 1, 2 and 3, and your opponent splits the 3.
    after: |
      Here **only a split wins**. Heap D needs value 7, and no smaller heap has it.
      All three of its splits do: `D=1+6`, `D=2+5` and `D=3+4`.

  - say: |
      Now a whole game. Mind the swaps as you choose your side.
    position: lasker 1 4 5
    claim: {value: 7, winner: first}
    ask: play
    as: choose
    after: A new rule needed no new theory. The mex gave the values, and the nim-sum did the rest.

  - practice: {skill: lasker, count: 3}

  - say: |
      **You can now** find values in a game whose heaps split, and win Lasker's Nim.

      **Next:** "Kayles", where a move takes and splits at once.
    position: none
