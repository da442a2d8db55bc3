# A shanty town of tight alleys along a dirt road.
format: battlemap-layout/1
name: Tin Town
table: {width: 32, depth: 48, surface: desert}
terrain:
  # The road
  - {piece: track-long, at: [6, 24]}
  - {piece: track-medium, at: [16, 24]}
  - {piece: track-long, at: [26, 24]}
  - {piece: wreck-car, at: [5, 24.5], angle: 20}
  - {piece: wreck-truck, at: [26.5, 23.5], angle: -15}
  # South of the road
  - {piece: shack-lean-to, at: [5, 18.5], angle: 180}
  - {piece: shack, at: [12.5, 18.5], angle: 5}
  - {piece: walled-yard, at: [21.5, 17.5], angle: 180}
  - {piece: shack, at: [29, 16.5], angle: 90}
  - {piece: container, at: [14.5, 12.5]}
  - {piece: barrels, at: [20, 16]}
  - {piece: barricade, at: [4.5, 14.5], angle: -5}
  - {piece: sludge, at: [26.5, 8]}
  - {piece: crate-stack, at: [4.5, 8]}
  - {piece: scrub, at: [15, 6]}
  # North of the road
  - {piece: ruin-shell, at: [4.5, 30], angle: 270}
  - {piece: workshop, at: [12, 29.5]}
  - {piece: shack, at: [19.5, 30], angle: -8}
  - {piece: shack-lean-to, at: [27, 30]}
  - {piece: container-short, at: [17, 35.5], angle: 15}
  - {piece: room-small, at: [11.5, 36.5]}
  - {piece: barricade, at: [28, 34.5], angle: 5}
  - {piece: fuel-tank, at: [3.5, 37.5]}
  - {piece: crate-stack, at: [27.5, 40.5], angle: 180}
  - {piece: rubble-small, at: [20.5, 41]}
