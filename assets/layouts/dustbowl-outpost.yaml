# A walled pumping station in the desert, dug in against an attack from either side.
format: battlemap-layout/1
name: Dustbowl Outpost
table: {width: 60, depth: 44, surface: desert}
terrain:
  # The road
  - {piece: track-long, at: [30, 6], angle: 90}
  - {piece: track-short, at: [30, 15], angle: 90}
  - {piece: track-medium, at: [30, 22], angle: 90}
  - {piece: track-short, at: [30, 29], angle: 90}
  - {piece: track-long, at: [30, 38], angle: 90}
  # The walls
  - {piece: wall-corner, at: [19, 14]}
  - {piece: wall-long, at: [24, 12.25]}
  - {piece: wall-gate, at: [30, 12.25]}
  - {piece: wall-short, at: [34.5, 12.25]}
  - {piece: wall-corner, at: [41, 14], angle: 90}
  - {piece: wall-corner, at: [41, 30], angle: 180}
  - {piece: wall-long, at: [36, 31.75]}
  - {piece: wall-gate, at: [30, 31.75]}
  - {piece: wall-short, at: [25.5, 31.75]}
  - {piece: wall-corner, at: [19, 30], angle: 270}
  - {piece: wall-short, at: [17.25, 17.5], angle: 90}
  - {piece: wall-short, at: [42.75, 26.5], angle: 90}
  # The station
  - {piece: landing-pad, at: [23, 26]}
  - {piece: room-through, at: [37, 18.5]}
  - {piece: fuel-tank, at: [35, 26.5]}
  - {piece: fuel-tank, at: [39, 26.5]}
  - {piece: generator, at: [23.5, 17]}
  - {piece: barrels, at: [26, 20]}
  - {piece: crate, at: [33.5, 23]}
  # The south
  - {piece: bunker, at: [22.5, 7.5]}
  - {piece: razor-wire, at: [38, 8], angle: 5}
  - {piece: emplacement, at: [50, 14], angle: 20}
  - {piece: tower, at: [46, 20]}
  - {piece: ruin-corner, at: [9, 13]}
  - {piece: scrub, at: [54.5, 6]}
  - {piece: wreck-tank, at: [12, 20.5], angle: -30}
  # The north
  - {piece: bunker, at: [37.5, 36.5]}
  - {piece: tank-traps, at: [22, 36], angle: 5}
  - {piece: emplacement, at: [10, 30], angle: 200}
  - {piece: crater-large, at: [14.5, 35]}
  - {piece: ruin-corner, at: [52, 32], angle: 180}
  - {piece: scrub, at: [5.5, 38]}
  - {piece: crate-stack, at: [14, 25.5]}
  # The flanks
  - {piece: rocks-large, at: [4.5, 23], angle: 80}
  - {piece: rocks-large, at: [55, 21.5], angle: 110}
  - {piece: rocks-small, at: [50.5, 25], angle: 40}
