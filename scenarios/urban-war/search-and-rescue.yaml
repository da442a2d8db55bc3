format: battlemap-scenario/1
name: Search & Rescue
system: urban-war
group: Looting missions
summary: Carry ten scattered civilians to safety before the ruins fall on them.
story: >-
  People are still sheltering in a quarter that is coming down around them. Both sides want them out alive,
  each for its own reasons, and every turn another roof gives way.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
options:
  - {id: quarter, name: Blue's quarter, effect: turn, choices: [south-west, south-east, north-east, north-west]}
zones:
  - {id: blue, side: blue, shape: quarter, corner: south-west, depth: 6}
  - {id: orange, side: orange, shape: quarter, corner: north-east, depth: 6}
  - {id: inner, kind: placement, name: Civilian area, shape: inset, margin: 6}
spots:
  - {id: centre, name: Scatter point, at: centre, scatter: 2d10}
markers:
  - {kind: civilian, count: 10, token: true}

scenery: {density: medium, themes: [ruins, slum], favour: [ruin, rubble, wreck]}
setup:
  - {step: terrain}
  - step: scatter
    what: civilian
    spot: centre
    into: inner
    note: Number them 1 to 10. One that lands on impassable terrain goes to its nearest edge.
  - {step: roll-off, dice: d10}
  - {step: choose, option: quarter, by: winner}
  - {step: deploy, into: [blue, orange], first: winner}
rules:
  - {rule: loot, settings: {marker: civilian}, note: The civilians are carried as loot.}
  - {rule: urban-decay, settings: {marker: civilian, first_turn: 2, dice: d10, strength: 6}}
  - {rule: break-point, settings: {percent: 50}}

turns: 8
endings:
  - {all: civilian, inside: [blue, orange], note: Those already lost do not count.}
  - {any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {each: model, of: own, state: surviving, cost: 1}
  - {each: model, of: enemy, state: killed, cost: 0.5}
  - {each: civilian, inside: own, points: 50}
rulings:
  - A quarter's zone is an L, the part of that quarter within 6″ of a table edge.
  - Zones are chosen after the scatter, so roll again for any civilian that lands within 6″ of any edge.
