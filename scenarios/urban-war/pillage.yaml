format: battlemap-scenario/1
name: Pillage
system: urban-war
group: Looting missions
summary: Five loot markers lie in the open. Carry as many as you can back to your corner.
story: >-
  Two foraging parties have found the same abandoned stores. There is not enough for both, and the crates are
  heavy: grab what you can and get it home.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
options:
  - {id: quarter, name: Blue's quarter, effect: turn, choices: [south-west, south-east, north-east, north-west]}
zones:
  - {id: blue, side: blue, shape: quarter, corner: south-west, depth: 6}
  - {id: orange, side: orange, shape: quarter, corner: north-east, depth: 6}
markers:
  - {kind: loot, name: Loot marker, at: [[24, 24], [12, 12], [36, 12], [12, 36], [36, 36]], token: true, fixed: true}

scenery: {density: medium, themes: [urban, industrial], favour: [rubble, crate]}
setup:
  - {step: terrain}
  - {step: place, what: loot}
  - {step: roll-off, dice: d10}
  - {step: choose, option: quarter, by: winner}
  - {step: deploy, into: [blue, orange], first: winner}
rules:
  - {rule: loot}
  - {rule: break-point, settings: {percent: 50}}

turns: 8
endings:
  - {all: loot, inside: [blue, orange]}
  - {any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {each: model, of: own, state: surviving, cost: 1}
  - {each: model, of: enemy, state: killed, cost: 0.5}
  - {each: loot, inside: own, points: 50}
rulings:
  - A quarter's zone is an L, the part of that quarter within 6″ of a table edge.
