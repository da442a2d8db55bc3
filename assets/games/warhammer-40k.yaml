name: Warhammer 40,000
scenarios: [front-line]
shared_rulings: [distance, areas, scores, dice]
