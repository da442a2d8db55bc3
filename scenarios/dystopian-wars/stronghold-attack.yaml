format: battlemap-scenario/1
name: Stronghold Attack
system: dystopian-wars
group: Control missions
summary: A fleet battle that the attacker cannot win without battering every fortification.
story: >-
  A chain of forts watches everything that moves on this coast. The attacker may beat the fleet that guards
  them and still have failed: it is the forts that must be silenced.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue, role: Attacker, sample: home-fleet}
  - {side: orange, role: Defender}
options:
  - {id: points, name: Force point level, effect: points, choices: [1200, 1000, 1050, 1100, 1150, 1250, 1300, 1350, 1400]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 12}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 12}

limits:
  - {limit: models, side: orange, traits: fortification, least: 3}
scenery: {method: x-cam, themes: [sea, land]}
setup:
  - {step: terrain}
  - {step: deploy, into: [blue, orange]}
rules:
  - {rule: key-targets, side: orange}
  - {rule: end-of-turn}

turns: 6
scoring:
  - {each: model, of: enemy, state: destroyed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed], cost: 0.5}
  - {each: model, of: enemy, state: prize, cost: 2}
victory:
  - {winner: blue, given: {all: model, of: orange, traits: fortification, state: [destroyed, prize]}}
  - {winner: orange, given: {any: model, of: orange, traits: fortification, strength: {over: 50}, unless: prize}}
rulings:
  - >-
    It builds on Clash of Arms, which is not given. We play six turns from 12″ strips on the long edges, for
    normal victory points.
  - “Below half” includes exactly half.
  - A fortification that is taken as a prize counts as destroyed.
