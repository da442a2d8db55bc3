"""Ground that a side can hold: a marker, a zone or a piece. Who holds it, and what it would take to."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from battlemap.geometry.plane import CONTACT, EPSILON, STEP
from battlemap.geometry.ranges import Measurable, is_within
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_number
from battlemap.model.scenarios.holding import Holding
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.terrain import Piece
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.scoring.holding_weight import weights
from battlemap.rules.scoring.objectives import CONTESTED, UNOCCUPIED, scenery_of
from battlemap.rules.table.conditions import is_engaged

GROUND_STATES = frozenset(("occupied", UNOCCUPIED, CONTESTED))
SCORING_ZONE = "scoring-zone"


@dataclass(frozen=True)
class Ground:
    """As it is in one state."""

    state: State
    title: str
    name: str
    """What scoring lines call it."""
    place: Measurable
    levels: tuple[float, float]
    """Of its foot and its top."""
    owner: Side | None = None
    zone_kind: str = ""
    """Empty unless it is a zone."""

    @property
    def names(self) -> set[str]:
        return {self.name, SCORING_ZONE} if self.zone_kind == "scoring" else {self.name}

    @cached_property
    def holding(self) -> Holding | None:
        terms = self.state.scene.terms
        return terms.holding_of(self.name, *self.names) if terms else None

    @property
    def within(self) -> float:
        return self.holding.within if self.holding else 0.0

    @property
    def heights(self) -> tuple[float, float] | None:
        """The levels at which a model counts. To touch takes the same level, and a distance is horizontal."""
        height = self.holding.height if self.holding else None
        if height is None and (self.within or self.zone_kind):
            return None
        leeway = (STEP if height is None else height) + EPSILON
        return self.levels[0] - leeway, self.levels[1] + leeway

    @cached_property
    def _there(self) -> list[Model]:
        reach = self.within or (0 if self.zone_kind else CONTACT - EPSILON + 1e-9)
        heights = self.heights
        return [
            model
            for model in self.state.troops()
            if (not heights or heights[0] <= model.level <= heights[1])
            and is_within(model.figure, self.place, reach)
        ]

    @cached_property
    def strengths(self) -> dict[Side, float]:
        """What counts there towards its `holding`, for each side that has any."""
        totals: dict[Side, float] = {}
        for model, weight in weights(self.state, self.holding, self._there) if self.holding else ():
            totals[model.side] = round(totals.get(model.side, 0) + weight, 6)
        return totals

    @cached_property
    def holder(self) -> str:
        """The side that occupies it, or else `unoccupied` or `contested`."""
        if self.holding:
            least = max(self.strengths.values(), default=0) if self.holding.most else 0
            sides = [side for side, strength in self.strengths.items() if strength >= least]
            return CONTESTED if len(sides) > 1 else sides[0] if sides else UNOCCUPIED
        there = self._there
        if all("panicked" in model.marks for model in there):
            return UNOCCUPIED
        if len({model.side for model in there}) > 1 or all(is_engaged(self.state, model) for model in there):
            return CONTESTED
        return there[0].side

    @property
    def count(self) -> str:
        """Such as: 5 to 3. Empty unless numbers decide it."""
        if not (self.holding and self.holding.most and len(self.strengths) > 1):
            return ""
        return " to ".join(map(spell_number, sorted(self.strengths.values(), reverse=True)))

    def goal(self, side: Side, worth: float) -> Goal:
        """It takes enough of the side's models to outweigh the enemies that are there now."""
        who, takers = None, 1 + (self.holder not in (side, UNOCCUPIED))
        if self.holding:
            able = weights(self.state, self.holding, self.state.force(side))
            able = [(model, weight) for model, weight in able if model.state in ("table", "reserve")]
            who = frozenset(model.id for model, _ in able)
            if self.holding.most and able:
                rival = max((each for whose, each in self.strengths.items() if whose != side), default=0)
                takers = 1 + int(rival * len(able) / sum(weight for _, weight in able) + 1e-9)
        return Goal(
            f"hold {self.title}",
            self.place,
            worth,
            self.within,
            level=self.levels[0] if self.zone_kind else None,
            heights=self.heights if self.holding else None,
            who=who,
            takers=takers,
            is_held=True,
        )


def _piece_ground(state: State, title: str, name: str, piece: Piece, owner: Side | None) -> Ground:
    return Ground(state, title, name, piece.region, (0, piece.nature.height), owner)


def marker_ground(state: State, marker: Marker) -> Ground:
    if (key := ("ground", marker)) not in state.memo:
        state.memo[key] = _marker_ground(state, marker)
    return cast(Ground, state.memo[key])


def _marker_ground(state: State, marker: Marker) -> Ground:
    if piece := scenery_of(state, marker):
        return _piece_ground(state, marker.title, marker.kind, piece, marker.side)
    return Ground(state, marker.title, marker.kind, marker.figure, (marker.level, marker.level), marker.side)


def ground_names(scenario: Scenario) -> set[str]:
    """A name that markers or a vehicle also have is theirs."""
    names = {SCORING_ZONE, *(zone.id for zone in scenario.zones), *(piece.id for piece in scenario.terrain)}
    return names - {marker.kind for marker in scenario.markers} - {each.id for each in scenario.vehicles}


def mapped_ground(state: State, what: str | None = None) -> Iterator[Ground]:
    """The zones and pieces of that name, or all. Who holds them needs no special rule."""
    overlay, deployment, terms = state.scene.overlay, state.scene.deployment, state.scene.terms
    if not (overlay and deployment and terms):
        return
    free = ground_names(terms)
    for zone in deployment.zones:
        name = zone.id if zone.id in free else ""
        ground = Ground(state, zone.name, name, zone.region, (zone.level, zone.level), zone.side, zone.kind)
        if what is None or what in ground.names:
            yield ground
    for plan in overlay.plan.terrain:
        is_own_name = plan.id in free and all(zone.id != plan.id for zone in deployment.zones)
        if what in (None, plan.id) and is_own_name and not overlay.is_absent(plan.id):
            piece = overlay.piece(plan)
            yield _piece_ground(state, piece.title, plan.id, piece, plan.side)


def ground_items(state: State, what: str, side: Side) -> list[Item] | None:
    """None if the name is not that of any ground."""
    if not (state.scene.terms and what in ground_names(state.scene.terms)):
        return None
    return [
        Item(each.title, GROUND_STATES & {"occupied" if each.holder == side else each.holder}, each.owner)
        for each in mapped_ground(state, what)
    ]
