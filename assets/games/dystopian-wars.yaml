name: Dystopian Wars
ruleset: fleet
scenarios: [
  ambush, assassination, battlefield-supremacy, convoy-duty, epic-conflict, escape-to-base,
  fields-of-blood, home-base-assault, land-grab, meeting-engagement, reconnaissance,
  running-the-gauntlet, vigorous-diplomacy, stronghold-attack,
]
shared_rulings: [distance, areas, exits, scores, dice]
rulings:
  - The table is 72″ × 48″, with its long edges south and north. A short edge that matters is the east one.
  - >-
    Normal victory points are an enemy model's cost if it is destroyed, half if it has half its hull points
    or fewer, and double if it is taken as a prize.
  - >-
    A squadron that comes on does so as it is activated, with its sterns on the edge, and that uses as much of
    its Move as its hulls are long.
own_words:
  boarded-objectives: >-
    They are Massive and cannot be harmed. You control one if you have an assault point on it, or if only your models
    are within $within″.
  emplacements: Take one tower (gun, rocket, tesla or torpedo) for every $per_squadrons attacking squadrons.
  fortress: >-
    It is a Massive Bunker that cannot move. It has $hp HP and $ap AP, with DR $dr, CR $cr, AA $aa, CC $cc and RR $rr.
    Its primary turrets roll $turret_360 dice all round, and $turret_270 through 270°. It has a Bunker's rules, Icon
    and a Shield Generator, and serves as a Radio Tower.
  platforms: >-
    Place them $clear″ or more from terrain. Each is Massive, with $ap AP and $aa AA; whoever has most assault points
    aboard fires the AA. Clear off everyone else's to control it. It stays yours if you then leave, but anyone can
    walk in unopposed.
  prepared-ground: It places all the terrain, $apart″ apart, but for any piece won by a Strategy bid.
  safe-harbour: >-
    A defending model that touches the island is safe, and comes off the table. The base is treated as a standard
    Bunker, with a modifier of $to_hit to hit on all attack dice.
  transports: >-
    Take one for every $per_squadrons squadrons. They make up one more squadron, which neither brings a STAR card nor
    can have one played on it. Each moves $move″ and has $hp HP and $ap AP, with DR $dr, CR $cr, AA $aa, CC $cc and RR
    $rr, and secondary broadsides of $broadside dice by range band.
rule_rulings:
  platforms: Assault points that stay ashore are activated after the squadrons, in order of initiative.
  garrison: Assault points that stay ashore are activated after the squadrons, in order of initiative.
  fortress: Assault points that stay ashore are activated after the squadrons, in order of initiative.
  boarded-objectives: Assault points that stay ashore are activated after the squadrons, in order of initiative.
