# Tracks and rivers are 4 inches wide at their ends, like those in ways.yaml. Lanes and streams are 2.
format: battlemap-catalogue/1
name: Countryside
pieces:
  - piece: track-link
    name: Track link
    kind: road
    look: track
    height: 0
    themes: [land, wilds]
    outline: [[-2.5, -2], [2.5, -2], [2.5, 2], [-2.5, 2]]

  - piece: track-veer
    name: Veering track
    kind: road
    look: track
    height: 0
    themes: [land, wilds]
    outline: [[-4, -3], [-2.7, -2.9], [-1.46, -2.63], [-0.32, -2.26], [0.73, -1.86], [1.68, -1.5],
              [2.54, -1.22], [3.3, -1.05], [4, -1], [4, 3], [2.7, 2.9], [1.46, 2.63], [0.32, 2.26],
              [-0.73, 1.86], [-1.68, 1.5], [-2.54, 1.22], [-3.3, 1.05], [-4, 1]]

  - piece: track-sweep
    name: Winding track
    kind: road
    look: track
    height: 0
    themes: [land, wilds]
    outline: [[-6, -4], [-4.73, -3.91], [-3.49, -3.67], [-2.31, -3.29], [-1.17, -2.82], [-0.1, -2.3],
              [0.93, -1.77], [1.9, -1.27], [2.83, -0.82], [3.69, -0.46], [4.51, -0.2], [5.27, -0.05], [6, 0],
              [6, 4], [4.73, 3.91], [3.49, 3.67], [2.31, 3.29], [1.17, 2.82], [0.1, 2.3], [-0.93, 1.77],
              [-1.9, 1.27], [-2.83, 0.82], [-3.69, 0.46], [-4.51, 0.2], [-5.27, 0.05], [-6, 0]]

  - piece: track-junction
    name: Track junction
    kind: road
    look: track
    height: 0
    themes: [land, wilds]
    outline: [[-4, -3], [4, -3], [4, 1], [2, 1], [2, 3], [-2, 3], [-2, 1], [-4, 1]]

  - piece: track-crossing
    name: Track crossroads
    kind: road
    look: track
    height: 0
    themes: [land, wilds]
    outline: [[-4, -2], [-2, -2], [-2, -4], [2, -4], [2, -2], [4, -2], [4, 2], [2, 2], [2, 4], [-2, 4],
              [-2, 2], [-4, 2]]

  - piece: ford
    name: Ford
    kind: road
    look: ford
    height: 0
    themes: [land, wilds]
    outline: [[-3, -2], [3, -2], [3, 2], [-3, 2]]

  - piece: river-link
    name: River link
    kind: water
    look: river
    height: 0
    themes: [land, wilds]
    outline: [[-2.5, -2], [-1.67, -1.95], [-0.83, -1.86], [0, -1.86], [0.83, -1.95], [1.67, -1.99], [2.5, -2],
              [2.5, 2], [1.67, 1.96], [0.83, 1.94], [0, 1.97], [-0.83, 1.98], [-1.67, 1.98], [-2.5, 2]]

  - piece: river-veer
    name: Veering river
    kind: water
    look: river
    height: 0
    themes: [land, wilds]
    outline: [[-4, -3], [-2.96, -2.9], [-1.98, -2.65], [-1.04, -2.34], [-0.14, -2.06], [0.71, -1.81],
              [1.49, -1.53], [2.19, -1.26], [2.83, -1.07], [3.44, -1.01], [4, -1], [4, 3], [2.96, 2.92],
              [1.97, 2.66], [1.06, 2.28], [0.2, 1.91], [-0.65, 1.65], [-1.46, 1.47], [-2.2, 1.29],
              [-2.85, 1.12], [-3.44, 1.02], [-4, 1]]

  - piece: river-sweep
    name: Winding river
    kind: water
    look: river
    height: 0
    themes: [land, wilds]
    outline: [[-6, -4], [-4.91, -3.91], [-3.86, -3.66], [-2.85, -3.33], [-1.85, -3], [-0.88, -2.63],
              [0.01, -2.15], [0.82, -1.57], [1.59, -0.98], [2.38, -0.55], [3.21, -0.31], [4, -0.2],
              [4.72, -0.11], [5.37, -0.03], [6, 0], [6, 4], [4.91, 3.92], [3.85, 3.71], [2.82, 3.44],
              [1.83, 3.06], [0.93, 2.53], [0.12, 1.9], [-0.68, 1.31], [-1.53, 0.88], [-2.42, 0.64],
              [-3.28, 0.47], [-4.04, 0.31], [-4.73, 0.14], [-5.37, 0.03], [-6, 0]]

  - piece: lane-short
    name: Short lane
    kind: road
    look: track
    height: 0
    themes: [land, wilds]
    outline: [[-1.5, -1], [1.5, -1], [1.5, 1], [-1.5, 1]]

  - piece: lane-medium
    name: Medium lane
    kind: road
    look: track
    height: 0
    themes: [land, wilds]
    outline: [[-2, -1], [2, -1], [2, 1], [-2, 1]]

  - piece: lane-long
    name: Long lane
    kind: road
    look: track
    height: 0
    themes: [land, wilds]
    outline: [[-4, -1], [4, -1], [4, 1], [-4, 1]]

  - piece: lane-veer
    name: Veering lane
    kind: road
    look: track
    height: 0
    themes: [land, wilds]
    outline: [[-3.5, -2], [-2.46, -1.91], [-1.45, -1.66], [-0.49, -1.31], [0.41, -0.91], [1.26, -0.54],
              [2.05, -0.25], [2.79, -0.06], [3.5, 0], [3.5, 2], [2.46, 1.91], [1.45, 1.66], [0.49, 1.31],
              [-0.41, 0.91], [-1.26, 0.54], [-2.05, 0.25], [-2.79, 0.06], [-3.5, 0]]

  - piece: lane-junction
    name: Lane junction
    kind: road
    look: track
    height: 0
    themes: [land, wilds]
    outline: [[-2, -1.5], [2, -1.5], [2, 0.5], [1, 0.5], [1, 1.5], [-1, 1.5], [-1, 0.5], [-2, 0.5]]

  - piece: lane-crossing
    name: Lane crossroads
    kind: road
    look: track
    height: 0
    themes: [land, wilds]
    outline: [[-2, -1], [-1, -1], [-1, -2], [1, -2], [1, -1], [2, -1], [2, 1], [1, 1], [1, 2], [-1, 2],
              [-1, 1], [-2, 1]]

  - piece: lane-bridge
    name: Lane bridge
    kind: road
    look: bridge
    height: 0
    themes: [land]
    outline: [[-2, -1], [2, -1], [2, 1], [-2, 1]]
    parts:
      - {kind: barricade, height: 0.75, look: stone, outline: [[-2, -1], [2, -1], [2, -0.75], [-2, -0.75]]}
      - {kind: barricade, height: 0.75, look: stone, outline: [[-2, 0.75], [2, 0.75], [2, 1], [-2, 1]]}

  - piece: lane-ford
    name: Lane ford
    kind: road
    look: ford
    height: 0
    themes: [land, wilds]
    outline: [[-2, -1], [2, -1], [2, 1], [-2, 1]]

  - piece: stream-short
    name: Short stream
    kind: water
    look: river
    height: 0
    themes: [land, wilds]
    outline: [[-1.5, -1], [-0.75, -0.94], [0, -0.88], [0.75, -0.95], [1.5, -1], [1.5, 1], [0.75, 0.99],
              [0, 0.98], [-0.75, 0.98], [-1.5, 1]]

  - piece: stream-medium
    name: Medium stream
    kind: water
    look: river
    height: 0
    themes: [land, wilds]
    outline: [[-2, -1], [-1.33, -0.95], [-0.67, -0.85], [0, -0.83], [0.67, -0.91], [1.33, -0.98], [2, -1],
              [2, 1], [1.33, 0.98], [0.67, 0.97], [0, 0.98], [-0.67, 0.97], [-1.33, 0.98], [-2, 1]]

  - piece: stream-veer
    name: Veering stream
    kind: water
    look: river
    height: 0
    themes: [land, wilds]
    outline: [[-3, -2], [-2.24, -1.92], [-1.53, -1.7], [-0.86, -1.4], [-0.21, -1.09], [0.42, -0.8],
              [1.02, -0.54], [1.58, -0.32], [2.09, -0.14], [2.56, -0.03], [3, 0], [3, 2], [2.24, 1.92],
              [1.52, 1.7], [0.85, 1.42], [0.19, 1.13], [-0.44, 0.84], [-1.04, 0.57], [-1.58, 0.32],
              [-2.09, 0.13], [-2.56, 0.03], [-3, 0]]

  - piece: stream-sweep
    name: Winding stream
    kind: water
    look: river
    height: 0
    themes: [land, wilds]
    outline: [[-4.5, -3], [-3.71, -2.92], [-2.94, -2.71], [-2.21, -2.39], [-1.51, -2.02], [-0.8, -1.63],
              [-0.11, -1.23], [0.56, -0.8], [1.18, -0.34], [1.77, 0.09], [2.36, 0.47], [2.93, 0.74],
              [3.49, 0.9], [4.01, 0.98], [4.5, 1], [4.5, 3], [3.7, 2.94], [2.93, 2.74], [2.2, 2.41],
              [1.52, 1.99], [0.88, 1.51], [0.24, 1.04], [-0.43, 0.62], [-1.11, 0.24], [-1.77, -0.09],
              [-2.39, -0.39], [-2.97, -0.66], [-3.5, -0.86], [-4.01, -0.97], [-4.5, -1]]

  - piece: village-house
    name: Village house
    kind: building
    look: pitched
    height: 3
    climbable: false
    standable: false
    themes: [land]
    outline: [[-2, -1.75], [2, -1.75], [2, 1.75], [-2, 1.75]]

  - piece: barn
    name: Barn
    kind: building
    look: pitched
    height: 3
    climbable: false
    standable: false
    themes: [land]
    outline: [[-3.5, -2], [3.5, -2], [3.5, 2], [-3.5, 2]]

  - piece: field-small
    name: Small field
    kind: woods
    look: crops
    height: 0.75
    sight: clear
    movement: free
    themes: [land]
    outline: [[-3, -2], [3, -2], [3, 2], [-3, 2]]

  - piece: field-green
    name: Green field
    kind: woods
    look: greens
    height: 0.75
    sight: clear
    movement: free
    themes: [land]
    outline: [[-3, -3], [3, -3], [3, 3], [-3, 3]]

  - piece: field-ploughed
    name: Ploughed field
    kind: woods
    look: furrows
    height: 0.75
    sight: clear
    movement: free
    themes: [land]
    outline: [[-4, -3], [4, -3], [4, 3], [-4, 3]]

  - piece: orchard
    name: Orchard
    kind: woods
    look: orchard
    height: 3
    themes: [land]
    outline: [[-3, -3], [3, -3], [3, 3], [-3, 3]]

  - piece: hedge-short
    name: Short hedge
    kind: barricade
    look: hedge
    height: 1
    cover: soft
    themes: [land]
    outline: [[-1.75, -0.5], [1.75, -0.5], [2, -0.25], [2, 0.25], [1.75, 0.5], [-1.75, 0.5], [-2, 0.25],
              [-2, -0.25]]

  - piece: hedge-long
    name: Long hedge
    kind: barricade
    look: hedge
    height: 1
    cover: soft
    themes: [land]
    outline: [[-3.75, -0.5], [3.75, -0.5], [4, -0.25], [4, 0.25], [3.75, 0.5], [-3.75, 0.5], [-4, 0.25],
              [-4, -0.25]]

  - piece: woods-broad
    name: Forest
    kind: woods
    height: 4
    themes: [land, wilds]
    outline: [[6.53, 0.37], [7, 1.51], [6.86, 2.67], [6.07, 3.62], [4.87, 4.22], [3.6, 4.49], [2.46, 4.63],
              [1.49, 4.77], [0.58, 4.92], [-0.33, 5], [-1.25, 4.95], [-2.16, 4.79], [-3.1, 4.59],
              [-4.14, 4.36], [-5.24, 4], [-6.24, 3.37], [-6.88, 2.47], [-7, 1.4], [-6.67, 0.37],
              [-6.16, -0.53], [-5.71, -1.35], [-5.41, -2.21], [-5.08, -3.14], [-4.53, -4.03], [-3.65, -4.69],
              [-2.55, -5], [-1.41, -4.99], [-0.33, -4.81], [0.66, -4.57], [1.59, -4.28], [2.44, -3.86],
              [3.15, -3.29], [3.72, -2.62], [4.25, -1.96], [4.89, -1.31], [5.71, -0.57]]

  - piece: woods-clump
    name: Clump of trees
    kind: woods
    height: 4
    themes: [land, wilds]
    outline: [[1.75, -0.07], [1.53, 0.5], [1.08, 0.91], [0.59, 1.26], [-0.05, 1.5], [-0.74, 1.39],
              [-1.3, 1.02], [-1.67, 0.51], [-1.75, -0.07], [-1.62, -0.63], [-1.3, -1.15], [-0.71, -1.45],
              [-0.05, -1.5], [0.62, -1.45], [1.25, -1.19], [1.64, -0.67]]

  - piece: hill-knoll
    name: Knoll
    kind: hill
    height: 2
    themes: [land, wilds]
    outline: [[2.95, -0.1], [3, 0.46], [2.8, 1.03], [2.32, 1.56], [1.61, 2.01], [0.68, 2.25], [-0.31, 2.12],
              [-1.08, 1.73], [-1.69, 1.33], [-2.32, 0.97], [-2.85, 0.5], [-3, -0.1], [-2.82, -0.68],
              [-2.47, -1.23], [-1.92, -1.7], [-1.14, -2.01], [-0.27, -2.16], [0.64, -2.25], [1.61, -2.19],
              [2.41, -1.82], [2.78, -1.21], [2.86, -0.62]]
