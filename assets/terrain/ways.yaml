# Roads, tracks, canals and rivers are all 4 inches wide at their ends, so any two of them join.
format: battlemap-catalogue/1
name: Roads and water
pieces:
  - piece: road-long
    name: Long road
    kind: road
    height: 0
    themes: [urban, industrial, ruins]
    outline: [[-6, -2], [6, -2], [6, 2], [-6, 2]]

  - piece: road-medium
    name: Medium road
    kind: road
    height: 0
    themes: [urban, industrial, ruins]
    outline: [[-4, -2], [4, -2], [4, 2], [-4, 2]]

  - piece: road-short
    name: Short road
    kind: road
    height: 0
    themes: [urban, industrial, ruins]
    outline: [[-3, -2], [3, -2], [3, 2], [-3, 2]]

  - piece: road-bend
    name: Road bend
    kind: road
    height: 0
    themes: [urban, industrial, ruins]
    outline: [[4, -4], [3.93, -2.96], [3.73, -1.93], [3.39, -0.94], [2.93, 0], [2.35, 0.87], [1.66, 1.66],
              [0.87, 2.35], [0, 2.93], [-0.94, 3.39], [-1.93, 3.73], [-2.96, 3.93], [-4, 4], [-4, 0],
              [-3.22, -0.08], [-2.47, -0.3], [-1.78, -0.67], [-1.17, -1.17], [-0.67, -1.78], [-0.3, -2.47],
              [-0.08, -3.22], [0, -4]]

  - piece: road-junction
    name: Road junction
    kind: road
    height: 0
    themes: [urban, industrial, ruins]
    outline: [[-4, -3], [4, -3], [4, 1], [2, 1], [2, 3], [-2, 3], [-2, 1], [-4, 1]]

  - piece: road-crossing
    name: Crossroads
    kind: road
    height: 0
    themes: [urban, industrial, ruins]
    outline: [[-4, -2], [-2, -2], [-2, -4], [2, -4], [2, -2], [4, -2], [4, 2], [2, 2], [2, 4], [-2, 4],
              [-2, 2], [-4, 2]]

  - piece: track-long
    name: Long track
    kind: road
    look: track
    height: 0
    themes: [land, wilds, slum]
    outline: [[-6, -2], [6, -2], [6, 2], [-6, 2]]

  - piece: track-medium
    name: Medium track
    kind: road
    look: track
    height: 0
    themes: [land, wilds, slum]
    outline: [[-4, -2], [4, -2], [4, 2], [-4, 2]]

  - piece: track-short
    name: Short track
    kind: road
    look: track
    height: 0
    themes: [land, wilds, slum]
    outline: [[-3, -2], [3, -2], [3, 2], [-3, 2]]

  - piece: track-bend
    name: Track bend
    kind: road
    look: track
    height: 0
    themes: [land, wilds, slum]
    outline: [[4, -4], [3.93, -2.96], [3.73, -1.93], [3.39, -0.94], [2.93, 0], [2.35, 0.87], [1.66, 1.66],
              [0.87, 2.35], [0, 2.93], [-0.94, 3.39], [-1.93, 3.73], [-2.96, 3.93], [-4, 4], [-4, 0],
              [-3.22, -0.08], [-2.47, -0.3], [-1.78, -0.67], [-1.17, -1.17], [-0.67, -1.78], [-0.3, -2.47],
              [-0.08, -3.22], [0, -4]]

  - piece: bridge
    name: Bridge
    kind: road
    look: bridge
    height: 0
    themes: [urban, industrial, land]
    outline: [[-3, -2], [3, -2], [3, 2], [-3, 2]]
    parts:
      - {kind: barricade, height: 0.75, look: stone, outline: [[-3, -2], [3, -2], [3, -1.75], [-3, -1.75]]}
      - {kind: barricade, height: 0.75, look: stone, outline: [[-3, 1.75], [3, 1.75], [3, 2], [-3, 2]]}

  - piece: canal-long
    name: Long canal
    kind: water
    look: canal
    height: 0
    themes: [urban, industrial]
    outline: [[-6, -2], [6, -2], [6, 2], [-6, 2]]

  - piece: canal-medium
    name: Medium canal
    kind: water
    look: canal
    height: 0
    themes: [urban, industrial]
    outline: [[-4, -2], [4, -2], [4, 2], [-4, 2]]

  - piece: canal-short
    name: Short canal
    kind: water
    look: canal
    height: 0
    themes: [urban, industrial]
    outline: [[-3, -2], [3, -2], [3, 2], [-3, 2]]

  - piece: river-long
    name: Long river
    kind: water
    look: river
    height: 0
    themes: [wilds, land]
    outline: [[-6, -2], [-5.25, -1.98], [-4.5, -1.95], [-3.75, -1.96], [-3, -2], [-2.25, -1.96],
              [-1.5, -1.78], [-0.75, -1.49], [0, -1.26], [0.75, -1.23], [1.5, -1.42], [2.25, -1.69],
              [3, -1.91], [3.75, -1.99], [4.5, -2], [5.25, -1.99], [6, -2], [6, 2], [5.25, 1.97], [4.5, 1.89],
              [3.75, 1.84], [3, 1.87], [2.25, 1.96], [1.5, 2], [0.75, 1.87], [0, 1.62], [-0.75, 1.39],
              [-1.5, 1.33], [-2.25, 1.47], [-3, 1.7], [-3.75, 1.9], [-4.5, 1.99], [-5.25, 2], [-6, 2]]

  - piece: river-medium
    name: Medium river
    kind: water
    look: river
    height: 0
    themes: [wilds, land]
    outline: [[-4, -2], [-3.333, -2], [-2.667, -2], [-2, -1.96], [-1.333, -1.83], [-0.667, -1.64], [0, -1.49],
              [0.667, -1.49], [1.333, -1.63], [2, -1.82], [2.667, -1.95], [3.333, -2], [4, -2], [4, 2],
              [3.333, 1.98], [2.667, 1.97], [2, 1.99], [1.333, 1.99], [0.667, 1.9], [0, 1.74], [-0.667, 1.61],
              [-1.333, 1.61], [-2, 1.73], [-2.667, 1.88], [-3.333, 1.98], [-4, 2]]

  - piece: river-short
    name: Short river
    kind: water
    look: river
    height: 0
    themes: [wilds, land]
    outline: [[-3, -2], [-2.25, -2], [-1.5, -1.94], [-0.75, -1.8], [0, -1.68], [0.75, -1.7], [1.5, -1.85],
              [2.25, -1.97], [3, -2], [3, 2], [2.25, 2], [1.5, 2], [0.75, 1.95], [0, 1.84], [-0.75, 1.76],
              [-1.5, 1.83], [-2.25, 1.95], [-3, 2]]

  - piece: river-bend
    name: River bend
    kind: water
    look: river
    height: 0
    themes: [wilds, land]
    outline: [[4, -4], [3.93, -2.96], [3.73, -1.93], [3.39, -0.94], [2.93, 0], [2.35, 0.87], [1.66, 1.66],
              [0.87, 2.35], [0, 2.93], [-0.94, 3.39], [-1.93, 3.73], [-2.96, 3.93], [-4, 4], [-4, 0],
              [-3.22, -0.08], [-2.47, -0.3], [-1.78, -0.67], [-1.17, -1.17], [-0.67, -1.78], [-0.3, -2.47],
              [-0.08, -3.22], [0, -4]]

  - piece: pond
    name: Pond
    kind: water
    height: 0
    themes: [wilds, land]
    outline: [[3, -0.19], [2.87, 0.27], [2.54, 0.67], [2.1, 0.97], [1.66, 1.23], [1.25, 1.53], [0.76, 1.84],
              [0.13, 2], [-0.51, 1.89], [-1, 1.55], [-1.34, 1.18], [-1.71, 0.89], [-2.21, 0.64],
              [-2.72, 0.29], [-3, -0.19], [-2.92, -0.71], [-2.56, -1.16], [-2.05, -1.49], [-1.5, -1.71],
              [-0.94, -1.84], [-0.39, -1.9], [0.13, -1.94], [0.69, -1.99], [1.31, -2], [1.93, -1.87],
              [2.45, -1.56], [2.78, -1.14], [2.96, -0.67]]

  - piece: sludge
    name: Sludge pool
    kind: water
    look: sludge
    height: 0
    themes: [industrial, slum]
    outline: [[2.35, 0.13], [2.5, 0.65], [2.41, 1.21], [1.91, 1.64], [1.11, 1.73], [0.38, 1.57],
              [-0.15, 1.51], [-0.7, 1.65], [-1.42, 1.75], [-2.06, 1.53], [-2.36, 1.07], [-2.44, 0.58],
              [-2.49, 0.13], [-2.5, -0.33], [-2.32, -0.79], [-1.94, -1.19], [-1.44, -1.52], [-0.83, -1.73],
              [-0.15, -1.75], [0.46, -1.55], [0.94, -1.25], [1.35, -0.97], [1.75, -0.68], [2.1, -0.31]]
