"""Stats as army lists print them, and how they are matched to a rulebook's."""
