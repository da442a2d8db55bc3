format: battlemap-scenario/1
name: Last Ferry
summary: Two columns must cross each other's path to reach their boats.
story: The town is lost and both garrisons are leaving. By bad luck each has moored its ferry on the far side of the other's line of march.
table: 36x36
points: 300
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6, span: [14, 32]}
  - {id: orange, side: orange, shape: strip, edge: west, depth: 6, span: [14, 32]}
edges:
  - {id: blue-ferry, name: North ferry, kind: exit, side: blue, edge: north, span: [18, 30]}
  - {id: orange-ferry, name: East ferry, kind: exit, side: orange, edge: east, span: [18, 30]}
scenery: {density: dense, themes: [urban]}
turns: 7
scoring:
  - {each: model, of: own, state: exited, cost: 1}
  - {each: leader, of: own, state: exited, points: 20}
  - {each: model, of: enemy, state: killed, cost: 0.25}