rules:
  end-of-turn:
    name: Endings
    text: The game can end only when a turn does.
  tiny-flyers:
    name: Tiny flyers
    text: >-
      A force has $per_squadron tokens for each squadron, to a limit of $most, of which $spotters at most are
      reconnaissance planes.
    settings: {per_squadron: 2, most: 10, spotters: 2}
  commodore-roll:
    name: Commodores
    text: Roll a $dice ahead of choosing forces. On $at_most or less every force has a Commodore; otherwise none has.
    settings: {dice: d6, at_most: 3}
  refuelling:
    name: Refuelling
    text: Tiny flyers refuel by leaving the table.
  spoils:
    name: The spoils
    text: With three or four players, only the side that last harmed a model scores for it.
  free-withdrawal:
    name: Breaking off
    text: Models may leave the table by any edge.
  sole-presence:
    name: Holding ground
    text: A side controls a scoring zone if every active, unbroken model there is its own.
    settings: {judged_by: centre}
  transports:
    name: Transports
    text: >-
      Take one for every $per_squadrons squadrons. They make up one more squadron. Each moves $move″ and has $hp hull
      points and $ap assault points, with a damage rating of $dr, a critical rating of $cr, and broadsides of
      $broadside dice by range band.
    settings: {per_squadrons: 2, dr: 4, cr: 6, move: 8, hp: 4, ap: 2, aa: 4, cc: 3, rr: 0, broadside: [3, 2, 1, 0]}
    counts: transport
  boarded-objectives:
    name: Objectives
    text: >-
      They cannot be harmed. You control one if you have an assault point on it, or if only your models are within
      $within″.
    settings: {marker: objective, within: 6, first_touches_edge: true}
  goals:
    name: Goals
    text: >-
      There are five: hold $in_enemy_half objectives in the enemy's half; hold the one on the enemy's edge; sink the
      enemy's costliest squadron; hold all $in_own_half in your own half; have no enemy model in your half.
    settings: {marker: objective, in_enemy_half: 2, in_own_half: 3, halves: [blue-half, orange-half]}
    counts: goal
  safe-harbour:
    name: Home Base
    text: >-
      A defending model that touches the island is safe, and comes off the table. Attacks on the base have a modifier
      of $to_hit to hit.
    settings: {marker: home-base, to_hit: -1}
  platforms:
    name: Platforms
    text: >-
      Place them $clear″ or more from terrain. Each starts with $ap assault points of its own. Clear off everyone
      else's to control it. It stays yours if you then leave, but anyone can walk in unopposed.
    settings: {marker: platform, ap: 1, aa: 1, clear: 6}
  fortress:
    name: Home Base
    text: >-
      It cannot move. It has $hp hull points and $ap assault points, with a damage rating of $dr and a critical rating
      of $cr. Its turrets roll $turret_360 dice all round, and $turret_270 through 270°.
    settings:
      marker: home-base
      dr: 8
      cr: 12
      hp: 10
      ap: 12
      aa: 8
      cc: 7
      rr: 0
      turret_360: [13, 8, 6, 3]
      turret_270: [14, 10, 8, 6]
    counts: assault-point
  emplacements:
    name: Gun emplacements
    text: Take one armed tower for every $per_squadrons attacking squadrons.
    settings: {per_squadrons: 2}
    counts: gun-emplacement
  garrison:
    name: The garrison
    text: >-
      The base cannot be damaged, only boarded. Its garrison grows with the game, in three steps that
      break at $levels points (both are in the middle one): $ap AP, with $aa AA.
      Marines ashore may use their own activation to assault the garrison or one rival. Whenever
      anyone activates there, roll a $dice: on a $sallies_on the garrison attacks the largest landing party, sharing
      its attacks as evenly as it can.
    settings: {marker: forward-base, levels: [600, 800], ap: [5, 6, 7], aa: [3, 4, 5], dice: d6, sallies_on: 6}
    counts: [assault-point, garrison-trooper]
  scanning:
    name: Scanning
    text: >-
      A model may turn any of its primary or secondary attack dice to studying an enemy. That is no attack and does
      no harm. Hits that reach the target's DR are a partial scan of its class, and its CR a full one. A
      partial scan can be improved later; each class scores once.
    settings: {of: class, is_attack: false}
    counts: class
  neutral-stronghold:
    name: The stronghold
    text: >-
      When it is first shot at, roll $dr for its DR and $hp for its HP; its CR is $cr_above more than its DR. After each
      round of activations it fires $attack attack dice at the costliest model within range band $band, or the
      nearest of equals.
    settings: {marker: stronghold, dr: d6, cr_above: 2, hp: 2d6, attack: 2d6, band: 2}
  breakout:
    name: Breaking out
    text: Only its $traits models matter. One of them must reach the destination edge, and leave by it.
    settings: {traits: [large, massive]}
  lying-in-wait:
    name: Lying in wait
    text: It may add whatever terrain it likes, so long as each piece borders its own edge.
    settings: {sizes: [4, 8, 12]}
  prepared-ground:
    name: Prepared ground
    text: It places all the terrain, $apart″ apart.
    settings: {apart: 6}
  key-targets:
    name: Key targets
    text: The enemy cannot win until every $trait is down to half its hull points.
    settings: {trait: fortification}
