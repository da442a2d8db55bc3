format: battlemap-scenario/1
name: Breakthrough
system: urban-war
group: Breakout missions
summary: Fight through the enemy line and leave by the edge behind it.
story: >-
  The raid is over, but the way home is blocked. The attacker has no need to win the firefight, only to get
  past it; the defender has to stop every runner.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
sides:
  - {side: blue, role: Attacker, sample: rough-riders}
  - {side: orange, role: Defender}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
  - id: rout
    name: A routed defender
    choices: [{id: as-written, name: As written}, {id: ruling, name: Lets the attacker go}]
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 8}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 8}
edges:
  - {id: exit, side: blue, kind: exit, edge: north}

scenery:
  density: medium
  themes: [urban, ruins]
  favour: [ruin, road, rubble, barricade, walkway, water, fortification]
setup:
  - {step: terrain}
  - {step: roll-off, dice: d10}
  - {step: choose, option: edge, by: winner}
  - {step: deploy, into: [blue, orange], first: chosen}
rules:
  - {rule: break-point, settings: {percent: 50}}

turns: 8
endings:
  - {any: force, of: blue, state: exited}
  - when: {rout: as-written}
    any: force
    of: orange
    state: [withdrawn, wiped-out]
    note: >-
      As written, an attacker who routs the defender ends the game, scores nothing for models still on the table, and
      may well lose. The option “A routed defender” offers our ruling.
  - {when: {rout: as-written}, any: force, of: blue, state: [withdrawn, wiped-out]}
  - {when: {rout: ruling}, any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {side: blue, each: model, of: own, state: exited, cost: 2}
  - when: {rout: ruling}
    side: blue
    each: model
    of: own
    state: on-table
    cost: 2
    given: {any: force, of: orange, state: [withdrawn, wiped-out]}
  - {side: blue, each: model, of: enemy, state: killed, cost: 1}
  - {side: orange, each: model, of: enemy, state: killed, cost: 2}
  - {side: orange, each: model, of: own, state: surviving, cost: 1}
