format: battlemap-scenario/1
name: The Millers' Feud
summary: Kill the enemy's leader and keep your own, who must be seen in the yard.
story: Two cousins have inherited one mill, and the will names whichever outlives the other. Should both see sunset, the village will back the one who dared to stand in the yard.
rulebook: skirmish
table: 36x36
points: 300
zones:
  - {id: blue, side: blue, shape: corner, corner: south-west, size: 11x11}
  - {id: orange, side: orange, shape: corner, corner: north-east, size: 11x11}
  - {id: yard, kind: scoring, name: Mill yard, shape: circle, at: centre, radius: 6}
scenery: {density: dense, themes: [slum, ruins]}
turns: 6
endings:
  - {any: leader, of: enemy, state: killed}
scoring:
  - {each: leader, of: own, inside: yard, points: 3, every_turn: true, first_turn: 2}
  - {each: model, of: enemy, state: killed, points: 1}
victory:
  - level: Sole heir
    given:
      - {any: leader, of: enemy, state: killed}
      - {any: leader, of: own, state: surviving}
