format: battlemap-scenario/1
name: Payroll in the Fog
summary: Five strongboxes lie along a wreck's trail. Carry them home to your corner.
story: >-
  The pay wagon lost its brakes on the quarry road and shed a month's wages across the moor. The marshals
  will be here when the fog lifts. Until then it belongs to whoever can carry it.

table: 36x36
points: 300
options:
  - {id: corner, name: Blue's corner, effect: turn, choices: [south-west, north-east]}
  - id: weather
    name: The fog
    choices: [{id: thick, name: Thick fog, roll: 1-3}, {id: thin, name: Thin fog, roll: 4-6}]
zones:
  - {id: blue, side: blue, shape: circle, at: [0, 0], radius: 14}
  - {id: orange, side: orange, shape: circle, at: [36, 36], radius: 14}
markers:
  - {kind: loot, name: Strongbox, at: [[8, 28], [13, 23], centre, [23, 13], [28, 8]], token: true}

scenery: {density: medium, themes: [wilds], emphasis: soft}
setup:
  - {step: terrain}
  - {step: roll, option: weather, dice: d6}
  - {step: roll-off, dice: d10}
  - {step: choose, option: corner, by: winner}
  - {step: deploy, into: [blue, orange], first: winner}
rules:
  - {rule: loot}
  - {rule: fog, settings: {range: 10}, when: {weather: thick}}
  - {rule: fog, settings: {range: 16}, when: {weather: thin}}

turns: 8
endings:
  - {all: loot, inside: [blue, orange]}
scoring:
  - {each: loot, inside: own, points: 5}
  - {each: model, of: enemy, state: killed, points: 1}
