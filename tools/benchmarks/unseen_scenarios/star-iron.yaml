format: battlemap-scenario/1
name: Star Iron
summary: Prospectors march on and race for meteorites that keep falling, some rich and some still hot.
story: >-
  Once in nine years the sky drops ore on the old shanty town. Nobody knows where the next lump will land,
  and a claim is good only when you have cracked the thing open with your own hands.

table: 48x30
points: 300
zones:
  - {id: north-fall, kind: placement, name: North fall, shape: box, at: [24, 23], size: 10x10}
  - {id: south-fall, kind: placement, name: South fall, shape: box, at: [24, 7], size: 10x10}
edges:
  - {id: west-trail, name: West trail, kind: entry, side: blue, edge: west}
  - {id: east-trail, name: East trail, kind: entry, side: orange, edge: east}
markers:
  - {kind: meteorite, name: Meteorite, at: [[15, 24], centre, [33, 6]]}

scenery: {density: light-medium, themes: [slum]}
setup:
  - {step: terrain}
  - {step: enter, into: [west-trail, east-trail], turn: 1}
triggers:
  - name: Starfall
    moment: turn-start
    first_turn: 3
    last_turn: 5
    then:
      - {do: place, marker: meteorite, into: north-fall}
      - {do: place, marker: meteorite, into: south-fall}
  - name: Crack it open
    moment: uses
    place: meteorite
    then:
      - {do: remove}
      - do: table
        roll: d6
        rows:
          - {roll: 1, name: Still molten, then: [{do: score, points: 3}, {do: hit, strength: 4}]}
          - {roll: 2-5, name: Good iron, then: {do: score, points: 3}}
          - {roll: 6, name: A bright vein, then: {do: score, points: 4}}

turns: 7
scoring:
  - {each: model, of: enemy, state: killed, points: 1, game_cap: 5}
victory:
  - {given: {any: force, of: enemy, state: wiped-out}, level: Claim Jumped}
