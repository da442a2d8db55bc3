# Four shelled blocks round a cratered crossroads.
format: battlemap-layout/1
name: Ashfall Cross
table: {width: 48, depth: 48, surface: urban}
terrain:
  # The roads, and what blocks them
  - {piece: road-crossing, at: [24, 24]}
  - {piece: road-long, at: [6, 24]}
  - {piece: road-medium, at: [16, 24]}
  - {piece: road-medium, at: [32, 24]}
  - {piece: road-long, at: [42, 24]}
  - {piece: road-long, at: [24, 6], angle: 90}
  - {piece: road-medium, at: [24, 16], angle: 90}
  - {piece: road-medium, at: [24, 32], angle: 90}
  - {piece: road-long, at: [24, 42], angle: 90}
  - {piece: crater-large, at: [24, 24]}
  - {piece: wreck-tank, at: [23.5, 34.5], angle: 60}
  - {piece: wreck-truck, at: [24.5, 13], angle: 115}
  - {piece: wreck-car, at: [6.5, 23.5], angle: 30}
  - {piece: barricade, at: [41.5, 24], angle: 75}
  - {piece: rubble-large, at: [16.5, 24.5], angle: 10}
  - {piece: rubble-small, at: [31.5, 23]}
  - {piece: sandbags-curved, at: [24, 8]}
  - {piece: sandbags-curved, at: [24, 40], angle: 180}
  # South-west block
  - {piece: ruin-tall, at: [17.5, 17.5], angle: 180}
  - {piece: ruin-house, at: [6, 18.5], angle: 180}
  - {piece: ruin-corner, at: [10, 10]}
  - {piece: ruin-small, at: [19, 9], angle: 90}
  - {piece: crater-small, at: [3.5, 11.5]}
  # South-east block
  - {piece: ruin-hall, at: [33, 18], mirror: true}
  - {piece: hab-small, at: [44, 18.5], angle: 90}
  - {piece: ruin-facade, at: [31, 9]}
  - {piece: rubble-large, at: [39.5, 10.5], angle: -20}
  - {piece: barricade, at: [44.5, 8], angle: 20}
  # North-west block
  - {piece: ruin-hall, at: [15, 30], mirror: true}
  - {piece: chapel, at: [4.5, 32], angle: 90}
  - {piece: ruin-shell, at: [18, 38.5], angle: 180}
  - {piece: rubble-large, at: [8.5, 39.5], angle: 10}
  # North-east block
  - {piece: ruin-tall, at: [30.5, 30.5]}
  - {piece: hab-stepped, at: [42.5, 30]}
  - {piece: ruin-corner, at: [38, 38.5], angle: 180}
  - {piece: ruin-small, at: [29, 39], angle: 270}
  - {piece: crater-small, at: [44.5, 37]}
