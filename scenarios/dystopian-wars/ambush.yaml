format: battlemap-scenario/1
name: Ambush
system: dystopian-wars
group: Recon missions
summary: A small force strikes a larger one in passing, and must get away again.
story: >-
  A convoy of warships is steaming past a hidden squadron. The attacker is outgunned, so it should hit hard
  while the enemy is still in column and be gone before the reply.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue, role: Attacker, share: 75}
  - {side: orange, role: Defender}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, north]}
  - {id: points, name: Force point level, effect: points, choices: [400, 200, 250, 300, 350, 450, 500, 550, 600]}
zones:
  - {id: orange, side: orange, shape: circle, at: centre, radius: 12, fixed: true}
edges:
  - {id: entry, side: blue, kind: entry, edge: south}
facing:
  - {side: orange, at: centre, towards: east, fixed: true}

limits:
  - {limit: models, traits: large, most: 1, note: "There is no cap on small models, and no size is compulsory."}
  - {limit: models, traits: [massive, commodore], most: 0}
scenery: {method: x-cam, themes: [sea, land]}
setup:
  - {step: terrain}
  - {step: deploy, by: orange, into: orange, note: They all face east.}
  - {step: choose, option: edge, by: blue}
  - {step: rule, rule: lying-in-wait, by: blue}
  - {step: enter, by: blue, into: entry, note: Each squadron moves and fires as usual when it comes on.}
rules:
  - {rule: lying-in-wait, side: blue}
  - rule: free-withdrawal
    name: Hit and run
    side: blue
    text: Its models may sail off the table, and the enemy scores nothing for those that do.
  - rule: refuelling
    name: Leaving flyers
    text: The attacker's tiny flyers leave by the attacker's edge, and the defender's by any other.
    settings: {blue: own-edge, orange: other-edges}
  - {rule: tiny-flyers}
  - {rule: end-of-turn}

endings:
  - {any: force, of: either, state: off-table}
scoring:
  - {each: model, of: enemy, state: destroyed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed, exited], cost: 0.5}
  - {each: model, of: enemy, state: prize, cost: 2}
rulings:
  - >-
    The defender faces east, so the attacker enters from the south or north edge. Its models may withdraw by
    any edge.
  - >-
    The random terrain goes down first, so that none lands on the defender. The attacker's pieces may stand close
    to it, but not on it.
  - The game also ends if the defender has nothing left.
