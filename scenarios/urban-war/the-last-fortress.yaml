format: battlemap-scenario/1
name: The Last Fortress
system: urban-war
group: Last stand missions
summary: Endless waves attack three fortifications until the garrison dies or the attack breaks.
story: >-
  Three strongpoints bar the road into the sector. The attacker has men to spare and will keep sending them.
  The garrison can win only by making one turn so bloody that the assault loses heart.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
sides:
  - {side: blue, role: Attacker, sample: sump-raiders}
  - {side: orange, role: Defender, sample: iron-cohort}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 8}
  - {id: large, side: orange, name: Large fortification, shape: box, at: [24, 45], size: 10x6}
  - {id: left, side: orange, name: Small fortification, shape: box, at: [10, 33], size: 5x4}
  - {id: right, side: orange, name: Small fortification, shape: box, at: [38, 33], size: 5x4}
  - {id: band, kind: placement, name: Small fortification area, shape: strip, edge: north, gap: 10, depth: 8}
terrain:
  - {id: keep, name: Large fortification, side: orange, kind: fortification, at: [24, 45], size: 10x6}
  - {id: left-post, name: Small fortification, side: orange, kind: fortification, at: [10, 33], size: 5x4}
  - {id: right-post, name: Small fortification, side: orange, kind: fortification, at: [38, 33], size: 5x4}

scenery:
  density: medium
  themes: [fortified, ruins]
  favour: [barricade, crater, wreck, rubble]
  needs:
    - {need: light-cover, of: [keep, left-post, right-post], within: 12}
setup:
  - {step: choose, option: edge, by: orange}
  - {step: place, by: orange, what: keep}
  - {step: place, by: orange, what: [left-post, right-post], into: band, apart: 8, note: Keep them as far from the large one too.}
  - {step: terrain}
  - {step: deploy, by: orange, into: [large, left, right]}
  - {step: deploy, by: blue, into: blue}
rules:
  - rule: fortifications
    name: Fortifications
    text: >-
      They give a cover save of $save+. The large one has room for ten small bases or more, and each small one for
      $capacity at most.
    settings: {save: 6, capacity: 6, small: [left, right]}
  - {rule: reinforced-foundation, settings: {marker: fortification}}
  - rule: recycling
    name: Once more into the breach
    side: blue
    text: As a turn begins, last turn's dead may return in the attacker's zone and act as usual.
    settings: {zone: blue}
  - rule: heavy-losses
    name: Heavy losses
    side: blue
    text: Losing $points points or more in one turn brings a check for withdrawal. The defender never checks.
    settings: {points: 100}

endings:
  - {any: force, of: blue, state: withdrawn}
  - {any: force, of: orange, state: wiped-out}
scoring:
  - {side: blue, each: model, of: enemy, state: killed, cost: 2}
  - {side: orange, each: model, of: enemy, state: killed, cost: 1}
  - {side: orange, points: 150, given: {any: force, of: blue, state: withdrawn}}
rulings:
  - >-
    The large fortification is 10″ × 6″. The small ones are 5″ × 4″, by default centred 15″ from the
    defender's edge and 10″ from the sides.
  - The text pays the defender double for its own dead. We take that for a slip, and the attacker scores it.
  - A recycled model scores each time it dies.
  - >-
    The attacker having no models left does not end the game. If it then brings none back, it has
    withdrawn.
  - A withdrawal check is a Command check on the side's best Command.
  - A model is in a fortification when the centre of its base is, and takes one place whatever its size.
  - A casualty that does not return in the next turn is gone for good.
