"""One attempt at a table, from the streets to the last crate, in the order that leaves room for each."""

import math
from functools import cached_property
from random import Random
from typing import NamedTuple

from battlemap.geometry.plane import Point
from battlemap.terrain.analysis.starts_and_goals import is_even
from battlemap.terrain.generation.country.village import settle
from battlemap.terrain.generation.country.ways import lay_ways
from battlemap.terrain.generation.drafting.scenario_requirements import TableSpec
from battlemap.terrain.generation.drafting.table_in_progress import DraftTable
from battlemap.terrain.generation.filling.block_filling import Builder
from battlemap.terrain.generation.filling.clusters import LIGHT_COVER
from battlemap.terrain.generation.filling.streets import lay_streets
from battlemap.terrain.generation.wishes.balance import Balancer, contests_of
from battlemap.terrain.generation.wishes.required_pieces import (
    clear_the_rim,
    cover_approaches,
    frame_small_table,
    leave_room,
    level_strongpoints,
    raise_storeys,
    show_favourites,
    surround,
)
from battlemap.terrain.generation.wishes.sight_screens import (
    block,
    pairs_to_screen,
    screen_fully,
    screen_roughly,
    straight_routes,
)
from battlemap.terrain.generation.wishes.unmet_requirements import (
    COVERAGE,
    long_lanes,
    missed,
    uneven,
    unscreened,
)
from battlemap.terrain.generation.wishes.unwanted_sight_lines import (
    Lanes,
    screen_of,
    spread_between,
    still_clear,
)

LANDMARK_SHARES = {"town": 0.87, "small": 0.75, "country": 0.95}
"""How much of the terrain is large things. The rest is clutter."""
COUNTRY_THINNING = (0.92, 0.85)
"""A river and a road take room too: on a large table, and on a small one."""
HASTY_ATTEMPTS = 4
"""A village and a river cannot be moved, so an uneven country table is often best begun again."""
THIN = 0.85
"""A stock with less than this share of the area that is wanted goes to the middle of the table."""
EMPHASIS = 0.65
"""The share of the terrain that is of the sort of cover that a scenario emphasises."""
SPARSE, THINNER = 0.09, 0.17
"""The coverage of ground that must have light cover, and of ground that may have to."""
NARROWEST_WITH_A_STREET = 20
STREETS = {"urban": 3, "industrial": 2, "slum": 2, "ruins": 2, "land": 2, "wilds": 2, "fortified": 1}
"""The most that a table 4' square has, by its first theme. In the country, the second is the river."""


class AttemptResult(NamedTuple):
    unmet: list[str]
    gap: float
    """The widest between the sides' figures."""


class Attempt:
    """Making one lays the table out. Evening it out is slow, so that waits until `outcome` is asked for."""

    def __init__(self, builder: Builder, number: int) -> None:
        """Later attempts have fewer streets, since those are what most often stand in a need's way."""
        self.builder, self.draft = builder, builder.draft
        draft, spec = self.draft, self.draft.spec
        self._lanes = Lanes(spec.table) if spec.needs("short-lanes") else None
        self._is_hasty = spec.is_country and number < HASTY_ATTEMPTS and not self._lanes
        heart = _streets(draft, builder.random, number)
        leave_room(draft, builder.random)
        builder.crown_the_centre()
        surround(builder)
        cover_approaches(builder)
        self._unscreened = _screen(builder)
        raise_storeys(builder)
        _fill(builder, self._lanes, heart)
        self.leaks = self._leaks()
        """The wishes about sight that it missed, which evening it out is unlikely to mend."""

    @cached_property
    def outcome(self) -> AttemptResult:
        gap = self._even_out()
        if level_strongpoints(self.builder):
            if self._lanes:
                block(self.builder, self._lanes.open_past(self.draft.standing), is_needed=False)
            gap = self._even_out()
        return AttemptResult([*self._leaks(), *missed(self.draft), *uneven(gap)], gap)

    def _even_out(self) -> float:
        contests = contests_of(self.draft.spec)
        return (
            Balancer(self.builder, contests, self._lanes).even_out(is_hasty=self._is_hasty)
            if contests
            else 0.0
        )

    def _leaks(self) -> list[str]:
        return [*self._unscreened, *long_lanes(self.draft, self._lanes)]


