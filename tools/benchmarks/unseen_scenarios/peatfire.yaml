format: battlemap-scenario/1
name: Peat Fire
summary: The safe ground shrinks each turn. Be on it at the end.
story: The moor has been burning underground for a week, and tonight it breaks through. Only the rock in the middle will stay cool, and neither band means to share it.
table: 40x40
points: 300
zones:
  - {id: blue, side: blue, shape: strip, edge: west, depth: 6, length: 20}
  - {id: orange, side: orange, shape: strip, edge: east, depth: 6, length: 20}
  - {id: firm, kind: scoring, name: Firm ground, shape: circle, at: centre, radius: 18}
scenery: {density: medium, themes: [wilds]}
turns: 6
triggers:
  - name: The fire creeps in
    moment: turn-start
    first_turn: 2
    then: {do: resize, zone: firm, by: -2.5}
  - name: The crust gives way
    moment: turn-end
    first_turn: 2
    then: {do: hit, strength: 2 + turn, outside: firm}
scoring:
  - {each: model, of: own, inside: firm, unless: killed, cost: 1}
  - {each: model, of: enemy, state: killed, cost: 0.25}
