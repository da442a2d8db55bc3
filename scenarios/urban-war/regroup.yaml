format: battlemap-scenario/1
name: Regroup
system: urban-war
group: Breakout missions
summary: Both forces start scattered and mixed together, and each must get back to its own edge.
story: >-
  The battle has dissolved into a maze of alleys, with friend and foe round every corner. Both commanders have
  sounded the recall, and most of their troops are on the wrong side of the enemy.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
edges:
  - {id: blue-exit, side: blue, kind: exit, edge: south}
  - {id: orange-exit, side: orange, kind: exit, edge: north}
spots:
  - {id: blue, side: blue, at: [24, 32], scatter: 2d10}
  - {id: orange, side: orange, at: [24, 16], scatter: 2d10}

scenery:
  density: very-dense
  themes: [urban, ruins]
  favour: [building, walkway, ruin, barricade, fortification]
  needs:
    - {need: multi-level}
    - {need: short-lanes}
setup:
  - {step: terrain}
  - {step: roll-off, dice: d10}
  - {step: choose, option: edge, by: chosen, note: Whoever picks also scatters first.}
  - {step: scatter, spot: [blue, orange], first: winner}
rules:
  - rule: scattered-deployment
    name: Scattered
    text: >-
      A model that lands on impassable terrain goes to its nearest edge, and one that lands touching an enemy
      starts in close combat. Drop Troopers and Hydras scatter like everyone else. A weapon team's gunner lands
      with one loader touching; further loaders scatter alone. Neither side has a break point.
    settings: {special_deployment: false, loaders_with_gunner: 1}

turns: 8
endings:
  - {any: force, of: either, state: [wiped-out, exited]}
scoring:
  - {each: model, of: own, state: exited, cost: 2}
  - {each: model, of: enemy, state: killed, cost: 1}
rulings:
  - A weapon team's gunner is its costliest model.
