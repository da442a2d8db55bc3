format: battlemap-scenario/1
name: Change of Pasture
summary: Get more of your force off the far edge than the enemy does.
story: Each clan has heard that the grazing is better on the other's side of the pass. Both set out on the same morning, and whoever arrives in greater strength will keep the lot.
rulebook: skirmish
table: 36x36
points: 300
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 5}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 5}
edges:
  - {id: north-road, name: North road, kind: exit, side: blue, edge: north, length: 18}
  - {id: south-road, name: South road, kind: exit, side: orange, edge: south, length: 18}
scenery: {density: medium-dense, themes: [wilds]}
turns: 6
scoring:
  - {each: model, of: own, state: exited, cost: 1}
  - {each: model, of: own, state: on-table, inside: enemy, cost: 0.5}
