"""`battlemap print`: its flags, and what it does with an event."""
