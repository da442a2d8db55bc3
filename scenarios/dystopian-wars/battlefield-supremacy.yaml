format: battlemap-scenario/1
name: Battlefield Supremacy
system: dystopian-wars
group: Control missions
summary: A full fleet battle from opposite corners, with a bonus for each square of the table held.
story: >-
  Both powers have brought everything that floats, rolls or flies. Sinking the enemy is only half the work:
  when the smoke clears, the sea lanes belong to whoever is alone in them.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue, role: Attacker}
  - {side: orange, role: Defender}
options:
  - {id: points, name: Force point level, effect: points, choices: [1200, 1000, 1050, 1100, 1150, 1250, 1300, 1350, 1400, 1600]}
zones:
  - {id: blue, side: blue, shape: outline, outline: [[0, 0], [36, 48], [0, 48]]}
  - {id: orange, side: orange, shape: outline, outline: [[72, 48], [36, 0], [72, 0]]}
  - {id: square-1, kind: scoring, name: Square 1, shape: outline, outline: [[0, 0], [24, 0], [24, 24], [0, 24]]}
  - {id: square-2, kind: scoring, name: Square 2, shape: outline, outline: [[24, 0], [48, 0], [48, 24], [24, 24]]}
  - {id: square-3, kind: scoring, name: Square 3, shape: outline, outline: [[48, 0], [72, 0], [72, 24], [48, 24]]}
  - {id: square-4, kind: scoring, name: Square 4, shape: outline, outline: [[0, 24], [24, 24], [24, 48], [0, 48]]}
  - {id: square-5, kind: scoring, name: Square 5, shape: outline, outline: [[24, 24], [48, 24], [48, 48], [24, 48]]}
  - {id: square-6, kind: scoring, name: Square 6, shape: outline, outline: [[48, 24], [72, 24], [72, 48], [48, 48]]}

scenery: {method: x-cam, themes: [sea, land]}
setup:
  - {step: terrain}
  - {step: deploy, into: [blue, orange]}
rules:
  - rule: sole-presence
    name: Holding squares
    text: The six squares are scoring zones. A side controls one if every active, unbroken model there is its own.
  - {rule: end-of-turn}

turns: 4
endings:
  - {any: force, of: either, state: off-table}
scoring:
  - {each: model, of: enemy, state: destroyed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed], cost: 0.5}
  - {each: model, of: enemy, state: prize, cost: 2}
  - {each: scoring-zone, of: own, state: controlled, points: 100}
rulings:
  - The triangles are in the north-west and south-east corners.
  - A model is in the square that holds its centre.
  - The campaign's Grudge Match is this mission at 1,600 points.
  - A model that the players mark as shocked or panicked is not active and unbroken.
