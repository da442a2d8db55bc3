# A city high street with staggered side roads, and walkways between the roofs.
format: battlemap-layout/1
name: Meridian Street
table: {width: 48, depth: 48, surface: urban}
terrain:
  # Streets
  - {piece: road-long, at: [6, 24]}
  - {piece: road-junction, at: [16, 23], angle: 180}
  - {piece: road-medium, at: [24, 24]}
  - {piece: road-junction, at: [32, 25]}
  - {piece: road-long, at: [42, 24]}
  - {piece: road-long, at: [16, 14], angle: 90}
  - {piece: road-medium, at: [16, 4], angle: 90}
  - {piece: road-long, at: [32, 34], angle: 90}
  - {piece: road-medium, at: [32, 44], angle: 90}
  - {piece: wreck-truck, at: [6, 24.5], angle: -15}
  - {piece: wreck-car, at: [42, 23.5], angle: 25}
  - {piece: wreck-car, at: [16.5, 15.5], angle: 70}
  - {piece: wreck-truck, at: [32, 33], angle: 105}
  - {piece: barrier, at: [20, 24.5], angle: 75}
  - {piece: barrier, at: [28, 23.5], angle: 75}
  # South-west block
  - {piece: hab-long, at: [6.5, 18.5]}
  - {piece: ruin-corner, at: [10, 10]}
  - {piece: tower, at: [3, 12]}
  - {piece: barrier, at: [16, 7]}
  # South-east block
  - {piece: hab-block, at: [23.5, 17.5]}
  - {piece: walkway-high, at: [31.5, 18.5]}
  - {piece: hab-corner, at: [39.5, 16.5], angle: 180}
  - {piece: room-small, at: [22, 9.5], angle: 270}
  - {piece: container, at: [30, 10.5], angle: 90}
  - {piece: woods-small, at: [43.5, 8.5]}
  - {piece: crate-stack, at: [46, 19], angle: 90}
  - {piece: barrels, at: [33.5, 14.5]}
  - {piece: hedge, at: [36.5, 7]}
  # North-west block
  - {piece: hab-court, at: [23.5, 31]}
  - {piece: walkway-high, at: [14.5, 29.5]}
  - {piece: hab-block, at: [6.5, 30.5]}
  - {piece: room-through, at: [23, 39.5]}
  - {piece: woods-small, at: [5, 38.5], angle: 30}
  - {piece: hedge, at: [11.5, 41]}
  - {piece: container-short, at: [16, 37.5], angle: 90}
  - {piece: crate, at: [23.5, 33]}
  # North-east block
  - {piece: hab-stepped, at: [42, 30.5]}
  - {piece: ruin-corner, at: [38, 38], angle: 180}
  - {piece: fuel-tank, at: [44.5, 37]}
  - {piece: barrier, at: [32, 41]}
