format: 1
title: Misère Nim
summary: The last counter loses. Play as in Nim, until the ending.
part: Nim and its variants

steps:
  - say: |
      This lesson builds on "Nim": leave every column sum even.

      In **misère** Nim (say "mee-ZAIR") the moves are the same, but whoever takes
      the last counter **loses**. The old rule is called **normal** play.

      Here is the first game of the last lesson again. Watch it go wrong.
    position: nim 2 4 misere
    claim: {winner: first}
    show: [B-2, A-2, B-2]
    after: The first player mirrored to the very end, took the last counter, and lost.

  - say: Take back that last move. Can you do better?
    position: nim 0 2 misere
    claim: {moves: [B-1]}
    explain: none
    ask: move
    hints:
      - Your opponent has to move, as long as there is a counter left.
    after: So the game was still won, up to its last move. Let us look at endings.

  - say: Suppose that every heap is a single counter. Who has to take the last one?
    positions: [nim 1 1 misere, nim 1 1 1 misere, nim 1 1 1 1 misere, nim 1 1 1 1 1 misere]
    id: only-ones
    ask: which
    hints:
      - Each move takes exactly one counter. Count them off, turn by turn.
    after: |
      With only 1s, nobody has a real choice. **An odd number of 1s is lost**, and
      an even number is won. In normal play it is the other way round.

  - say: Call a heap **large** if it has 2 or more. This position has one large heap.
    position: nim 1 1 5 misere
    claim: {moves: [C-4], loses: [C-5]}
    ask: move
    hints:
      - You can leave two 1s, or three. Which would you like your opponent to face?

  - say: One large heap again, but look at what is beside it.
    position: nim 1 6 1 1 misere
    claim: {moves: [B-6], loses: [B-5]}
    ask: move
    hints:
      - Count the 1s that are already there. Do you want another?
    mistakes:
      B-5: Leaving one counter worked last time, but now there are three 1s already.
    after: |
      **With exactly one large heap, you always win.** Take all of it, or all but
      one: whichever leaves an odd number of 1s.

  - say: |
      Now two large heaps. In normal play, 2 and 2 is lost for whoever moves. Does
      the misère rule turn that round? Try both kinds of move in your head.
    position: nim 2 2 misere
    claim: {winner: second, loses: [A-1, A-2]}
    explain: none
    ask: winner
    hints:
      - Take one counter, or take two. How many large heaps does the other player get?
    after: |
      Each move hands over exactly one large heap. So 2 and 2 is lost under **both**
      rules: misère Nim is not simply Nim turned round.

  - say: |
      Here is the whole strategy. **Play as in normal Nim, until your move would
      leave no large heap. Then leave an odd number of 1s.**

      Watch the second player mirror once, and then stop mirroring.
    position: nim 3 3 misere
    claim: {winner: second}
    show: [A-1, B-1, A-1, B-2]
    after: Mirroring again would have left two 1s. This leaves one, and it has to be taken.

  - say: Your turn. First ask yourself whether the ending has come.
    position: nim 2 7 4 misere
    claim: {moves: [B-1]}
    ask: move
    hints:
      - Three heaps are large, so the ending is far off. What would you do in normal Nim?
    after: You leave 2, 6 and 4, with every column sum even, just as in normal play.

  - say: |
      The hard part is to notice the moment. All of these are lost in normal play. Are
      they still?
    positions: [nim 1 1 1 1 misere, nim 1 2 3 misere, nim 1 1 2 2 misere, nim 1 1 misere]
    id: notice-the-ending
    ask: which
    hints:
      - Count the large heaps of each. With two or more, the normal rule holds.
    after: It does not matter how many counters are left. **Count the large heaps.**

  - say: |
      You have left a balanced position with two large heaps or more, and you go on
      balancing until the ending. Prove that you win.
    positions: nim a b c misere for a in 0..6, b in 0..6, c in 0..6
    id: never-one-large-heap
    ask: proof
    lines:
      - id: lone
        text: A lone large heap has a power that no 1 can pair.
        from: a < 2 and b < 2 and c > 1
        holds: a xor b xor c != 0
      - id: never
        text: So when you balance, you never leave exactly one large heap.
        needs: lone
      - id: singly
        text: Large heaps must go in the end, and a move removes at most one.
        from: b > 1 and c > 1
        every_move: b > 1 or c > 1
      - id: handed
        text: So it is your opponent who first leaves exactly one large heap.
        needs: [never, singly]
      - text: You then leave an odd number of 1s, and win.
        needs: handed
        from: a < 2 and b < 2 and c > 1
        some_move: c < 2 and a + b + c is odd and lost
      - text: A lone large heap beside some 1s always makes the total odd.
        from: a = 1 and b < 2 and c > 1
        holds: a + b + c is odd
        wrong: true
      - text: Every balanced position is lost, as in normal play.
        from: a xor b xor c = 0 and a + b + c > 0
        holds: lost
        wrong: true
    hints:
      - Whoever is handed exactly one large heap wins. Why must that be you?

  - say: |
      Misère Nim with rows of 1, 3, 5 and 7 is called **Marienbad**, after the film "Last
      Year at Marienbad" (1961), in which it is played. A stranger lays it out, and asks
      whether you would like to start.
    position: marienbad
    claim: {winner: second, moves: []}
    ask: move
    hints:
      - Three heaps are large, so work out the column sums as in normal Nim.
    after: The column sums are 2, 2 and 4. The stranger's good manners win the game.

  - say: |
      Next time, you insist that the stranger starts. The first move takes 3 from the 7.
    position: nim 1 3 5 4 misere
    claim: {moves: [B-3], loses: [C-3]}
    ask: move
    hints:
      - The 5 and the 4 have a 4 each. Which of the other columns are odd?
    after: That leaves 1, 5 and 4. It is balanced, and two large heaps remain.

  - say: |
      Now a whole game of Marienbad. Choose your side, and count the large heaps
      before every move.
    position: marienbad
    claim: {winner: second}
    ask: play
    as: choose
    after: Try it on a friend, with sixteen matches. Be polite, and let them start.

  - practice: {skill: misere, count: 3}

  - say: |
      **You can now** win misère Nim: play as usual, and leave an odd number of 1s when the
      last large heap goes.

      **Next:** "Bachet's game". What if you may take only a few counters at a time?
    position: none
