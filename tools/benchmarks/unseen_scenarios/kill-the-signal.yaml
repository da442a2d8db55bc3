format: battlemap-scenario/1
name: Kill the Signal
summary: Raiders must wreck three transmitters while a thin watch waits for its relief.
story: >-
  At midnight the station starts reading out the names of every rebel in the valley. Half the garrison is
  in the canteen down the road. Each minute that a transmitter stays on the air, more names get out.

table: 36x48
points: 300
sides:
  - {side: blue, role: Raiders}
  - {side: orange, role: Garrison}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 10}
  - {id: orange, side: orange, name: The compound, shape: box, at: [18, 32], size: 28x8}
  - {id: road, kind: reinforcement, side: orange, name: Canteen road, shape: strip, edge: north, depth: 4}
markers:
  - {kind: transmitter, name: Transmitter, at: [[6, 25], [30, 25], [18, 31]]}
limits:
  - {limit: models, side: orange, group: watch, least: 4, most: 4}

scenery: {density: medium-dense, themes: [industrial], needs: [{need: no-strongpoints}]}
setup:
  - {step: terrain}
  - {step: deploy, by: orange, group: watch, into: orange, count: 4}
  - {step: deploy, by: blue, into: blue}
  - {step: initiative, by: blue}
rules:
  - {rule: reinforcements, side: orange, settings: {turn: 2, zone: road, last_turn: 2}}
triggers:
  - name: Wreck a transmitter
    moment: uses
    place: transmitter
    side: blue
    once: marker
    roll: d6
    needs: 3
    then: [{do: score, points: 6}, {do: mark, each: transmitter, near: it, mark: wrecked}]

turns: 6
endings:
  - {all: transmitter, state: wrecked}
scoring:
  - {side: orange, each: transmitter, unless: wrecked, points: 2, every_turn: true, first_turn: 4}
  - {each: model, of: enemy, state: killed, points: 1}
