"""Holds any table to the wishes that the generator works to, however the table came about."""

from collections.abc import Mapping
from dataclasses import replace

from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.terrain.generation.drafting.piece_supply import Stock
from battlemap.terrain.generation.drafting.posed_pieces import PlacedPiece
from battlemap.terrain.generation.drafting.scenario_requirements import TableSpec, method_of
from battlemap.terrain.generation.drafting.table_in_progress import DraftTable
from battlemap.terrain.generation.wishes.balance import contests_of, widest_gap
from battlemap.terrain.generation.wishes.sight_screens import pairs_to_screen
from battlemap.terrain.generation.wishes.unmet_requirements import long_lanes, missed, uneven, unscreened
from battlemap.terrain.generation.wishes.unwanted_sight_lines import Lanes, leaks_between


def shortfalls(
    scenario: Scenario | None, layout: Layout, options: Mapping[str, str] | None = None
) -> list[str]:
    """None if nothing was asked of it: it is bare, or rolled by dice, or hand-made for no scenario."""
    if not layout.terrain or (scenario is None and layout.seed is None):
        return []
    spec = TableSpec.of(scenario, options, layout.table)
    if method_of(spec.scenery, layout.density) != "agreed":
        return []
    spec = replace(spec, scenery=spec.scenery.but(density=layout.density or spec.scenery.density))
    draft = DraftTable(spec, Stock({}, spec, owned=False), None)
    laid = (piece for piece in layout.terrain if not spec.supplies(piece))
    draft.fixtures += map(PlacedPiece.of, (*spec.settled_terrain, *laid))
    unmet = [
        unscreened(spec, name)
        for name in ("no-sight", "screened")
        if any(len(leaks_between(*pair, draft.standing)) for pair in pairs_to_screen(spec, name))
    ]
    unmet += long_lanes(draft, Lanes(spec.table) if spec.needs("short-lanes") else None)
    unmet += missed(draft, is_fresh=False)
    gap = widest_gap(contests_of(spec), layout)
    return unmet + uneven(gap)
