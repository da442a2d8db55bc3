format: battlemap-scenario/1
name: Recon
system: urban-war
group: Scout missions
summary: Get close enough to three guarded positions to learn what is in them.
story: >-
  Headquarters wants eyes on three enemy posts. The attacker need not take them, only get a good look. The
  defender's sentries have to keep the scouts at a distance until help comes up.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
sides:
  - {side: blue, role: Attacker}
  - {side: orange, role: Defender}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: sentries, side: orange, name: Sentries, shape: around, of: objective, within: 6}
  - {id: band, kind: placement, name: Objective area, shape: strip, edge: north, gap: 12, depth: 6}
markers:
  - kind: objective
    at: [[12, 33], [24, 33], [36, 33]]
    terrain: {kind: room, size: 4x4, doors: [{at: [0, -2]}, {at: [0, 2]}]}

limits:
  - {limit: points, side: orange, group: sentries, most: 100}
scenery:
  density: light-medium
  themes: ruins
  favour: [ruin, wreck, rubble]
  needs:
    - {need: watched, of: objective}
setup:
  - {step: terrain}
  - {step: choose, option: edge, by: orange}
  - {step: place, by: orange, what: objective, into: band, apart: 6}
  - {step: deploy, by: orange, group: sentries, into: sentries}
  - {step: deploy, into: [blue, orange]}
rules:
  - {rule: scouting, side: blue, settings: {marker: objective, range: 12}}
  - {rule: sentries, side: orange, settings: {marker: objective, within: 6}}
  - rule: break-point
    settings: {percent: 50, sentries_stay: true}
    note: Sentries are left out of the count. If the defender withdraws they stay, and the game goes on.

turns: 6
endings:
  - {any: force, of: blue, state: withdrawn}
  - {any: force, of: either, state: wiped-out}
scoring:
  - {each: model, of: own, state: surviving, cost: 1}
  - {side: blue, each: objective, state: discovered, points: 100}
  - {side: orange, each: objective, state: undiscovered, points: 100}
rulings:
  - >-
    The objectives are rooms with doors, 4″ × 4″. By default their centres are 12″ apart and 15″ from the
    defender's edge.
  - >-
    Scouting takes the whole action, so the model does not move in it. Range and sight are to any part of the
    objective. To enter is to have any of the base inside, and the roof does not count.
  - Once the sentries are posted, the attacker deploys first.
