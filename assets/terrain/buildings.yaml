format: battlemap-catalogue/1
name: Buildings and rooms
pieces:
  - piece: hab-block
    name: Hab block
    kind: building
    height: 4
    themes: [urban]
    outline: [[-4, -3], [4, -3], [4, 3], [-4, 3]]

  - piece: hab-small
    name: Small hab
    kind: building
    height: 3
    themes: [urban, slum]
    outline: [[-2.5, -2], [2.5, -2], [2.5, 2], [-2.5, 2]]

  - piece: hab-long
    name: Long hab
    kind: building
    height: 3
    themes: [urban, slum]
    outline: [[-5, -2], [5, -2], [5, 2], [-5, 2]]

  - piece: hab-corner
    name: Corner hab
    kind: building
    height: 4
    themes: [urban]
    outline: [[-4, -4], [4, -4], [4, 0], [0, 0], [0, 4], [-4, 4]]

  - piece: hab-court
    name: Courtyard hab
    kind: building
    height: 4
    themes: [urban]
    outline: [[-5, -3.5], [5, -3.5], [5, 3.5], [2, 3.5], [2, 0], [-2, 0], [-2, 3.5], [-5, 3.5]]

  - piece: hab-stepped
    name: Stepped hab
    kind: building
    height: 3
    themes: [urban]
    outline: [[-4, -3], [4, -3], [4, 3], [-4, 3]]
    parts:
      - {kind: building, height: 6, bottom: 3, outline: [[-4, -3], [0, -3], [0, 3], [-4, 3]]}

  - piece: high-rise
    name: High-rise
    kind: building
    look: platform
    height: 8
    themes: [urban]
    outline: [[-2, -3], [2, -3], [3, -2], [3, 2], [2, 3], [-2, 3], [-3, 2], [-3, -2]]

  - piece: factory
    name: Factory
    kind: building
    look: factory
    height: 4
    themes: [industrial]
    outline: [[-5, -3], [5, -3], [5, 3], [-5, 3]]

  - piece: workshop
    name: Workshop
    kind: building
    look: factory
    height: 3
    themes: [industrial, slum]
    outline: [[-3, -2], [3, -2], [3, 2], [-3, 2]]

  - piece: generator
    name: Generator
    kind: building
    look: plant
    height: 2
    themes: [industrial, fortified]
    outline: [[-1.75, -1.25], [1.75, -1.25], [2, -1], [2, 1], [1.75, 1.25], [-1.75, 1.25], [-2, 1], [-2, -1]]

  - piece: landing-pad
    name: Landing pad
    kind: building
    look: platform
    height: 2
    themes: [industrial, fortified]
    outline: [[-1.5, -3.5], [1.5, -3.5], [3.5, -1.5], [3.5, 1.5], [1.5, 3.5], [-1.5, 3.5], [-3.5, 1.5],
              [-3.5, -1.5]]

  - piece: storage-tank
    name: Storage tank
    kind: building
    look: tank
    height: 4
    themes: [industrial]
    outline: [[2.5, 0], [2.45, 0.49], [2.31, 0.96], [2.08, 1.39], [1.77, 1.77], [1.39, 2.08], [0.96, 2.31],
              [0.49, 2.45], [0, 2.5], [-0.49, 2.45], [-0.96, 2.31], [-1.39, 2.08], [-1.77, 1.77],
              [-2.08, 1.39], [-2.31, 0.96], [-2.45, 0.49], [-2.5, 0], [-2.45, -0.49], [-2.31, -0.96],
              [-2.08, -1.39], [-1.77, -1.77], [-1.39, -2.08], [-0.96, -2.31], [-0.49, -2.45], [0, -2.5],
              [0.49, -2.45], [0.96, -2.31], [1.39, -2.08], [1.77, -1.77], [2.08, -1.39], [2.31, -0.96],
              [2.45, -0.49]]

  - piece: fuel-tank
    name: Fuel tank
    kind: building
    look: tank
    height: 3
    themes: [industrial, fortified]
    outline: [[1.5, 0], [1.45, 0.39], [1.3, 0.75], [1.06, 1.06], [0.75, 1.3], [0.39, 1.45], [0, 1.5],
              [-0.39, 1.45], [-0.75, 1.3], [-1.06, 1.06], [-1.3, 0.75], [-1.45, 0.39], [-1.5, 0],
              [-1.45, -0.39], [-1.3, -0.75], [-1.06, -1.06], [-0.75, -1.3], [-0.39, -1.45], [0, -1.5],
              [0.39, -1.45], [0.75, -1.3], [1.06, -1.06], [1.3, -0.75], [1.45, -0.39]]

  - piece: tower
    name: Tower
    kind: building
    look: tower
    height: 6
    themes: [urban, industrial, fortified]
    outline: [[-1.5, -1.5], [1.5, -1.5], [1.5, 1.5], [-1.5, 1.5]]

  - piece: bunker
    name: Bunker
    kind: building
    look: bunker
    height: 2
    themes: [fortified]
    outline: [[-2, -2], [2, -2], [3, -1], [3, 1], [2, 2], [-2, 2], [-3, 1], [-3, -1]]

  - piece: pillbox
    name: Pillbox
    kind: building
    look: bunker
    height: 1.5
    themes: [fortified]
    outline: [[-0.75, -1.75], [0.75, -1.75], [1.75, -0.75], [1.75, 0.75], [0.75, 1.75], [-0.75, 1.75],
              [-1.75, 0.75], [-1.75, -0.75]]

  - piece: shack
    name: Shack
    kind: building
    look: shack
    height: 2
    themes: [slum]
    outline: [[-2, -1.5], [2, -1.5], [2, 1.5], [-2, 1.5]]

  - piece: shack-lean-to
    name: Shack with lean-to
    kind: building
    look: shack
    height: 2
    themes: [slum]
    outline: [[-3, -2], [3, -2], [3, 0.5], [0.5, 0.5], [0.5, 2], [-3, 2]]

  - piece: cottage
    name: Cottage
    kind: building
    look: pitched
    height: 3
    climbable: false
    standable: false
    themes: [land, wilds]
    outline: [[-2.5, -1.5], [2.5, -1.5], [2.5, 1.5], [-2.5, 1.5]]

  - piece: farmhouse
    name: Farmhouse
    kind: building
    look: pitched
    height: 3
    climbable: false
    standable: false
    themes: [land, wilds]
    outline: [[-3.5, -3], [3.5, -3], [3.5, 0], [-0.5, 0], [-0.5, 3], [-3.5, 3]]

  - piece: chapel
    name: Chapel
    kind: building
    look: pitched
    height: 5
    climbable: false
    standable: false
    themes: [urban, land]
    outline: [[-4.5, -1.5], [0, -1.5], [0, -3.5], [3, -3.5], [3, -1.5], [4.5, -1.5], [4.5, 1.5], [3, 1.5],
              [3, 3.5], [0, 3.5], [0, 1.5], [-4.5, 1.5]]

  - piece: room-small
    name: Small room
    kind: room
    height: 3
    themes: [urban, industrial, slum]
    outline: [[-2, -2], [2, -2], [2, 2], [-2, 2]]
    doors:
      - {at: [0, -2], width: 2}

  - piece: room-through
    name: Through room
    kind: room
    height: 3
    themes: [urban, industrial]
    outline: [[-3, -2.5], [3, -2.5], [3, 2.5], [-3, 2.5]]
    doors:
      - {at: [-1, -2.5], width: 2}
      - {at: [1, 2.5], width: 2}

  - piece: room-large
    name: Large room
    kind: room
    height: 3
    themes: [urban, industrial]
    outline: [[-4, -4], [4, -4], [4, 4], [-4, 4]]
    doors:
      - {at: [0, -4], width: 2}
      - {at: [4, 0], width: 2}
      - {at: [0, 4], width: 2}
      - {at: [-4, 0], width: 2}

  - piece: warehouse
    name: Warehouse
    kind: room
    height: 4
    themes: [industrial]
    outline: [[-5, -3], [5, -3], [5, 3], [-5, 3]]
    doors:
      - {at: [-2, -3], width: 3}
      - {at: [2.5, 3], width: 3, open: false}
      - {at: [5, 0], width: 2}

  - piece: strongroom
    name: Strongroom
    kind: room
    height: 3
    themes: [fortified, industrial]
    outline: [[-2, -2.5], [2, -2.5], [2.5, -2], [2.5, 2], [2, 2.5], [-2, 2.5], [-2.5, 2], [-2.5, -2]]
    doors:
      - {at: [0, -2.5], width: 2, open: false}
      - {at: [0, 2.5], width: 2, open: false}

  - piece: walled-yard
    name: Walled yard
    kind: room
    height: 2
    roof: false
    themes: [urban, slum, land]
    outline: [[-4, -3], [4, -3], [4, 3], [-4, 3]]
    doors:
      - {at: [0, -3], width: 3}
      - {at: [4, 1], width: 2, open: false}

  - piece: walkway-short
    name: Short walkway
    kind: walkway
    height: 3
    themes: [urban, industrial]
    outline: [[-3, -1], [3, -1], [3, 1], [-3, 1]]

  - piece: walkway-long
    name: Long walkway
    kind: walkway
    height: 3
    themes: [urban, industrial]
    outline: [[-5, -1], [5, -1], [5, 1], [-5, 1]]

  - piece: walkway-high
    name: High walkway
    kind: walkway
    height: 4
    themes: [urban, industrial]
    outline: [[-4, -1], [4, -1], [4, 1], [-4, 1]]
