name: Warhammer 40,000
scenarios: [front-line]
shared_rulings: [distance, areas, scores, dice]
rules:
  obstacles:
    name: Obstacles
    text: Each side may lay up to $count sections, $length″ long, in its own zone. They are difficult ground, and soft cover.
    settings: {count: 3, length: 6}
  infiltration:
    name: Infiltration
    text: Infiltrators go down last, wherever they like that is $away″ or more from the enemy.
    settings: {trait: infiltrator, away: 12}
  reserves:
    name: Reserves
    text: >-
      From turn $first_turn, roll a $dice for each unit in reserve. In successive turns it needs $needs, and the last of
      those from then on. It is placed within $within″ of its own edge, which is its move.
    settings: {first_turn: 2, dice: d6, needs: [4, 3, 2], within: 4}
  deep-strike:
    name: Deep strike
    text: >-
      A reserve unit that can deep strike may aim at any point. One time in $on_target it lands there; otherwise it
      scatters $scatter″. Off the table or on impassable terrain, it is lost.
    settings: {trait: deep-strike, on_target: 3, scatter: 2d6}
  night-fighting:
    name: Night fighting
    text: At night, a unit that shoots rolls $dice and sees $times″ for each pip.
    settings: {dice: 2d6, times: 3}
  flares:
    name: Flare support
    text: Each turn, each side may light a circle of radius $radius″, scattered $scatter″, in which it is not night.
    settings: {radius: 6, scatter: d6}
  line-of-retreat:
    name: Line of retreat
    text: A unit that falls back heads for its own edge. By the quick rules it runs $dice″ a turn, and is lost if it gets there.
    settings: {dice: 2d6}
  vehicle-damage:
    name: Vehicle damage
    text: >-
      A vehicle that has lost a wound is damaged. By the quick rules, each wound also immobilises it on a $dice of
      $immobilised_on or more.
    settings: {dice: d6, immobilised_on: 5}
  expendable:
    name: Expendable units
    text: Models with the trait $trait, such as spore mines, give the enemy no points, and so score none for their position.
    settings: {trait: expendable}
