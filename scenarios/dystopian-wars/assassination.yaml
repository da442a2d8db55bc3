format: battlemap-scenario/1
name: Assassination
system: dystopian-wars
group: Strategic missions
summary: A fleet action in which one secretly chosen vessel is worth double.
story: >-
  One vessel in the enemy line has to go down, whatever else does. Its own admiral can only guess which, by
  watching where the guns point.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue, role: Attacker}
  - {side: orange, role: Defender}
options:
  - {id: variant, choices: [{id: one-target, name: The attacker picks a target}, {id: two-targets, name: Both sides pick a target}]}
  - {id: points, name: Force point level, effect: points, choices: [800, 600, 650, 700, 750, 850, 900, 950, 1000]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 12}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 12}

limits:
  - {limit: models, traits: massive, most: 1}
scenery: {method: x-cam, themes: [sea, land]}
setup:
  - {step: terrain}
  - {step: deploy, by: orange, into: orange, when: {variant: one-target}}
  - {step: deploy, by: blue, into: blue, when: {variant: one-target}}
  - {step: rule, rule: secret-targets, by: blue, when: {variant: one-target}}
  - {step: initiative, by: orange, when: {variant: one-target}}
  - {step: deploy, into: [blue, orange], when: {variant: two-targets}}
  - {step: rule, rule: secret-targets, when: {variant: two-targets}}
rules:
  - rule: secret-targets
    name: The target
    side: blue
    text: After deployment, write down $count enemy model in secret. Destroyed or taken as a prize, it scores double.
    settings: {count: 1, blind: false}
    when: {variant: one-target}
  - rule: secret-targets
    name: The targets
    text: >-
      After deployment, each side writes down $count enemy model in secret. Destroyed or taken as a prize, it scores
      double.
    settings: {count: 1, blind: false}
    when: {variant: two-targets}
  - {rule: commodore-roll}
  - {rule: tiny-flyers}
  - {rule: end-of-turn}

turns: 4
endings:
  - {any: force, of: either, state: off-table}
scoring:
  - {each: model, of: enemy, state: destroyed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed], cost: 0.5}
  - {each: model, of: enemy, state: prize, cost: 2}
  - {each: model, of: enemy, traits: target, state: destroyed, cost: 1, note: This comes on top.}
  - {each: model, of: enemy, traits: target, state: prize, cost: 2, note: This comes on top.}
rulings:
  - The map is lost. The zones are 12″ strips on the long edges.
  - >-
    Both printed variants are options. In the second, the targets are secret too and initiative is rolled as
    usual.
