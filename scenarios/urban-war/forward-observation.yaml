format: battlemap-scenario/1
name: Forward Observation
system: urban-war
group: Scout missions
summary: Two patrols of hidden counters and dummies try to spot each other in the fog.
story: >-
  Two skirmish lines are feeling their way towards each other through the murk. Kills count for nothing here.
  Learn who is out there, and show as little of yourself as you can.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 8}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 8}
edges:
  - {id: blue-exit, side: blue, kind: exit, edge: south}
  - {id: orange-exit, side: orange, kind: exit, edge: north}

limits:
  - {limit: base, base: 30mm, note: Go by the base that the model was sold with.}
scenery:
  density: dense
  themes: [urban, ruins]
  needs:
    - {need: short-lanes}
    - {need: no-strongpoints}
setup:
  - {step: terrain}
  - {step: rule, rule: hidden-setup}
  - {step: roll-off, dice: d10}
  - {step: choose, option: edge, by: winner}
  - {step: deploy, into: [blue, orange], first: chosen}
rules:
  - {rule: hidden-setup, settings: {dummies: 5, move: 6}}
  - {rule: fog, settings: {range: 18}}
  - {rule: voluntary-withdrawal, settings: {revealed: 5}}
  - {rule: break-point, settings: {percent: 50}}

turns: 6
endings:
  - {any: force, of: either, state: [withdrawn, exited]}
  - {all: model, of: either, state: revealed}
scoring:
  - {each: model, of: enemy, state: revealed, cost: 1}
rulings:
  - A counter sees and is seen as a 30 mm model 1.25″ tall.
  - >-
    A counter that is seen as it moves stops there. If you play with phases, counters move in the Snap-fire
    phase.
  - >-
    Each side declares its total points. A side that checks against withdrawal names the best Command among
    its counters, and not whose it is. Dummies alone do not keep a side in the game.
