# Written by tools/balance.py: what evens each bundled scenario, with the sample forces and the computer at `normal`.
"urban-war/vendetta": {favours: nobody}
"urban-war/three-sisters": {favours: nobody}
"urban-war/domination": {favours: nobody}
"urban-war/pillage": {favours: nobody}
"urban-war/salvage": {favours: nobody}
"urban-war/capture-the-flag": {favours: nobody}
"urban-war/search-and-rescue": {favours: nobody}
"urban-war/assassination": {favours: orange, head_start: 195}
"urban-war/kidnapping": {favours: nobody}
"urban-war/atrocity": {favours: orange, head_start: 100}
"urban-war/flank-march": {favours: orange, head_start: 165}
"urban-war/breakthrough": {favours: orange, head_start: 240}
"urban-war/escape": {favours: orange, head_start: 510}
"urban-war/regroup": {favours: nobody}
"urban-war/killing-jar": {favours: nobody}
"urban-war/recon": {favours: nobody}
"urban-war/forward-observation": {favours: nobody}
"urban-war/bug-hunt": {favours: orange, head_start: 205}
"urban-war/blaze-of-glory": {favours: nobody}
"urban-war/drop-zone": {favours: nobody}
"urban-war/the-last-fortress": {favours: blue, head_start: 305}
"urban-war/sabotage": {favours: blue, head_start: 75}
"urban-war/havoc": {favours: nobody}
"urban-war/juggernaut": {favours: blue, head_start: 55}
"dystopian-wars/ambush": {favours: nobody}
"dystopian-wars/assassination": {favours: blue, head_start: 230}
"dystopian-wars/battlefield-supremacy": {favours: nobody}
"dystopian-wars/convoy-duty": {favours: orange, head_start: 320}
"dystopian-wars/epic-conflict": {favours: nobody}
"dystopian-wars/escape-to-base": {favours: nobody}
"dystopian-wars/fields-of-blood": {favours: nobody, when: {players: 2}}
"dystopian-wars/home-base-assault": {favours: nobody}
"dystopian-wars/land-grab": {favours: nobody, when: {players: 2}}
"dystopian-wars/meeting-engagement": {favours: nobody}
"dystopian-wars/reconnaissance": {favours: orange, head_start: 25}
"dystopian-wars/running-the-gauntlet": {favours: nobody}
"dystopian-wars/stronghold-attack": {favours: nobody}
"warhammer-40k/front-line": {favours: nobody}
"infinity/the-brawl": {favours: nobody}
"rift-lanterns/lantern-grab": {favours: nobody}
"rift-lanterns/snuff-them-out": {favours: nobody}
"rift-lanterns/the-last-lantern": {favours: nobody}
"tournament/dawn-of-war": {favours: nobody}
"tournament/hammer-and-anvil": {favours: nobody}
"tournament/tipping-point": {favours: nobody}
"tournament/sweeping-engagement": {favours: nobody}
"tournament/crucible-of-battle": {favours: nobody}
"tournament/search-and-destroy": {favours: nobody}
