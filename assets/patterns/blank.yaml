format: battlemap-scenario/1
name: $name

# Places are [east, north], in inches from the south-west corner.
table: $table
points: 300

turns: 6
