"""The form for each kind of entry, and what a new one starts as."""
