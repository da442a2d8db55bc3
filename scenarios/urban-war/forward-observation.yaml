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
  - rule: hidden-setup
    name: Hidden set-up
    text: >-
      Deploy a numbered counter for each model, and $dummies dummies, keeping the list secret. A counter takes no
      orders and moves up to $move″. When an enemy sees it, swap it for its model, or remove it if it is a dummy.
      A model revealed before it has acted takes an order for the current phase; one revealed as it moves is done
      for the turn. You may reveal your own unactivated counter for free. A dummy reveals nothing: own up to it
      first. Two dummies that see each other both go.
    settings: {dummies: 5, move: 6}
  - rule: fog
    name: Fog of war
    text: Nobody sees further than $range″.
    settings: {range: 18}
  - rule: voluntary-withdrawal
    name: Slipping away
    text: Once a side has revealed $revealed enemy models, not counting dummies, its own may leave by its edge.
    settings: {revealed: 5}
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
