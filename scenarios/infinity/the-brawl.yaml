format: battlemap-scenario/1
name: The Brawl
system: infinity
summary: Three rounds of fighting over five consoles and a sealed room in the middle of the table.
story: >-
  Everything worth having is in or beside one locked room. Open it, fill it with your troops and connect the
  consoles. Kills count only inside, so drag the enemy in with you.
credit: Written by Trash Pander, with changes by WiseKensai. This follows version 0.2.

table: 48x48
options:
  - id: points
    name: Army points
    effect: points
    choices: [300, {id: 150, table: 24x32}, {id: 200, table: 32x48}, {id: 250, table: 32x48}, 400]
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 12, when: {points: [200, 250, 300, 400]}}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 12, when: {points: [200, 250, 300, 400]}}
  - {id: blue, side: blue, shape: strip, edge: south, depth: 8, when: {points: 150}}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 8, when: {points: 150}}
  - {id: room, kind: scoring, name: Objective Room, shape: box, at: centre, size: 8x8}
terrain:
  - id: objective-room
    name: Objective Room
    kind: room
    at: centre
    size: 8x8
    height: 12
    roof: false
    doors:
      - {at: [0, -4], width: 3, open: false}
      - {at: [4, 0], width: 3, open: false}
      - {at: [0, 4], width: 3, open: false}
      - {at: [-4, 0], width: 3, open: false}
markers:
  - {kind: console, name: Centre console, label: C, at: centre, diameter: 40mm}
  - {kind: console, name: North console, label: "N", at: centre, offset: [0, 6], diameter: 40mm}
  - {kind: console, name: East console, label: E, at: centre, offset: [6, 0], diameter: 40mm}
  - {kind: console, name: South console, label: S, at: centre, offset: [0, -6], diameter: 40mm}
  - {kind: console, name: West console, label: W, at: centre, offset: [-6, 0], diameter: 40mm}

scenery:
  density: dense
  themes: [urban, industrial]
  needs: [{need: clear, of: objective-room, within: 3}]
setup:
  - {step: place, what: [objective-room, console]}
  - {step: terrain}
  - {step: rule, rule: classified}
  - {step: roll-off, dice: d10}
  - {step: deploy, by: chosen, into: [blue, orange], note: The side that deploys first has the first turn.}
  - {step: deploy, by: loser, into: [blue, orange]}
  - {step: initiative, by: winner}
rules:
  - gates
  - dominate
  - null-states
  - shasvastii
  - baggage
  - carnage
  - consoles
  - specialists
  - tackle
  - classified
  - retreat
  - orders
  - silhouettes

turns: 3
endings:
  - {any: force, of: either, state: retreating, note: "That is tested as its own turn begins, and it plays that turn out."}
scoring:
  - {points: 1, given: {any: console, inside: room, state: connected-first}}
  - {points: 1, every_turn: true, given: {any: room, of: own, state: dominated}}
  - {points: 2, given: {most: console, state: connected}}
  - {points: 1, given: [{equal: console, state: connected}, {any: console, state: connected}]}
  - {points: 2, given: {most: trooper, of: enemy, state: killed, inside: room, by_cost: true}}
  - {each: classified-objective, of: own, state: achieved, points: 1}
rulings:
  - >-
    The size chart is lost. At 150 points the table is 24″ × 32″ with zones 8″ deep; at 200 or 250 it is 32″ × 48″, and
    at 300 or 400 it is 48″ × 48″, both with zones 12″ deep.
  - Gates are 3″ wide. Consoles are 40 mm across, and block neither movement nor sight.
  - >-
    The room's walls stop all sight into it or out of it, from any height. Between two troopers that are both outside,
    they count as 12″ high.
  - The winner of a roll-off says who deploys first, and that side has the first turn.
