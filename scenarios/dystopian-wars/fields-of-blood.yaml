format: battlemap-scenario/1
name: Fields of Blood
system: dystopian-wars
group: Strategic missions
summary: Two to four fleets board and hold a field of drilling platforms.
story: >-
  The Sturginium rigs stand far from any garrison, and everyone has noticed at once. Guns cannot take a
  platform. Marines can, and every one left on guard is one fewer for the next.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further. This mission draws on Vertrucio's “Sturginium Derrick Control”,
  posted to the Spartan Games forums.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue}
  - {side: orange}
  - {side: green, when: {players: [3, 4]}}
  - {side: purple, when: {players: 4}}
options:
  - {id: players, choices: [2, 3, 4]}
  - {id: zones, name: Deployment zones, choices: [{id: edges, roll: 1-3}, {id: corners, roll: 4-6}]}
  - {id: points, name: Force point level, effect: points, choices: [800, 600, 650, 700, 750, 850, 900, 950, 1000]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 8, length: 24, when: {zones: edges}}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 8, length: 24, when: {zones: edges}}
  - {id: green, side: green, shape: strip, edge: west, depth: 8, length: 24, when: {zones: edges, players: [3, 4]}}
  - {id: purple, side: purple, shape: strip, edge: east, depth: 8, length: 24, when: {zones: edges, players: 4}}
  - {id: blue, side: blue, shape: corner, corner: south-west, size: 12x8, when: {zones: corners}}
  - {id: orange, side: orange, shape: corner, corner: north-east, size: 12x8, when: {zones: corners}}
  - {id: green, side: green, shape: corner, corner: north-west, size: 12x8, when: {zones: corners, players: [3, 4]}}
  - {id: purple, side: purple, shape: corner, corner: south-east, size: 12x8, when: {zones: corners, players: 4}}
markers:
  - {kind: platform, at: centre, diameter: 2}
  - {kind: platform, at: [[22, 14], [50, 34], [4, 32], [68, 16]], diameter: 2, example: true}
  - {kind: platform, at: [[18, 30], [54, 18]], diameter: 2, example: true, when: {players: [3, 4]}}
  - {kind: platform, at: [[37, 9], [35, 39]], diameter: 2, example: true, when: {players: 4}}

limits:
  - {limit: models, traits: massive, most: 1}
scenery:
  method: x-cam
  themes: [sea, land]
  needs:
    - {need: clear, of: platform, within: 6}
setup:
  - {step: terrain}
  - {step: place, what: platform, count: 2, apart: 12, note: One more already stands in the centre.}
  - {step: roll, option: zones, dice: d6}
  - {step: deploy}
rules:
  - {rule: platforms, settings: {slow_landings: true}}
  - rule: refuelling
    name: Refuelling
    text: Tiny flyers refuel by leaving the table through their own zone.
    settings: {all: own-zone}
  - {rule: commodore-roll}
  - {rule: spoils}
  - {rule: tiny-flyers}
  - {rule: end-of-turn}

turns: 4
endings:
  - {any: platform, count: 3, state: controlled, when: {players: 2}}
  - {any: platform, count: 4, state: controlled, when: {players: 3}}
  - {any: platform, count: 5, state: controlled, when: {players: 4}}
scoring:
  - {each: model, of: enemy, state: destroyed, unless: claimed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed, claimed], cost: 0.5}
  - {each: model, of: enemy, state: prize, unless: claimed, cost: 2}
  - {each: platform, state: controlled, points: 100}
victory:
  - {given: {most: platform, state: controlled}, ties: score}
rulings:
  - Two players deploy opposite each other, and further players take the remaining edges or corners.
  - A corner zone runs 12″ along the long edge. Platforms are 2″ across.
  - >-
    By our quick rules a landing takes time. A squadron may land only if it began the turn within 4″, and a side's
    first to land do not assault again that turn.
  - A platform changes hands only if a boarder survives. Distances between platforms are from edge to edge.
