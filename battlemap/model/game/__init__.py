"""A match as data: its events, and the state that they fold into."""
