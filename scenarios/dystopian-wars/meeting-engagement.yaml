format: battlemap-scenario/1
name: Meeting Engagement
system: dystopian-wars
group: Recon missions
summary: Two equal patrols meet by chance and fight for four turns.
story: >-
  Smoke on the horizon, and it is not friendly. Nobody planned this fight and no history will record it, but
  only one patrol will be making its report.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue, role: Attacker}
  - {side: orange, role: Defender}
options:
  - {id: points, name: Force point level, effect: points, choices: [400, 200, 250, 300, 350, 450, 500, 550, 600]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 12, margin: 12}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 12, margin: 12}

limits:
  - {limit: models, traits: large, most: 1, note: "There is no cap on small models, and no size is compulsory."}
  - {limit: models, traits: [massive, commodore], most: 0}
scenery: {method: x-cam, themes: [sea, land]}
setup:
  - {step: terrain}
  - {step: deploy, into: [blue, orange]}
rules:
  - rule: campaign-bonus
    name: In the campaign
    text: Sinking the enemy's Commodore earns $recon Recon points.
    settings: {for: commodore, recon: 2}
  - {rule: tiny-flyers}
  - {rule: end-of-turn}

turns: 4
endings:
  - {any: force, of: either, state: off-table}
scoring:
  - {each: model, of: enemy, state: destroyed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed], cost: 0.5}
  - {each: model, of: enemy, state: prize, cost: 2}
rulings:
  - The zones are on the long edges.
  - Recon missions have no Commodores, so the bonus applies only if the players add one.
