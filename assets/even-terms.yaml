# Written by tools/balance.py: what evens each bundled scenario, with the sample forces and the computer at `normal`.
"urban-war/vendetta": {favours: nobody}
"urban-war/three-sisters": {favours: nobody}
"urban-war/domination": {favours: nobody}
"urban-war/pillage": {favours: nobody}
"urban-war/salvage": {favours: nobody}
"urban-war/capture-the-flag": {favours: nobody}
"urban-war/search-and-rescue": {favours: nobody}
"urban-war/flank-march": {favours: nobody}
"urban-war/regroup": {favours: nobody}
"urban-war/forward-observation": {favours: nobody}
"dystopian-wars/fields-of-blood": {favours: nobody, when: {players: 2}}
"dystopian-wars/land-grab": {favours: nobody, when: {players: 2}}
"infinity/the-brawl": {favours: nobody}
"rift-lanterns/lantern-grab": {favours: nobody}
"rift-lanterns/snuff-them-out": {favours: nobody}
"rift-lanterns/the-last-lantern": {favours: nobody}
