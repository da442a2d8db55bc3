format: battlemap-scenario/1
name: Atrocity
system: urban-war
group: Headhunting missions
summary: Ten civilians run for their lives between a death squad and the troops sent to save them.
story: >-
  A death squad has come to empty a residential block. The defender must put soldiers between the killers and
  the crowd, and give frightened people somewhere to run.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
points: 300
sides:
  - {side: blue, role: Attacker}
  - {side: orange, role: Defender}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: inner, kind: placement, name: Civilian area, shape: inset, margin: 6}
spots:
  - {id: centre, name: Scatter point, at: centre, scatter: 2d10}
markers:
  - {kind: civilian, count: 10, token: true}

scenery: {density: medium, themes: [urban, slum], favour: [building, wreck]}
setup:
  - {step: terrain}
  - step: scatter
    what: civilian
    spot: centre
    into: inner
    note: Number them 1 to 10. One that lands on impassable terrain goes to its nearest edge.
  - {step: roll-off, dice: d10}
  - {step: choose, option: edge, by: winner}
  - {step: deploy, into: [blue, orange], first: winner}
rules:
  - {rule: non-combatant}
  - {rule: fleeing-civilians, settings: {marker: civilian, rush: 8, refuge: orange}}
  - {rule: morale-bonus, name: Something to fight for, side: orange, settings: {bonus: 1}}
  - {rule: break-point, side: blue, settings: {percent: 50}}
  - rule: break-point
    side: orange
    settings: {percent: 50, held_by_leader: true}
    note: There are none while its leader lives.

turns: 8
endings:
  - {all: civilian, state: [killed, escaped]}
  - {any: force, of: blue, state: withdrawn}
  - {any: force, of: either, state: wiped-out}
scoring:
  - {side: blue, each: civilian, state: killed, points: 25}
  - {side: orange, each: civilian, state: escaped, points: 25}
  - {each: model, of: enemy, state: killed, cost: 0.5}
rulings:
  - Zones are chosen after the scatter, so roll again for any civilian that lands within 6″ of any edge.
  - Civilians move in number order.
  - >-
    A civilian looks about after every inch, and remembers whom it has seen until its move ends. Only attackers
    that it has seen steer it. It stops once its centre is in the defender's zone.
  - >-
    A civilian running at random stops at impassable terrain. One running away turns aside from it, if that
    leads no nearer an attacker. One that is shocked or in close combat stays where it is.
  - The defender's bonus counts in its checks for withdrawal too.
  - With its leader dead the defender breaks at 50%, like the attacker. The game goes on if it withdraws.
