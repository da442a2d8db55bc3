format: battlemap-scenario/1
name: Stray Balloon
summary: Keep more models under a drifting balloon than the enemy does.
story: A survey balloon has slipped its cable and is whispering a year's readings to anyone beneath it. Both crews run along below with their aerials up.
rulebook: skirmish
table: 48x36
points: 300
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: shadow, kind: scoring, name: Balloon's shadow, shape: circle, at: [10, 18], radius: 4}
markers:
  - {kind: pylon, name: Pylon, at: [44, 18]}
scenery: {density: medium, themes: [wilds]}
holding:
  - {of: shadow, most: models}
turns: 6
triggers:
  - name: The wind blows
    moment: turn-start
    first_turn: 2
    then: {do: move, zone: shadow, by: 5, towards: pylon}
scoring:
  - {each: shadow, state: occupied, points: 2, every_turn: true, first_turn: 2, last_turn: 4}
  - {each: shadow, state: occupied, points: 3, every_turn: true, first_turn: 5}
