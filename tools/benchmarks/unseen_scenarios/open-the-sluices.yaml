format: battlemap-scenario/1
name: Open the Sluices
summary: Open the enemy's three sluices while guarding your own.
story: The river is rising, and one bank or the other is going to take the flood. Each village has crossed the water meadow with crowbars to settle which.
rulebook: skirmish
table: 42x36
points: 300
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 5}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 5}
markers:
  - {kind: south-sluice, name: South sluice, at: [[6, 13], [21, 11], [36, 13]]}
  - {kind: north-sluice, name: North sluice, at: [[6, 23], [21, 25], [36, 23]]}
scenery: {density: medium, themes: [industrial]}
turns: 6
triggers:
  - name: Force a north sluice
    moment: uses
    place: north-sluice
    side: blue
    once: marker
    roll: d6
    needs: 3
    then: [{do: score, points: 5}, {do: mark, each: north-sluice, near: it, mark: opened}]
  - name: Force a south sluice
    moment: uses
    place: south-sluice
    side: orange
    once: marker
    roll: d6
    needs: 3
    then: [{do: score, points: 5}, {do: mark, each: south-sluice, near: it, mark: opened}]
endings:
  - {all: north-sluice, state: opened}
  - {all: south-sluice, state: opened}
scoring:
  - {side: blue, each: north-sluice, state: opened, points: 1, every_turn: true}
  - {side: orange, each: south-sluice, state: opened, points: 1, every_turn: true}