def _screen(builder: Builder) -> list[str]:
    draft, spec, unmet = builder.draft, builder.draft.spec, []
    for name in ("no-sight", "screened"):
        pairs = pairs_to_screen(spec, name)
        for thing in (thing for need in spec.needs(name) for thing in spec.about(need) if thing.area):
            lines, allowed = straight_routes(draft, thing)
            block(builder, lines, until=allowed, size=30)
        screen_roughly(builder, pairs)
        if not screen_fully(builder, pairs):
            unmet.append(unscreened(spec, name))
    return unmet


def _fill(builder: Builder, lanes: Lanes | None, heart: Point) -> None:
    draft, spec = builder.draft, builder.draft.spec
    own = sum(piece.shape.area for piece in spec.settled_terrain)
    wanted = _area_wanted(spec, own)
    if spec.is_country:
        wanted *= COUNTRY_THINNING[spec.is_small]
    builder.is_thin = builder.covered + draft.stock.area_left < own + THIN * wanted
    if lanes:
        block(builder, lanes.along_edges, size=25)
    clear_the_rim(draft)
    if spec.is_country:
        settle(builder, heart, wanted)
    if spec.is_small:
        frame_small_table(builder, own + wanted)
    show_favourites(builder)
    builder.block_streets(spacing=20)
    if emphasis := spec.scenery.emphasis:
        menu = LIGHT_COVER if emphasis == "soft" else builder.menus.landmarks
        area = builder.covered + EMPHASIS * wanted
        builder.fill(area, menu, suits=lambda pose: pose.piece.nature.cover == emphasis)
    landmarks = (
        own + wanted * LANDMARK_SHARES["country" if spec.is_country else "small" if spec.is_small else "town"]
    )
    if lanes:
        builder.fill(landmarks * 0.7, builder.menus.landmarks)
        _hide_the_zones(builder)
        block(builder, lanes.open_past(draft.standing), size=25, is_needed=False)
    if spec.kept_low.area < 0.9 * spec.table.region.area:
        builder.fill(landmarks - SPARSE * spec.kept_low.area, builder.menus.landmarks)
    if spec.kept_low.area:
        builder.fill(landmarks, LIGHT_COVER, suits=lambda pose: not pose.is_heavy)
    if lanes:
        block(builder, lanes.open_past(draft.standing), is_needed=False)
    builder.fill(own + wanted, builder.menus.clutter)


def _hide_the_zones(builder: Builder) -> None:
    """In a maze, one stray line between the zones shows much of one of them. The sides' hidden room would
    then start too far apart to be evened out quickly."""
    for contest in contests_of(builder.draft.spec):
        one, other = contest.pairs[0]
        lines = spread_between(one.region, other.region, 1.5)
        block(builder, still_clear(lines, screen_of(builder.draft.standing)), size=25, is_needed=False)


def _streets(draft: DraftTable, random: Random, attempt: int) -> Point:
    """Returns the place for a village."""
    spec = draft.spec
    most = STREETS.get(spec.themes[0], 0) + ("road" in spec.scenery.favour)
    if spec.needs("no-sight") or spec.needs("short-lanes"):
        most = min(most, (2 if spec.needs("short-lanes") else 1) - attempt // 2)
    if laid := [placed.at for placed in draft.fixtures if placed.pose.is_paving]:
        return min(laid, key=lambda at: math.dist(at, spec.table.centre))
    if most <= 0 or min(spec.table.size) < NARROWEST_WITH_A_STREET:
        return spec.table.centre
    if spec.is_country:
        return lay_ways(draft, random, may_have_river=most > 1 and attempt < 6) or spec.table.centre
    count = min(most, random.choice((0, 0, 1) if spec.is_small else (1, 2, 2, 2, 2, 3, 3)))
    # A canal slows only the side that has to cross it.
    may_be_lopsided = draft.twin or not is_even(spec.variants[0].deployment)
    canal_chance = 0.7 if "water" in spec.scenery.favour else 0.15 if may_be_lopsided else 0
    if count:
        count += int(max(spec.table.size) // 70)
        lay_streets(draft, random, spec.themes, count, 0 if spec.is_small else canal_chance)
    return spec.table.centre


def _area_wanted(spec: TableSpec, own: float) -> float:
    """Of terrain besides the scenario's own. Light cover is spread more thinly."""
    coverage, table = COVERAGE[spec.scenery.density].aim, spec.table.region
    low = max(0.0, (spec.kept_low & table).area - own)
    is_settled = len(spec.settled_terrain) == len(spec.variants[0].deployment.terrain)
    return coverage * (table.area - own - low) + min(coverage, SPARSE if is_settled else THINNER) * low
