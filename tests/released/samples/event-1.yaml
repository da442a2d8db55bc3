format: battlemap-event/1
name: Winter Open
date: 9 January
venue: The Corn Exchange
text: Bring 300 points, painted or not.
tables: 3
rounds:
  - {time: "9:30", mission: urban-war/pillage, layout: [yard, tin-town]}
  - {time: "13:00", mission: urban-war/kidnapping, options: {escape: west}, notes: The terrain stays.}
  - {name: Final, mission: [custom/last-stand, none], layout: yard}
layouts:
  yard:
    name: Yard
    table: {width: 48, depth: 48}
    terrain:
      - {piece: hab-block, at: [24, 34], angle: 30}
      - {kind: room, name: Hut, outline: [[30, 20], [36, 20], [36, 26], [30, 26]]}
missions:
  custom/last-stand:
    name: Last Stand
    table: 48x48
    sides: [{side: blue}, {side: orange}]
    zones:
      - {id: south, side: blue, shape: strip, edge: south, depth: 6}
      - {id: north, side: orange, shape: strip, edge: north, depth: 6}
    markers:
      - {kind: objective, at: centre}
    turns: 4
logo: /9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDL/2wBDAQkJCQwLDBgNDRgyIRwhMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjL/wAARCAAIABADASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAf/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFQEBAQAAAAAAAAAAAAAAAAAABQb/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwCegKEY/9k=
