name: Dimension X
ruleset: hexes
scenarios: [running-the-gauntlet, a-path-to-victory]
rulings:
  - The published maps, counters and cards are not given. The map, the units and the cards here are our own.
  - >-
    A hex holds one unit. Entering costs half a point on a road, 1 if clear or a building, and 2 if rough or
    wooded; lava cannot be entered. Woods and buildings block sight.
  - The Marines act first in each turn. The aliens’ Mission Goal is turned over and judged as the game ends.
rules:
  alien-deck:
    name: The Kay’otz
    text: >-
      The aliens run themselves. As each turn ends, an activation card says which of them advance, fire, blink or
      multiply, and the game ends with the deck. A Mission Goal card, drawn in secret, gives their way to win.
    counts: [activation-card, mission-goal]
    settings:
      cards:
        - {name: Skittering Rush, orders: [{who: skitterer, do: [advance, advance, fire]}]}
        - {name: Acid Rain, orders: [{who: [spitter, overmind], do: [advance, fire]}, {do: multiply}]}
        - {name: Flicker, orders: [{who: blinker, do: [blink, fire]}, {who: skitterer, do: advance}]}
        - {name: Hatching, orders: [{do: multiply, count: 3}]}
        - {name: The Swarm Stirs, orders: [{do: advance}, {do: multiply, count: 2}]}
        - {name: Frenzy, orders: [{do: [advance, fire]}]}
        - {name: Volley, orders: [{do: fire}, {who: spitter, do: multiply, count: 2}]}
        - {name: Rift, orders: [{who: blinker, do: [multiply, blink], count: 2}, {who: spitter, do: fire}]}
        - {name: Brood, orders: [{who: skitterer, do: [multiply, advance, fire], count: 2}]}
        - {name: One Mind, orders: [{who: [overmind, blinker, spitter], do: [advance, fire]}]}
        - {name: Hit and Run, orders: [{do: [fire, advance]}, {do: multiply}]}
        - {name: Onslaught, orders: [{do: [multiply, advance, fire], count: 2}]}
      mission_goals:
        - {name: Harvest, given: {any: unit, count: 4, of: blue, state: destroyed}}
        - {name: Decapitation, given: {any: unit, of: blue, traits: hq, state: destroyed}}
        - {name: Starvation, given: {any: unit, of: blue, traits: logistics, state: destroyed}}
        - {name: Infestation, given: {any: unit, count: 10, of: orange, state: on-table}}
  landing-zones:
    name: Landing zones
    text: >-
      When an HQ's request succeeds, pick the unit and roll a $dice. Up to $free_above, that is the zone where it lands;
      on more, you choose. If it has to land on an occupied hex, the request is wasted.
    settings: {dice: d6, free_above: 3}
  home-dimension:
    name: Finding the home dimension
    text: >-
      A Scout may spend its Recon action to roll $dice, twice if an HQ assists. The first double rolled settles
      it: its total is the aliens' dimension. Being Stunned does the Scout no harm here.
    settings: {dice: 2d6}
  warp:
    name: Warping
    text: >-
      The wormhole is clear ground. Once the dimension is known, an Active Scout, HQ, Special Ops or Marine Squad
      that starts there, with an Active HQ next to it, may spend its whole turn to roll $dice. That HQ can assist
      for a second try. On the dimension's number the unit warps and leaves play; otherwise it stays.
    settings: {dice: 2d6, units: [marine-squad, scout, special-ops, hq]}
  road-column:
    name: Coming and going
    text: >-
      A unit pays the road cost to come on, and those of one group come in any order. Requested reinforcements
      arrive the same way, and cannot be units that belong to a later group. Leaving by the east edge costs as
      much as the hex that is left.
  hex-chart:
    name: A chart of its own
    text: The ground and the dice go by this scenario's own numbers, and not all by those of the house rules.
  first-chapter:
    name: First chapter
    text: The log tells what the units that leave the map, and those that are lost, carry into a second chapter.
  second-chapter:
    name: Second chapter
    text: The Marines are set up by what a first chapter has carried into this one.
