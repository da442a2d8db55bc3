format: battlemap-scenario/1
name: Eye of the Storm
summary: A feud is settled inside a closing ring of flying glass, and the chiefs are worth the most.
story: >-
  The two chiefs agreed to meet on the flats and talk. The talk went badly, and while they shouted a glass
  storm closed in behind them. There will soon be room in the calm for just one clan.

table: 44x44
points: 300
options:
  - {id: edge, name: Blue's side, effect: turn, choices: [west, north, east, south]}
zones:
  - {id: blue, side: blue, shape: strip, edge: west, depth: 6, gap: 3, length: 18}
  - {id: orange, side: orange, shape: strip, edge: east, depth: 6, gap: 3, length: 18}
  - {id: parley-blue, side: blue, name: Blue's chief, shape: circle, at: [13, 22], radius: 3}
  - {id: parley-orange, side: orange, name: Orange's chief, shape: circle, at: [31, 22], radius: 3}
  - {id: eye, kind: scoring, name: The calm, shape: circle, at: centre, radius: 21}

scenery: {density: medium, themes: [wilds, ruins], emphasis: hard}
setup:
  - {step: terrain}
  - {step: roll-off, dice: d10}
  - {step: choose, option: edge, by: winner}
  - {step: deploy, group: leader, into: [parley-blue, parley-orange], first: winner}
  - {step: deploy, into: [blue, orange], first: winner}
triggers:
  - name: The storm closes
    moment: turn-start
    first_turn: 2
    last_turn: 6
    then: {do: resize, zone: eye, by: -3}
  - name: Flying glass
    moment: turn-end
    first_turn: 2
    then: {do: hit, strength: 5, outside: eye}

turns: 7
endings:
  - {roll: d6, needs: 4, first_turn: 6}
  - {any: force, of: either, state: wiped-out}
scoring:
  - {each: model, of: enemy, state: killed, cost: 1}
  - {each: leader, of: enemy, state: killed, points: 50}
  - {each: leader, of: own, inside: eye, points: 30}
