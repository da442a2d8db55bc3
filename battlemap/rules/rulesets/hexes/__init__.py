"""The hex ruleset. A `Hex` is axial; `state.scene.hexes` turns one into a point of the table and back.

Moving
    `arrivals.reachable(state, model)` gives each hex that it can still stop in, and a `Way` to it.
    `arrivals.path_to(state, model, hex)` gives the cheapest `Way` (`hexes`, `cost`), however dear, or None.
    `movement.points_left` and `movement.full_move` give MP; a unit can still fire if it has spent at most
    half its full move. `Move(model, point)` goes to the hex that holds the point. To leave is the offer
    `leave-map`, in the hexes of `movement.exit_hexes`.
Coming on
    `arrivals.arrivals_in(state)` gives the units that may come on now. `reachable`, `path_to` and `Move` work
    for them while they are off the map, and the question of the turn has a choice `bring-on-<id>` for each.
Sight and fire
    `board.board_of(state)` has `hex_of(model)`, `costs`, `cover`, `in_sight(hex, range)` and
    `blockers(hex, hex)`, in a sandbox too. Fire is the `Attack` command. A weapon's `shots` are its dice.
Counters
    `counters.standing_of(state, model)` gives `readiness`, `has_ammo` and `is_marine`.
Cards
    `special.alien_deck.deck_in(state)` gives the deck, with its `cards` and `mission_goals`; `played(state)`,
    each card so far with what it did; and `possible_goals(state)` with `goal_wording` and `is_met`.
    `special.home_dimension.dimension_in(state)` gives the home dimension once it is known.
The campaign
    Start a match with `chapters.first_chapter(scenario)`. Afterwards `chapters.carried_from(state)` gives
    a `Carried`, a frozen pydantic value whose `lines` tell it in words. Start the next with
    `chapters.second_chapter(scenario, carried)` and the same Marine force. A save holds all of this.
"""
