format: battlemap-scenario/1
name: Killing Jar
system: urban-war
group: Breakout missions
summary: Run the length of a canyon while heavy weapons fire down from both cliffs.
story: >-
  The column has marched into a trap: sheer walls on both hands, guns along the top and infantry across the
  road. There is little to hide behind, so the choice is to charge or to run.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
sides:
  - {side: blue, role: Attacker, sample: rough-riders}
  - {side: orange, role: Defender}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, north]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6, span: [12, 36]}
  - {id: orange, side: orange, name: Central zone, shape: strip, edge: north, depth: 6, span: [12, 36]}
  - {id: left, side: orange, name: Support zone, shape: outline, outline: [[0, 18], [12, 18], [12, 48], [0, 48]], level: 6}
  - {id: right, side: orange, name: Support zone, shape: outline, outline: [[36, 18], [48, 18], [48, 48], [36, 48]], level: 6}
edges:
  - {id: exit, side: blue, kind: exit, edge: north, span: [12, 36]}
terrain:
  - {id: west-cliff, kind: cliff, height: 6, outline: [[0, 0], [12, 0], [12, 48], [0, 48]], fixed: true}
  - {id: east-cliff, kind: cliff, height: 6, outline: [[36, 0], [48, 0], [48, 48], [36, 48]], fixed: true}

limits:
  - limit: points
    side: orange
    traits: support
    least: 150
    note: >-
      These are light or heavy support weapons, or clear proxies. Syntha count Loadout II Teratosynths and
      either kind of Macrosynth; Koralon count Stingers, Larvan Leaders and Loadout II Broodmasters.
scenery:
  density: light
  themes: [urban, ruins]
  needs:
    - {need: light-cover}
setup:
  - {step: terrain}
  - {step: roll-off, dice: d10}
  - step: deploy
    into: [blue, orange, left, right]
    first: chosen
    note: Only the defender's support weapons go on the cliffs, at least one on each.
rules:
  - rule: support-zones
    name: Support zones
    side: orange
    text: Support weapons deploy on the cliffs, at least $least on each. Everyone else deploys in the central zone.
    settings: {trait: support, zones: [left, right], least: 1}
  - {rule: break-point, side: orange, settings: {percent: 50}, note: The attacker never checks.}

turns: 8
endings:
  - {any: force, of: blue, state: exited}
  - {any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {side: blue, each: model, of: own, state: exited, cost: 2}
  - {side: blue, each: model, of: own, state: on-table, cost: 2, given: {any: force, of: orange, state: withdrawn}}
  - {side: blue, each: model, of: enemy, state: killed, cost: 0.5}
  - {side: orange, each: model, of: enemy, state: killed, cost: 2}
rulings:
  - The cliffs are 12″ wide and 6″ high, with no way up or down. The attacker starts and exits between them.
  - The zones on the ground are 6″ deep. Each support zone is the 30″ of cliff top nearest the exit.
  - A weapon team is one support weapon, and all its crew go on the cliff.
  - A defender that is wiped out has not withdrawn, so attackers still on the table do not count as escaped.
