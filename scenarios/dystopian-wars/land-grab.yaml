format: battlemap-scenario/1
name: Land Grab
system: dystopian-wars
group: Strategic missions
summary: Two to four fleets race to put the most marines on a garrisoned island.
story: >-
  A speck of rock commands these waters, and several navies want it. Its garrison wants none of them. The
  fleets are only there to get the marines ashore.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue}
  - {side: orange}
  - {side: green, when: {players: [3, 4]}}
  - {side: purple, when: {players: 4}}
options:
  - {id: players, choices: [2, 3, 4]}
  - {id: edges, name: Edges for two players, choices: [short, long]}
  - {id: garrison, choices: [{id: must-fall, name: Must fall before the game ends}, {id: ignored, name: Does not delay the end}]}
  - {id: points, name: Force point level, effect: points, choices: [800, 600, 650, 700, 750, 850, 900, 950, 1000]}
zones:
  - {id: blue, side: blue, shape: strip, edge: west, depth: 8, when: {players: 2, edges: short}}
  - {id: orange, side: orange, shape: strip, edge: east, depth: 8, when: {players: 2, edges: short}}
  - {id: blue, side: blue, shape: strip, edge: south, depth: 8, when: {players: 2, edges: long}}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 8, when: {players: 2, edges: long}}
  - {id: blue, side: blue, shape: corner, corner: south-west, size: 10x10, when: {players: [3, 4]}}
  - {id: orange, side: orange, shape: corner, corner: north-east, size: 10x10, when: {players: [3, 4]}}
  - {id: green, side: green, shape: corner, corner: north-west, size: 10x10, when: {players: [3, 4]}}
  - {id: purple, side: purple, shape: corner, corner: south-east, size: 10x10, when: {players: 4}}
markers:
  - {kind: forward-base, at: centre, diameter: 3, terrain: {kind: island, name: Island, diameter: 10}}

limits:
  - {limit: models, traits: massive, most: 1}
scenery: {method: x-cam, themes: [sea, land]}
setup:
  - {step: place, what: forward-base}
  - {step: terrain}
  - {step: deploy}
rules:
  - {rule: garrison, settings: {slow_landings: true}}
  - {rule: commodore-roll}
  - {rule: spoils}
  - {rule: tiny-flyers}
  - {rule: end-of-turn}

endings:
  - most: assault-point
    of: own
    inside: forward-base
    given: {all: garrison-trooper, state: killed, when: {garrison: must-fall}}
  - {none: assault-point, state: surviving, note: Nobody can then take the island.}
scoring:
  - {each: model, of: enemy, state: destroyed, unless: claimed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed, claimed], cost: 0.5}
  - {each: model, of: enemy, state: prize, unless: claimed, cost: 2}
victory:
  - {given: {most: assault-point, of: own, inside: forward-base}}
  - {winner: nobody}
rulings:
  - The island is 10″ across. Two players deploy on the short edges, since from the long ones it is one move away.
  - By our quick rules a landing takes time. A squadron may land only if it began the turn within 4″.
  - By default the game cannot end while the garrison holds out; otherwise the first marine ashore would win.
  - Victory points do not decide this mission. We count them for the campaign's rewards.
  - The island is boarded from within 4″ of its shore. The garrison's AA meets every landing while it lives.
  - A landing counts as activating on the island. By our quick rules a side's first to land do not assault again that turn.
  - If every player's assault points are gone, the game is drawn.
