"""One invented army in each form of pasted list: a captain, ten watchmen and a wagon, for 280 points."""

APP = """Night Patrol (280 Points)

City Watch
Lantern Host (2 Detachment Points)
Strike Force (2,000 Points)

CHARACTERS

Watch Captain (90 Points)
  • Warlord
  • 1x Sabre
  • Enhancements: Old Key

BATTLELINE

Watchmen (120 Points)
  • 1x Watch Sergeant
     ◦ 1x Sabre
  • 9x Watchman
     ◦ 2x Blunderbuss
     ◦ 7x Musket

OTHER DATASHEETS

Prison Wagon (70 Points)
  • 1x Armoured hull
  • 2x Swivel gun

Curfew Reference (0 Points)

Exported with App Version: v1.0.0 (1), Data Version: v1
"""

PHONE = """Ronde de nuit (280 points)

Force de Frappe (2 000 points)
Lanternes (3 Points de Détachement)

Unité 1 Attachée

Watch Captain (90 points)
• Attachée en tant que : Meneur (Personnage)
  • Seigneur de Guerre
  • 1x Sabre
    2x Pistol

Watchmen (120 points)
  • 1x Beadle
    • 1x Sabre
      1x Whistle
  • 9x Lamplighter
    • 9x Musket
      9x Cudgel

Prison Wagon (70 points)
  • 1x Armoured hull
    2x Swivel gun
"""

_HEADER = """++++++++++++++++++++++
+ FACTION KEYWORD: Order - City Watch
+ TOTAL ARMY POINTS: 280pts
+ ENHANCEMENT: Old Key (on Char1: Watch Captain)
++++++++++++++++++++++

"""

WTC_COMPACT = f"""{_HEADER}Char1: 1x Watch Captain (90 pts): Warlord, Sabre
Enhancement: Old Key (+15 pts)
10x Watchmen (120 pts): 8 with Musket, 2 with Blunderbuss
1x Prison Wagon (70 pts): 2x Swivel gun
"""

WTC_FULL = f"""{_HEADER}CHARACTER

Char1: 1x Watch Captain (75 pts)
1 with Sabre, Warlord
Enhancement: Old Key (+15 pts)

10x Watchmen (120 pts)
• 1x Watch Sergeant
    1 with Sabre
• 9x Watchman
    7 with Musket
    2 with Blunderbuss

1x Prison Wagon (70 pts)
1 with 2x Swivel gun
"""

NEW_RECRUIT = """City Watch - Night Patrol - [280 pts]

# ++ Army Roster ++ [280 pts]
## Configuration
Battle Size: Incursion (1000 Point limit)

## Character [90 pts]
Watch Captain [90 pts]: Warlord, Old Key [15 pts], Sabre

## Foot patrols [120 pts]
Watchmen [120 pts]:
• 1x Watch Sergeant: Sabre
• 7x Watchman: Musket
• 2x Watchman w/ blunderbuss [5 pts]: Blunderbuss

## Vehicle [70 pts]
Prison Wagon [70 pts]: 2 swivel guns (2x Swivel gun)
"""

BATTLESCRIBE = """++ Patrol Detachment 0CP (City Watch) [14 PL, 280pts] ++

+ HQ +
Watch Captain [5 PL, 1CP, 90pts]: Sabre, Warlord

+ Troops +
Watchmen [6 PL, 120pts]
. Watch Sergeant: Sabre
. Rank and file
. . 9x Watchman: 9x Musket

+ Dedicated Transport +
Prison Wagon [3 PL, 70pts]
. Two swivel guns
. . 2x Swivel gun

++ Total: [14 PL, 1CP, 280pts] ++
"""

WITH_GEAR = """Night Patrol [280 points]
City Watch

Watch Captain [90 points]
\t• Sabre and Pistol

Watchmen [120 points]
\t• 1 Beadle with Sabre
\t• 6 Watchmen with Musket and Cudgel
\t• 3 Watchmen with Blunderbuss

Prison Wagon [70 points]
\t• 2 Swivel guns, Armoured hull and Lamp
"""

ARMY_FORGE = """++ Night Patrol - City Watch (v3.4.4) [GF 280pts] ++

Watch Captain [1] Q3+ D4+ | 90pts | Hero, Tough(3), 1x Warhorse(Fast, Tough(2))
Sabre (A3, AP(1))
| Joined to:
Watchmen [10] Q5+ D5+ | 120pts |
8x Musket (24", A1), 2x Blunderbuss (12", A3, Rending)

Prison Wagon [1] Q4+ D2+ | 70pts | Tough(6)
2x Swivel Gun (18", A2)
"""

BARE_PRICES = """Night Patrol 280/500 pts
-----
General's Regiment
Watch Captain (90)*
• General
10 x Watchmen (120)
Prison Wagon (70)
"""

BY_HAND = """Night Patrol

- Watch Captain - 90 pts
- Watchmen x10 - 120 pts
- Prison Wagon: 70pts

Total: 280
"""

LISTS = [
    APP,
    PHONE,
    WTC_COMPACT,
    WTC_FULL,
    NEW_RECRUIT,
    BATTLESCRIBE,
    WITH_GEAR,
    ARMY_FORGE,
    BARE_PRICES,
    BY_HAND,
]
