format: battlemap-scenario/1
name: Bug Hunt
system: urban-war
group: Scout missions
summary: Five of nine face-down counters are listening devices, and only the defender knows which.
story: >-
  The enemy has been hearing too much. The attacker must sweep the district, rooftop by rooftop, for hidden
  microphones, while the defender guards the real ones and makes a show of guarding the rest.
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
markers:
  - kind: counter
    at: [[8, 8], [24, 8], [40, 8], [8, 24], [24, 24], [40, 24], [8, 40], [24, 40], [40, 40]]
    fixed: true

scenery:
  density: medium-dense
  themes: [urban, ruins]
  favour: [ruin, building, wreck, rubble]
  needs:
    - {need: multi-level}
setup:
  - {step: terrain}
  - {step: place, what: counter, note: "Shuffle them face down, and put each above ground if a model can still reach it."}
  - {step: rule, rule: listening-devices, by: orange, count: 4, note: It looks at four counters of its choice.}
  - {step: choose, option: edge, by: orange}
  - {step: roll-off, dice: d10}
  - {step: deploy, into: [blue, orange], first: chosen}
  - {step: rule, rule: listening-devices, by: orange, count: 5, note: Now it looks at the other five.}
rules:
  - {rule: listening-devices, side: blue, settings: {marker: counter, real: 5, blank: 4}}
  - {rule: break-point, settings: {percent: 50}}

endings:
  - {all: device, state: destroyed}
  - {any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {each: model, of: own, state: surviving, cost: 1}
  - {each: model, of: enemy, state: killed, cost: 0.5}
  - {side: blue, each: device, state: destroyed, points: 50}
  - {side: orange, each: device, state: intact, points: 50}
rulings:
  - The counters are 16″ apart and 8″ from the edges, each moved to the nearest place that a model can reach.
  - >-
    A counter goes up to 4″ from its place to get above the ground. To inspect it, a model must be on its
    level.
