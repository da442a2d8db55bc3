format: battlemap-collection/1
name: Club cupboard
pieces:
  - {piece: hab-block, count: 4}
  - {piece: road-long, count: 12}
  - chapel
  - {kind: building, name: Cereal box, outline: [[0, 0], [7.5, 0], [7.5, 4], [0, 4]], height: 3, count: 2}
