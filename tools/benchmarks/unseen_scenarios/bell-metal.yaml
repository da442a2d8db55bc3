format: battlemap-scenario/1
name: Bell Metal
summary: Carry home more of five fallen bells.
story: The abbey tower came down in the night and threw its bells across the square. Two foundries have sent crews, and neither pays for bronze left in the street.
rulebook: skirmish
table: 36x36
points: 300
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 8}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 8}
markers:
  - {kind: loot, name: Bell, token: true, at: [[4, 18], [12, 21], centre, [24, 15], [32, 18]]}
scenery: {density: medium-dense, themes: [urban, ruins]}
rules:
  - {rule: loot}
turns: 7
endings:
  - {any: loot, count: 3, inside: own}
scoring:
  - {each: loot, inside: own, points: 10}
  - {each: model, of: enemy, state: killed, points: 1, game_cap: 5}
