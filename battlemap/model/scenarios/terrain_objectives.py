"""A layout whose objectives are areas of its terrain puts them in place of a scenario's markers."""

from collections.abc import Sequence
from functools import lru_cache

from battlemap.geometry.plane import offset, rings_of
from battlemap.model.scenarios.map_plan import LaidFixture, MarkerPlan
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import objective_grounds

KIND = "objective"


def with_terrain_objectives(scenario: Scenario, pieces: Sequence[Piece]) -> Scenario:
    """As it was, unless its objectives are plain markers at fixed places, to be held."""
    areas = tuple(piece for piece in pieces if piece.objective)
    old = [marker for marker in scenario.markers if marker.kind == KIND]
    if not (areas and old and scenario.holding_of(KIND) and all(map(_is_plain, old))):
        return scenario
    markers = (*_markers(areas), *(marker for marker in scenario.markers if marker.kind != KIND))
    holding = [each.but(of=(KIND,), within=0) for each in scenario.holding if KIND in each.of]
    for each in scenario.holding:
        if others := [name for name in each.of if name != KIND]:
            holding.append(each.but(of=others))
    return scenario.model_copy(update={"markers": markers, "holding": tuple(holding)})


def _is_plain(marker: MarkerPlan) -> bool:
    return bool(marker.at) and not (marker.side or marker.token or marker.example or marker.terrain)


@lru_cache(maxsize=64)
def _markers(areas: tuple[Piece, ...]) -> tuple[MarkerPlan, ...]:
    """Numbered from west to east."""
    markers = []
    for ground, members in sorted(objective_grounds(areas), key=lambda each: each[0].centroid.coords[0]):
        piece = max((areas[index] for index in members), key=lambda each: each.nature.height)
        middle = ground.centroid if ground.contains(ground.centroid) else ground.representative_point()
        at = round(middle.x, 1), round(middle.y, 1)
        outline = tuple(offset(at, corner) for corner in rings_of(ground)[0])
        area = LaidFixture(kind=piece.kind, outline=outline, height=piece.nature.height)
        note = "The whole of that terrain area is the objective."
        markers.append(MarkerPlan(kind=KIND, at=(at,), terrain=area, fixed=True, note=note))
    return tuple(markers)
