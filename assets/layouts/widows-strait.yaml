# Two chains of islands, with a deep channel between them.
format: battlemap-layout/1
name: Widow's Strait
table: {width: 72, depth: 48, surface: sea}
terrain:
  # The western chain
  - {piece: island-large, at: [13, 26], angle: 20}
  - {piece: island-small, at: [22.5, 32], angle: 40}
  - {piece: reef, at: [26, 17.5], angle: -25}
  - {piece: island-medium, at: [7, 15.5], angle: 160}
  - {piece: rocks-small, at: [20.5, 20], angle: 10}
  - {piece: shoal, at: [27.5, 37], angle: 15}
  - {piece: rocks-small, at: [5, 34.5], angle: 70}
  # The eastern chain
  - {piece: island-long, at: [56, 19.5], angle: 25}
  - {piece: island-medium, at: [47.5, 31], angle: -20}
  - {piece: reef, at: [61, 30], angle: 40}
  - {piece: island-small, at: [45, 15.5], angle: 200}
  - {piece: shoal, at: [64.5, 12.5], angle: -10}
  - {piece: rocks-large, at: [66, 23.5], angle: 100}
  - {piece: rocks-small, at: [40.5, 12.5], angle: 140}
