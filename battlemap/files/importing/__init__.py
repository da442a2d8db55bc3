"""Reads rosters, spreadsheets and maps that other programs made. `reading.read_foreign` is the way in."""
