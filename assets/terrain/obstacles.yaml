format: battlemap-catalogue/1
name: Walls, defences and cargo
pieces:
  - piece: wall-short
    name: Short wall
    kind: wall
    height: 2
    themes: [urban, industrial, fortified]
    outline: [[-1.5, -0.25], [1.5, -0.25], [1.5, 0.25], [-1.5, 0.25]]

  - piece: wall-long
    name: Long wall
    kind: wall
    height: 2
    themes: [urban, industrial, fortified]
    outline: [[-3, -0.25], [3, -0.25], [3, 0.25], [-3, 0.25]]

  - piece: wall-corner
    name: Corner wall
    kind: wall
    height: 2
    themes: [urban, industrial, fortified]
    outline: [[-2, -2], [2, -2], [2, -1.5], [-1.5, -1.5], [-1.5, 2], [-2, 2]]

  - piece: wall-gate
    name: Wall with gate
    kind: wall
    height: 2
    themes: [industrial, fortified]
    outline: [[-3, -0.25], [3, -0.25], [3, 0.25], [-3, 0.25]]
    doors:
      - {at: [0, 0], width: 3, open: false}

  - piece: wall-low
    name: Low stone wall
    kind: barricade
    look: stone
    height: 0.75
    themes: [land, wilds]
    outline: [[-3, -0.25], [3, -0.25], [3, 0.25], [-3, 0.25]]

  - piece: hedge
    name: Hedge
    kind: barricade
    look: hedge
    height: 1
    cover: soft
    themes: [land, wilds, urban]
    outline: [[-2.75, -0.5], [2.75, -0.5], [3, -0.25], [3, 0.25], [2.75, 0.5], [-2.75, 0.5], [-3, 0.25],
              [-3, -0.25]]

  - piece: barrier
    name: Concrete barrier
    kind: barricade
    height: 1
    themes: [urban, industrial, fortified]
    outline: [[-1.5, -0.25], [1.5, -0.25], [1.5, 0.25], [-1.5, 0.25]]

  - piece: barricade
    name: Scrap barricade
    kind: barricade
    look: scrap
    height: 1
    themes: [slum, ruins]
    outline: [[-2.5, -0.5], [2.5, -0.5], [2.5, 0.5], [-2.5, 0.5]]

  - piece: sandbags
    name: Sandbags
    kind: barricade
    look: sandbags
    height: 0.75
    themes: [fortified, ruins, land]
    outline: [[-2, -0.25], [2, -0.25], [2, 0.25], [-2, 0.25]]

  - piece: sandbags-curved
    name: Curved sandbags
    kind: barricade
    look: sandbags
    height: 0.75
    themes: [fortified, ruins, land]
    outline: [[2, -1], [1.93, -0.48], [1.73, 0], [1.41, 0.41], [1, 0.73], [0.52, 0.93], [0, 1], [-0.52, 0.93],
              [-1, 0.73], [-1.41, 0.41], [-1.73, 0], [-1.93, -0.48], [-2, -1], [-1.5, -1], [-1.45, -0.61],
              [-1.3, -0.25], [-1.06, 0.06], [-0.75, 0.3], [-0.39, 0.45], [0, 0.5], [0.39, 0.45], [0.75, 0.3],
              [1.06, 0.06], [1.3, -0.25], [1.45, -0.61], [1.5, -1]]

  - piece: razor-wire
    name: Razor wire
    kind: rubble
    look: wire
    height: 0.75
    cover: none
    themes: [fortified]
    outline: [[-3, -0.5], [3, -0.5], [3, 0.5], [-3, 0.5]]

  - piece: tank-traps
    name: Tank traps
    kind: rubble
    look: traps
    height: 1
    themes: [fortified]
    outline: [[-3, -0.75], [3, -0.75], [3, 0.75], [-3, 0.75]]

  - piece: emplacement
    name: Emplacement
    kind: fortification
    look: sandbags
    height: 1
    thickness: 0.5
    themes: [fortified, land]
    outline: [[-1.5, -2], [1.5, -2], [2.5, -1], [2.5, 1], [1.5, 2], [-1.5, 2], [-2.5, 1], [-2.5, -1]]
    doors:
      - {at: [0, -2], width: 2}

  - piece: redoubt
    name: Redoubt
    kind: fortification
    height: 1
    thickness: 0.5
    themes: [fortified]
    outline: [[-5, -3], [5, -3], [5, 1], [3, 3], [-3, 3], [-5, 1]]
    doors:
      - {at: [0, -3], width: 2}

  - piece: crate
    name: Crate
    kind: crate
    height: 1
    themes: [urban, industrial, slum, fortified]
    outline: [[-0.75, -0.75], [0.75, -0.75], [0.75, 0.75], [-0.75, 0.75]]

  - piece: crate-stack
    name: Stack of crates
    kind: crate
    height: 1
    themes: [urban, industrial, slum, fortified]
    outline: [[-1.5, -1.5], [1.5, -1.5], [1.5, 0], [0, 0], [0, 1.5], [-1.5, 1.5]]
    parts:
      - {kind: crate, height: 2, bottom: 1, outline: [[-1.5, -1.5], [0, -1.5], [0, 0], [-1.5, 0]]}

  - piece: container
    name: Container
    kind: crate
    look: container
    height: 2.5
    themes: [industrial, urban, slum]
    outline: [[-2.5, -1.25], [2.5, -1.25], [2.5, 1.25], [-2.5, 1.25]]

  - piece: container-long
    name: Long container
    kind: crate
    look: container
    height: 2.5
    themes: [industrial]
    outline: [[-4, -1.25], [4, -1.25], [4, 1.25], [-4, 1.25]]

  - piece: container-short
    name: Short container
    kind: crate
    look: container
    height: 2.5
    themes: [industrial, urban, slum]
    outline: [[-1.5, -1.25], [1.5, -1.25], [1.5, 1.25], [-1.5, 1.25]]

  - piece: barrels
    name: Barrels
    kind: crate
    look: barrels
    height: 1
    standable: false
    themes: [industrial, slum, fortified]
    outline: [[-0.75, -1], [0.75, -1], [1, -0.75], [1, 0.75], [0.75, 1], [-0.75, 1], [-1, 0.75], [-1, -0.75]]

  - piece: pipeline
    name: Pipeline
    kind: barricade
    look: pipes
    height: 1
    themes: [industrial]
    outline: [[-4, -0.5], [4, -0.5], [4, 0.5], [-4, 0.5]]
