format: battlemap-scenario/1
name: Vendetta
system: urban-war
group: Standard missions
summary: A straight fight in which each side has secretly marked two enemies for death.
story: >-
  These two patrols have met before, and both remember the faces. Hurt the enemy all you can, but above all
  settle the score with the two you came for.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 8}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 8}

scenery: {density: medium, themes: urban}
setup:
  - {step: terrain}
  - {step: rule, rule: secret-targets}
  - {step: roll-off, dice: d10}
  - {step: choose, option: edge, by: winner}
  - {step: deploy, into: [blue, orange], first: winner}
rules:
  - {rule: secret-targets, name: An eye for an eye, settings: {count: 2, blind: true}}
  - {rule: break-point, settings: {percent: 66}}

turns: 8
endings:
  - {any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {each: model, of: own, state: surviving, cost: 1}
  - {each: model, of: enemy, state: killed, cost: 0.5}
  - {each: model, of: enemy, traits: target, state: killed, cost: 2}
rulings:
  - A target's double cost comes on top of the half for any kill.
  - >-
    A target is shown when it is killed, and all of them when the game ends.
