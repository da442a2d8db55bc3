format: battlemap-scenario/1
name: Juggernaut
system: urban-war
group: Demolition missions
summary: The attacker scores by blowing a giant robot tank’s tracks, the defender by getting it away, and both by kills.
story: >-
  Someone has woken a TROL, a siege engine the size of a house, and is driving it to the front. No rifle can
  scratch it. Somebody has to run alongside and fix a charge to each track by hand. By the quick rules it hides
  nobody, so shots pass through it.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
sides:
  - {side: blue, role: Attacker, sample: palace-guard}
  - {side: orange, role: Defender, sample: city-watch}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
  - id: trol
    name: TROL's length and width
    choices:
      - {id: 9x7, name: 9″ × 7″}
      - {id: 8x6, name: 8″ × 6″}
      - {id: 8x7, name: 8″ × 7″}
      - {id: 8x8, name: 8″ × 8″}
      - {id: 9x6, name: 9″ × 6″}
      - {id: 9x8, name: 9″ × 8″}
      - {id: 10x6, name: 10″ × 6″}
      - {id: 10x7, name: 10″ × 7″}
      - {id: 10x8, name: 10″ × 8″}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 8}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 8}
edges:
  - {id: exit, side: orange, kind: exit, name: TROL exit, edge: south}
vehicles:
  - {id: trol, name: TROL, side: orange, edge: north, base: "rect:9x7", height: 4, when: {trol: 9x7}}
  - {id: trol, name: TROL, side: orange, edge: north, base: "rect:8x6", height: 4, when: {trol: 8x6}}
  - {id: trol, name: TROL, side: orange, edge: north, base: "rect:8x7", height: 4, when: {trol: 8x7}}
  - {id: trol, name: TROL, side: orange, edge: north, base: "rect:8x8", height: 4, when: {trol: 8x8}}
  - {id: trol, name: TROL, side: orange, edge: north, base: "rect:9x6", height: 4, when: {trol: 9x6}}
  - {id: trol, name: TROL, side: orange, edge: north, base: "rect:9x8", height: 4, when: {trol: 9x8}}
  - {id: trol, name: TROL, side: orange, edge: north, base: "rect:10x6", height: 4, when: {trol: 10x6}}
  - {id: trol, name: TROL, side: orange, edge: north, base: "rect:10x7", height: 4, when: {trol: 10x7}}
  - {id: trol, name: TROL, side: orange, edge: north, base: "rect:10x8", height: 4, when: {trol: 10x8}}

scenery:
  density: light-medium
  themes: [fortified, ruins]
  favour: [barricade, fortification, crater, ruin, rubble]
  needs:
    - {need: routes, of: trol, count: 2}
setup:
  - {step: terrain}
  - {step: choose, option: edge, by: orange}
  - {step: place, by: orange, what: trol}
  - {step: roll-off, dice: d10}
  - {step: deploy, into: [blue, orange], first: chosen}
  - {step: initiative, by: blue}
rules:
  - {rule: trol, settings: {vehicle: trol, move: 6, strength: 8}}
  - {rule: trackbursters, side: blue, settings: {vehicle: trol}}
  - {rule: break-point, settings: {percent: 50}}

turns: 8
endings:
  - {any: trol, state: [immobilised, exited]}
  - {any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {side: blue, each: track, state: destroyed, points: 50}
  - {side: orange, points: 100, given: {any: trol, state: exited}}
  - {side: blue, points: 25, given: {any: force, of: orange, state: withdrawn}}
  - {side: orange, points: 50, given: [{any: force, of: blue, state: withdrawn}, {any: trol, state: mobile}]}
  - {side: orange, points: 25, given: [{any: force, of: blue, state: withdrawn}, {any: trol, state: immobilised}]}
  - {each: model, of: enemy, state: killed, cost: 1}
rulings:
  - >-
    The TROL is 9″ × 7″ by default, and 4″ tall. That is too long to fit within 8″ of an edge, so it starts
    with its rear on the defender's edge.
  - >-
    It pivots about its centre, and its swinging corners run models over too. If it is wedged with no 1″ move,
    it stays.
  - >-
    It has left when it reaches the exit edge, since getting wholly off would take every inch of its eight
    moves. We add that this ends the game.
  - >-
    A charge goes on the track nearer the model, cannot be defused, and explodes after the TROL's move in that
    same turn, even if that move takes it off the table.
  - >-
    A model that already touches the TROL may try a charge too. After a try it needs a follow-on action to move
    away.
