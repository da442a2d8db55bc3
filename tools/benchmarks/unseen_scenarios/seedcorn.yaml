format: battlemap-scenario/1
name: Seedcorn
summary: Carry sacks from the broken wagons to your own barn.
story: The spring seed lies spilled along the ditch where the wagons overturned. There is enough to sow one village's fields, and two villages have come for it.
table: 36x30
points: 300
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
markers:
  - {kind: sack, name: Seed sack, token: true, at: [[4, 15], [11, 15], [18, 15], [25, 15], [32, 15]]}
rules:
  - {rule: loot, settings: {marker: sack}}
scenery: {density: medium-dense, themes: [wilds]}
turns: 7
endings:
  - {all: sack, inside: [blue, orange]}
scoring:
  - {each: sack, inside: own, points: 10}
  - {each: model, of: enemy, state: killed, points: 1, game_cap: 8}
