format: battlemap-scenario/1
name: Running the Gauntlet
system: dystopian-wars
group: Strategic missions
summary: Get one capital ship off the far edge as the enemy closes from both sides.
story: >-
  The big ships are needed elsewhere, and the short way there runs through hostile water. If even one of them
  gets through, the rest of the fleet will have done its job.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue, role: Attacker, sample: ironclad-squadron}
  - {side: orange, role: Defender, sample: sky-squadron}
options:
  - {id: points, name: Force point level, effect: points, choices: [800, 600, 650, 700, 750, 850, 900, 950, 1000]}
zones:
  - {id: blue, side: blue, shape: circle, at: centre, radius: 12}
edges:
  - {id: south, side: orange, kind: entry, edge: south, span: [48, 72]}
  - {id: north, side: orange, kind: entry, edge: north, span: [48, 72]}
  - {id: destination, side: blue, kind: exit, name: Destination, edge: east}

limits:
  - {limit: models, traits: massive, most: 1}
  - {limit: models, side: blue, traits: [large, massive], without: flyer, least: 1}
  - {limit: models, side: orange, traits: [large, massive], most: 1}
scenery: {method: x-cam, themes: [sea, land]}
setup:
  - {step: terrain}
  - {step: deploy, by: blue, into: blue}
  - {step: enter, by: orange, into: [south, north], random: true, note: Roll for each squadron when it activates.}
rules:
  - {rule: breakout, side: blue}
  - {rule: commodore-roll}
  - {rule: tiny-flyers}
  - {rule: end-of-turn}

endings:
  - {any: model, of: blue, traits: [large, massive], without: flyer, state: exited}
  - {none: model, of: blue, traits: [large, massive], without: flyer, state: on-table}
scoring:
  - {each: model, of: enemy, state: destroyed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed], cost: 0.5}
  - {each: model, of: enemy, state: prize, cost: 2}
victory:
  - {winner: blue, given: {any: model, of: blue, traits: [large, massive], state: exited}}
  - {winner: orange}
rulings:
  - The attacker's circle is 24″ across, because a radius of 24″ would span the table.
  - >-
    Any of the attacker's models may leave by the east edge. A Large or Massive flyer that does so wins the game
    for it, but does not end it.
