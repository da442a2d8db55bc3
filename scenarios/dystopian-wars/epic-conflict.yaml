format: battlemap-scenario/1
name: Epic Conflict
system: dystopian-wars
group: Strategic missions
summary: Six objectives and five ways to earn a goal. Two goals can end the battle.
story: >-
  There are five ways to get ahead in this battle and nobody can guard against them all. Watch which ones the
  enemy is working towards, and be ready to change your own.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue, role: Attacker}
  - {side: orange, role: Defender}
options:
  - {id: points, name: Force point level, effect: points, choices: [800, 600, 650, 700, 750, 850, 900, 950, 1000]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 12}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 12}
  - {id: blue-half, side: blue, kind: placement, name: Attacker's half, shape: outline, outline: [[0, 0], [72, 0], [72, 24], [0, 24]]}
  - {id: orange-half, side: orange, kind: placement, name: Defender's half, shape: outline, outline: [[0, 24], [72, 24], [72, 48], [0, 48]]}
markers:
  - {kind: objective, side: blue, at: [[36, 1], [18, 17], [54, 17]], diameter: 2, example: true}
  - {kind: objective, side: orange, at: [[36, 47], [18, 31], [54, 31]], diameter: 2, example: true}

limits:
  - {limit: models, traits: massive, most: 1}
scenery: {method: x-cam, themes: [sea, land]}
setup:
  - {step: terrain}
  - {step: place, what: objective, count: 3, into: [blue-half, orange-half], note: Each side's first must touch its own edge.}
  - {step: deploy, into: [blue, orange]}
rules:
  - {rule: boarded-objectives}
  - {rule: goals}
  - {rule: commodore-roll}
  - {rule: tiny-flyers}
  - {rule: end-of-turn}

turns: 6
endings:
  - {any: goal, of: own, count: 2, state: achieved, first_turn: 3, last_turn: 5}
  - {roll: d6, needs: 5, first_turn: 4, last_turn: 4}
  - {roll: d6, needs: 3, first_turn: 5, last_turn: 5}
scoring:
  - {each: model, of: enemy, state: destroyed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed], cost: 0.5}
  - {each: model, of: enemy, state: prize, cost: 2}
  - {each: goal, of: own, state: achieved, points: 100}
victory:
  - {given: {most: goal, of: own, state: achieved}}
rulings:
  - The sides deploy on the long edges, and each places its three objectives in its own half.
  - A goal counts only while it holds. A model is in a half if any of its hull is.
  - If squadrons tie as the costliest, any of them will do. A prize counts as destroyed.
  - Both sides can control one objective at once, one by its assault points and the other by its models.
