format: battlemap-scenario/1
name: Blaze of Glory
system: urban-war
group: Last stand missions
summary: An outnumbered rearguard sells itself dearly, and the attacker is paid for speed.
story: >-
  The rearguard knows that nobody is coming. All that it can do is make the enemy pay, and make it take too
  long. The attacker has the numbers, and needs a quick finish.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
sides:
  - {side: blue, role: Attacker, points: 300}
  - {side: orange, role: Defender, points: 170}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}

scenery:
  density: medium
  themes: ruins
  favour: [ruin, wreck, rubble, walkway, crater]
  needs:
    - {need: no-strongpoints}
setup:
  - {step: terrain}
  - {step: choose, option: edge, by: blue}
  - {step: deploy, by: blue, into: blue}
  - {step: deploy, by: orange, into: orange}
rules:
  - {rule: break-point, side: blue, settings: {percent: 50}, note: The defender never checks.}

endings:
  - {any: force, of: blue, state: withdrawn}
  - {any: force, of: either, state: wiped-out}
scoring:
  - {side: orange, each: model, of: enemy, state: killed, cost: 1}
  - {side: blue, each: model, of: enemy, state: killed, cost: 2, last_turn: 5}
  - {side: blue, each: model, of: enemy, state: killed, cost: 1, first_turn: 6, last_turn: 6}
  - {side: blue, each: model, of: enemy, state: killed, cost: 0.5, first_turn: 7}
victory:
  - {winner: orange, given: {any: force, of: blue, state: withdrawn}}
rulings:
  - The text skips a game that ends in turn 6 exactly. The attacker then scores plain cost for each kill.
