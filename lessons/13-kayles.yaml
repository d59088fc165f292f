format: 1
title: Kayles
summary: Knock down pins, and meet a whole family of games.
part: Grundy values

steps:
  - say: |
      This lesson builds on "Lasker's Nim": the value of a split is a nim-sum.

      **Kayles** is skittles for players who never miss. A ball knocks down one pin,
      or two that stand side by side. Watch pins 3 and 4 fall.
    position: kayles 7
    explain: pairs
    show: [A=2+3]
    after: |
      No ball can reach across the hole, so there are two rows now. To play that
      move, type `A pins 3-4`, or say what is left: `A=2+3`.

  - say: |
      Two rows this time. Try a move in your head, and look for the reply.
    position: kayles 4 4
    claim: {moves: []}
    explain: pairs
    ask: move
    hints:
      - Whatever you do to one row, what can your opponent do to the other?
    after: Mirroring works here too. If you split one row, its twin is split the same way.

  - say: Now there is only one row, and nothing to mirror. Not yet.
    position: kayles 8
    claim: {moves: [A=3+3]}
    explain: pairs
    ask: move
    hints:
      - Can one ball turn this row into twins?
    mistakes:
      A=3+4: Close, but 3 and 4 are not twins. A ball can take two pins.

  - say: That won a row of 8. Does the trick work on other single rows?
    positions: [kayles 3, kayles 6, kayles 7, kayles 9, kayles 12]
    explain: pairs
    id: single-rows
    ask: which
    where: won
    hints:
      - Try a row of 7. What does knocking down pin 4 leave?
    after: All five are won. But five rows are only evidence.

  - say: Prove that the first player wins **every** single row, however long.
    positions: kayles a b for a in 0..9, b in 0..9
    explain: pairs
    id: every-row-is-won
    ask: proof
    lines:
      - id: middle
        text: Knock down the middle pin of an odd row, or the middle two of an even one.
      - id: twins
        text: That leaves twin rows, or nothing, and no ball can hit both twins.
        needs: middle
        from: a > 0 and b = 0
        some_move: lost
      - id: copy
        text: So each move can be copied in the twin, which leaves only twins again.
        needs: twins
        from: a = b
        holds: lost
      - id: ends
        text: Every ball knocks down a pin, so the game ends.
      - text: So the player who copies has the last move.
        needs: [copy, ends]
      - text: Any ball will do to start with, as long as you copy from then on.
        from: a > 3 and b = 0
        every_move: lost
        wrong: true
      - text: Two rows are lost whenever their pins add up to an even number.
        from: a > 0 and b > 0 and a + b is even
        holds: lost
        wrong: true
    hints:
      - Tell it in the order of the game. What is your first ball, and what does it leave?
    after: "**Make twins, and then mirror.** That needed no values at all."

  - say: |
      Rows of different lengths call for Grundy values. Rows of 0, 1, 2 and 3 pins
      have the values 0, 1, 2 and 3, as in Nim. A row of 4 breaks the pattern.

      A split counts as the nim-sum of its two parts. No move reaches the value 1,
      so the mex is 1.
    position: kayles 4
    claim: {value: 1, heaps: 0..4, values: [0, 1, 2, 3, 1]}
    explain: theory
    diagram: options

  - say: |
      So rows of 0 to 4 have the values 0, 1, 2, 3, 1. Now work out a row of 5.
      List what one ball can leave, and take the mex.
    position: kayles 5
    claim: {value: 4, heaps: 0..4, values: [0, 1, 2, 3, 1]}
    explain: theory
    ask: value
    hints:
      - One pin down leaves 4, or 1 and 3, or 2 and 2. Two down leave 3, or 1 and 2.
    mistakes:
      0: The middle pin leaves 2 and 2, which has value 0. So 0 is taken.
      2: Did you miss a split? Rows of 1 and 3 have nim-sum 2.

  - say: Carry on like that, and you get this table. Use it on two rows.
    position: kayles 9 3
    claim: {value: 7, moves: [A=1+7]}
    explain: theory
    diagram: values
    ask: move
    hints:
      - Row B has value 3. Split row A into two parts whose values have nim-sum 3.
    mistakes:
      A=4+4: The twins cancel, but row B is still standing.
    after: Rows of 1 and 7 have the values 1 and 2. Together they balance the 3.

  - say: Three rows, and no twins. Look up their values before you bowl.
    position: kayles 7 6 4
    claim: {value: 0, moves: []}
    explain: theory
    diagram: values
    ask: move
    hints:
      - The values are 2, 3 and 1. Have you met those three together before?
    after: It is your old friend 1, 2, 3 in disguise.

  - say: |
      The values look like chaos, until you write them twelve to a line.

      ```
       0 to 11 pins:   0 1 2 3 1 4 3 2 1 4 2 6
      12 to 23 pins:   4 1 2 7 1 4 3 2 1 4 6 7
      24 to 35 pins:   4 1 2 8 5 4 7 2 1 8 6 7
      36 to 47 pins:   4 1 2 3 1 4 7 2 1 8 2 7
      48 to 59 pins:   4 1 2 8 1 4 7 2 1 4 2 7
      60 to 71 pins:   4 1 2 8 1 4 7 2 1 8 6 7
      72 to 83 pins:   4 1 2 8 1 4 7 2 1 8 2 7
      ```

      The last line repeats for ever. The last row out of step is 70, with its 6.
      So the values have **period 12, from 71 on**.

      Seeing a pattern does not prove it. But Guy and Smith showed that one which
      lasts long enough can never break. Here, checking up to 167 pins is enough.
    position: none

  - say: |
      Now no row is too long for you. Here is the line that repeats.

      ```
      pins    72 73 74 75 76 77 78 79 80 81 82 83
      value    4  1  2  8  1  4  7  2  1  8  2  7
      ```
    position: kayles 102
    claim:
      value: 7
      heaps: 72..83
      values: [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7]
    explain: theory
    ask: value
    hints:
      - Take 12 away from 102, again and again, until you land between 72 and 83.
    mistakes:
      3: That is the value of 6 pins. The period only holds from 71 on, so stop sooner.

  - say: |
      Kayles is one of the **octal games**, whose rules fit in a short code. The first
      digit after the point is for taking 1, the second for taking 2, and so on.
      Each digit is a sum of powers of 2, which say what the move may leave:

      - **1**: nothing, so you take a whole heap
      - **2**: one heap, so you take from the end
      - **4**: two heaps, so you take from inside

      Kayles allows all three, 1+2+4 = 7, for one pin and for two. It is **0.77**.

      Suppose that you still take 1 or 2, but may never split a heap.
      **Which digit takes the place of each 7?**
    position: none
    id: octal-code
    ask: number
    equals: 1 + 2
    hints:
      - Which of the three kinds of move are still allowed? Add up their numbers.
    mistakes:
      2: That never splits. But with no 1 in the digit, nobody may take a last pin.
      4: That is the one kind of move that is now forbidden. Add up the others.
      33: The code is 0.33. Give just the one digit.
      0.33: That is the whole code. Give just the one digit.
    after: Drop the 4 from each 7. The code is **0.33**, and it is Bachet's game, taking 1 or 2.

  - say: |
      Here is a game that you have never seen: **0.07**. You may not take 1, and you
      may take 2 from anywhere. Your method needs no change. Start from heap 0,
      and work upwards.
    position: octal 5 code=0.07
    claim: {heaps: 0..5, values: [0, 0, 1, 1, 2, 0]}
    explain: theory
    ask: values
    heaps: 0..5
    hints:
      - Heaps of 0 and 1 have no move at all, so both have value 0.
      - A heap of 4 can become 2, or 1 and 1. A heap of 5 can become 3, or 1 and 2.
    after: |
      This game settles down too, with period 34. But for its neighbour 0.007, where
      you take 3, no period is known. You are one digit away from an open problem.

  - say: Back to Kayles. Read the values before you pick your side.
    position: kayles 7 5
    claim: {value: 6, winner: first}
    diagram: values
    ask: play
    as: choose

  - practice: {skill: kayles, count: 3}

  - say: |
      That ends the third part. **You can now** take a heap game that you have never seen,
      work out its values by the mex, look for their period, and win any sum of such games.

      **Next:** "Black-and-white Nim" opens the fourth part, about games in which Grundy
      values are no help.
    position: none
