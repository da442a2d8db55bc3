format: battlemap-scenario/1
name: Convoy Duty
system: dystopian-wars
group: Strategic missions
summary: Shepherd the transports to the far edge while raiders close in from behind.
story: >-
  The transports are slow, thin-skinned and carrying the next month of the war. The raiders are too few to beat
  the escort, but they have not come for the escort.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue, role: Attacker, share: 50, sample: grand-fleet}
  - {side: orange, role: Defender, sample: trade-escort, note: It also has the transports.}
options:
  - {id: points, name: Force point level, effect: points, choices: [800, 600, 650, 700, 750, 850, 900, 950, 1000]}
zones:
  - {id: orange, side: orange, shape: circle, at: centre, radius: 10}
  - {id: convoy, side: orange, name: Transports, shape: circle, at: centre, radius: 5}
edges:
  - {id: south, side: blue, kind: entry, edge: south, span: [0, 36]}
  - {id: north, side: blue, kind: entry, edge: north, span: [0, 36]}
  - {id: destination, side: orange, kind: exit, name: Destination, edge: east}

limits:
  - {limit: models, traits: massive, most: 1}
scenery: {method: x-cam, themes: [sea, land]}
setup:
  - {step: terrain}
  - {step: deploy, by: orange, group: transport, into: convoy}
  - {step: deploy, by: orange, into: orange}
  - {step: enter, by: blue, into: [south, north], note: Each squadron picks its edge when it first activates.}
rules:
  - {rule: transports, side: orange}
  - {rule: commodore-roll}
  - {rule: tiny-flyers}
  - {rule: end-of-turn}

endings:
  - {all: transport, state: off-table, note: They may have escaped or been lost.}
scoring:
  - {each: model, of: enemy, state: destroyed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed], cost: 0.5}
  - {each: model, of: enemy, state: prize, cost: 2}
  - {side: blue, each: transport, state: [destroyed, prize], points: 100}
  - {side: orange, each: transport, state: exited, points: 200}
rulings:
  - The transports deploy in a circle 10″ across. A whole fleet does not fit there, so the escort's has a radius of 10″.
  - The number of transports is rounded up, and they leave by the east edge.
  - Transports have no cost of their own. One that is taken as a prize scores as if sunk.
