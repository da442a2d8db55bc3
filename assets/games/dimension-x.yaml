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
