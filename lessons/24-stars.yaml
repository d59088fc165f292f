format: 1
title: Stars and arrows
summary: Values that are no numbers, and how to compare any two games.
part: Games with two colours
explain: theory

steps:
  - say: |
      This lesson builds on "Outcome classes" and "Hackenbush".

      Either player may cut a **green** edge. Here is one, all alone.
    position: hackenbush 0-1:G
    claim: {class: N}
    explain: none
    ask: class
    after: |
      A number above 0 is in L, one below 0 is in R, and 0 is in P. So this edge is **no number**.

  - say: It still has a form. What is left after each player's move, and what is that worth?
    claim: {value: "*"}
    ask: options
    hints:
      - After the cut, nobody has a move. You know the value of that.
    after: |
      `{0|0}` is called **star**, and written `*`. It is a Nim heap of 1. A heap of 2 is `*2`,
      and so on.

  - say: What are two stars worth together? Play it out.
    position: hackenbush 0-1:G 0-2:G
    claim: {value: 0}
    ask: value
    hints:
      - Who wins if BLUE starts, and who if RED starts? Which value goes with that class?
    mistakes:
      "*2": That is one stalk of two edges, where a single cut can take both.
    after: "`* + * = 0`, just as with two equal Nim heaps."

  - say: |
      To **compare** G with H, play the **difference** G - H: G beside H with its colours swapped.
      In L, G > H. In R, G < H. In P, G = H. In N, they are **confused**: `G || H`.
    position: hackenbush 0-1:G
    ask: compare
    than: game 1/4
    hints:
      - The difference is a star beside a quarter of a move for RED. Can BLUE win by taking the star?
    after: Star is below every positive number, and above every negative one. Yet it is confused with 0.

  - say: Now a blue edge stands on the green one. Start with its options.
    position: hackenbush 0-1:G 1-2:B
    claim: {value: "^*", class: N}
    ask: options
    hints:
      - BLUE has two cuts. One leaves nothing, and the other leaves an edge that you know.
    after: Whoever starts cuts the green edge and wins. Still, only BLUE has a second choice.

  - say: Put a star beside it, and that choice begins to tell.
    position: hackenbush 0-1:G 1-2:B 0-3:G
    claim: {value: "^", class: L}
    explain: none
    ask: class
    hints:
      - Two green edges alone are lost for whoever starts. Who can spend a move without touching them?
    after: This position is above 0. Its value is called **up**, and written `↑`. Type it as `^`.

  - say: |
      Up's simplest form is `{0|*}`. It wins for Left, whoever starts. So how large is it?
    position: game ^
    ask: compare
    than: game 1/64
    hints:
      - In the difference, Right has 1/64 of a move to spare. How long can the moves in `↑` last?
    after: |
      `↑` is above 0, and below **every** positive number. Its negative, `{*|0}`, is **down**:
      `↓`, typed `v`.

  - say: Star is confused with 0. Is `↑` large enough to beat it? Star is its own negative.
    position: game ^
    ask: compare
    than: game *
    hints:
      - The difference is `↑` beside `*`. Right can turn the `↑` into a second star.
    after: So `↑ + *`, written `↑*`, is in N. That was the blue edge on the green one.

  - say: One up was too little. Here are two, and Right starts. Can Right still win?
    position: game ^ + game ^ + game * turn=right
    claim: {value: "^^*", class: L, winner: left}
    explain: none
    ask: class
    hints:
      - If Right takes the star, two ups are left. If Right turns an up into a star, the stars cancel.
    after: Two ups, written `⇑` or `^^`, are **greater** than star.

  - say: |
      A form can often be shortened. An option is **dominated** if the same player has one that is
      at least as good. Strike out such options here.
    position: game {0, -1, v | *, 1}
    claim: {value: "^"}
    ask: value
    hints:
      - Left likes the greater of two options, and Right the smaller. Is `*` smaller than 1?
    after: Left keeps 0 and Right keeps `*`, which leaves `{0|*}`.

  - say: |
      An option is **reversible** if the opponent has a reply that is at least as good for them
      as the start was. Expect that reply, and put your options from there in the option's place.
      Here, look at Left's move to `*`. Right's reply leaves 0, where Left has no option at all.
    position: game {0, * | 1*, ^}
    claim: {value: "^^*"}
    ask: value
    hints:
      - This game is above 0, so Right is glad to reply to 0. Then see which of Right's options is dominated.
    after: That leaves `{0|↑}`, which is the simplest form of `⇑*`.

  - say: Add up the arrows, and let the stars cancel. Left starts. Which side do you want?
    position: game ^ + game * + game v + game ^ + game *
    claim: {value: "^", class: L}
    ask: play
    as: choose
    after: The total was `↑`. No number could measure that lead, and it won the game.

  - practice: {skill: stars, count: 3}

  - say: |
      **You can now** compare any two games by playing their difference, shorten a form, and add up
      stars and arrows.

      **Next:** "Switches", where both players are in a hurry to move.
    position: none
