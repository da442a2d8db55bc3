"""Computer players, and many games played at once.

The modules here serve every ruleset. Each ruleset's own players have a package, which `registry` names.
"""
