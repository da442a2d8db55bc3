format: battlemap-scenario/1
name: The Brawl
system: infinity
summary: Three rounds of fighting over five consoles and a sealed room in the middle of the table.
story: >-
  Everything worth having is in or beside one locked room. Open it, fill it with your troops and connect the
  consoles. Kills count only inside, so drag the enemy in with you.
credit: Written by Trash Pander, with changes by WiseKensai. This follows version 0.2.

table: 48x48
options:
  - id: points
    name: Army points
    effect: points
    choices: [300, {id: 150, table: 24x32}, {id: 200, table: 32x48}, {id: 250, table: 32x48}, 400]
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 12, when: {points: [200, 250, 300, 400]}}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 12, when: {points: [200, 250, 300, 400]}}
  - {id: blue, side: blue, shape: strip, edge: south, depth: 8, when: {points: 150}}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 8, when: {points: 150}}
  - {id: room, kind: scoring, name: Objective Room, shape: box, at: centre, size: 8x8}
terrain:
  - id: objective-room
    name: Objective Room
    kind: room
    at: centre
    size: 8x8
    height: 12
    roof: false
    doors:
      - {at: [0, -4], width: 3, open: false}
      - {at: [4, 0], width: 3, open: false}
      - {at: [0, 4], width: 3, open: false}
      - {at: [-4, 0], width: 3, open: false}
markers:
  - {kind: console, name: Centre console, label: C, at: centre, diameter: 40mm}
  - {kind: console, name: North console, label: "N", at: centre, offset: [0, 6], diameter: 40mm}
  - {kind: console, name: East console, label: E, at: centre, offset: [6, 0], diameter: 40mm}
  - {kind: console, name: South console, label: S, at: centre, offset: [0, -6], diameter: 40mm}
  - {kind: console, name: West console, label: W, at: centre, offset: [-6, 0], diameter: 40mm}

scenery: {density: dense, themes: [urban, industrial]}
setup:
  - {step: place, what: [objective-room, console]}
  - {step: terrain}
  - {step: rule, rule: classified}
  - {step: deploy, into: [blue, orange], note: Nothing may start in the Objective Room.}
rules:
  - rule: gates
    name: The Objective Room
    text: >-
      Its walls are infinitely high and block all sight. Its four gates start shut and admit any silhouette. A
      trooper touching one opens them all with an Entire Order; a specialist may instead try a WIP roll as a Short
      Skill, as often as needed. A gate has ARM $arm, BTS $bts and STR $structure, and is removed if destroyed.
    settings: {terrain: objective-room, infinite_walls: true, arm: 8, bts: 9, structure: 2}
  - rule: dominate
    name: Dominating the room
    text: >-
      The side with more points of troopers inside dominates it; more than $share% of a base must be in. Markers,
      Proxies and Peripherals count, and so do Shasvastii embryos. Null states, deployed equipment and false
      Holoechoes do not. Baggage adds $baggage points to a trooper who is not Null, here and when counting the dead.
    settings: {zone: room, share: 50, baggage: 20}
  - rule: consoles
    name: Consoles
    text: >-
      A specialist touching a console connects it with an Entire Order and no roll, taking it from the enemy if
      need be. Engineers and Forward Observers can instead try a WIP roll as a Short Skill, as often as needed.
    settings: {marker: console, quick: [engineer, forward-observer]}
  - rule: specialists
    name: Specialists
    text: >-
      These are Doctors, Paramedics, Engineers, Hackers, Forward Observers, Specialist Operatives and anyone with Chain
      of Command. They cannot do the work through a Peripheral or a Repeater.
    settings:
      traits: [hacker, doctor, engineer, forward-observer, paramedic, specialist-operative, chain-of-command]
  - rule: tackle
    name: Tackle
    text: >-
      As a Short Skill, attack a touching enemy whose silhouette is no bigger than yours (Prone makes no
      difference) in close combat, with the usual modifiers and ARO. Success does no damage: move your first MOV
      value, and set the enemy down touching you.
  - rule: classified
    name: Classified objectives
    text: Each side draws $count.
    settings: {count: 2}
    counts: classified-objective
  - rule: retreat
    name: Retreat
    text: A side with $percent% of its points or less is in Retreat. If it starts its turn so, that turn is the game's last.
    settings: {percent: 25}

turns: 3
endings:
  - {any: force, of: either, state: retreating, note: "That is tested as its own turn begins, and it plays that turn out."}
scoring:
  - {points: 1, given: {any: console, inside: room, state: connected-first}}
  - {points: 1, every_turn: true, given: {any: room, state: dominated}}
  - {points: 2, given: {most: console, state: connected}}
  - {points: 1, given: [{equal: console, state: connected}, {any: console, state: connected}]}
  - points: 2
    given: {most: model, of: enemy, state: killed, inside: room, by_cost: true}
    note: A model counts if it was in the room at any point of the order that killed it.
  - {each: classified-objective, state: achieved, points: 1}
rulings:
  - >-
    The size chart is lost. At 150 points the table is 24″ × 32″ with zones 8″ deep; at 200 or 250 it is 32″ × 48″, and
    at 300 or 400 it is 48″ × 48″, both with zones 12″ deep.
  - Gates are 3″ wide. Consoles are 40 mm across, and block neither movement nor sight.
  - A side is in Retreat at a quarter of its starting points or less.
  - >-
    The classified deck is not given. Players name their objectives and tick them off; the computer draws from
    a small house deck.
