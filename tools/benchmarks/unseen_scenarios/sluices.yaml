format: battlemap-scenario/1
name: Sluices
summary: Blue must open the sluices, and orange must keep them shut until relief comes.
story: The dam's keepers have held back the river all summer. The farmers below are coming with crowbars, and hope to be done before the day shift hears of it.
table: 36x36
points: 300
sides:
  - {side: blue, role: Attacker}
  - {side: orange, role: Defender}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 12}
  - {id: barracks, side: orange, kind: reinforcement, name: Barracks road, shape: strip, edge: north, depth: 3, length: 16}
markers:
  - {kind: sluice, name: Sluice wheel, at: [[6, 21], [18, 23], [30, 21]]}
limits:
  - {limit: share, side: orange, group: watch, most: 60}
scenery: {density: medium-dense, themes: [industrial]}
setup:
  - {step: terrain}
  - {step: deploy, by: orange, group: watch, into: orange}
  - {step: deploy, by: blue, into: blue}
  - {step: initiative, by: blue}
rules:
  - {rule: reinforcements, side: orange, settings: {turn: 3, zone: barracks}}
turns: 6
triggers:
  - name: Force the wheel
    moment: uses
    place: sluice
    side: blue
    once: marker
    roll: d6
    needs: 3
    then: {do: mark, each: sluice, near: it, within: 1, mark: opened}
endings:
  - {all: sluice, state: opened}
scoring:
  - {side: blue, each: sluice, state: opened, points: 10}
  - {side: orange, each: sluice, unless: opened, points: 10}
