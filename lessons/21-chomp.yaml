format: 1
title: Chomp
summary: Steal a strategy, and prove who wins without knowing how.
part: Find the rule yourself
explain: none

steps:
  - say: |
      This lesson builds on "Patterns", and on mirroring from "Two gaps".

      **Chomp** is played on a bar of chocolate. A move bites off one square, with all the
      squares above it and to its right. The square X is poisoned, and whoever is left with
      nothing else loses. This form of the game is due to David Gale.
    position: chomp 3x5
    show: [D2, B2, B1, A2]
    after: Only the poison is left, so the first player has lost.

  - say: Start with a thin bar. To bite, type a square, as in `A3`.
    position: chomp 6 1 1
    claim: {moves: [D1]}
    ask: move
    hints:
      - A bite shortens one arm, by as much as you like. Which game is that?
    after: The two arms are two Nim heaps. **Equal arms are lost**, because you can be mirrored.

  - say: A square bar has a great many bites. One of them makes the rest easy.
    position: chomp 5x5
    claim: {moves: [B2]}
    ask: move
    hints:
      - Which lost shape do you know? Is it hiding in this bar?
    after: That bite wins every square bar from 2 by 2 on.

  - say: |
      Now two rows: `a` squares at the bottom, poison included, and `b` on top. Work upwards,
      and give a condition such as `a = 2b`.
    positions: chomp a b for a in 1..12, b in 1..12 if b <= a
    claim: {pattern: a = b + 1}
    ask: pattern
    hints:
      - Rows of 2 and 1 are equal arms. Which bars can reach that? Which is the first that cannot?
    after: |
      Any bite spoils that single step, and one more bite brings it back. Those are the two
      tests.

  - say: Use your rule on a full bar of two rows.
    position: chomp 2x8
    claim: {moves: [H2]}
    ask: move
    hints:
      - How much longer should the bottom row be?
    mistakes:
      B2: That works on a square. Here it leaves arms of 7 and 1.

  - say: |
      Here are some full bars, each given by the lengths of its rows. You can settle three
      of them. To try the others, type `explore` and a number.
    positions:
      - chomp 2x5
      - chomp 3x3
      - chomp 3x4
      - chomp 4x2
      - chomp 4x5
    ask: which
    hints:
      - A bar plays the same when its rows and columns change places.
    after: The first player wins them all. Could that be so for **every** full bar?

  - say: |
      Try the smallest bite there is: the top right corner. On two rows, it won. Here it
      loses, and the second player knows the winning reply. Watch closely.
    position: chomp 4x3
    claim: {loses: [C4]}
    show: [C4, B3]
    after: A search shows that this shape is lost for the player who faces it. Remember it.

  - say: Start again. You are first, and you have seen what your opponent knows.
    position: chomp 4x3
    claim: {moves: [B3]}
    ask: move
    hints:
      - Can you leave the shape that your opponent left you, in a single bite?
    after: You have **stolen** their move, and left them the very same lost shape.

  - say: |
      Take any full bar. Suppose that the corner bite loses to some reply. Why can the first
      player **always** steal that reply?
    position: chomp 4x6
    id: why-steal
    ask: choice
    choices:
      - text: The bar is symmetric, so any reply has a mirror image.
        reply: Only a square is symmetric in that way. This bar has 4 rows and 6 columns.
      - text: Any bite takes the corner too, so the same shape is left.
        right: true
        reply: The corner is above or to the right of every square. Biting it first changes nothing.
      - text: One square more or less never changes who wins a bar.
        reply: It can. Rows of 8 and 8 are won, and rows of 8 and 7 are lost.

  - say: |
      Prove that the first player wins **every** full bar that is more than the poison. The
      tutor tests the lines on bars of three rows.
    positions: chomp a b c for a in 2..7, b in 1..7, c in 1..7 if c <= b and b <= a
    id: what-is-proved
    ask: proof
    lines:
      - id: cases
        text: Play ends with no draw, so the corner bite wins, or has a winning reply.
      - id: includes
        text: Any bite of a full bar takes the corner with it.
      - id: same
        text: So such a reply, played as the first bite, leaves the same lost shape.
        needs: [cases, includes]
      - text: In both cases, the first player has a winning bite.
        needs: same
        from: a = c
        some_move: lost
      - text: A full bar without its corner is always lost.
        from: a = b and c = a - 1
        holds: lost
        wrong: true
      - text: So any first bite wins a full bar.
        from: a = c
        every_move: lost
        wrong: true
      - text: A full bar is symmetric, so any reply can be mirrored.
        wrong: true
        reply: Only a square is symmetric in that way, and the proof must cover every bar.
    hints:
      - You do not know whether the corner bite wins. Can you win either way?
    after: |
      This is **strategy stealing**. It settles even a bar of 100 by 200. Yet it gives no
      move, and in general it takes a search to find one.

  - say: |
      A good proof fails where it should. This bar is lost. Your friend says: "Bite D2. If
      that loses, steal the reply. So the bar is won." Where is the flaw?
    position: chomp 5 4
    claim: {winner: second, loses: [D2, E1]}
    id: where-it-fails
    ask: choice
    choices:
      - text: The reply E1, played first, would leave D2 standing.
        right: true
        reply: So it leaves a different shape. Stealing needs a move that every other move includes.
      - text: The bite D2 takes too little to have any winning reply.
        reply: It has one. After D2, the bite E1 leaves rows of 4 and 3.
      - text: The reply E1 is not legal until D2 has gone.
        reply: Any square but the poison may be bitten at any time. What would E1 leave, though?

  - say: |
      Now steal in a game that you have never seen. The numbers 1 to 30 are on a blackboard.
      A move picks one that is still there, and wipes it out with all its divisors. So 6
      takes 1, 2 and 3 with it. The last move wins.

      The first player wins, by the same proof. Which number plays the part of the corner?
    position: none
    ask: number
    equals: 1
    hints:
      - The corner vanished with every bite. Which number vanishes with every first move?
    mistakes:
      30: That is the largest, but picking 7 leaves it standing. The corner went with every bite.
      29: Picking 7 leaves 29 standing. The corner went with every bite.
    after: Either picking 1 wins, or it loses to a reply that you could have played at once.

  - say: |
      Knowing that you can win is one thing. Now do it, from the first bite to the last.
      Steer for equal arms, or for two rows or columns with a single step.
    position: chomp 4x3
    claim: {moves: [B3]}
    explain: simplest
    ask: play

  - practice: {skill: chomp, count: 3}
    explain: simplest

  - say: |
      That ends this part of the course. **You can now** meet a game that nobody has explained, and:

      - **Work upwards** from the end, to find the small lost positions.
      - **Guess a rule**, hunt for a counterexample, and prove it by the two tests.
      - **Look for Nim** in disguise, or for a mirror, a pairing or an invariant.
      - **Steal a strategy**, to learn who wins when no rule is in sight.

      You began by closing one gap on a board. The idea has not changed since: **know the
      lost positions, and hand one over**.

      No lesson has solved `nimr play moore 3 4 5` or `nimr play grundys 9` for you: their
      secrets are yours to find.

      **Next:** "Outcome classes", where each player has moves of their own.
    position: none
