# A snowed-in depot, for a small skirmish.
format: battlemap-layout/1
name: Cold Storage
table: {width: 24, depth: 32, surface: snow}
terrain:
  # The depot
  - {piece: room-through, at: [4.5, 17]}
  - {piece: workshop, at: [19.5, 15.5], angle: 90}
  - {piece: container, at: [12, 11]}
  - {piece: container-short, at: [12.5, 21]}
  - {piece: crate-stack, at: [17.5, 21], angle: 180}
  - {piece: barrels, at: [7.5, 12]}
  # The approaches
  - {piece: barrier, at: [12, 5.5]}
  - {piece: barrier, at: [12, 26.5]}
  - {piece: fuel-tank, at: [22, 22.5]}
  - {piece: generator, at: [2.5, 11]}
  - {piece: woods-small, at: [21, 4], angle: 20}
  - {piece: woods-small, at: [3, 28], angle: 200}
  - {piece: crate, at: [9.5, 18], angle: 20}
  - {piece: crate, at: [15.5, 13.5], angle: -10}
