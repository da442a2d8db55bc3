"""Computer players, and many games played at once."""
