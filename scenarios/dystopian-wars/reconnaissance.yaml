format: battlemap-scenario/1
name: Reconnaissance
system: dystopian-wars
group: Recon missions
summary: Close with a stronger fleet, study each class of vessel in it, and get out.
story: >-
  Unfamiliar hulls have been seen in the area, and the admiralty wants drawings. Every gun crew that is taking
  notes is not firing, and the subjects will not sit still.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue, role: Attacker, share: 75}
  - {side: orange, role: Defender}
options:
  - {id: edge, name: Blue's edge, effect: turn, choices: [south, east, north, west]}
  - {id: points, name: Force point level, effect: points, choices: [400, 200, 250, 300, 350, 450, 500, 550, 600]}
zones:
  - {id: orange, side: orange, shape: inset, margin: 12, fixed: true}
edges:
  - {id: entry, side: blue, kind: entry, edge: south}

limits:
  - {limit: models, traits: large, most: 1, note: "There is no cap on small models, and no size is compulsory."}
  - {limit: models, traits: [massive, commodore], most: 0}
scenery: {method: x-cam, themes: [sea, land]}
setup:
  - {step: terrain}
  - {step: deploy, by: orange, into: orange}
  - {step: choose, option: edge, by: blue}
  - {step: enter, by: blue, into: entry}
rules:
  - {rule: scanning, side: blue}
  - rule: free-withdrawal
    name: Breaking off
    text: Models may leave the table by any edge. That costs the attacker nothing, but a defender that flees yields half.
  - {rule: tiny-flyers}
  - {rule: end-of-turn}

turns: 6
endings:
  - {any: force, of: either, state: off-table}
scoring:
  - {each: model, of: enemy, state: destroyed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed, off-table], cost: 0.5}
  - {each: model, of: enemy, state: prize, cost: 2}
  - {side: blue, each: model, of: enemy, state: fled, cost: 0.5}
  - {side: blue, each: class, of: enemy, state: partly-scanned, cost: 0.5}
  - {side: blue, each: class, of: enemy, state: scanned, cost: 1}
rulings:
  - A class is worth the cost of one model of that class.
  - Models of one name are one class. By the quick rules a gun scans or fires with all its dice.
  - Torpedoes, rockets, bombs and mines are neither primary nor secondary, and cannot scan.
