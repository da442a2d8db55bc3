format: battlemap-scenario/1
name: Escape
system: urban-war
group: Breakout missions
summary: Storm an enemy camp, board its vehicle and drive away with everyone you can.
story: >-
  Cut off and out of time, the attacker has one way home: the transport parked in the enemy's camp. The
  defender would sooner burn it than see it go.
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
  - {id: blue, side: blue, shape: strip, edge: south, depth: 8}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 8}
  - {id: park, kind: placement, name: Vehicle area, shape: circle, at: [24, 48], radius: 6}
vehicles:
  - {id: vehicle, name: Escape vehicle, base: "rect:6x3", at: [24, 44]}

scenery:
  density: medium
  themes: [urban, ruins]
  favour: [ruin, road, rubble, barricade, walkway, water, fortification]
  needs:
    - {need: surrounded, of: vehicle, within: 12, kinds: [barricade, crate], note: They make a simple camp.}
setup:
  - {step: terrain}
  - {step: choose, option: edge, by: orange}
  - {step: place, by: orange, what: vehicle, into: park}
  - {step: roll-off, dice: d10}
  - {step: deploy, into: [blue, orange], first: winner}
rules:
  - {rule: escape-vehicle, settings: {vehicle: vehicle, toughness: 7, wounds: 4}}
  - {rule: break-point, settings: {percent: 50}}

turns: 8
endings:
  - {any: vehicle, state: [destroyed, escaped]}
  - when: {rout: as-written}
    any: force
    of: orange
    state: [withdrawn, wiped-out]
    note: >-
      As written, an attacker who routs the defender ends the game, scores nothing for models that have not driven
      off, and may well lose. The option “A routed defender” offers our ruling.
  - {when: {rout: as-written}, any: force, of: blue, state: [withdrawn, wiped-out]}
  - {when: {rout: ruling}, any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {side: blue, each: model, of: own, state: aboard, cost: 2, given: {any: vehicle, state: escaped}}
  - when: {rout: ruling}
    side: blue
    each: model
    of: own
    state: [on-table, aboard]
    cost: 2
    given:
      - {any: force, of: orange, state: [withdrawn, wiped-out]}
      - {none: vehicle, state: [destroyed, escaped]}
  - {side: blue, each: model, of: enemy, state: killed, cost: 0.5}
  - {side: orange, each: model, of: enemy, state: killed, cost: 2}
  - {side: orange, each: model, of: own, state: surviving, cost: 1}
victory:
  - winner: orange
    first_turn: 8
    given:
      - {none: model, of: blue, state: aboard}
      - {any: vehicle, state: intact}
      - {when: {rout: ruling}, none: force, of: orange, state: [withdrawn, wiped-out]}
rulings:
  - The vehicle is 6″ × 3″, and by default its centre is 4″ from the middle of the defender's edge.
  - Models aboard a destroyed vehicle are killed. Nobody gets out again.
  - An attacker with nobody left outside the vehicle takes no checks for withdrawal.
  - The escape may be declared in the turn that the first model boards.
