format: battlemap-scenario/1
name: Havoc
system: urban-war
group: Demolition missions
summary: Five fuel dumps lie along the diagonal. Blow up as many as you can in six turns.
story: >-
  The order is to make a noise. A line of tanks and dumps runs across the yard, thinly patrolled, and each one
  that goes up will be seen for miles.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
sides:
  - {side: blue, role: Attacker}
  - {side: orange, role: Defender}
options:
  - {id: quarter, name: Blue's quarter, effect: turn, choices: [south-west, north-east]}
zones:
  - {id: blue, side: blue, shape: quarter, corner: south-west, depth: 6}
  - {id: sentries, side: orange, name: Sentry pairs, shape: around, of: objective, within: 4}
  - {id: reinforcements, side: orange, kind: reinforcement, name: "Reinforcements, turn 3", shape: quarter, corner: north-east, depth: 6}
markers:
  - kind: objective
    at: [[8, 40], [16, 32], [24, 24], [32, 16], [40, 8]]
    diameter: 3
    fixed: true
    terrain: {kind: building, look: tank, diameter: 3, height: 3}

limits:
  - {limit: models, side: orange, group: sentries, most: 8, note: They come in pairs.}
  - {limit: points, side: orange, group: sentries, most: 150, note: The rest are reinforcements.}
scenery:
  density: light-medium
  themes: industrial
  emphasis: soft
  note: The objectives are at most 4″ across, and should look ready to explode.
setup:
  - {step: terrain}
  - {step: place, what: objective}
  - {step: choose, option: quarter, by: blue}
  - step: deploy
    into: [blue, sentries]
    group: sentries
    first: orange
    note: Sentries go down a pair at a time, within 2″ of each other and over 12″ from any other pair.
  - {step: initiative, by: blue}
rules:
  - {rule: sentry-pairs, side: orange, settings: {together: 2, apart: 12}}
  - {rule: reinforcements, side: orange, settings: {turn: 3}}
  - {rule: demo-charges, side: blue, settings: {blast: 12, strength: 2}}
  - {rule: reinforced-foundation}
  - {rule: break-point, settings: {percent: 50}, note: Sentries are left out of the count.}

turns: 6
endings:
  - {all: objective, state: destroyed}
  - {any: force, of: either, state: [withdrawn, wiped-out]}
scoring:
  - {each: model, of: own, state: surviving, cost: 1}
  - {side: blue, each: objective, state: destroyed, points: 25}
  - {side: orange, each: objective, state: intact, points: 25}
rulings:
  - >-
    The objectives are 3″ across, at every 8″ east and south from the north-west corner. So the attacker takes
    the south-west or north-east quarter.
  - A quarter's zone is an L, the part of that quarter within 6″ of a table edge.
  - Reinforcements that the defender holds back in turn 3 may come on as any later turn begins.
