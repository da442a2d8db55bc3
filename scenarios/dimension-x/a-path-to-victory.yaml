format: battlemap-scenario/1
name: A Path to Victory
system: dimension-x
group: Solitaire
summary: Hold the outpost, find the aliens' home dimension and send three units through the wormhole.
story: >-
  The Kay’otz came out of the wormhole at Outpost Skylar, and now they want it back. If the Marines can hold on
  long enough to work out where they came from, the war can be carried to their own world.
credit: From the scenarios for the solitaire game Dimension X, whose text names no author.

table: {width: 31, depth: 20, surface: desert}
sides:
  - {side: blue, role: Marine force}
  - {side: orange, role: Alien force, note: You play the Marines against the Kay’otz.}
hexes:
  rows:
    - "l l r . . w w . . r r . . l l"
    - " l r . . . w . . . . r . w r l"
    - "r . . . r . . w . . . . w . r"
    - " . w . . . r . . b . r . . . ."
    - "w w . r . . b . . . . . . r ."
    - " . . r l . . b . . . w w . . ."
    - ". . l l r . . b r . . w . l r"
    - " . r l . . w . . . . . . r l l"
    - ". . r . . w w . r . . . . r l"
    - " w . . . . . r . l r . . w . ."
    - "w w . r . . . l l l r . w w ."
  roads:
    - [C9, C8, D8, E7, F7, F6, G5, G4, H4, I4, J4, K3, L3]
    - [I4, J5, I6, J7, K7, L7, L8, M8]
  places:
    - {kind: wormhole, at: H6}
    - {kind: outpost, name: Outpost Skylar, at: [G7, G6, H5, I8]}
    - {kind: landing-zone, side: blue, name: Landing zone 1, label: LZ1, at: C9}
    - {kind: landing-zone, side: blue, name: Landing zone 2, label: LZ2, at: M8}
    - {kind: landing-zone, side: blue, name: Landing zone 3, label: LZ3, at: L3}
    - {kind: start, side: orange, name: Kay’otz start, label: K, at: [A5, F1, H11, O7, N2]}

limits:
  - {limit: roster, side: blue, group: garrison, roster: [hq, scout, marine-squad, heavy-weapons, logistics]}
scenery: {method: none}
setup:
  - {step: deploy, by: orange, into: start}
  - {step: deploy, by: blue, group: garrison, note: "They go in random empty hexes, and start out of ammo."}
  - {step: rule, rule: alien-deck}
rules:
  - {rule: landing-zones, side: blue}
  - {rule: home-dimension}
  - {rule: warp}
  - rule: alien-deck
    settings:
      objective: wormhole
      mission_goals:
        - {name: Harvest, given: {any: unit, count: 5, of: blue, state: destroyed}}
        - {name: Decapitation, given: {none: unit, of: blue, traits: hq, state: [on-table, warped]}}
        - {name: Siege, given: {any: unit, count: 2, of: orange, inside: outpost}}
        - {name: Infestation, given: {any: unit, count: 10, of: orange, state: on-table}}

endings:
  - {any: unit, count: 3, of: blue, state: warped}
  - {all: activation-card, state: played}
victory:
  - {level: Overwhelming Victory, winner: blue, given: {any: unit, count: 3, of: own, state: warped}}
  - {level: Kay’otz Victory, winner: orange, given: {any: mission-goal, state: achieved}}
  - {level: Decisive Victory, winner: blue, given: {any: unit, count: 2, of: own, state: warped}}
  - {level: Major Victory, winner: blue, given: {any: unit, of: own, state: warped}}
  - level: Average Victory
    winner: blue
    given:
      - {any: unit, count: 12, of: enemy, state: destroyed}
      - {none: unit, of: enemy, inside: wormhole}
  - {level: Minor Victory, winner: blue, given: {none: unit, of: enemy, inside: wormhole}}
  - {level: Minor Defeat, winner: orange}
rulings:
  - Outside the campaign the text gives no starting force, so there we use five units, placed as in the second chapter.
  - >-
    The aliens start in the marked hexes, and the game ends when the house deck of twelve activation cards
    runs out.
  - >-
    The text asks for an Active Scout to seek the dimension, and then says that being Stunned does no harm. So a
    Stunned Scout may try, from anywhere on the map, and a Paralyzed one may not.
  - The HQ that stands by the wormhole is never the unit that warps. A unit that lands acts from the next turn.
  - In the campaign, the second Scout's extra roll is one more roll of the two dice.
