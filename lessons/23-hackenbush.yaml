format: 1
title: Hackenbush
summary: Cut a picture down, and find the simplest number between the options.
part: Games with two colours
explain: theory

steps:
  - say: |
      This lesson builds on "Black-and-white Nim" and "Outcome classes".

      In **Hackenbush**, BLUE cuts a blue edge (B) and RED a red one (R). Whatever is
      no longer joined to the ground **falls**. Whoever cannot move loses.
    position: hackenbush 0-1:B 1-2:R 1-3:R 0-4:R 4-5:B
    show: [0-1]
    after: An edge goes by its two ends, and the ground is 0. This cut cost RED two edges.

  - say: You are RED. Point at an edge, or type its ends. Which cut hurts BLUE most?
    position: hackenbush 0-1:R 1-2:B 1-3:B 0-4:R 0-5:B turn=red
    claim: {moves: [0-1]}
    explain: none
    ask: move
    hints:
      - Nobody can take 0-4 from you. Which of BLUE's edges stand on one of yours?
    after: Each player is left with one edge, and BLUE has to use theirs first.

  - say: A stalk is a tower, with BLUE as plus and RED as minus. You know how to count it.
    position: hackenbush 0-1:B 1-2:R
    claim: {value: 1/2}
    explain: none
    ask: value
    hints:
      - The lowest edge counts 1. From the first change of colour on, each counts half as much.
    mistakes:
      0: BLUE wins whoever starts, because 0-1 brings the red edge down too.
    after: |
      BLUE's cut leaves 0, and RED's leaves 1. These are its **options**, and we write
      `{0|1}` = 1/2, with BLUE's before the bar.

  - say: This plant forks, so the rule for towers fails. But each cut leaves a stalk, or nothing.
    position: hackenbush 0-1:B 1-2:B 1-3:R
    claim: {value: 1}
    id: options-of-the-fork
    ask: options
    hints:
      - BLUE has two cuts and RED has one. Count what is left after each.
    after: |
      BLUE likes high numbers, and would never pick 0 over 1/2. Only each player's
      **best** option matters, so the fork is `{1/2|2}`.

  - say: |
      `{0|1}` was halfway. Is the fork, `{1/2|2}`, halfway too, at 5/4? Weigh it against one
      red edge, and play it with each player starting.
    position: hackenbush 0-1:B 1-2:B 1-3:R 0-4:R
    claim: {class: P}
    explain: none
    ask: class
    hints:
      - BLUE's best cut leaves 1/2 - 1. What total does each of RED's cuts leave?
    mistakes:
      L: That would follow from 5/4. But play it, with BLUE starting.
    after: So the total is 0, and the fork is worth **exactly 1**. It is not the average.

  - say: |
      3/2 lies between 1/2 and 2 as well. If the fork were 3/2, this would total 0, and
      you would lose. You are RED: show that it is not so.
    position: hackenbush 0-1:B 1-2:B 1-3:R 0-4:R 4-5:R 5-6:B turn=red
    claim: {moves: [4-5]}
    explain: none
    ask: move
    hints:
      - You know a stalk that balances the fork exactly. Can you leave it?
    after: |
      You turned -3/2 into the **simpler** number -1. A move like that
      beats every number between 1/2 and 2, except for the simplest one.

  - say: |
      The **simplicity rule**: `{a|b}` is the simplest number strictly between a and b.
      It holds in any game, with Left for BLUE and Right for RED.

      1. If whole numbers fit, it is the one **nearest to 0**.
      2. If none fits, try halves, then quarters, then eighths.
    position: game {1/4|1}
    claim: {value: 1/2}
    ask: value
    hints:
      - No whole number lies strictly between. Is there a half?
    mistakes:
      5/8: That is the average. Something simpler fits.
      3/4: It fits, but halves come before quarters.
      1: The value lies strictly between the options, so it is neither of them.
    after: Only one fits at the first size that has any, so there is never a tie.

  - say: Right is ahead here, and several whole numbers fit.
    position: game {-5|-3/2}
    claim: {value: -2}
    ask: value
    hints:
      - List the whole numbers between the options.
    mistakes:
      -13/4: That is the average. A whole number is simpler.
      -3: It fits, but another is nearer to 0.
      -4: It fits, but it is the farthest from 0.
      -1: That is above -3/2, so it is not between the options.

  - say: This looks good for Left, and yet it is worth 0. Why?
    position: game {-1|5}
    claim: {value: 0}
    id: why-zero
    ask: choice
    choices:
      - text: The two options cancel out, as each player has one.
        reply: Each has one in `{1/2|2}` as well, and that is worth 1.
      - text: Whoever moves hands the other player the lead.
        right: true
        reply: So whoever starts loses, and that is all that 0 means. By how much does not matter.
      - text: Whoever moves first can take the lead and keep it.
        reply: Left's move leaves -1. Whose lead is that?

  - say: An arch stands on two feet, so one cut need not fell it. Find the best options, and use the rule.
    position: hackenbush 0-1:B 1-2:R 2-3:B 0-3:B
    claim: {value: 2}
    ask: value
    hints:
      - After any cut, the rest hangs from the ground as one stalk or two. Count each from its foot.
    mistakes:
      9/4: Your options are right, but that is their average.
      3/2: That is BLUE's best option. The value lies above it.
    after: The arch is `{3/2|3}`, which is 2.

  - say: |
      Each of BLUE's options is below the value, so every cut **costs** something. Plants add
      up. You are BLUE: find a cut that you can afford.
    position: hackenbush 0-1:B 1-2:B 1-3:R 0-4:R 4-5:B 4-6:B 0-7:R 7-8:B
    claim: {value: 1/4, moves: [4-5, 4-6]}
    diagram: values
    ask: move
    hints:
      - The total is 1/4. For each of your cuts, compare its plant before and after.
    mistakes:
      1-2: That turns 1 into 1/2, and you have only 1/4 to spend.
      7-8: That turns -1/2 into -1, and you have only 1/4 to spend.
    after: When you lead, the plant with the **largest denominator** always has such a cut.

  - say: Add up the plants before you pick your colour. BLUE moves first.
    position: hackenbush 0-1:R 1-2:R 1-3:B 0-4:B 4-5:R 4-6:R 0-7:B 7-8:R 8-9:B
    claim: {value: 0, winner: red}
    ask: play
    as: choose
    hints:
      - The first two plants are forks that you have met, with their colours swapped.
    after: The total began at -1 + 1/4 + 3/4 = 0, so BLUE had nothing to spend.

  - practice: {skill: hackenbush, count: 3}

  - say: |
      **You can now** write a position by its options, find its number by the simplicity
      rule, and find a cut that keeps your lead.

      **Next:** "Stars and arrows", where a green edge leaves no number between the options.
    position: none
