format: 1
title: The binary strategy
summary: Split the gaps into powers of 2, and win any won board.

steps:
  - say: |
      Here are gaps of 1, 2 and 3, with no pair in sight. Whatever RED does, BLUE
      can make one: if RED closes the 1, BLUE shrinks the 3 to 2, and so on.
    position: nimr rows=5 2/4 1/4 1/5
    claim: {gaps: [1, 2, 3], winner: blue}
    explain: pairs
    diagram: gaps
    show: [A2-A3, C5-C4]
    after: So 1, 2, 3 is lost, though its gaps do not pair up. Pairs are not the whole story.

  - say: Or are they? Suppose that you may **split** a gap into parts before you pair.
    position: nimr rows=5 2/4 1/4 1/5
    explain: pairs
    diagram: gaps
    ask: choice
    choices:
      - text: Split the 2 into 1+1, and everything has a partner.
        reply: That gives 1, 1, 1 and 3. One of the 1s and the 3 are left over.
      - text: Split the 3 into 2+1, and everything has a partner.
        right: true
        reply: That gives two 1s and two 2s. The pairs were there, hidden inside the 3.

  - say: |
      Not just any parts will do. The right ones are the **powers of 2**, each the
      double of the one before: 1, 2, 4, 8, 16 and so on.

      To split a number, take the largest power that fits. Then do the same with
      what is left. For 7, take 4, which leaves 3; take 2, which leaves 1.

      ```
      1 = 1      3 = 2+1      5 = 4+1      7 = 4+2+1
      2 = 2      4 = 4        6 = 4+2      8 = 8
      ```

      No power is ever needed twice, and there is only one way to do it. Writing
      numbers like this is called **binary**. It is all the mathematics you need.
    position: none

  - say: Try it. Read the three gaps, and split each one. Put commas between the gaps.
    position: nimr rows=8 1/7 3/6 1/8
    claim: {gaps: [5, 2, 6]}
    diagram: gaps
    ask: binary
    hints:
      - Start with 5. The largest power that fits is 4, and 1 is left.

  - say: |
      The table writes each gap's powers under it. Now look for partners along each
      row. The two 4s pair up. The 2 is alone, and so is the 1.

      We call a power **even** if it occurs an even number of times, and so pairs up.
      If one is left without a partner, that power is **odd**.
    position: nimr rows=8 1/7 3/8 2/5
    claim: {gaps: [5, 4, 2], value: 3}
    diagram: binary

  - say: |
      Add up the odd powers, each once, and you get the **nim-sum**. On the last board
      that was 2+1 = 3. Read this one from its table.
    position: nimr rows=7 1/7 1/4 2/5 3/7
    claim: {gaps: [5, 2, 2, 3], value: 6}
    diagram: binary
    ask: value
    hints:
      - Two rows are marked odd. Add their powers.
    mistakes:
      10: The three 2s count only once, because two of them pair up.

  - say: This time, build the table in your head or on paper.
    position: nimr rows=7 2/6 1/7 4/7
    claim: {gaps: [3, 5, 2], value: 4}
    diagram: gaps
    ask: value
    hints:
      - The gaps split as 2+1, 4+1 and 2. Cross out the pairs, and add what is left.
    mistakes:
      10: That is the ordinary sum. In a nim-sum, equal powers cancel in pairs.
    after: |
      The secret of Nimr: **a position is lost exactly when every power is even**,
      so that its nim-sum is 0. To win, leave such a position.

  - say: |
      Here is how, in three steps. The 4s and the 1s are odd.

      1. Take the **largest odd power**, 4, and a gap that has it: the 6 in B.
      2. In that gap, **drop each odd power that it has, and add each that it
         lacks**. From 4+2, drop the 4 and add a 1. That makes 3.
      3. To go from 6 to 3, **advance** three fields.
    position: nimr rows=8 3/6 1/8 5/7
    claim: {gaps: [2, 6, 1], value: 5, wins: [B1-B4]}
    diagram: binary
    show: [B1-B4]

  - say: Now you. The 2s and the 1s are odd. Find the gap with the 2, and work out its new size.
    position: nimr rows=8 1/7 3/8 2/5
    claim: {gaps: [5, 4, 2], value: 3, wins: [C2-C3]}
    diagram: binary
    ask: move
    hints:
      - The gap in column C has the 2, and lacks the 1. Drop the one, and add the other.

  - say: This is the very first board that you saw. Start with its gaps.
    position: nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6
    claim: {gaps: [6, 3, 3, 2, 1, 4, 5, 0], value: 4}
    diagram: gaps
    ask: value
    hints:
      - Equal gaps cancel at once, so you can ignore the two 3s.

  - say: Only the 4s are odd. Five moves win here, and any one of them will do.
    claim:
      moves: [A1-A5, F1-F5, G2-G6, E6-E2, H5-H1]
      loses: [A1-A4, D4-D3]
    diagram: binary
    ask: move
    after: You can take a 4 out of A, F or G, or retreat to add a 4 in E or H.

  - say: |
      Now suppose that BLUE moves first. BLUE has too little room to retreat by 4.
      This time there is no table.
    position: nimr rows=8 1/8 1/5 3/7 4/7 6/8 1/6 2/8 5/6 turn=blue
    claim: {moves: [A8-A4, F6-F2, G8-G4], loses: [C7-C4, B5-B6]}
    ask: all-moves
    hints:
      - The gaps are the same, so the 4s are still odd. Three gaps contain a 4.

  - say: |
      Why does it always work? There are two halves to the reason. First: every
      power is even here. Why must **each** of RED's moves spoil that?
    position: nimr rows=7 2/4 1/6 1/7
    claim: {gaps: [1, 4, 5], value: 0, moves: []}
    diagram: binary
    ask: choice
    choices:
      - text: Each move makes the total of the gaps odd.
        reply: A move of two fields keeps the total even, and still spoils the pairs.
      - text: Each move removes the largest power.
        reply: Shrinking the 5 to 4 removes only a 1.
      - text: One gap changes, so some power is gained or lost there and nowhere else.
        right: true
        reply: Different numbers have different powers, so some count changes by one.

  - say: |
      Second: you can always repair the damage by an advance. Your three steps drop
      the largest odd power from a gap, and may add smaller ones. Why does that gap
      always **shrink**?
    position: none
    ask: choice
    choices:
      - text: A power of 2 is more than all the smaller powers together.
        right: true
        reply: 4 is more than 2+1, and 8 is more than 4+2+1. That is why powers of 2 are the right parts.
      - text: You always pick the largest gap.
        reply: Not always. From gaps of 5, 4 and 2 you had to play in the 2.
      - text: It does not always, and then you have to retreat.
        reply: At worst you drop a 4 and add 2+1. Is that more than before, or less?
    after: |
      So your opponent always breaks the balance, and you always restore it. You only
      advance, so the game ends. It ends with all gaps 0, which is balanced: after
      your move.

  - say: |
      Your earlier ideas were this one in disguise.

      - **Kissing** has no powers at all, and zero is even.
      - **One gap** has each of its powers once, so you drop them all.
      - **Equal gaps**, as here, have each of their powers twice.
    position: nimr rows=6 3/4 5/6 1/5 2/6 2/3 4/5
    claim: {value: 0}
    diagram: binary

  - say: |
      Binary also finds moves that pairs would never show you. These gaps are 2 and
      3, and RED can win by opening a **third** gap. Which size must it have?
    position: nimr rows=6 3/4 5/6 2/5 2/6 2/3 4/5
    claim: {value: 1, wins: [A3-A2, B5-B4, E2-E1, F4-F3], loses: [A3-A1, B5-B2]}
    ask: choice
    choices:
      - text: A gap of 1
        right: true
        reply: Only the 1s were odd. A3-A2 adds a 1, and leaves your old friend 1, 2, 3.
      - text: A gap of 2
        reply: Then the 2s would be odd as well, and your opponent closes the 3.
      - text: A gap of 3
        reply: That mends the 1s, but it makes the 2s odd.
    hints:
      - Split 2 and 3 into powers. Which power has no partner?

  - practice: {skill: binary, count: 3}

  - say: |
      The final test: a full board, and the perfect opponent. One slip loses, so
      take your time. `why` shows the table, and `undo` takes a move back.
    position: nimr rows=8 2/8 1/5 3/6 4/5 1/8 6/8 2/7 3/7
    claim: {winner: red}
    ask: play
    as: red
    after: |
      You have beaten a perfect opponent, and you can do it on any board that is
      won. `nimr play --as first` deals a random one, and most of those are won.

  - say: A friend asks how you did that. What do you tell them?
    position: none
    ask: text
    after: |
      One way to say it: split the gaps into powers of 2, and always leave each power
      an even number of times. The other player must break that, and you can always
      restore it.
