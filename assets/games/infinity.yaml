name: Infinity
scenarios: [the-brawl]
shared_rulings: [distance, areas, scores, dice]
rules:
  orders:
    name: Orders
    text: >-
      By the quick rules an activation is $count actions. By your own rules, a side acts as it likes, and passes when
      its turn is over.
    settings: {count: 2}
  silhouettes:
    name: Silhouettes
    text: A trooper has a silhouette from 1 to 8, by its base and height. It sees within a front arc of $arc°.
    settings: {arc: 180}
  gates:
    name: The Objective Room
    text: >-
      Its walls block all sight, and nobody deploys inside. Its gates start shut. A model touching one opens them all
      with its whole activation; a specialist may instead try a Command check as one action. A gate has $structure
      wounds, and is removed if destroyed.
    settings: {terrain: objective-room, arm: 8, bts: 9, structure: 2}
  dominate:
    name: Dominating the room
    text: >-
      The side with more points of models inside dominates it; more than half a base must be in. Models that are out
      of action do not count.
    settings: {zone: room}
  null-states:
    name: Null states
    text: A model that is out of action stays on the table and does nothing. It is not yet dead.
  shasvastii:
    name: Shasvastii
    text: Models with the trait “$trait” count for dominating a zone even when they are out of action.
    settings: {trait: shasvastii}
  baggage:
    name: Baggage
    text: >-
      A model with the trait “$trait” counts $points points more among the dead, and for dominating unless it is out
      of action.
    settings: {trait: baggage, points: 20}
  carnage:
    name: Kills in the room
    text: A dead trooper counts if it was in the room at any point of the order that killed it.
    settings: {zone: room}
    counts: trooper
  consoles:
    name: Consoles
    text: >-
      A specialist touching a console connects it with its whole activation and no roll, taking it from the enemy if
      need be. Models with any of the traits $quick can instead try a Command check as one action.
    settings: {marker: console, quick: [engineer, forward-observer]}
  specialists:
    name: Specialists
    text: These are models with any of the traits $traits.
    settings:
      traits: [hacker, doctor, engineer, forward-observer, paramedic, specialist-operative, chain-of-command]
      never: [peripheral, repeater]
  tackle:
    name: Tackle
    text: >-
      As one action, attack a touching enemy that is no bigger than you, in close combat. Success does no damage: make
      a move, and set the enemy down touching you.
    settings: {zone: room}
  classified:
    name: Classified objectives
    text: Each side has $count.
    settings: {count: 2, zone: room}
    counts: classified-objective
  retreat:
    name: Retreat
    text: A side with $percent% of its points or less is in Retreat. If it starts its turn so, that turn is the game's last.
    settings: {percent: 25}
own_words:
  baggage: A trooper with Baggage counts $points points more for dominating, unless it is Null, and among the dead.
  consoles: >-
    A specialist touching a console connects it with an Entire Order and no roll, taking it from the enemy if need be.
    Engineers and Forward Observers can instead try a WIP roll as a Short Skill, as often as needed.
  dominate: >-
    The side with more points of troopers inside dominates it; more than half a base must be in. Markers, Proxies and
    Peripherals count. Troopers in a Null state, deployed equipment and false Holoechoes do not.
  gates: >-
    Its walls are infinitely high and block all sight, and nobody deploys inside. Its gates start shut and admit any
    silhouette. A trooper touching one opens them all with an Entire Order; a specialist may instead try a WIP roll as
    a Short Skill, as often as needed. A gate has ARM $arm, BTS $bts and STR $structure, and is removed if destroyed.
  null-states: >-
    A trooper that is Unconscious, or otherwise Null, stays on the table and does nothing. It is not yet dead.
  orders: >-
    By the quick rules an activation is $count actions. An Entire Order is a Lock-fire action, a Short Skill is a
    Snap-fire one, and WIP is Command. By your own rules, a side spends orders as it likes, and passes when its Active
    Turn is over.
  shasvastii: They count for dominating a zone as embryos, too.
  specialists: >-
    These are Doctors, Paramedics, Engineers, Hackers, Forward Observers, Specialist Operatives and anyone with Chain
    of Command. They cannot do the work through a Peripheral or a Repeater.
  tackle: >-
    As a Short Skill, attack a touching enemy whose silhouette is no bigger than yours (Prone makes no difference) in
    close combat, with the usual modifiers and ARO. Success does no damage: move your first MOV value, and set the
    enemy down touching you.
rule_rulings:
  silhouettes: >-
    A trooper turns freely while it acts, and faces the way that it last moved or attacked. So by the quick rules the
    front arc matters on Overwatch. A model of no standard size has the nearest silhouette.
  gates: >-
    By the quick rules a gate's ARM is its Toughness and its STR its Wounds, and it has no cover. A trooper in close
    combat cannot open a gate or connect a console.
  shasvastii: By the quick rules a Shasvastii's last wound makes it an embryo, and one more kills it.
  baggage: The dead are always Null, so Baggage adds to a dead trooper whatever state it was in before.
  carnage: >-
    Here too, more than half the base must have been inside. A trooper that its own side kills counts for nobody.
  tackle: >-
    The tackler may move less than its MOV, and the target is not in its way. By the quick rules it may walk up and
    tackle in one action, but not rush; a target that wins the roll hits back.
  classified: >-
    The classified deck is not given. Players name their own objectives and tick them off, or draw face up from a small
    house deck that the referee judges, as the computer does.
  retreat: >-
    A side is in Retreat at a quarter of its starting points or less, not counting the dead and the Null. Where the
    sides take turns model by model, the round is the turn of both. A round that Retreat cuts short is still scored.
