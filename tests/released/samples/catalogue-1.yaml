format: battlemap-catalogue/1
name: Club box
pieces:
  - piece: club-shrine
    name: Shrine
    kind: ruin
    themes: [ruins]
    outline: [[-2, -2], [2, -2], [2, 2], [-2, 2]]
    parts:
      - {kind: wall, height: 3, line: [[-2, 1.875], [2, 1.875]]}
      - {kind: floor, height: 2, outline: [[-2, 0], [2, 0], [2, 1.75], [-2, 1.75]]}
