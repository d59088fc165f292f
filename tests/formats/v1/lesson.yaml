format: 1
id: sample
title: Every key of format 1
summary: One step of each kind.
author: The nimr project
explain: simplest
steps:
  - say: The gaps are {{gaps}}, with value {{value}}. {{mover}} moves, and {{winner}} wins.
    position: nimr rows=6 3/4 5/6 1/5 2/6 2/3 4/5
    claim: {winner: blue, value: 0, gaps: [0, 0, 3, 3, 0, 0], moves: [], loses: [D2-D3]}
    diagram: gaps
    show: [D2-D3]
  - id: mirror
    ask: move
    only: advance
    explain: pairs
    claim: {wins: [C5-C4]}
    hints:
      - What did RED's move break?
    mistakes:
      D6-D5: That makes the gaps differ even more.
    after: The winning moves are {{winning_moves}}.
  - ask: legal
  - ask: gaps
  - {position: nim 1 2 4, ask: all-moves, diagram: binary}
  - ask: binary
  - ask: value
  - ask: winner
  - position: nim 4 take=1,3,4
    claim: {heaps: 0..3, values: [0, 1, 0, 1], lost: [0, 2]}
    diagram: options
    ask: values
    heaps: 0..3
  - {ask: lost, heaps: 0..3, diagram: values}
  - say: Does the last move win?
    position: none
    ask: choice
    choices:
      - {text: No, reply: Only in misère play does it lose.}
      - {text: Yes, right: true}
  - say: Why does mirroring win?
    ask: text
  - {position: nim 2, ask: play, as: choose, opponent: perfect, goal: win}
  - practice: {skill: nim, count: 1}
  - practice: {like: "nim 9 7 take=1,3,4", count: 2}
