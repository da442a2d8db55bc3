# A wall's line runs an eighth of an inch inside the outline, so that its outer face is on it.
format: battlemap-catalogue/1
name: Ruins
pieces:
  - piece: ruin-small
    name: Small ruin
    kind: ruin
    height: 2
    themes: [ruins, slum]
    outline: [[-2, -2], [2, -2], [2, 2], [-2, 2]]
    parts:
      - {kind: wall, height: 2, line: [[-1.875, 1], [-1.875, -1.875], [1, -1.875]]}
      - {kind: wall, height: 1, line: [[1, -1.875], [2, -1.875]]}
      - {kind: wall, height: 1, line: [[-1.875, 1], [-1.875, 2]]}

  - piece: ruin-corner
    name: Corner ruin
    kind: ruin
    height: 4
    themes: [ruins, urban]
    outline: [[-3, -3], [3, -3], [3, 3], [-3, 3]]
    parts:
      - {kind: wall, height: 4, line: [[-2.875, 1.5], [-2.875, -2.875], [1.5, -2.875]]}
      - {kind: wall, height: 1, line: [[1.5, -2.875], [3, -2.875]]}
      - {kind: wall, height: 1, line: [[-2.875, 1.5], [-2.875, 3]]}
      - {kind: floor, height: 3, outline: [[-2.75, -2.75], [1.25, -2.75], [1, -1.5], [0.25, -1.25],
         [0.25, -0.25], [-0.75, 0], [-1.25, 1], [-2.75, 1.25]]}

  - piece: ruin-house
    name: Ruined house
    kind: ruin
    height: 4
    themes: [ruins, urban, land]
    outline: [[-4, -2.5], [4, -2.5], [4, 2.5], [-4, 2.5]]
    parts:
      - {kind: wall, height: 4, line: [[-1, -2.375], [-3.875, -2.375], [-3.875, 2.375], [0.5, 2.375]]}
      - {kind: wall, height: 1, line: [[0.5, 2.375], [2, 2.375]]}
      - {kind: wall, height: 2, line: [[1, -2.375], [3.875, -2.375], [3.875, 0.5]]}
      - {kind: floor, height: 3, outline: [[-3.75, -2.25], [-1.25, -2.25], [-1.5, -1], [-0.75, -0.25],
         [-1, 0.75], [0, 1.25], [0.25, 2.25], [-3.75, 2.25]]}

  - piece: ruin-hall
    name: Ruined hall
    kind: ruin
    height: 4
    themes: [ruins, industrial]
    outline: [[-6, -3], [6, -3], [6, 3], [-6, 3]]
    parts:
      - {kind: wall, height: 4, line: [[-1, 2.875], [-5.875, 2.875], [-5.875, -1]]}
      - {kind: wall, height: 1, line: [[-4, -2.875], [-1, -2.875]]}
      - {kind: wall, height: 4, line: [[1, -2.875], [5.875, -2.875], [5.875, 1]]}
      - {kind: wall, height: 1, line: [[1, 2.875], [4, 2.875]]}
      - {kind: floor, height: 3, outline: [[-5.75, -0.75], [-4.5, -0.5], [-3.75, 0.25], [-2.5, 0.25],
         [-2.25, 1.5], [-1.5, 1.75], [-1.25, 2.75], [-5.75, 2.75]]}
      - {kind: floor, height: 3, outline: [[5.75, 0.75], [4.75, 0.75], [4, 0], [2.75, -0.25], [2.5, -1.25],
         [1.5, -1.5], [1.25, -2.75], [5.75, -2.75]]}

  - piece: ruin-tall
    name: Tall ruin
    kind: ruin
    height: 7
    themes: [ruins, urban]
    outline: [[-3.5, -3.5], [3.5, -3.5], [3.5, 3.5], [-3.5, 3.5]]
    parts:
      - {kind: wall, height: 7, line: [[-3.375, 0], [-3.375, -3.375], [0, -3.375]]}
      - {kind: wall, height: 4, line: [[0, -3.375], [3.375, -3.375], [3.375, -1.5]]}
      - {kind: wall, height: 4, line: [[-3.375, 0], [-3.375, 3.5]]}
      - {kind: floor, height: 3, outline: [[-3.25, -3.25], [3.25, -3.25], [3.25, -1.5], [2.25, -0.5],
         [1.75, 0.75], [0.5, 1], [0, 2], [-1.5, 2.25], [-2, 3], [-3.25, 3]]}
      - {kind: floor, height: 6, outline: [[-3.25, -3.25], [0, -3.25], [-0.25, -2], [-0.5, -1], [-1.5, -0.75],
         [-2, 0], [-3.25, 0]]}

  - piece: ruin-facade
    name: Ruined facade
    kind: ruin
    height: 3
    themes: [ruins, urban]
    outline: [[-4, -1.5], [4, -1.5], [4, 1.5], [-4, 1.5]]
    parts:
      - {kind: wall, height: 3, line: [[-3.875, 1], [-3.875, -1.375], [-1, -1.375]]}
      - {kind: wall, height: 3, line: [[1, -1.375], [3.875, -1.375], [3.875, 0]]}

  - piece: ruin-shell
    name: Burnt-out shell
    kind: ruin
    height: 2
    themes: [ruins, slum, land]
    outline: [[-3, -2.5], [3, -2.5], [3, 2.5], [-3, 2.5]]
    parts:
      - {kind: wall, height: 2, line: [[-1, -2.375], [-2.875, -2.375], [-2.875, 2.375], [0, 2.375]]}
      - {kind: wall, height: 2, line: [[1, -2.375], [2.875, -2.375], [2.875, 0.5]]}
      - {kind: wall, height: 1, line: [[0, 2.375], [1.5, 2.375]]}

  - piece: rubble-small
    name: Small rubble
    kind: rubble
    height: 0.5
    themes: [ruins, urban, slum]
    outline: [[1.28, -0.05], [1.25, 0.43], [0.82, 0.95], [0.09, 1.25], [-0.47, 1.03], [-0.85, 0.65],
              [-1.49, 0.26], [-1.5, -0.44], [-0.85, -0.87], [-0.38, -1.25], [0.13, -1.15], [0.87, -1.12],
              [1.5, -0.75]]

  - piece: rubble-large
    name: Large rubble
    kind: rubble
    height: 0.5
    themes: [ruins, urban, industrial]
    outline: [[2.9, 0.21], [3, 0.74], [2.52, 1.6], [1.35, 1.86], [0.35, 2], [-0.84, 1.94], [-1.65, 1.61],
              [-2.9, 1.28], [-3, 0.45], [-2.75, -0.19], [-2.36, -0.72], [-2, -1.24], [-0.82, -1.42],
              [0.58, -1.99], [1.81, -2], [2.63, -1.19], [2.65, -0.47]]

  - piece: crater-small
    name: Small crater
    kind: crater
    height: 0.25
    themes: [ruins, fortified, land]
    outline: [[1.5, 0], [1.44, 0.47], [1.2, 0.89], [0.83, 1.19], [0.42, 1.45], [-0.02, 1.49], [-0.52, 1.5],
              [-0.95, 1.28], [-1.3, 0.91], [-1.5, 0.46], [-1.5, 0.02], [-1.47, -0.46], [-1.28, -0.9],
              [-0.94, -1.27], [-0.5, -1.44], [-0.06, -1.5], [0.43, -1.45], [0.85, -1.26], [1.18, -0.91],
              [1.43, -0.47]]

  - piece: crater-large
    name: Large crater
    kind: crater
    height: 0.25
    themes: [ruins, fortified, land]
    outline: [[2.5, 0.02], [2.44, 0.74], [2.21, 1.34], [1.76, 1.81], [1.25, 2.17], [0.65, 2.32], [0.05, 2.45],
              [-0.62, 2.5], [-1.18, 2.18], [-1.75, 1.87], [-2.12, 1.34], [-2.41, 0.72], [-2.5, 0.06],
              [-2.37, -0.6], [-2.06, -1.21], [-1.66, -1.63], [-1.17, -2.12], [-0.65, -2.44], [0.03, -2.5],
              [0.67, -2.32], [1.25, -2.12], [1.73, -1.72], [2.12, -1.21], [2.45, -0.6]]

  - piece: wreck-car
    name: Wrecked car
    kind: wreck
    look: car
    height: 1.25
    themes: [urban, ruins, slum]
    outline: [[-1.5, -0.75], [1.5, -0.75], [1.75, -0.5], [1.75, 0.5], [1.5, 0.75], [-1.5, 0.75], [-1.75, 0.5],
              [-1.75, -0.5]]

  - piece: wreck-truck
    name: Wrecked truck
    kind: wreck
    look: truck
    height: 2
    themes: [urban, ruins, industrial]
    outline: [[-2.6, -1.25], [2.6, -1.25], [2.75, -1.1], [2.75, 1.1], [2.6, 1.25], [-2.6, 1.25], [-2.75, 1.1],
              [-2.75, -1.1]]

  - piece: wreck-tank
    name: Wrecked tank
    kind: wreck
    look: tank
    height: 2
    themes: [ruins, fortified, land]
    outline: [[-2.1, -1.5], [2.1, -1.5], [2.25, -1.35], [2.25, 1.35], [2.1, 1.5], [-2.1, 1.5], [-2.25, 1.35],
              [-2.25, -1.35]]

  - piece: smoke
    name: Smoke
    kind: smoke
    height: 3
    themes: [ruins, industrial]
    outline: [[2.5, -0.02], [2.4, 0.51], [2.22, 1.02], [1.96, 1.49], [1.6, 1.9], [1.14, 2.22], [0.61, 2.42],
              [0.06, 2.5], [-0.51, 2.46], [-1.05, 2.27], [-1.51, 1.93], [-1.86, 1.5], [-2.14, 1.03],
              [-2.36, 0.53], [-2.5, -0.02], [-2.48, -0.6], [-2.26, -1.13], [-1.88, -1.56], [-1.42, -1.87],
              [-0.96, -2.12], [-0.48, -2.34], [0.06, -2.49], [0.62, -2.5], [1.18, -2.35], [1.68, -2.05],
              [2.08, -1.63], [2.36, -1.13], [2.5, -0.58]]
