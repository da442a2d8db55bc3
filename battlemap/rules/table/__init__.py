"""What every rule reads from the table: units, conditions, room, routes and sight."""
