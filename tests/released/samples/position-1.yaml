format: battlemap-position/1
scenario: urban-war/breakthrough
turn: 8
models:
  - {side: blue, cost: 40, state: exited}
  - {side: blue, cost: 30, state: killed}
  - {side: blue, cost: 25, at: [20, 20]}
  - {side: orange, cost: 60, at: [30, 30], leader: true}
  - {side: orange, cost: 35, state: killed}
  - {side: orange, cost: 25, at: [34, 30]}
