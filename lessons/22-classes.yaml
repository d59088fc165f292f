format: 1
title: Outcome classes
summary: Dominoes on a board, and the four ways in which a game can stand.
part: Games with two colours
explain: none

steps:
  - say: |
      This lesson builds on "Sums of games" and "Black-and-white Nim".

      In **Domineering**, two players lay dominoes on free squares. Left's stand upright, and
      Right's lie flat. Whoever has no room for one loses.
    position: domineering 2x3
    show: [b1 b2]
    after: One domino was enough. Right has four free squares, and no two of them side by side.

  - say: |
      You are Left. Point at the two squares of a domino, or type them, as in `a1 a2`. Look for
      a move that takes room from Right, and keeps some for you.
    position: domineering 3x3
    claim: {winner: left, wins: [b1 b2, b2 b3], loses: [a1 a2]}
    ask: move
    hints:
      - Which column does every flat domino need?
    after: Right has one row left, and you have a place on each side that Right cannot spoil.

  - say: Play often breaks a board into small pieces. Here is one, and this time Right starts.
    position: domineering 3x1 turn=right
    claim: {winner: left, class: L}
    ask: winner
    hints:
      - Is there room for a flat domino?
    after: |
      Left also wins by starting. In Nim that never happens: a heap favours a **turn**, and this
      strip favours a **player**.

  - say: |
      So ask two questions of a position: who wins if Left starts, and who wins if Right starts?
      The answers put it into one of four **outcome classes**. Try this strip.
    position: domineering 1x4
    claim: {class: R}
    ask: class
    hints:
      - Let Left start, and then let Right start. Who has room?
    after: L and R are for Left and Right. N is for the **next** player, and P for the **previous** one.

  - say: Play this square twice in your head, once with each player starting.
    position: domineering 2x2
    claim: {class: N}
    ask: class
    mistakes:
      P: It looks fair, and it is. But is it good or bad to have the first move?
    after: Either player spoils the square for the other, and keeps a move as well.

  - say: |
      A **game tree** shows all that can happen. It has both players' moves at each point,
      because in a larger game, one of them may move here twice running.
    position: domineering _#__/_###
    claim: {class: P}
    diagram: tree
    ask: class
    mistakes:
      N: Each player has one move, and nobody can spoil it. Who runs out first?
    after: Whoever starts uses up their only move, and the other still has one.

  - say: Both players have moves here. That does not make it fair.
    position: domineering _##/_##/___/_##
    claim: {class: L}
    ask: class
    hints:
      - Right's best try is the domino that cuts the column. What does it leave for Left?
    after: Left wins by starting, and also by answering. It takes both games to know that.

  - say: Now some boards of two rows. The last needs care.
    positions: domineering 2 x n for n in 1..4
    ask: table
    of: class
    after: |
      On 2 by 4, Right wins even when Left starts: one flat domino keeps the two squares beside it
      for Right alone.

  - say: |
      A board in two pieces is a **sum**. Each of these squares is in N: whoever starts in it wins
      it. What about both together?
    position: domineering __#__/__#__
    claim: {class: P}
    ask: class
    hints:
      - If one player takes a square, the other can take the other. Count the moves that are left.
    after: So N beside N can be P, as with two equal Nim heaps.

  - say: The small corner is in N too, since either player's domino ends it. Is this sum P again?
    position: domineering __#_#/__#__
    claim: {class: N}
    ask: class
    mistakes:
      P: The square also keeps a spare move for whoever takes it. The corner does not.
    after: N beside N was P, and now it is N. **The classes of the parts do not settle a sum.**

  - say: |
      Some sums are settled all the same. Put any position of class P beside a game that Left
      wins. Why does Left still win?
    position: none
    id: why-p-changes-nothing
    ask: choice
    choices:
      - text: Left plays out the P part first, and then turns to the game.
        reply: Whoever starts in a P part loses it. Left should never be the one to open it.
      - text: A part in class P has no moves in it for either of the players.
        reply: It may have many, as the two squares had. What matters is who gets the last.
      - text: Left moves in the P part only to answer Right's moves there.
        right: true
        reply: The second player always has a reply there, so Left never runs out. A P part counts as **0**.

  - say: Who wins this board? Left starts. Pick your side, and keep places that only you can use.
    position: domineering 3x4
    claim: {class: R}
    ask: play
    as: choose
    hints:
      - Turn the 2 by 4 board over in your mind. Which player had the long side there?
    after: This board is in R, so the first move was no help to Left.

  - practice: {skill: classes, count: 3}

  - say: |
      **You can now** put a position into L, R, N or P, by playing it once with each player
      starting. You have also seen that classes are too coarse to add up.

      **Next:** "Hackenbush", which measures **how far** a player is ahead.
    position: none
