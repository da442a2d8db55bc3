format: battlemap-scenario/1
name: $name
summary: For one player. Hold the beacon against wave after wave, with the computer as the horde.

table: $table
points: 300
sides:
  - {side: blue, role: Garrison}
  - {side: orange, role: Horde, share: 50}
# Places are [east, north], in inches from the south-west corner.
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: $depth}
  - {id: orange, side: orange, shape: strip, edge: north, depth: $depth}
markers:
  - {kind: beacon, at: centre}

holding:
  - {of: beacon, within: $reach, most: models}
# A model is written as in a force file. With `range: 0` it has no gun.
triggers:
  - name: Another wave
    moment: turn-start
    first_turn: 2
    then:
      do: table
      roll: d6
      rows:
        - {roll: 1, name: A lull}
        - {roll: 2-5, name: Runners, then: {do: bring-on, side: orange, count: d3, models: {name: Runner, move: 6, range: 0, cost: 10}}}
        - {roll: 6, name: A brute, then: {do: bring-on, side: orange, models: {name: Brute, range: 0, strength: 6, wounds: 3, cost: 40}}}

turns: 6
endings:
  - {any: force, of: blue, state: wiped-out}
scoring:
  - {each: beacon, state: occupied, points: 1, every_turn: true, first_turn: 2}
