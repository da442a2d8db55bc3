format: battlemap-scenario/1
name: Flank March
system: urban-war
group: Breakout missions
summary: Cross the table and leave by the far edge as the enemy arrives piecemeal on your flank.
story: >-
  A column on foot is crossing the city when a picket spots it from a side street. More defenders are coming.
  The attacker must keep moving, and arrive with enough troops to matter.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
sides:
  - {side: blue, role: Attacker}
  - {side: orange, role: Defender}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
  - id: rout
    name: A routed defender
    choices: [{id: as-written, name: As written}, {id: ruling, name: Lets the attacker go}]
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: east, depth: 6, span: [18, 48]}
edges:
  - {id: exit, side: blue, kind: exit, edge: north}

limits:
  - {limit: points, side: orange, group: picket, most: 100, note: The rest are reinforcements.}
scenery:
  density: medium
  themes: [urban, ruins]
  favour: [road, rubble, barricade, walkway, water, fortification]
  needs:
    - {need: no-sight, between: [blue, orange]}
setup:
  - {step: terrain}
  - {step: choose, option: edge, by: blue}
  - {step: deploy, into: [blue, orange], group: picket}
rules:
  - rule: reinforcements
    side: orange
    text: >-
      Up to $points points may arrive as each turn from turn $turn begins, and all that remain must in turn
      $last_turn. They are placed in the defender's zone and can act at once.
    settings: {turn: 2, last_turn: 4, points: 100, zone: orange}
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
rulings:
  - The defender's zone is 6″ deep on the attacker's right, and runs 30″ from the exit edge.
