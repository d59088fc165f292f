format: 1
title: Switches
summary: When both players want to move, go where the most is at stake.
part: Games with two colours
explain: theory

steps:
  - say: |
      This lesson builds on "Hackenbush" and "Stars and arrows".

      In a number, every move costs its player something. This square is different.
    position: domineering 2x2
    claim: {value: "+-1"}
    ask: options
    hints:
      - After an upright domino, who has room for another? One spare move for Left is worth 1.
    mistakes:
      "{0|0}": The other half of the square is still free, and only one player can use it.
    after: |
      No number lies above 1 and below -1, so the simplicity rule has nothing to offer. A form
      `{a|b}` with `a > b` is a **switch**. This one is written `±1`, and typed `+-1`.

  - say: |
      On this board, Left has a good move and a poor one. Each of Right's leaves a piece worth -1/2.
    position: domineering 2x3
    claim: {value: "{2|-1/2}"}
    ask: value
    hints:
      - What does the middle column leave for Left? Count the spare moves.
    after: Left's move at the side leaves `±1`. That is dominated by 2.

  - say: |
      The switch `{5|1}` ends at 5 if Left gets there first, and at 1 if Right does. Its **mean** is
      half-way, at 3. Its **temperature** is what moving first gains over the mean: 2.

      **What is the temperature of `{7|-3}`?**
    position: none
    id: temperature
    ask: number
    equals: 5
    hints:
      - Find the point half-way between 7 and -3. How far is it from either?
    mistakes:
      2: That is the mean. How far above it does Left's move end?
      10: That is the whole swing, from one end to the other. Measure from the middle.
    after: "`{7|-3}` is `2 ± 5`: a sure 2, and 5 more for whoever moves there first."

  - say: A switch is not simply its mean. Compare this one, whose mean is 3, with the number 4.
    position: game {5|1}
    ask: compare
    than: game 4
    hints:
      - Taking 4 away leaves `{1|-3}`. Who wins that, with each player starting?
    after: A switch is confused with every number between its ends. There, the first move decides.

  - say: |
      You are Left, with a switch and a number. A move names a part and the value that it leaves.
    position: game {2|-2} + game -3/2
    claim: {moves: [A to 2]}
    ask: move
    hints:
      - The number will still be there later. Will the switch?
    after: "**Never move in a number while anything else is left.** It only costs you."

  - say: Two switches, and you can take only one. Right will take the other.
    position: game {6|4} + game {1|-5} + game -4
    claim: {moves: [B to 1]}
    ask: move
    hints:
      - Work out the total at the end, for each of your two choices.
    mistakes:
      A to 6: 6 is the largest number in sight, but you would get 4 of it anyway.
    after: 1 + 4 - 4 = 1, where the other order gives 6 - 5 - 4 = -3.

  - say: Which rule picks the right switch, there and in any sum of switches and numbers?
    position: none
    id: why-hottest
    ask: choice
    choices:
      - text: Take the one whose two ends are furthest apart.
        right: true
        reply: That is the **hottest**. You get every mean whatever you do, so only the temperatures are fought over.
      - text: Take the one that leaves you the largest number.
        reply: That was `{6|4}`, and it lost. Most of that 6 was yours already.
      - text: Take the one that has the greatest mean value.
        reply: The means count towards the total, whoever moves. What does moving first change?

  - say: |
      Both players take the hottest switch that is left, and Left starts. So Left gains the first
      temperature, Right the second, and Left the third.

      **What is the total, once all three are taken?**
    position: game {3|1} + game {4|-4} + game {0|-6}
    claim: {winner: left}
    id: final-total
    ask: number
    equals: 4 - 6 + 3
    hints:
      - The temperatures are 1, 4 and 3. Which end of each switch is reached?
    mistakes:
      -1: That is the sum of the means. Now add the temperatures in turn, hottest first.
      7: Right moves too, and takes the second hottest.
    after: "The means add up to -1, and the temperatures give 4 - 3 + 1. The total is 1."

  - say: Now you are Right, and want the total low.
    position: game {-3|-5} + game {6|0} + game {2|-2} + game 2 turn=right
    claim: {moves: [B to 0]}
    ask: move
    hints:
      - Find the three temperatures first.
    mistakes:
      A to -5: That is the lowest number, but it gains only 1 over its mean.
    after: The total ends at 0 + 2 - 5 + 2 = -1.

  - say: |
      Back to the board. You have met all three pieces: `±1`, `{2|-1/2}` and -1/2. You are Left.
    position: domineering 2x2 + domineering 2x3 + domineering ___/_##
    claim: {moves: [B b1 b2]}
    ask: move
    hints:
      - The temperatures are 1 and 5/4.
    after: A quarter of a degree decides the game.

  - say: Work out where the total ends, and then pick your side. Left starts.
    position: game {5|3} + game {2|-6} + game {3|-3} + game -3
    claim: {winner: left}
    ask: play
    as: choose
    after: The means add up to -1, and the temperatures give 4 - 3 + 1.

  - practice: {skill: switches, count: 3}

  - say: |
      **You can now** find the mean and the temperature of a switch, and play a sum of switches
      perfectly: hottest first, and numbers last. Where a move leaves another switch, that rule is
      only a good guess, and you have to check it.

      **Next:** "Draws", where a game may end with no winner at all.
    position: none
