# A refinery and its freight yard, on the two banks of a canal.
format: battlemap-layout/1
name: Sump Works
table: {width: 48, depth: 48, surface: urban}
terrain:
  # The canal and its bridges
  - {piece: canal-long, at: [6, 24]}
  - {piece: bridge, at: [14, 24], angle: 90}
  - {piece: canal-short, at: [19, 24]}
  - {piece: bridge, at: [24, 24], angle: 90}
  - {piece: canal-short, at: [29, 24]}
  - {piece: bridge, at: [34, 24], angle: 90}
  - {piece: canal-long, at: [42, 24]}
  - {piece: walkway-long, at: [5, 24], angle: 90}
  - {piece: walkway-long, at: [43, 24], angle: 90}
  # South bank
  - {piece: hab-small, at: [5, 17]}
  - {piece: factory, at: [24, 16]}
  - {piece: workshop, at: [43, 17]}
  - {piece: storage-tank, at: [5.5, 10]}
  - {piece: fuel-tank, at: [16, 9.5]}
  - {piece: pipeline, at: [22, 9.5]}
  - {piece: generator, at: [28, 9.5]}
  - {piece: barrels, at: [10.5, 18.5]}
  - {piece: container, at: [32.5, 15.5], angle: 90}
  - {piece: sludge, at: [42.5, 10.5], angle: 10}
  - {piece: wall-corner, at: [35.5, 9.5]}
  - {piece: crate-stack, at: [17, 16.5], angle: 180}
  # North bank
  - {piece: workshop, at: [5, 31]}
  - {piece: warehouse, at: [24, 33], angle: 180}
  - {piece: hab-small, at: [43, 31]}
  - {piece: container-long, at: [6, 38]}
  - {piece: container-short, at: [14.5, 39.5]}
  - {piece: container, at: [15.5, 32.5], angle: 90}
  - {piece: wreck-truck, at: [22, 40], angle: 10}
  - {piece: crate-stack, at: [29.5, 39.5]}
  - {piece: storage-tank, at: [42.5, 38]}
  - {piece: fuel-tank, at: [32, 32.5]}
  - {piece: barrels, at: [38, 29.5]}
  - {piece: barrier, at: [36, 40.5]}
  - {piece: crate, at: [11, 29.5], angle: 20}
