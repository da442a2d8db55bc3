format: battlemap-scenario/1
name: Spring Tide
summary: Have the stronger force on a shrinking sandbank when the tide is full.
story: Two gangs of cockle rakers have argued so long that the sea has come round behind them. There is room on the crown of the bank for only one.
rulebook: skirmish
table: 36x36
points: 300
zones:
  - {id: blue, side: blue, shape: strip, edge: west, depth: 6, length: 20}
  - {id: orange, side: orange, shape: strip, edge: east, depth: 6, length: 20}
  - {id: bank, kind: scoring, name: Dry sand, shape: circle, at: centre, radius: 17}
scenery: {density: medium, themes: [wilds, ruins]}
turns: 5
triggers:
  - name: The tide comes in
    moment: turn-start
    first_turn: 2
    then: {do: resize, zone: bank, by: -3}
  - name: Undertow
    moment: turn-end
    first_turn: 2
    then: {do: hit, strength: 2 + turn, outside: bank}
scoring:
  - {each: model, of: own, state: surviving, inside: bank, cost: 1}
