format: battlemap-scenario/1
name: Strays
summary: Keep up with two wandering beasts, or call them in with the feeding horn.
story: Two prize oxen have broken out on the eve of the fair. Whoever is seen walking beside them longest will be believed to own them.
table: 42x36
points: 300
zones:
  - {id: blue, side: blue, shape: corner, corner: south-west, size: 16x8}
  - {id: orange, side: orange, shape: corner, corner: north-east, size: 16x8}
markers:
  - {kind: ox, name: Prize ox, token: true, diameter: 2, at: [[15, 23], [27, 13]]}
  - {kind: horn, name: Feeding horn, at: centre}
holding:
  - {of: ox, within: 3, most: models}
scenery: {density: light-medium, themes: [wilds]}
turns: 6
triggers:
  - name: The oxen wander
    moment: turn-start
    first_turn: 2
    then: {do: move, marker: ox, by: d6}
  - name: Sound the horn
    moment: uses
    place: horn
    once: side
    then: [{do: score, points: 2}, {do: move, marker: ox, by: 4, towards: centre}]
  - name: A bad temper
    moment: turn-end
    first_turn: 2
    roll: d6
    needs: 5
    then: {do: hit, strength: 3, near: ox, within: 1}
scoring:
  - {each: ox, state: occupied, points: 3, every_turn: true, first_turn: 2}
