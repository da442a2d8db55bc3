"""One attempt at a table, from the streets to the last crate, in the order that leaves room for each."""

from dataclasses import dataclass, field
from random import Random

from battlemap.model.clauses import joined
from battlemap.terrain.builder import Builder
from battlemap.terrain.leaks import lanes_on, screen_of, still_clear
from battlemap.terrain.needs import cover_approaches, leave_room, raise_storeys, surround
from battlemap.terrain.plot import Plot
from battlemap.terrain.screens import block, pairs_to_screen, screen_fully, screen_roughly
from battlemap.terrain.streets import lay_streets
from battlemap.terrain.wishes import missed, named

COVERAGE = {
    "light": 0.11,
    "light-medium": 0.16,
    "medium": 0.21,
    "medium-dense": 0.25,
    "dense": 0.29,
    "very-dense": 0.33,
}
"""The share of the ground that is under terrain, roads aside."""
LANDMARK_SHARE = 0.82
TOO_BARE = 0.75
"""Of the coverage wanted."""
LONG_LANE = 0.65
"""Of the table's shorter side."""
STREETS = {"urban": 3, "industrial": 2, "slum": 2, "ruins": 2, "land": 1, "fortified": 1}
"""The most that a table 4' square has, by its first theme."""


@dataclass
class Outcome:
    unmet: list[str] = field(default_factory=list)
    gap: float = 0.0
    is_worth_another_try: bool = False

    @property
    def rank(self) -> tuple[int, float]:
        return len(self.unmet), self.gap


def build(plot: Plot, random: Random, attempt: int) -> Outcome:
    """Later attempts have fewer streets, since those are what most often stand in a need's way."""
    site, builder = plot.site, Builder(plot, random)
    sights = {name: pairs_to_screen(site, name) for name in ("no-sight", "screened")}
    _streets(plot, random, attempt)
    leave_room(plot, random)
    wanted = _area_wanted(builder)
    builder.crown_the_centre()
    surround(builder)
    cover_approaches(builder)
    for pairs in sights.values():
        screen_roughly(builder, pairs)
    raise_storeys(builder)
    builder.block_streets(spacing=20)
    lanes = lanes_on(site.table, LONG_LANE * min(site.table.size)) if site.needs("short-lanes") else None
    unmet = [_unscreened(plot, name) for name, pairs in sights.items() if not screen_fully(builder, pairs)]
    builder.fill(wanted - (wanted - builder.covered) * (1 - LANDMARK_SHARE), large=True)
    if lanes is not None:
        block(builder, still_clear(lanes, screen_of(plot.standing)))
    builder.fill(wanted, large=False)
    unmet += missed(plot)
    outcome = Outcome(unmet, is_worth_another_try=bool(unmet))
    if builder.covered < TOO_BARE * wanted:
        cause = "the collection has too few pieces that fit" if plot.stock.owned else "no more pieces fit"
        unmet.append(f"The table is barer than {site.scenery.density} terrain should be: {cause}.")
    return outcome


def _streets(plot: Plot, random: Random, attempt: int) -> None:
    site = plot.site
    if any(placed.pose.is_paving for placed in plot.fixtures) or min(site.table.size) < 24:
        return
    most = STREETS.get(site.themes[0], 0) + ("road" in site.scenery.favour)
    if site.needs("no-sight") or site.needs("short-lanes"):
        most = min(most, 2 - attempt // 2)
    if most:
        count = min(most, random.choice((1, 2, 2, 2, 2, 3, 3)))
        lay_streets(plot, random, site.themes, count + int(max(site.table.size) // 70))


def _area_wanted(builder: Builder) -> float:
    """The scenario's own terrain is left out of the sum, and light cover is spread more thinly."""
    site = builder.plot.site
    own = sum(piece.shape.area for piece in site.settled_terrain)
    ground = site.table.region - site.own_ground
    low = 0 if site.scenery.density == "light" else (site.kept_low & ground).area
    return own + COVERAGE[site.scenery.density] * (site.table.region.area - own - 0.4 * low)


def _unscreened(plot: Plot, name: str) -> str:
    needs = plot.site.needs(name)
    if name == "screened":
        return f"There is a clear line from a table edge to {joined([named(need) for need in needs])}."
    return f"There is a line of sight between {joined([' and '.join(need.between or ()) for need in needs])}."
