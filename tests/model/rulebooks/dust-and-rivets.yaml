format: battlemap-rulebook/1
name: Dust and Rivets
stats: {skill: 4+, grit: 4, armour: 5+}           # with their defaults
weapon_stats: {power: 4, pierce: 0, damage: 1}    # beside name, range and shots
turn: {order: alternate, activates: unit, actions: 2}
actions:
  - {action: move}
  - {action: shoot, attack: fire, once: true}
attacks:
  fire:
    dice: weapon.shots                            # for each model that can attack
    steps:
      - step: hit
        roll: d6
        needs: attacker.skill
        fails_on: 1
        modifiers:
          - {when: range > 12, add: -1, because: long range}
      - step: wound
        roll: d6
        needs:
          - {when: weapon.power > target.grit, then: 3+}
          - {when: weapon.power < target.grit, then: 5+}
          - 4+
      - step: save
        by: target
        roll: d6
        needs: target.armour
        fails_on: 1
        modifiers:
          - {add: -weapon.pierce, because: piercing}
          - {when: cover, add: 1, because: cover}
    damage: weapon.damage                         # a number, or dice such as d3
