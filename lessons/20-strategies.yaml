format: 1
title: Three strategies
summary: Find a mirror, a pairing and an invariant, and defend each against every reply.
part: Find the rule yourself
explain: none

games:
  bench:
    title: The bench
    rules: Seat one guest, but never next to another.
    symbols:
      G: guest
      _: free seat
    moves:
      seat {i}: (..., _@i, ...) -> (..., G, ...) if (i = 1 or row[i-1] != G) and (i = len or row[i+1] != G)
  frog:
    title: The frog
    rules: Hop to a leaf up to 3 places away, and the old leaf sinks.
    symbols:
      F: frog
      O: leaf
      _: water
    moves:
      hop to {j}:
        - (..., F@i, ..., O@j, ...) -> (..., _, ..., F, ...) if j - i <= 3
        - (..., O@j, ..., F@i, ...) -> (..., F, ..., _, ...) if i - j <= 3
  jars:
    title: Two jars
    rules: Empty one jar, and share the other so that both get some.
    shape: (a, b)
    moves:
      share the first as {k} and {a-k}: (a, b) -> (k, a-k) for k in 1..a-1
      share the second as {k} and {b-k}: (a, b) -> (k, b-k) for k in 1..b-1

steps:
  - say: |
      This lesson builds on "Two gaps" and "Patterns". It has three new games, and in each
      you look for one reason why you will **always have an answer**.

      Shy guests arrive at a bench. You take turns to seat one, and no guest will sit next to
      another. Watch.
    position: bench _______
    show: [seat 2, seat 7, seat 4]
    after: Every free seat is next to a guest, so the second player has lost.

  - say: |
      A longer bench. You began in the middle, and your opponent has taken seat 2. Look for an
      answer that you could find again, however long the bench.
    position: bench _G____G______
    claim: {wins: [seat 12]}
    ask: move
    hints:
      - Look at the two sides of the middle guest. Before seat 2 was taken, how did they compare?
    after: Seat 12 makes the two sides alike again. Could you have answered any seat like that?

  - say: |
      Write a strategy for every bench with an odd number of seats, n. The first rule that
      applies is played. So give your `answer` rule first, and then `play` your opening move.
    positions: bench _^n for n in 5..13 if n is odd
    claim: {strategy: "after seat {k}: seat {n + 1 - k}; seat {(n + 1)/2}"}
    id: mirror
    ask: strategy
    hints:
      - On 13 seats, you answer 1 with 13, and 2 with 12. What do the two always add up to?
      - The middle of 13 seats is seat 7, and the middle of 5 is seat 3. Say that with n.
    after: |
      This is a **mirror**. The middle guest keeps the two sides apart, so if your opponent's
      seat was allowed, its image is too.

  - say: |
      An even bench has no middle seat, so your friend goes second, and mirrors from the start.
      Show that this fails: find an even bench that the **first** player wins.
    positions: bench _^n for n in 4..10 if n is even
    ask: find
    where: won
    hints:
      - Take one of the two middle seats. Where would its image be?
    after: |
      The two middle seats are neighbours, so a guest on one blocks its own image. With a
      mirror, always **check that the copy is legal**.

  - say: |
      Now a game with no mirror. Both players move the same frog, left or right. Each leaf
      sinks as the frog hops off it. Watch.
    position: frog FOOOO
    show: [hop to 3, hop to 2, hop to 5, hop to 4]
    after: No leaf is left, so the first player has lost.

  - say: |
      Go second on a longer pond, and play to the end. In the last game, 3 was answered by 2,
      and 5 by 4. Was that chance? Losing is fine.
    position: frog FOOOOOOOO
    claim: {winner: second}
    ask: play
    as: second
    goal: finish

  - say: |
      The frog starts on place 1, beside an even number of leaves, n. Find a way to have a leaf
      ready, wherever your opponent lands. You may need two `answer` rules, one with `only if`.
    positions: frog FO^n for n in 2..10 if n is even
    claim: {strategy: "after hop to {k}: hop to {k + 1} if k is even; after hop to {k}: hop to {k - 1}"}
    id: pairing
    ask: strategy
    hints:
      - Before the game, give each leaf a partner that is one hop away. Leaf 2 gets leaf 3.
      - Your opponent lands on k. Where is its partner if k is even? And if k is odd?
    after: |
      This is a **pairing**: 2 with 3, 4 with 5, and so on. Your opponent always has to start
      a fresh pair, so its other leaf is still there for you.

  - say: |
      This time you go first, and the number of leaves is odd. Find a hop after which all the
      leaves that remain can be paired.
    position: frog OOOOFOOO
    claim: {wins: [hop to 6, hop to 8]}
    ask: move
    hints:
      - Pair off neighbours, from the left. Which leaf is left over?
    after: One way is to hop to 6, and pair 1 with 2, 3 with 4, and 7 with 8. Now you answer.

  - say: |
      The third game has two jars of sweets. Eat all that is in one jar, and share out the other
      between the two. Watch.
    position: jars 5 6
    show: [share the second as 2 and 4, share the second as 1 and 3, share the second as 1 and 2, share the second as 1 and 1]
    after: A single sweet cannot be shared, so the first player has lost.

  - say: Nothing here can be copied or paired. So work upwards, from jars of 1 and 1.
    positions: [jars 1 2, jars 1 3, jars 2 3, jars 3 3, jars 3 4, jars 1 5]
    ask: which
    hints:
      - A jar of 2 can be shared as 1 and 1, which wins. How can a jar of 3 be shared?
    after: What do the lost ones have in common with 1 and 1?

  - say: |
      The jars hold a and b sweets. What can you `keep` true?
    positions: jars a b for a in 1..12, b in 1..12
    claim: {strategy: keep a is odd and b is odd}
    id: invariant
    ask: strategy
    hints:
      - Share an odd number between two jars. Can both get an odd number?
    after: |
      What you keep true is called an **invariant**. The tutor has tried yours on jars of up
      to 12. For all the others, it takes a proof.

  - say: Prove that you win once you leave two odd jars, whatever their size.
    positions: jars a b for a in 1..12, b in 1..12
    id: why-odd-jars
    ask: proof
    lines:
      - id: breaks
        text: An odd jar can only be shared as an odd and an even number.
        from: a is odd and b is odd
        every_move: a + b is odd
      - id: mends
        text: An even jar can be shared as 1 and the rest, which are both odd.
        from: a is even or b is even
        some_move: a is odd and b is odd
      - id: answers
        text: So after each of their moves, you can leave two odd jars again.
        needs: [breaks, mends]
      - id: ends
        text: Sweets are eaten at every move, so the game ends.
      - text: So the player who is left without a move is your opponent.
        needs: [answers, ends]
      - text: However you share an even jar, you leave two odd ones.
        from: a is even and b = 1
        every_move: a is odd and b is odd
        wrong: true
      - text: Whoever faces an even total loses.
        from: a + b is even
        holds: lost
        wrong: true
    hints:
      - Show that they must spoil the invariant, that you can restore it, and that play stops.
    after: A mirror and a pairing are invariants too. You keep the sides alike, or the pairs whole.

  - say: Put your invariant to work. Choose your side, and win.
    position: jars 15 20
    claim: {winner: first}
    ask: play
    as: choose

  - positions: jars a b for a in 5..16, b in 5..16
    practice: {ask: move, count: 3}

  - say: |
      **You can now** look for three kinds of strategy in a new game:

      - A **mirror**: copy each move on the other side. Check that the copy is legal.
      - A **pairing**: give each move a partner beforehand, and answer with that.
      - An **invariant**: something that your opponent must spoil, and you can restore.

      Each shows that you always have an answer. If the game must end, you win it.

      **Next:** in "Chomp", the last lesson, you prove who wins without knowing how.
    position: none
