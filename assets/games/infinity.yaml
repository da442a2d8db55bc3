name: Infinity
scenarios: [the-brawl]
shared_rulings: [distance, areas, scores, dice]
