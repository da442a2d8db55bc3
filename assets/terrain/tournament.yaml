# The footprints have the sizes that events use. The walls on them are our own, and stand half an inch in.
format: battlemap-catalogue/1
name: Tournament footprints
pieces:
  - piece: area-large
    name: Large area
    kind: ruin
    look: plate
    sight: area
    height: 5
    themes: [tournament]
    outline: [[-5.75, -3.5], [5.75, -3.5], [5.75, 3.5], [-5.75, 3.5]]
    parts:
      - {kind: wall, height: 5, thickness: 0.3, line: [[-5.1, 1], [-5.1, -2.85], [-0.5, -2.85]]}
      - {kind: wall, height: 1, thickness: 0.3, line: [[-0.5, -2.85], [1, -2.85]]}
      - {kind: wall, height: 3, thickness: 0.3, line: [[5.1, -0.25], [5.1, 2.85], [1.5, 2.85]]}
      - {kind: wall, height: 1, thickness: 0.3, line: [[1.5, 2.85], [0, 2.85]]}
      - {kind: floor, height: 3, outline: [[-4.95, -2.7], [-0.75, -2.7], [-1, -1.5], [-2, -1], [-2.5, 0],
         [-3.5, 0.25], [-3.75, 0.75], [-4.95, 0.75]]}

  - piece: area-wedge
    name: Wedge area
    kind: ruin
    look: plate
    sight: area
    height: 5
    themes: [tournament]
    outline: [[-5.75, -4], [5.75, -4], [5.75, -2], [-5.75, 4]]
    parts:
      - {kind: wall, height: 5, thickness: 0.3, line: [[-5.1, 1], [-5.1, -3.35], [-0.5, -3.35]]}
      - {kind: wall, height: 1, thickness: 0.3, line: [[-5.1, 1], [-5.1, 2.5]]}
      - {kind: wall, height: 2, thickness: 0.3, line: [[1.75, -3.35], [5, -3.35]]}
      - {kind: floor, height: 3, outline: [[-4.95, -3.2], [-0.75, -3.2], [-1.25, -2], [-2.25, -1.5],
         [-2.5, -0.5], [-3.75, 0], [-4, 0.75], [-4.95, 0.75]]}

  - piece: area-medium
    name: Medium area
    kind: ruin
    look: plate
    sight: area
    height: 3
    themes: [tournament]
    outline: [[-3, -2], [3, -2], [3, 2], [-3, 2]]
    parts:
      - {kind: wall, height: 3, thickness: 0.3, line: [[-2.35, 1], [-2.35, -1.35], [0.75, -1.35]]}
      - {kind: wall, height: 1, thickness: 0.3, line: [[0.75, -1.35], [2.25, -1.35]]}

  - piece: area-long
    name: Long area
    kind: ruin
    look: plate
    sight: area
    height: 2
    themes: [tournament]
    outline: [[-5, -1.25], [5, -1.25], [5, 1.25], [-5, 1.25]]
    parts:
      - {kind: crate, look: container, height: 2, outline: [[-4.5, -0.75], [-1, -0.75], [-1, 0.75], [-4.5, 0.75]]}
      - {kind: barricade, look: pipes, height: 1, thickness: 0.6, line: [[0.75, -0.4], [4.5, -0.4]]}

  - piece: area-short
    name: Short area
    kind: ruin
    look: plate
    sight: area
    height: 1
    themes: [tournament]
    outline: [[-3, -1], [3, -1], [3, 1], [-3, 1]]
    parts:
      - {kind: barricade, height: 1, thickness: 0.5, line: [[-2.25, -0.25], [2.25, -0.25]]}

  - piece: ruin-12x6
    name: Large ruin
    kind: ruin
    look: plate
    sight: ruin
    height: 5
    themes: [tournament-ruins]
    outline: [[-6, -3], [6, -3], [6, 3], [-6, 3]]
    parts:
      - {kind: wall, height: 5, thickness: 0.3, line: [[-5.35, 2.35], [-5.35, -2.35], [2.5, -2.35]]}
      - {kind: wall, height: 1, thickness: 0.3, line: [[2.5, -2.35], [4.5, -2.35]]}
      - {kind: floor, height: 3, outline: [[-5.2, -2.2], [1.75, -2.2], [1.25, -1], [0, -0.5], [-1.5, -0.5],
         [-2.5, 0.25], [-3, 1.5], [-4, 2], [-5.2, 2]]}

  - piece: ruin-12x6-hall
    name: Large hall
    kind: ruin
    look: plate
    sight: ruin
    height: 5
    themes: [tournament-ruins]
    outline: [[-6, -3], [6, -3], [6, 3], [-6, 3]]
    parts:
      - {kind: wall, height: 5, thickness: 0.3, line: [[-5.35, 1.5], [-5.35, -2.35], [-1, -2.35]]}
      - {kind: wall, height: 5, thickness: 0.3, line: [[1, -2.35], [5.35, -2.35], [5.35, 1.5]]}
      - {kind: floor, height: 3, outline: [[-5.2, -2.2], [5.2, -2.2], [5.2, 1], [4, 0.75], [3, -0.25],
         [1, -0.5], [-0.5, -0.25], [-2.5, -0.5], [-3.75, 0.5], [-5.2, 1]]}

  - piece: ruin-10x5
    name: Medium ruin
    kind: ruin
    look: plate
    sight: ruin
    height: 5
    themes: [tournament-ruins]
    outline: [[-5, -2.5], [5, -2.5], [5, 2.5], [-5, 2.5]]
    parts:
      - {kind: wall, height: 5, thickness: 0.3, line: [[-4.35, 1.85], [-4.35, -1.85], [1.5, -1.85]]}
      - {kind: wall, height: 1, thickness: 0.3, line: [[1.5, -1.85], [3.5, -1.85]]}
      - {kind: floor, height: 3, outline: [[-4.2, -1.7], [0.75, -1.7], [0.25, -0.5], [-1.25, -0.25],
         [-2, 0.75], [-3, 1.5], [-4.2, 1.5]]}

  - piece: ruin-6x4
    name: Low ruin
    kind: ruin
    look: plate
    sight: ruin
    height: 2
    themes: [tournament-ruins]
    outline: [[-3, -2], [3, -2], [3, 2], [-3, 2]]
    parts:
      - {kind: wall, height: 2, thickness: 0.3, line: [[-2.35, 0.75], [-2.35, -1.35], [0.25, -1.35]]}
      - {kind: wall, height: 1, thickness: 0.3, line: [[2.35, -0.25], [2.35, 1.35], [0.5, 1.35]]}
