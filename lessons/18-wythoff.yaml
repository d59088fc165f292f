format: 1
title: Wythoff's game
summary: Race a queen to the corner, and map the fields that lose.
part: Find the rule yourself
explain: none

steps:
  - say: |
      This lesson builds on "Patterns": working upwards, and the two tests.

      Both players move the same queen, any distance **left**, **down**, or **diagonally**
      left and down. Whoever brings her to the corner wins. A field is named by its column
      and then its row, so she starts on (7, 5).
    position: wythoff 7 5
    show: [diagonal 1, down 4, left 6]
    after: The first player has reached (0, 0), and wins.

  - say: |
      Without the diagonal, this would be Nim with two heaps: the column and the row. Equal
      heaps would be lost. See whether that survives. Type a move as in `left 2`.
    position: wythoff 4 4
    claim: {moves: [diagonal 4]}
    ask: move
    after: One new move has ruined the old rule. We need a new map of the lost fields.

  - say: Start next to the corner, and try every move.
    position: wythoff 2 1
    claim: {moves: []}
    ask: move
    hints:
      - There are four moves. After each, can your opponent reach the corner?
    after: So (2, 1) is lost. Left and down work alike, so its mirror image (1, 2) is lost too.

  - say: |
      The corner is out of reach from here. Use what you have just found. You may also type
      a move as the field that it goes to, such as `(6, 0)`.
    position: wythoff 6 2
    claim: {moves: [left 5]}
    ask: move
    hints:
      - Which lost field is in line with the queen?

  - say: |
      Here is the map so far. L is lost, and x can reach an L, so it is won. How many of the
      six dots are lost?

      ```
         0 1 2 3 4 5 6
      6  x x x . . x x
      5  x x x . x x x
      4  x x x x x x .
      3  x x x x x . .
      2  x L x x x x x
      1  x x L x x x x
      0  L x x x x x x
      ```
    position: none
    ask: number
    equals: 2
    mistakes:
      6: A dot may be able to move to another dot. Can both be lost?
      4: Look along the diagonals too. Where can (4, 6) go?
      1: The map is symmetric. What about the mirror image of your field?
    hints:
      - A field is lost if all its moves lead to an x. Which dot cannot reach another dot?
    after: |
      They are (3, 5) and its mirror image (5, 3). No move leads from one lost field to another,
      so each column has at most one. So has each row, and each diagonal.

  - say: |
      You have (0, 0), (1, 2), (3, 5) and their mirror images. Row 4 has a lost field too: the
      first one that can reach none of those.

      To check a diagonal, use the **difference** between column and row. It is the same all
      along, so (6, 4) is in line with (5, 3).
    position: wythoff 9 4
    claim: {moves: [left 2]}
    ask: move
    hints:
      - Columns 0, 1, 2, 3 and 5 have their lost field already. So have the differences 0, 1 and 2.
    after: You have found (7, 4). We write it as the **pair** (4, 7), the smaller number first.

  - say: |
      The pairs so far are (0, 0), (1, 2), (3, 5) and (4, 7). Try to get the next one from
      their numbers alone.
    position: wythoff 14 6
    claim: {moves: [left 4]}
    ask: move
    hints:
      - Which differences are used up? Which is the first that is still free?

  - say: |
      Add **two** more pairs to this table, in the same way. What is the larger number of the
      last one?

      ```
      smaller   0   1   3   4   6
      larger    0   2   5   7  10
      ```
    position: none
    ask: number
    equals: 15
    hints:
      - Subtract each smaller number from the larger one below it.
      - Which numbers stand nowhere in the table yet?
    mistakes:
      13: That belongs to the first new pair. Go one further.
      12: Did you start a pair with 7? It is used already, in (4, 7).
      14: Each new pair needs a new difference. Have you used one twice, or started with a used number?
      16: That skips a difference. The table has used 0 to 4, so which two come next?
      17: That skips a number or a difference. Which is the smallest number not used yet?
    after: |
      The pairs are (8, 13) and (9, 15). Take the **smallest number not used yet**, and add
      the **next difference**. That gives each column, row and diagonal its one lost field.

  - say: |
      The pairs start (0, 0), (1, 2), (3, 5), (4, 7) and (6, 10). Look in all three of the
      queen's directions, because each may hold a win.
    position: wythoff 10 7
    claim: {moves: [left 6, down 1, diagonal 3]}
    explain: simplest
    ask: all-moves
    hints:
      - Find the pair with a 10, the pair with a 7, and the pair with the same difference.

  - say: Further out. Rebuild the pairs as far as you need them.
    position: wythoff 16 8
    claim: {moves: [left 3]}
    explain: simplest
    ask: move
    hints:
      - A pair may be needed either way round. Which number is the partner of 8?

  - say: |
      At differences d = 10, 100 and 1000, a pair's smaller number a is
      16, 161 and 1618. **State a rule**, as in `a = floor(13d/10)`, which rounds down.
    positions: wythoff (a + d) a for a in 14..48, d in 9..30
    claim: {pattern: a = floor(1618d/1000)}
    id: one-to-a-line
    ask: pattern
    hints:
      - Divide each smaller number by its difference. The last pair is the most exact.
    after: |
      Multiply the difference by 1.618..., and **round down**. That number is the **golden
      ratio**. Willem Wythoff published the proof in 1907.

  - say: Use the rule far out. What is the smaller number of the pair whose difference is 200?
    position: none
    ask: number
    equals: floor(200 * 1618 / 1000)
    hints:
      - Multiply the difference by 1.618.
    mistakes:
      323.6: Very close. A field is a whole number, so do you round up, or down?
      322: That uses 1.61, which is not exact enough so far out. Use 1.618.
      324: Very close. Does the rule round up, or down?
      320: That uses 1.6, which is not exact enough so far out. Use 1.618.
      523: That is the larger number of the pair.

  - say: Judge these far fields by the golden ratio, 1.618. A calculator is allowed.
    positions:
      - wythoff 18 29
      - wythoff 19 31
      - wythoff 20 33
      - wythoff 36 22
      - wythoff 25 40
    ask: which
    hints:
      - Multiply each difference by 1.618, round down, and compare with the smaller number.

  - say: Now a whole game. Look at the queen's field, and then choose your side.
    position: wythoff 12 8
    claim: {moves: [diagonal 2]}
    explain: simplest
    ask: play
    as: choose

  - practice: {skill: wythoff, count: 3}
    explain: simplest

  - say: |
      **You can now** map a game with two numbers, build Wythoff's pairs one by one, and
      jump to a distant pair with the golden ratio. To win, look along the queen's row, her
      column and her diagonal for a pair.

      **Next:** "Twice the last move" goes back to one heap, in a game that remembers.
    position: none
