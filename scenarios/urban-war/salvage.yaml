format: battlemap-scenario/1
name: Salvage
system: urban-war
group: Looting missions
summary: Search face-down markers for hidden stashes, some of them false, and bring the real ones home.
story: >-
  The front has moved, and both sides' private hoards now lie in no man's land. You know where you hid yours.
  You can only guess about theirs.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: inner, kind: placement, name: Marker area, shape: inset, margin: 6}
markers:
  - {kind: loot, name: Loot marker, token: true}

scenery: {density: medium, themes: [urban, ruins, fortified], favour: [wall, ruin, barricade, fortification]}
setup:
  - {step: terrain}
  - {step: rule, rule: false-leads}
  - {step: roll-off, dice: d10}
  - {step: place, what: loot, into: inner, apart: 6, first: chosen, note: Markers go face down. Discard any that will not fit.}
  - {step: roll-off, dice: d10}
  - {step: choose, option: edge, by: winner}
  - {step: deploy, into: [blue, orange], first: winner}
rules:
  - {rule: false-leads, settings: {marker: loot, dice: d10, divisor: 3, decoys: 2}}
  - {rule: loot}
  - {rule: break-point, settings: {percent: 50}}

turns: 8
endings:
  - {all: loot, inside: [blue, orange], note: False leads do not count.}
  - {any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {each: model, of: own, state: surviving, cost: 1}
  - {each: model, of: enemy, state: killed, cost: 0.5}
  - {each: loot, inside: own, points: 40}
rulings:
  - Players know which of their own markers are false.
  - >-
    A model that cannot carry may still turn a marker over. Real loot then stays where it is, face up.
