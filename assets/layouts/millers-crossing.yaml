# Farmland for a pitched battle: a village, a river with one bridge, and high ground on each flank.
format: battlemap-layout/1
name: Miller's Crossing
table: {width: 72, depth: 48, surface: grass}
terrain:
  # The river and the track
  - {piece: river-long, at: [51, 6], angle: 90}
  - {piece: river-medium, at: [51, 16], angle: 90}
  - {piece: bridge, at: [51, 22]}
  - {piece: river-bend, at: [53, 28], angle: 90}
  - {piece: river-bend, at: [61, 32], angle: 270}
  - {piece: river-long, at: [63, 42], angle: 90}
  - {piece: track-long, at: [6, 22]}
  - {piece: track-long, at: [18, 22]}
  - {piece: track-long, at: [30, 22]}
  - {piece: track-long, at: [42, 22]}
  - {piece: track-long, at: [60, 22]}
  - {piece: track-short, at: [69, 22]}
  # The village
  - {piece: chapel, at: [29, 29.5]}
  - {piece: farmhouse, at: [28.5, 16], angle: 180}
  - {piece: cottage, at: [37.5, 17.5]}
  - {piece: cottage, at: [40.5, 28], angle: 90}
  - {piece: ruin-shell, at: [45, 16], angle: 90}
  - {piece: wall-low, at: [20.5, 25]}
  - {piece: wall-low, at: [45.5, 25]}
  - {piece: wall-low, at: [37, 12.5]}
  - {piece: hedge, at: [33, 35]}
  # The west
  - {piece: hill-stepped, at: [9, 31.5], angle: 15}
  - {piece: woods-large, at: [9, 13.5], angle: -10}
  - {piece: field, at: [24.5, 39.5]}
  - {piece: hedge, at: [29.5, 39.5], angle: 90}
  - {piece: woods-small, at: [4, 42]}
  - {piece: rocks-small, at: [20, 16.5], angle: 30}
  - {piece: hedge, at: [16, 19]}
  - {piece: pond, at: [28, 7]}
  # The east
  - {piece: hill-ridge, at: [63, 14.5], angle: 15}
  - {piece: woods-pine, at: [47.5, 36.5]}
  - {piece: rocks-large, at: [68.5, 29], angle: 70}
  - {piece: scrub, at: [57, 6.5]}
  - {piece: woods-long, at: [38.5, 42], angle: 10}
  - {piece: wreck-tank, at: [60, 22.5], angle: 20}
  - {piece: sandbags, at: [55, 17.5], angle: 90}
  - {piece: woods-small, at: [67.5, 6.5]}
