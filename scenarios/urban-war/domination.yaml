format: battlemap-scenario/1
name: Domination
system: urban-war
group: Capture missions
summary: Three to five objectives pay out at the end of every turn that you hold them.
story: >-
  Nobody needs this ground for good. Every minute at a terminal or a cache is a minute's worth stolen, so get
  there early and stay as long as you can.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
  - id: objectives
    name: Number of objectives
    choices: [{id: 3, roll: 1-3}, {id: 4, roll: 4-7}, {id: 5, roll: 8-10}]
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: middle, kind: placement, name: Objective area, shape: inset, margin: 12}
markers:
  - {kind: objective, at: [[14, 24], [24, 24], [34, 24]], example: true, fixed: true, when: {objectives: 3}}
  - {kind: objective, at: [[16, 16], [32, 16], [16, 32], [32, 32]], example: true, fixed: true, when: {objectives: 4}}
  - {kind: objective, at: [[16, 16], [32, 16], [24, 24], [16, 32], [32, 32]], example: true, fixed: true, when: {objectives: 5}}

scenery:
  density: medium-dense
  themes: [urban, ruins]
  favour: [ruin, building, wreck, rubble]
  needs:
    - {need: multi-level}
setup:
  - {step: terrain}
  - {step: roll, option: objectives, dice: d10}
  - {step: roll-off, dice: d10}
  - {step: place, what: objective, into: middle, apart: 8, first: winner, note: That keeps them 12″ from every edge.}
  - {step: roll-off, dice: d10}
  - {step: choose, option: edge, by: winner}
  - {step: deploy, into: [blue, orange], first: winner}
rules:
  - {rule: capturing-objectives}
  - {rule: break-point, settings: {percent: 66}}

endings:
  - {roll: d10, add_turn: true, needs: 12, first_turn: 6}
  - {any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {each: objective, state: occupied, points: 15, every_turn: true}
  - {each: model, of: own, state: surviving, cost: 1}
rulings:
  - An objective is held when it is occupied.
  - The objectives are 30 mm markers.
