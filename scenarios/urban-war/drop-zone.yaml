format: battlemap-scenario/1
name: Drop Zone
system: urban-war
group: Last stand missions
summary: A small force drops into a larger garrison and must break it before it wakes up.
story: >-
  The attacker comes out of the sky into the middle of an off-duty garrison, with no way back. Surprise will
  last three turns at best. After that, the numbers tell.
credit: From the Urban War Scenario Pack for Strike-Team Actions, which names no author.

table: 48x48
sides:
  - {side: blue, role: Attacker, points: 170}
  - {side: orange, role: Defender, points: 300}
spots:
  - {id: centre, side: orange, at: centre, scatter: 3d10}

scenery:
  density: light-medium
  themes: [industrial, slum]
  favour: [rubble, crater, building, barricade]
  needs:
    - {need: open-spaces, count: 3, across: 8}
setup:
  - {step: terrain}
  - {step: scatter, by: orange, spot: centre}
  - {step: rule, rule: aerial-insertion, by: blue}
rules:
  - rule: scattered-deployment
    name: Scattered
    side: orange
    text: >-
      A model that lands on impassable terrain goes to its nearest edge. Models with their own way to deploy may
      use it, but are just as surprised.
    settings: {special_deployment: true}
  - {rule: aerial-insertion, side: blue}
  - {rule: surprised, name: Caught with their pants down, side: orange, settings: {wakes: [2, 2, 4]}}
  - {rule: break-point, side: orange, settings: {percent: 50}, note: The attacker never checks.}

turns: 8
endings:
  - {any: force, of: orange, state: withdrawn}
  - {any: force, of: either, state: wiped-out}
victory:
  - winner: nobody
    given:
      - {any: force, of: blue, state: wiped-out}
      - {any: force, of: orange, state: [withdrawn, wiped-out]}
  - {winner: blue, given: {any: force, of: orange, state: [withdrawn, wiped-out]}}
  - {winner: orange}
rulings:
  - The text gives both sides the game if both forces are lost in one turn. We call that a draw.
  - The open spaces for landing craft are at least three, each 8″ across.
  - The defender names who wakes as each turn begins, before initiative. A weapon team wakes as one model.
