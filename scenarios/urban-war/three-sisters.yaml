format: battlemap-scenario/1
name: Three Sisters
system: urban-war
group: Capture missions
summary: Hold three strongpoints in a row, where each one held lays a claim to its neighbour.
story: >-
  Three strongpoints command this district, and each overlooks the next. Take what you can hold, and keep the
  enemy out of the rest until the fighting dies down.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, north]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
markers:
  - kind: objective
    at: [[12, 24], [24, 24], [36, 24]]
    diameter: 6
    fixed: true
    terrain: {kind: fortification, cover: hard, diameter: 6}

scenery:
  density: medium
  themes: urban
  emphasis: soft
  note: The objectives are at most 8″ across, and are best if they give cover and some height.
setup:
  - {step: place, what: objective}
  - {step: terrain}
  - {step: roll-off, dice: d10}
  - {step: choose, option: edge, by: winner}
  - {step: deploy, into: [blue, orange], first: winner}
rules:
  - rule: capturing-objectives
    settings: {adjacent: [[1, 2], [2, 3]]}
  - {rule: break-point, settings: {percent: 66}}

endings:
  - {roll: d10, add_turn: true, needs: 12, first_turn: 6}
  - {any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {each: objective, state: occupied, points: 75}
  - {each: objective, state: adjacent-unoccupied, points: 50}
  - {each: objective, state: adjacent-contested, points: 25}
  - {each: model, of: own, state: surviving, cost: 1}
rulings:
  - >-
    The objectives are 6″ across, one in the centre and the others 12″ west and east of it. So the sides
    deploy south and north.
  - The centre is adjacent to both others; they are not adjacent to each other.
  - An objective scores at most once for each player.
