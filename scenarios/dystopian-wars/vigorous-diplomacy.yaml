format: battlemap-scenario/1
name: Vigorous Diplomacy
system: dystopian-wars
group: Recon missions
summary: Three or four rival delegations fight round a neutral stronghold that shoots at them all.
story: >-
  Several powers have sent envoys to the same neutral fort, each with a squadron at his back. The commandant has
  shut the gates. He will talk to whoever is left, and fire on anyone who comes too near.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue}
  - {side: orange}
  - {side: green}
  - {side: purple, when: {players: 4}}
options:
  - {id: players, choices: [4, 3]}
  - {id: points, name: Force point level, effect: points, choices: [400, 200, 250, 300, 350, 450, 500, 550, 600]}
zones:
  - {id: blue, side: blue, shape: corner, corner: south-west, size: 8x8}
  - {id: orange, side: orange, shape: corner, corner: north-east, size: 8x8}
  - {id: green, side: green, shape: corner, corner: north-west, size: 8x8}
  - {id: purple, side: purple, shape: corner, corner: south-east, size: 8x8, when: {players: 4}}
markers:
  - {kind: stronghold, at: centre, diameter: 3, terrain: {kind: island, name: Island, diameter: 8}}

limits:
  - {limit: models, traits: large, most: 1, note: "There is no cap on small models, and no size is compulsory."}
  - {limit: models, traits: [massive, commodore], most: 0}
scenery: {method: x-cam, themes: [sea, land], forbid: [island, hill]}
setup:
  - {step: place, what: stronghold}
  - {step: terrain}
  - {step: deploy}
rules:
  - {rule: neutral-stronghold}
  - rule: scanning
    name: Experimental radar
    text: >-
      A model may turn any of its primary or secondary attack dice to scanning the stronghold. That is an attack,
      but does no harm. Hits that reach its DR are a partial scan, and its CR a full one. Each side scores once.
    settings: {of: stronghold, is_attack: true}
    counts: []
  - {rule: spoils}
  - {rule: tiny-flyers}
  - {rule: end-of-turn}

turns: 4
endings:
  - {any: stronghold, state: destroyed}
  - {none: model, of: enemy, state: on-table}
scoring:
  - {each: model, of: enemy, state: destroyed, unless: claimed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed, claimed], cost: 0.5}
  - {each: model, of: enemy, state: prize, unless: claimed, cost: 2}
  - {points: 100, given: {any: stronghold, state: partly-scanned}}
  - {points: 200, given: {any: stronghold, state: scanned}}
  - {points: -10, times: 2d6, given: [{any: stronghold, state: finished-off}, {any: stronghold, state: unscanned}]}
rulings:
  - The stronghold's island is 8″ across. With three players, the south-east corner stays empty.
  - A round of activations is a turn, so the stronghold fires once in each. Nobody scores for what it sinks.
  - A scan is an attack, so the first one settles the stronghold's figures. A partial scan can be improved.
  - Torpedoes, rockets, bombs and mines are neither primary nor secondary, and cannot scan.
