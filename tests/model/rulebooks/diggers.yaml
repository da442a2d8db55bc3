format: battlemap-force/1
name: Diggers
models:
  - name: Rifleman
    unit: Rifles
    count: 5
    statline: {skill: 3+}
    weapons: [{name: Rifle, range: 24, shots: 2, statline: {pierce: 1}}]
  - {name: Loader, unit: Loaders, count: 3, wounds: 2, statline: {grit: 5, armour: 4+}}
