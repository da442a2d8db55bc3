"""Reads rosters, spreadsheets and maps that other programs made. `any_format` is the way in."""
