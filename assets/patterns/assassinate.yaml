format: battlemap-scenario/1
name: $name
summary: The defender's leader is caught ahead of its force. The attacker must kill it.

table: $table
points: 300
sides:
  - {side: blue, role: Attacker}
  - {side: orange, role: Defender}
# Places are [east, north], in inches from the south-west corner.
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: $depth}
  - {id: orange, side: orange, shape: strip, edge: north, depth: $depth}
  - {id: post, side: orange, kind: placement, name: Forward post, shape: circle, at: centre, radius: $reach}

setup:
  - {step: terrain}
  - {step: deploy, by: orange, group: leader, into: post}
  - {step: deploy, first: orange}

turns: 6
endings:
  - {any: leader, of: orange, state: killed}
  - {any: force, of: blue, state: wiped-out}
# The first of these that holds decides the game.
victory:
  - {winner: blue, given: {any: leader, of: orange, state: killed}}
  - {winner: orange}
