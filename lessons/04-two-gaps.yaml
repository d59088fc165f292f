format: 1
title: Two gaps
summary: Make the gaps equal, and mirror your opponent.
part: Win at Nimr
explain: pairs

steps:
  - say: |
      This lesson builds on "One gap": whoever faces a single gap closes it, and wins.

      With two gaps, closing one is tempting. Watch RED try it.
    position: nimr rows=6 3/4 5/6 1/5 2/6 2/3 4/5
    claim: {gaps: [0, 0, 3, 3, 0, 0], loses: [C1-C4]}
    diagram: gaps
    show: [C1-C4, D6-D3]
    after: BLUE closed the other one, and RED faces a kissing position.

  - say: So RED starts again, with a more careful step.
    position: nimr rows=6 3/4 5/6 1/5 2/6 2/3 4/5
    claim: {winner: blue}
    diagram: gaps
    show: [D2-D3]

  - say: |
      You are BLUE. Find an answer that leaves RED no better off than before.
    claim: {gaps: [0, 0, 3, 2, 0, 0], wins: [C5-C4], loses: [D6-D4, C5-C2]}
    diagram: gaps
    ask: move
    only: advance
    hints:
      - RED took 1 from one gap. What if you did the same to the other?
    mistakes:
      D6-D5: That makes the gaps differ even more.
      D6-D4: You have just seen what happens to the player who closes a gap first.
      C5-C2: You have just seen what happens to the player who closes a gap first.
    after: This is **mirroring**. Whatever RED takes from one gap, you take from the other.

  - say: RED could also try a retreat.
    position: nimr rows=6 3/4 5/6 1/4 3/6 2/3 4/5
    claim: {winner: blue}
    diagram: gaps
    show: [D3-D1]

  - say: You have met retreats before. Answer this one.
    claim: {wins: [D6-D4]}
    diagram: gaps
    ask: move
    only: advance
    hints:
      - Follow in the same column, by as many fields as RED went back.
    after: "**Mirror an advance, and follow a retreat.** Both make the gaps equal again."

  - say: |
      Build BLUE's strategy for equal gaps. You could `answer` each kind of move, or just say
      what you `keep` true. The tutor will try retreats too.
    positions: nimr rows=5 gaps=a,b for a in 0..2, b in 0..2 if a = b
    claim: {strategy: keep a = b by advancing}
    id: why-mirroring-wins
    ask: strategy
    hints:
      - What is true of the two gaps after you mirror, and after you follow?
      - If both players may retreat, the game need never end. Which moves bring the end nearer?
    after: |
      A move changes only one gap, so your opponent must spoil the pair, and you can mend it.
      You only advance, so the game ends, and it is you who leaves the gaps 0 and 0.

  - say: |
      So two equal gaps are lost. What about this board?
    position: nimr rows=6 3/4 5/6 2/5 2/6 2/3 4/5
    claim: {gaps: [0, 0, 2, 3, 0, 0], wins: [D2-D3, C2-C1]}
    ask: move
    hints:
      - Read the two gaps first. Which one has to shrink?
    after: From unequal gaps, **shrink the larger** to the size of the smaller.

  - say: |
      On the same board, BLUE would win by D6-D5. But BLUE can also make the gaps
      equal by going backwards.
    position: nimr rows=6 3/4 5/6 2/5 2/6 2/3 4/5 turn=blue
    claim: {moves: [D6-D5, C5-C6, A4-A5, E3-E4, F5-F6]}
    ask: move
    only: retreat
    hints:
      - Instead of shrinking the larger gap, widen the smaller.
    after: C5-C6 makes the gaps 3 and 3. Three other retreats win too, for a reason that a later lesson gives.

  - say: Mirroring is not only for two gaps. Read these, and look for partners.
    position: nimr rows=7 1/6 3/5 2/7 1/5 5/7
    claim: {gaps: [4, 1, 4, 3, 1], wins: [D1-D4]}
    ask: move
    hints:
      - Two gaps of 4 mirror each other, and so do two gaps of 1. What is left?
    after: Any position whose gaps form **equal pairs** is lost. Mirror within each pair.

  - say: Read the gaps before you pick your colour. RED moves first.
    position: nimr rows=8 2/7 4/5 1/8 6/7
    claim: {gaps: [4, 0, 6, 0], winner: red}
    ask: play
    as: choose

  - practice: {skill: two-gaps, count: 3}

  - say: |
      **You can now** win with two gaps: make them equal, then mirror each advance and follow
      each retreat. The same works whenever the gaps form equal pairs.

      **Next:** "Powers of 2". Most boards show no pairs at all. You will find the ones
      that are hidden.
    position: none
