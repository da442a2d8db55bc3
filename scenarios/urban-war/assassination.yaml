format: battlemap-scenario/1
name: Assassination
system: urban-war
group: Headhunting missions
summary: The defender's leader is caught mid-table with a small bodyguard, and help is on its way.
story: >-
  An officer has strayed from the main body with only a few guards. The attacker has one chance at the kill
  before the escort closes up. The defender gains most by standing firm.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
sides:
  - {side: blue, role: Attacker, sample: city-watch}
  - {side: orange, role: Defender, sample: palace-guard}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
  - {id: bodyguard, name: Bodyguard rule, choices: ["on", "off"]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: centre, side: orange, name: Leader and bodyguard, shape: circle, at: centre, radius: 6, fixed: true}

limits:
  - {limit: points, side: orange, group: bodyguard, most: 75}
scenery:
  density: medium
  themes: urban
  needs:
    - {need: screened, of: centre}
setup:
  - {step: terrain}
  - {step: choose, option: edge, by: orange}
  - {step: deploy, by: orange, group: leader, into: centre}
  - {step: deploy, by: orange, group: bodyguard, into: centre}
  - {step: deploy, into: [blue, orange], first: blue}
rules:
  - {rule: bodyguard, side: orange, when: {bodyguard: "on"}, note: The leader is the protected model.}
  - {rule: break-point, side: blue, settings: {percent: 50}, note: The defender never checks while its leader lives.}

turns: 8
endings:
  - {any: leader, of: orange, state: killed}
  - {any: force, of: blue, state: withdrawn}
  - {any: force, of: either, state: wiped-out}
scoring:
  - {each: model, of: own, state: surviving, cost: 1}
  - {side: blue, points: 150, given: {any: leader, of: orange, state: killed}}
  - {side: orange, points: 75, given: {any: leader, of: orange, state: surviving}}
  - {side: orange, points: 75, given: {any: leader, of: orange, inside: centre}}
rulings:
  - The pack's common Bodyguard rule is an option here, and is on by default.
