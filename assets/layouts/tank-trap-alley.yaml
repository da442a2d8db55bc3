# Low defences and craters, with room for a TROL to cross from any edge.
format: battlemap-layout/1
name: Tank Trap Alley
table: {width: 48, depth: 48, surface: urban}
scenario: urban-war/juggernaut
terrain:
  - {piece: road-long, at: [22, 42], angle: 270}
  - {piece: road-long, at: [22, 30], angle: 270}
  - {piece: road-long, at: [22, 18], angle: 270}
  - {piece: road-long, at: [22, 6], angle: 270}
  - {piece: barricade, at: [39, 41.5], angle: 180}
  - {piece: emplacement, at: [7, 13.5], angle: 270, mirror: true}
  - {piece: crater-large, at: [42, 33], angle: 180}
  - {piece: ruin-small, at: [7, 6]}
  - {piece: tank-traps, at: [32.5, 33.75]}
  - {piece: emplacement, at: [7, 32.5], angle: 90}
  - {piece: razor-wire, at: [11, 32.5], angle: 90}
  - {piece: crater-small, at: [30.5, 7.5], angle: 270, mirror: true}
  - {piece: crater-small, at: [33.5, 7.5], angle: 180, mirror: true}
  - {piece: ruin-tall, at: [43, 7.5], angle: 270, mirror: true}
  - {piece: rubble-large, at: [42.5, 13], angle: 180, mirror: true}
  - {piece: strongroom, at: [10.5, 45.5], angle: 90, mirror: true}
  - {piece: bunker, at: [6, 39], angle: 180, mirror: true}
  - {piece: redoubt, at: [16.5, 30], angle: 270, mirror: true}
  - {piece: rubble-large, at: [26.5, 17], angle: 90, mirror: true}
  - {piece: crater-small, at: [26, 12.5], angle: 270}
  - {piece: rubble-small, at: [35.75, 22.5], angle: 90, mirror: true}
  - {piece: generator, at: [37, 46.75]}
  - {piece: wall-low, at: [37, 43.75]}
  - {piece: crater-large, at: [17, 13.5], angle: 180}
  - {piece: emplacement, at: [28.5, 25], angle: 270}
  - {piece: sandbags, at: [25.5, 25], angle: 270}
  - {piece: rubble-small, at: [17.75, 4.5], angle: 270}
  - {piece: crater-small, at: [34, 12], angle: 270}
  - {piece: crater-small, at: [34, 15], angle: 270, mirror: true}
  - {piece: crater-large, at: [15.5, 39.5]}
  - {piece: crater-small, at: [11.5, 38.5], mirror: true}
  - {piece: rubble-small, at: [38.5, 17.75]}
  - {piece: sandbags, at: [31.5, 29.25]}
  - {piece: sandbags, at: [37.5, 29.25]}
