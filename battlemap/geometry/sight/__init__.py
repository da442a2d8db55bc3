"""Who sees whom, with heights. `sightlines` is the way in."""
