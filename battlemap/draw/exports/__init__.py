"""A table or an event on its way to players: as a web page, a Universal VTT map or a bare picture."""
