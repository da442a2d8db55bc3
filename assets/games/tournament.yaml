name: Tournament maps
credit: >-
  A deployment map of Warhammer 40,000 events, as github.com/wn-mitch/40kdc-data records it. The mission is our own.
ruleset: squads
samples: warhammer-40k
scenarios: [dawn-of-war, hammer-and-anvil, tipping-point, sweeping-engagement, crucible-of-battle, search-and-destroy]
shared_rulings: [distance, areas, scores, dice]
rulings:
  - The map follows one community source, and others differ from it in places.
  - The mission, its scoring and the sizes of army are ours, and not those of any event. All five turns are played.
  - Unless a layout makes its terrain the objectives, each is a 40 mm marker, measured from its edge, that blocks nothing and never moves.
