"""Objectives that a side controls by landing on them, or by being alone near them."""

from collections.abc import Iterable
from typing import ClassVar

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import CONTACT, TOWARDS, Point, between, polar
from battlemap.geometry.ranges import is_within
from battlemap.model.english import joined
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Extent
from battlemap.model.scenarios.words.wording import the
from battlemap.model.table import EDGES, Edge
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.special.common.sole_presence import CONTROLLED
from battlemap.rules.special.dystopian_wars.landings import Landings, Site
from battlemap.rules.table.map_features import zones_of

HOME = Fact[str]("home", "")
"""By side: the id of the first objective that it placed."""
WORTH = 100.0
"""To the computer: about what each is of a goal."""


def home_edge(state: State, side: Side) -> Edge | None:
    """The one that most of its deployment zone lies along."""
    zones, table = shapely.union_all([z.region for z in zones_of(state.scene, side)]), state.scene.table
    along = {edge: shapely.LineString(table.edge(edge)).intersection(zones).length for edge in EDGES}
    return max(EDGES, key=along.__getitem__) if any(along.values()) else None


class BoardedObjectives(Landings):
    """An objective's `side` is the one that placed it."""

    marker: MarkerKind = "objective"
    within: Extent = 6
    first_touches_edge: bool = True

    states: ClassVar = (CONTROLLED,)

    def _edge_owed(self, state: State, token: Model | Marker) -> Edge | None:
        is_objective = self.is_marker(token) and self.first_touches_edge
        if is_objective and token.side and not state.knows(HOME.of(token.side)):
            return home_edge(state, token.side)
        return None

    def good_places(self, state: State, token: Model | Marker) -> Iterable[Point]:
        if edge := self._edge_owed(state, token):
            for share in sorted((n / 36 for n in range(1, 36)), key=lambda share: abs(share - 0.5)):
                yield polar(
                    between(*state.scene.table.edge(edge), share), TOWARDS[edge], -token.figure.radius
                )

    def objection_to_placing(self, state: State, token: Model | Marker) -> str:
        edge = self._edge_owed(state, token)
        if edge and not is_within(token.figure, shapely.LineString(state.scene.table.edge(edge)), CONTACT):
            return f"The first must touch the {edge} edge"
        return ""

    def placed(self, game: Game, token: str) -> None:
        if self._edge_owed(game.state, marker := game.token(token)):
            game.remember(HOME.of(marker.side), token)

    def home_of(self, state: State, side: Side) -> Site | None:
        """The first that the side placed or, in a typed-in position, its nearest to its edge."""
        own, edge = [site for site in self.sites(state) if site.side == side], home_edge(state, side)
        if first := self.site(state, state.fact(HOME.of(side))):
            return first
        line = shapely.LineString(state.scene.table.edge(edge or "south"))
        return min(own, key=lambda site: line.distance(shapely.Point(site.at)), default=None)

    def controllers(self, state: State, site: Site) -> list[Side]:
        near = {model.side for model in state.troops() if is_within(model.figure, site.figure, self.within)}
        return [side for side in state.scene.sides if side in self.ashore(state, site) or near == {side}]

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        is_site = self.is_marker(token) and token.state == "table"
        return [CONTROLLED] if is_site and side in self.controllers(state, token) else []

    def worth(self, state: State, site: Site, side: Side) -> float:
        return 0.0 if [*self.ashore(state, site)] == [side] else WORTH

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        yield from super().goals(state, side)
        for site in self.sites(state):
            if side not in self.ashore(state, site):
                yield Goal(f"guard {the(site.title)}", site.figure, WORTH / 2, self.within, is_held=True)

    def badge(self, state: State, token: Model | Marker) -> str:
        if not (state.clock.turn and self.site(state, token.id)):
            return ""
        held = self.controllers(state, token)
        return super().badge(state, token) or (f"held by {joined(tuple(held))}" if held else "")

    def areas(self, state: State) -> Iterable[tuple[str, BaseGeometry]]:
        for site in self.sites(state) if state.clock.turn else ():
            ring = shapely.Point(site.at).buffer(site.figure.radius + self.within)
            yield site.title, ring.intersection(state.scene.table.region)
