format: battlemap-scenario/1
name: Home Base Assault
system: dystopian-wars
group: Control missions
summary: Storm or flatten the enemy's island fortress within six turns.
story: >-
  The enemy has been driven back to its last harbour. What is left of its fleet lies under the guns of the
  fortress, and the war here ends when that fortress falls.
credit: >-
  From the X-Cam campaign. Russ Wakelin devised it, Craig Gallant adapted it to Dystopian Wars, and
  Robert Dijkman Dulkes edited it further.

table: {width: 72, depth: 48, surface: sea}
sides:
  - {side: blue, role: Attacker, sample: raiding-wing}
  - {side: orange, role: Defender, share: 70, note: It also has Home Base and the gun emplacements.}
options:
  - {id: points, name: Force point level, effect: points, choices: [1200, 1000, 1050, 1100, 1150, 1250, 1300, 1350, 1400]}
zones:
  - {id: orange, side: orange, shape: around, of: island, within: 12}
edges:
  - {id: entry, side: blue, kind: entry, edge: west}
terrain:
  - {id: island, kind: island, at: [60, 24], size: 12x12}
markers:
  - {kind: home-base, name: Home Base, side: orange, at: [60, 24], diameter: 4}

scenery: {method: x-cam, themes: [sea, land]}
setup:
  - {step: place, what: [island, home-base]}
  - {step: terrain}
  - {step: rule, rule: prepared-ground, by: orange}
  - {step: rule, rule: fortress, by: orange}
  - {step: deploy, by: orange, into: orange}
  - {step: enter, by: blue, into: entry}
rules:
  - {rule: prepared-ground, side: orange}
  - {rule: fortress}
  - {rule: emplacements, side: orange}
  - rule: campaign-bonus
    name: In the campaign
    text: Winning is worth $strategy more Strategy points than usual.
    settings: {for: winning, strategy: 10}
  - {rule: end-of-turn}

turns: 6
endings:
  - {any: home-base, state: destroyed}
  - {none: assault-point, of: orange, inside: home-base}
scoring:
  - {each: model, of: enemy, state: destroyed, cost: 1}
  - {each: model, of: enemy, strength: {most: 50}, unless: [prize, destroyed], cost: 0.5}
  - {each: model, of: enemy, state: prize, cost: 2}
  - {side: blue, each: gun-emplacement, state: [destroyed, prize], points: 50}
victory:
  - {winner: blue, given: {any: home-base, state: destroyed}}
  - winner: blue
    given:
      - {none: assault-point, of: orange, inside: home-base}
      - {any: assault-point, of: blue, inside: home-base}
  - {winner: orange, given: {most: assault-point, of: own, inside: home-base}}
  - {winner: nobody}
rulings:
  - >-
    The island is 12″ × 12″, and its nearest shore is 6″ from the middle of the east edge. The defender's 12″
    is measured from the shore.
  - The number of emplacements is rounded up.
  - >-
    Home Base is boarded from within 4″ of the shore, and its 270° turret faces west. The defender may land
    assault points to reinforce it. The quick rules ignore its Bunker rules, Icon, shield and radio.
  - >-
    A tower's figures are not given, so the emplacements have house ones and no cost. One that is taken as a
    prize scores as if destroyed.
