format: 1
title: Draws
summary: Work backwards with three results, make a double threat, and hold a draw.
part: Games with two colours

games:
  sos:
    title: SOS
    rules: Write S or O in any free place.
    symbols: {_: free, S: an S, O: an O}
    moves:
      S at {i}: (..., _@i, ...) -> (..., S, ...)
      O at {i}: (..., _@i, ...) -> (..., O, ...)
    wins: SOS
    stuck: draw
  strip:
    title: Three on a strip
    rules: Mark a free place.
    symbols: {_: free, X: a cross, O: a nought}
    left:
      mark {i}: (..., _@i, ...) -> (..., X, ...)
    right:
      mark {i}: (..., _@i, ...) -> (..., O, ...)
    wins: {left: XXX, right: OOO}
    stuck: draw

steps:
  - say: |
      So far, somebody has always won. In **tic-tac-toe**, three in a line end the game at
      once, and a full board without a line is a **draw**. Watch.
    position: tictactoe O_X/_X_/O__
    show: [a2, c2, b3, b1, c1]
    after: Each player blocked every line in time, so nobody has won.

  - say: Only two squares are left, so try both. Each player takes the best that they can get.
    position: tictactoe XOX/XO_/OX_ turn=right
    claim: {winner: draw}
    ask: winner
    hints:
      - Put an O on either square, and then the last X on the other. Does a line appear?
    after: So there are now **three** kinds of position, which are won, lost and **drawn**.

  - say: |
      You are to move, and have three moves. Two of them leave a position that is won for your
      opponent, and one leaves a drawn position. What is yours?
    position: none
    id: three-results
    ask: choice
    choices:
      - text: It is lost, because no move leaves a lost position.
        reply: That test was enough while there were no draws. Must you play a move that loses?
      - text: It is won, because one move avoids every loss.
        reply: Avoiding a loss is not yet a win. After that move, can you force a line?
      - text: It is drawn, because you pick your best move.
        right: true
        reply: The two bad moves do not matter, since nobody makes you play them.
    after: |
      A position is **won** if some move leaves a lost one. It is **lost** if every move leaves
      a won one. Otherwise it is **drawn**. A **best move** keeps the result that you have.

  - say: A **threat** is a line that one more move completes. To play, type a square, as in `b3`.
    position: tictactoe O__/_X_/X__ turn=right
    claim: {winner: draw, moves: [c3]}
    ask: move
    hints:
      - Suppose that it were Left's turn. Where would Left play?
    after: No move wins there, so the one that draws is the best.

  - say: One threat can be blocked. Left can do better than that here.
    position: tictactoe __X/_O_/X_O
    claim: {moves: [a3]}
    ask: move
    hints:
      - Which square lies on two lines that each have one X and no O?
    after: That is a **fork**, or two threats at once. One move cannot block both.

  - say: |
      Now see it coming. Left has two corners, and hopes for a fork. Remember that a threat
      of your own decides where Left has to play next.
    position: tictactoe __X/_O_/X__ turn=right
    claim: {winner: draw, moves: [a2, b1, b3, c2], loses: [a3, c1]}
    ask: all-moves
    hints:
      - Try a corner. Where must Left block, and what does that X then threaten?
    after: A corner forces Left to make the very fork that you feared. A side forces a harmless block.

  - say: |
      Tic-tac-toe is drawn, but one careless move loses it. Left has opened in a corner.
      **Hold the draw** to the end.
    position: tictactoe ___/___/X__ turn=right
    claim: {winner: draw, moves: [b2]}
    ask: play
    as: right
    goal: draw
    hints:
      - Which square lies on the most lines?

  - say: This time your opponent has answered the centre with a side. A draw is no longer enough.
    position: tictactoe _O_/_X_/___
    claim: {winner: left, draws: [b1]}
    ask: play
    as: left
    hints:
      - Make a threat whose block does not help Right. Then look for a fork.

  - say: |
      In Chomp, you stole the second player's strategy. Here too an extra X never hurts, so
      Left could play anywhere and then copy any winning plan of Right's. What does that prove?
    position: none
    id: stealing
    ask: choice
    choices:
      - text: Left can force a win, on a board of any size.
        reply: The 3 by 3 board is drawn. Stealing rules out a win for Right. What else can happen?
      - text: Left can force a draw or a win, on any board.
        right: true
        reply: Right has no winning plan. Only without draws does it follow that Left has one.
      - text: Right can force a draw, on a board of any size.
        reply: Left wins on 3 by 4. The argument says what Right cannot do, and not what Right can.

  - say: |
      A draw can have a strategy too. You are Right, on a strip with an even number of places.
      Stop every XXX, with rules that `answer` Left's last move.
    positions: strip _^n for n in 4..8 if n is even
    as: second
    claim: {strategy: "after mark {k}: mark {k+1} if k is odd; after mark {k}: mark {k-1}"}
    id: pairing
    ask: strategy
    hints:
      - Split the strip into pairs of neighbours. Can three in a row avoid holding a whole pair?
      - The partner of 1 is 2, and that of 4 is 3. You need one rule for odd places, and one for even.
    after: |
      This is a **pairing**. Every line holds a whole pair, and you get one place of each. The
      same idea holds the draw on 5 by 5 with lines of five.

  - say: |
      In **SOS** nobody owns a letter, and whoever completes SOS wins. So a threat would only
      help your opponent. Which of these rows are lost, and not just drawn?
    positions:
      - sos S___
      - sos S__S
      - sos S_S_
      - sos O__O
    ask: which
    hints:
      - With two free places, try all four moves. After each, can the other player complete SOS?
    after: |
      `S__S` is a **trap**: whoever writes in it loses. Once there is a trap, the game cannot be
      drawn, and the player who runs out of other places has to step in.

  - say: The empty rows up to 6 are drawn. This one is won. To write, type `S at 2` or `O at 2`.
    position: sos _______
    claim: {moves: [S at 4]}
    ask: move
    hints:
      - You want to build `S__S` with your next move, whichever side your opponent spoils.
    after: That is a fork again, with a trap on either side.

  - practice: {skill: draws, count: 3}

  - say: |
      That ends the course. **You can now** solve a game that has three results:

      - **Work backwards:** take a win if there is one, and else a draw.
      - **Look for a fork**, and for the forced block that would give your opponent one.
      - **Hold a draw** by a pairing, and say what stealing does and does not prove.

      A line ends the game for both players, however much else is on the table. So these games
      have no value, and do not add up as the others did.

      **Next:** `nimr quiz` keeps your skills fresh. With `nimr play tictactoe 3x3 misere`,
      three in a line lose. Only one opening holds the draw.
    position: none
