format: battlemap-scenario/1
name: Escape to Base
system: dystopian-wars
group: Recon missions
summary: An outnumbered patrol races across open water for its island base.
story: >-
  The patrol has what it came for, and a bigger force on its tail. Home is an island at the far end of a bare
  table, and more pursuers are about to appear on the flanks.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue, role: Attacker}
  - {side: orange, role: Defender, share: 75}
options:
  - {id: points, name: Force point level, effect: points, choices: [400, 200, 250, 300, 350, 450, 500, 550, 600]}
zones:
  - {id: south, side: blue, shape: corner, corner: south-west, size: 6x12}
  - {id: north, side: blue, shape: corner, corner: north-west, size: 6x12}
  - {id: orange, side: orange, shape: strip, edge: west, gap: 18, depth: 6}
spots:
  - {id: south-flank, side: blue, name: Flank entry, at: [24, 0]}
  - {id: north-flank, side: blue, name: Flank entry, at: [24, 48]}
markers:
  - {kind: home-base, name: Home Base, side: orange, at: [60, 24], diameter: 3, terrain: {kind: island, size: 12x12}}

limits:
  - {limit: models, traits: large, most: 1, note: "There is no cap on small models, and no size is compulsory."}
  - {limit: models, traits: [massive, commodore], most: 0}
  - {limit: share, side: blue, group: vanguard, least: 50, most: 50, including: [large, massive]}
scenery: {method: none, themes: [sea, land]}
setup:
  - {step: place, what: home-base}
  - {step: deploy, by: orange, into: orange}
  - {step: deploy, by: blue, group: vanguard, into: [south, north]}
  - {step: enter, by: blue, turn: 2, into: [south-flank, north-flank], random: true, note: Roll for each squadron.}
rules:
  - {rule: safe-harbour}
  - rule: refuelling
    name: Refuelling
    text: The defender's tiny flyers refuel and rearm at Home Base. The attacker's refuel by leaving over any edge.
    settings: {blue: any-edge, orange: home-base}
  - {rule: tiny-flyers}
  - {rule: end-of-turn}

turns: 6
endings:
  - {none: model, of: orange, without: fortification, state: on-table, note: They have reached safety or been lost.}
scoring:
  - {each: model, of: enemy, state: destroyed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed], cost: 0.5}
  - {each: model, of: enemy, state: prize, cost: 2}
  - {side: orange, each: model, of: own, state: safe, cost: 1, note: Damage makes no difference.}
rulings:
  - The island is 12″ × 12″, and its nearest shore is 6″ from the middle of the east edge.
  - >-
    The defender deploys between 18″ and 24″ from the west edge. The attacker's corner zones are 6″ deep from
    that edge.
  - The vanguard is as near to half the attacker's points as whole squadrons allow.
  - The attacker's flanking squadrons come on within 3″ of their point.
  - >-
    A Bunker's figures are not given, so Home Base has house ones and no cost. The −1 applies to its own dice:
    the quick rules take a quarter of them away, which loses as many hits.
