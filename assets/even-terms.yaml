# Written by tools/balance.py: what evens each bundled scenario, with the sample forces and the computer at `normal`.
"dystopian-wars/fields-of-blood": {favours: nobody, when: {players: 2}}
"dystopian-wars/land-grab": {favours: nobody, when: {players: 2}}
"infinity/the-brawl": {favours: nobody}
"rift-lanterns/lantern-grab": {favours: nobody}
"rift-lanterns/snuff-them-out": {favours: nobody}
"rift-lanterns/the-last-lantern": {favours: nobody}
