format: battlemap-layout/1
name: The drop
table: {width: 30, depth: 24, surface: urban}
terrain:
  - {piece: hab-small, at: [4.5, 13], angle: 90}
  - {piece: shack, at: [26, 10.5]}
  - {piece: sandbags, at: [10, 8]}
  - {piece: sandbags, at: [20.5, 8]}
  - {piece: wreck-car, at: [14.5, 14.5], angle: 10}
  - {piece: barrier, at: [22, 17]}
  - {piece: rubble-small, at: [9, 18]}
  - {piece: barrels, at: [27.5, 18]}
  - {piece: crate, at: [2.5, 7]}
