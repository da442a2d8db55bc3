format: battlemap-scenario/1
name: Kidnapping
system: urban-war
group: Headhunting missions
summary: Captors must walk their prisoner off the table while rescuers close in from three sides.
story: >-
  The defender holds a prisoner in a back-street hideout, and word has got out. One way out of the district is
  still open. Whoever leads the prisoner off the table has won the day.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
sides:
  - {side: blue, role: Attacker, sample: sump-raiders}
  - {side: orange, role: Defender, sample: palace-guard}
options:
  - {id: escape, name: Defender's escape edge, effect: turn, choices: [north, west, south, east]}
zones:
  - {id: front, side: blue, shape: strip, edge: south, depth: 6, length: 24}
  - {id: left, side: blue, shape: strip, edge: west, depth: 6, length: 24}
  - {id: right, side: blue, shape: strip, edge: east, depth: 6, length: 24}
  - {id: room, side: orange, name: Captors, shape: box, at: centre, size: 8x8, fixed: true}
  - {id: ring-1, side: orange, name: Perimeter, shape: circle, at: centre, radius: 10, inner: 6, corner: south-west, fixed: true}
  - {id: ring-2, side: orange, name: Perimeter, shape: circle, at: centre, radius: 10, inner: 6, corner: south-east, fixed: true}
  - {id: ring-3, side: orange, name: Perimeter, shape: circle, at: centre, radius: 10, inner: 6, corner: north-east, fixed: true}
  - {id: ring-4, side: orange, name: Perimeter, shape: circle, at: centre, radius: 10, inner: 6, corner: north-west, fixed: true}
edges:
  - {id: escape, side: orange, kind: exit, name: Defender's escape, edge: north}
  - {id: front-exit, side: blue, kind: exit, edge: south}
  - {id: left-exit, side: blue, kind: exit, edge: west}
  - {id: right-exit, side: blue, kind: exit, edge: east}
terrain:
  - id: hideout
    kind: room
    at: centre
    size: 8x8
    doors: [{at: [0, -4]}, {at: [4, 0]}, {at: [0, 4]}, {at: [-4, 0]}]
    fixed: true
markers:
  - {kind: target, at: centre, token: true}

limits:
  - {limit: points, side: orange, group: captors, most: 75}
scenery:
  density: medium-dense
  themes: [urban, slum, ruins]
  needs:
    - {need: screened, of: hideout}
setup:
  - {step: terrain}
  - {step: place, by: orange, what: target, into: room}
  - {step: deploy, by: orange, group: captors, count: 1, into: room, note: A captor controls the target only by touching it.}
  - {step: choose, option: escape, by: orange}
  - {step: deploy, by: blue, into: [front, left, right], evenly: true}
  - {step: deploy, by: orange, group: captors, into: room}
  - {step: deploy, by: orange, into: [ring-1, ring-2, ring-3, ring-4], evenly: true}
rules:
  - {rule: non-combatant, settings: {marker: target}, note: The target is one.}
  - {rule: escort, settings: {marker: target, wander: d10, freezes_from: 9}}
  - {rule: break-point, side: blue, settings: {percent: 60}, note: The defender never checks.}

turns: 8
endings:
  - {any: target, state: [escorted, killed]}
  - {any: force, of: blue, state: withdrawn}
  - {any: force, of: either, state: wiped-out}
scoring:
  - {side: orange, each: model, of: own, state: surviving, cost: 1}
  - {side: blue, each: model, of: enemy, state: killed, cost: 1}
  - {points: 100, given: {any: target, state: escorted}}
rulings:
  - The attacker's three zones are 6″ deep and 24″ long, each in the middle of its edge.
  - >-
    The central building is a room 8″ × 8″ with a 2″ door in each wall. The table's midlines cut the perimeter
    in four.
  - >-
    The first model in contact controls the target, unless it has the trait “mounted” or “vehicle”. Any enemy
    in contact contests it.
  - The escort leaves with the target, once either base reaches one of its side's exits.
  - >-
    Uncontrolled, the target wanders as each turn begins, and stops at impassable terrain, a base or the table
    edge.
