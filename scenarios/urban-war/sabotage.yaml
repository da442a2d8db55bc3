format: battlemap-scenario/1
name: Sabotage
system: urban-war
group: Demolition missions
summary: Reach the installation and blow it up before its sentries are reinforced.
story: >-
  The installation is worth more in ruins than in anyone's hands. Only a few sentries guard it, but the ground
  around it is bare and their friends are two turns away.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
sides:
  - {side: blue, role: Attacker, sample: sump-raiders}
  - {side: orange, role: Defender, sample: iron-cohort}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: sentries, side: orange, name: Sentries, shape: around, of: installation, within: 2}
  - {id: reinforcements, side: orange, kind: reinforcement, name: "Reinforcements, turn 3", shape: strip, edge: north, depth: 6}
markers:
  - {kind: installation, at: centre, fixed: true, terrain: {kind: building, look: plant, size: 6x6}}

limits:
  - {limit: points, side: orange, group: sentries, most: 100, note: The rest are reinforcements.}
scenery:
  density: medium
  themes: [urban, industrial]
  needs:
    - {need: light-cover, of: installation, within: 12}
    - {need: surrounded, of: installation, within: 6, kinds: barricade}
setup:
  - {step: terrain}
  - {step: deploy, by: orange, group: sentries, into: sentries}
  - {step: choose, option: edge, by: blue}
  - {step: deploy, by: blue, into: blue}
  - {step: initiative, by: blue}
rules:
  - {rule: reinforcements, side: orange, settings: {turn: 3}}
  - {rule: demo-charges, side: blue, settings: {marker: installation, blast: 8, strength: 6, after_a_rush: false}}
  - {rule: reinforced-foundation, settings: {marker: installation}}
  - {rule: break-point, settings: {percent: 50}, note: Sentries are left out of the count.}

turns: 6
endings:
  - {any: installation, state: destroyed}
  - {any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {each: model, of: own, state: surviving, cost: 1}
  - {side: blue, points: 100, given: {any: installation, state: destroyed}}
  - {side: orange, points: 100, given: {any: installation, state: intact}}
rulings:
  - The installation is 6″ × 6″, and the low defences around it stand within 6″.
  - By our quick rules, a model cannot set a charge in a turn that it ends with a rush.
  - Sentries are adjacent to the installation when they are within 2″ of it.
  - Reinforcements that the defender holds back in turn 3 may come on as any later turn begins.
