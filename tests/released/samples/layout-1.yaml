format: battlemap-layout/1
name: Yard
table: {width: 48, depth: 48}
terrain:
  - {piece: hab-block, at: [24, 34], angle: 30}
  - {kind: room, name: Hut, outline: [[30, 20], [36, 20], [36, 26], [30, 26]], locked: true, doors: [{at: [33, 20], open: false}]}
