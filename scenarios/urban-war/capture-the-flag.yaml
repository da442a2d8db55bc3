format: battlemap-scenario/1
name: Capture the Flag
system: urban-war
group: Looting missions
summary: Raid the enemy's fortification for its flag while keeping your own at home.
story: >-
  Each side has marched out to rob the other's camp on the same night. Split your strength with care: whoever
  goes raiding is not at home.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: blue-fort, side: blue, kind: scoring, name: Blue fortification, shape: box, at: [24, 3], size: 6x4}
  - {id: orange-fort, side: orange, kind: scoring, name: Orange fortification, shape: box, at: [24, 45], size: 6x4}
terrain:
  - {id: blue-fortification, side: blue, kind: fortification, at: [24, 3], size: 6x4}
  - {id: orange-fortification, side: orange, kind: fortification, at: [24, 45], size: 6x4}
markers:
  - {kind: flag, name: Blue flag, label: F, side: blue, at: [24, 3], token: true}
  - {kind: flag, name: Orange flag, label: F, side: orange, at: [24, 45], token: true}

scenery: {density: medium, themes: [urban, industrial], favour: [rubble, crate]}
setup:
  - {step: terrain}
  - {step: roll-off, dice: d10}
  - {step: choose, option: edge, by: winner}
  - {step: place, what: [blue-fortification, orange-fortification], into: [blue, orange], note: "Each goes in its own side’s zone, with that side’s flag inside."}
  - {step: deploy, into: [blue, orange], first: winner}
rules:
  - {rule: loot, settings: {marker: flag}, note: The flags are loot.}
  - {rule: break-point, settings: {percent: 66}}

turns: 8
endings:
  - {all: flag, inside: blue-fort}
  - {all: flag, inside: orange-fort}
  - {any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {each: model, of: own, state: surviving, cost: 1}
  - {each: model, of: enemy, state: killed, cost: 0.5}
  - {side: blue, each: flag, inside: blue-fort, points: 100}
  - {side: orange, each: flag, inside: orange-fort, points: 100}
rulings:
  - The fortifications are 6″ × 4″, and by default stand in the middle of their zones.
  - To capture both flags is to have both in your own fortification.
