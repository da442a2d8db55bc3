format: battlemap-scenario/1
name: Running the Gauntlet
system: dimension-x
group: Solitaire
summary: Escort two supply units along the road, through the Kay’otz and off the east edge.
story: >-
  Outpost Skylar is under siege and running out of everything. Lieutenant Smashbottom's relief column, with General
  von Schnitzelblitz along for the ride, has one road to follow and aliens on both sides of it.
credit: From the scenarios for the solitaire game Dimension X, whose text names no author.

table: {width: 31, depth: 20, surface: desert}
sides:
  - {side: blue, role: Marine force}
  - {side: orange, role: Alien force, note: You play the Marines against the Kay’otz.}
edges:
  - {id: exit, side: blue, kind: exit, edge: east}
hexes:
  rows:
    - "w w . . r r . . l l l . . r r"
    - " w . . w w r . . r l l r . . r"
    - ". . r . w w . w . r l . w . ."
    - " . r r . . . . . w . r . w w ."
    - ". . w . . r b . . r . . b . ."
    - " . . . . r l r . w w . . . . ."
    - ". w . r l l r . . b . . . r ."
    - " w w . . l r . w . . . . r r ."
    - "w . . r l . . w w . r . . w w"
    - " . . r l l r . . . r l r . w w"
    - ". r r l . . . r . l l l r . w"
  roads:
    - [A6, B6, C6, D7, E7, E8, F8, G8, H7, H6, I5, I4, J4, K4, L5, L6, M6, N6, O6]
  places:
    - {kind: entry, side: blue, name: Marine entry, label: IN, at: A6}
    - {kind: start, side: orange, name: Kay’otz start, label: K, at: [G10, G3, I9, K7, L3, N4, N9]}

limits:
  - {limit: roster, side: blue, group: advance-guard, roster: [scout, scout]}
  - {limit: roster, side: blue, group: main-body, roster: [hq, heavy-weapons]}
  - {limit: roster, side: blue, group: first-supply-train, roster: [logistics, marine-squad]}
  - {limit: roster, side: blue, group: second-supply-train, roster: [logistics, marine-squad]}
scenery: {method: none}
setup:
  - {step: deploy, by: orange, into: start}
  - {step: rule, rule: alien-deck}
  - {step: enter, by: blue, group: advance-guard, turn: 1, into: entry}
  - {step: enter, by: blue, group: main-body, turn: 2, into: entry}
  - {step: enter, by: blue, group: first-supply-train, turn: 3, into: entry}
  - {step: enter, by: blue, group: second-supply-train, turn: 4, into: entry}
rules:
  - {rule: road-column, side: blue}
  - {rule: alien-deck, settings: {prey: logistics}}

endings:
  - any: unit
    count: 2
    of: blue
    traits: logistics
    state: exited
    given:
      - {any: unit, of: blue, traits: hq, state: exited}
      - {any: unit, of: blue, traits: [heavy-weapons, marine-squad, special-ops], state: exited}
  - {all: activation-card, state: played}
victory:
  - level: Overwhelming Victory
    winner: blue
    given:
      - {any: unit, count: 2, of: own, traits: logistics, state: exited}
      - {any: unit, of: own, traits: hq, state: exited}
      - {any: unit, of: own, traits: [heavy-weapons, marine-squad, special-ops], state: exited}
  - {level: Kay’otz Victory, winner: orange, given: {any: mission-goal, state: achieved}}
  - level: Decisive Victory
    winner: blue
    given:
      - {any: unit, count: 2, of: own, traits: logistics, state: exited}
      - {any: unit, count: 12, of: enemy, state: destroyed}
  - level: Major Victory
    winner: blue
    given:
      - {any: unit, of: own, traits: logistics, state: exited}
      - {any: unit, count: 12, of: enemy, state: destroyed}
  - {level: Average Victory, winner: blue, given: {any: unit, of: own, traits: logistics, state: exited}}
  - {level: Minor Victory, winner: blue, given: {any: unit, count: 12, of: enemy, state: destroyed}}
  - {level: Minor Defeat, winner: orange}
rulings:
  - The Marines enter where the road meets the west edge, and the aliens start in the marked hexes.
  - >-
    A group cannot hang back: a unit that has not come on when its turn ends is brought on just far enough to fit.
    If an alien holds the entry hex, units come on by the nearest edge hex, and pay for that.
  - A requested unit comes on in the turn of the request.
  - The game ends when the house deck of twelve activation cards runs out.
