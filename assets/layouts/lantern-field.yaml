# The pieces are those of the starter table of Rift Lanterns (Open Battle contributors, CC BY 4.0). Their sizes and places are ours.
format: battlemap-layout/1
name: Lantern Field
table: {width: 36, depth: 24, surface: grass}
terrain:
  # Each piece is followed by its twin, half a turn about the centre.
  - {piece: ruin-shell, name: Large ruin, at: [4, 8.5], angle: 180}
  - {piece: ruin-shell, name: Large ruin, at: [32, 15.5]}
  - {piece: ruin-small, at: [22.5, 8], angle: 180}
  - {piece: ruin-small, at: [13.5, 16]}
  - {piece: scrub, name: Thicket, height: 1.5, at: [31, 8.5]}
  - {piece: scrub, name: Thicket, height: 1.5, at: [5, 15.5], angle: 180}
  - {piece: barricade, name: Barricade, at: [17, 5.5]}
  - {piece: barricade, name: Barricade, at: [19, 18.5], angle: 180}
  - {piece: wreck-truck, name: Wreck, look: wreckage, height: 3, cover: none, at: [13, 8.5], angle: 160}
  - {piece: wreck-truck, name: Wreck, look: wreckage, height: 3, cover: none, at: [23, 15.5], angle: 340}
