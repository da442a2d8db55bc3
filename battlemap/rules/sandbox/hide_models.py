"""Putting models out of the enemy's sight, each unit together, in their own side's ground."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

import numpy as np
import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import EPSILON, Point
from battlemap.model.english import counted
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.arranging import Arrange
from battlemap.rules.sandbox.deployment_plans import keep_sight
from battlemap.rules.sandbox.hiding_places import Spots, clear_of, gaps_to, kind_of, packed, spots_in
from battlemap.rules.table.free_space import nearest_room
from battlemap.rules.table.map_features import zones_of
from battlemap.rules.table.sight import EDGES, Looking, Post

_FACING = {"north": "south", "south": "north", "east": "west", "west": "east"}
_FIRST_TRY = 0.8
"""Of the progress bar, as it is mostly the only one."""
_SEED_SPACING = 1.5
_MOST_SEEDS = 150

Unit = dict[str, Figure]
"""By model."""
Claim = tuple[bool, float]
"""To a hidden place: whether a model leads, and its cost."""


class Hiding(NamedTuple):
    models: list[Model]
    """Every one that was asked for, in its new place."""
    exposed: list[Model]
    """Those of them that did not fit."""


def likely_enemy(state: State, chosen: Sequence[Model]) -> str:
    """A source of sight: the other side's zone, or else the edge that is furthest from the models."""
    models = chosen or state.troops()
    if not models:
        raise Refusal("There is nobody to hide")
    own = [model for model in models if model.side == models[0].side]
    for side in state.scene.sides:
        if side != own[0].side and zones_of(state.scene, side):
            return f"{side} zone"
    places, table = shapely.MultiPoint([model.at for model in own]), state.scene.table
    return max(EDGES, key=lambda source: shapely.LineString(table.edge(EDGES[source])).distance(places))


def to_hide(state: State, looking: Looking, chosen: Sequence[Model]) -> list[Model]:
    """The chosen models or, with none, the whole of the side that is being looked for."""
    if looking.source == "selection":
        raise Refusal("Say where the enemy is first, under Seen from")
    watching = looking.watching_sides(state)
    models = [m for m in chosen or state.models if m.side not in watching and not m.from_scenario]
    if not models:
        raise Refusal("Those are the enemy’s own models" if chosen else "There is nobody to hide from them")
    if len({model.side for model in models}) > 1:
        raise Refusal("Select the models to hide, all of one side")
    return models


def home_of(state: State, looking: Looking, side: str) -> list[Post]:
    """The side's zones, or else the strip that faces the enemy's, or else the whole table."""
    table = state.scene.table.region
    if zones := zones_of(state.scene, side):
        return [Post(zone.region, zone.level) for zone in zones]
    if looking.source in EDGES:
        strip = replace(looking, source=f"{_FACING[EDGES[looking.source]]} edge").posts(state, ())[0]
        return [Post(strip.region.intersection(table))]
    return [Post(table)]


def find_hiding(
    state: State, looking: Looking, models: Sequence[Model], report: Callable[[float], None] = lambda _: None
) -> Hiding:
    """The tallest units choose first, and one that is already hidden in its own ground stays where it is.

    If that leaves the leader or a costly model in sight, they choose first instead, and may oust the others.
    """
    search = _Search(state, looking, models)
    units = _units(sorted(models, key=lambda m: (-m.height, -m.base.reach)))
    units.sort(
        key=lambda unit: (not search.may_stay(unit), -max(f.height for f in unit.values()), -len(unit))
    )
    search.place(units, lambda share: report(_FIRST_TRY * share))
    hiding = _outcome(state, looking, models, search)
    hidden = [model for model in hiding.models if model not in hiding.exposed]
    if not (hidden and hiding.exposed) or _claims(hiding.exposed)[0] <= _claims(hidden)[-1]:
        return hiding
    units = _units(sorted(models, key=lambda m: (_claim(m), m.height, m.base.reach), reverse=True))
    search.place(units, lambda share: report(_FIRST_TRY + (1 - _FIRST_TRY) * share))
    return min(hiding, _outcome(state, looking, models, search), key=lambda each: _claims(each.exposed))


def _claim(model: Model) -> Claim:
    return model.leader, model.cost


def _claims(models: Iterable[Model]) -> list[Claim]:
    """The strongest first, so that two lists compare by who matters most, and then by length."""
    return sorted(map(_claim, models), reverse=True)


def _units(models: Sequence[Model]) -> list[Unit]:
    units = defaultdict[tuple[str, str], Unit](dict)
    for model in models:
        units[model.unit, "" if model.unit else model.id][model.id] = model.figure
    return list(units.values())


def _outcome(state: State, looking: Looking, models: Sequence[Model], search: "_Search") -> Hiding:
    moved = [m.but(at=(f := search.placed[m.id]).at, level=f.level, facing=f.facing) for m in models]
    if not looking.models_block:  # The search has had most of these verdicts already.
        return Hiding(moved, [model for model in moved if search.is_seen(search.placed[model.id])])
    after = replace(state, things={**state.things, **{model.id: model for model in moved}})
    seen = looking.look(after, search.viewers).seen
    return Hiding(moved, [model for model in moved if model.id in seen])


class _Search:
    """The shading for each height proposes places, and the verdict that rings a model decides."""

    def __init__(self, state: State, looking: Looking, models: Sequence[Model]) -> None:
        # A friend that blocks the view now may be about to move.
        self.state, self.looking = state, replace(looking, models_block=False)
        self.viewers = [model for model in state.models if model.side == looking.source]
        self.home = home_of(state, looking, models[0].side)
        self.is_seen = cache(self.looking.judge(state, self.viewers))
        self.placed: Unit = {}
        self.moving = {model.id: model for model in models}
        self.others = [model.figure for model in state.models if model.id not in self.moving]
        self.taken = list(self.others)
        self._lit = cache(lambda tall: replace(self.looking, target_height=tall).shading(state, self.viewers))
        self._spots: dict[tuple[Figure, bool], tuple[Spots, int]] = {}

    def place(self, units: Sequence[Unit], report: Callable[[float], None]) -> None:
        """Afresh, with each unit choosing in its turn."""
        self.placed, self.taken, self._spots = {}, list(self.others), {}
        left_out = []
        for index, unit in enumerate(units):
            tell = partial(report, index / len(units))
            tell()
            stays = self.may_stay(unit) and self.is_free(unit)
            if hidden := unit if stays else self.hide(unit, tell):
                self.settle(unit, hidden)
            else:
                left_out.append(unit)
        for unit in left_out:
            self.settle(unit, unit if self.is_at_home(unit) and self.is_free(unit) else {})

    def may_stay(self, unit: Unit) -> bool:
        return self.is_at_home(unit) and not any(map(self.is_seen, unit.values()))

    def is_at_home(self, unit: Unit) -> bool:
        home = shapely.union_all([post.region for post in self.home]).buffer(EPSILON)
        return all(home.covers(figure.outline) for figure in unit.values())

    def is_free(self, unit: Unit) -> bool:
        return all(self.state.scene.field.open_ground.fits(f, self.taken) for f in unit.values())

    def spots(self, kind: Figure, shaded: bool = True) -> Spots:
        if (kind, shaded) not in self._spots:
            lit = self._lit(kind.height).region if shaded else shapely.Polygon()
            found = [
                spots_in(self.state.scene, post.region.difference(lit).simplify(0.01), post.level, kind)
                for post in self.home
            ]
            self._spots[kind, shaded] = np.concatenate(found), 0
        spots, allowed_for = self._spots[kind, shaded]
        spots = clear_of(spots, kind, self.taken[allowed_for:])
        self._spots[kind, shaded] = spots, len(self.taken)
        return spots

    def hide(self, unit: Unit, report: Callable[[], None]) -> Unit:
        """As many of the unit as can be hidden together."""
        doubt = 0.3
        while True:
            best = self._fullest(unit, report)
            seen = [key for key, figure in best.items() if self.is_seen(figure)]
            if not seen:
                return best
            for key in seen:
                spots = self.spots(kind := kind_of(unit[key]))
                self._spots[kind, True] = spots[gaps_to(spots, best[key].at) > doubt], len(self.taken)
            doubt *= 1.3  # Where the shading is wrong, it may be wrong over a wide patch.

    def _fullest(self, unit: Unit, report: Callable[[], None]) -> Unit:
        places = np.concatenate(
            [self.spots(kind)[:, :2] for kind in dict.fromkeys(map(kind_of, unit.values()))]
        )
        _, apart = np.unique(places // _SEED_SPACING, axis=0, return_index=True)
        middle, best = _middle(unit), Unit()
        seeds = sorted(places[apart].tolist(), key=partial(math.dist, middle))
        for x, y in seeds[:: 1 + len(seeds) // _MOST_SEEDS]:
            report()
            found = packed(unit, self.spots, (x, y), {})
            best = max(best, found, key=lambda placed: _claims(self.moving[key] for key in placed))
            if len(best) == len(unit):
                break
        return best

    def settle(self, unit: Unit, placed: Unit) -> None:
        """The rest of the unit stand with those that are placed, seen or not."""
        middle = _middle(placed or unit)
        placed = packed(unit, partial(self.spots, shaded=False), middle, placed)
        self.taken += placed.values()
        for key in (key for key in unit if key not in placed):
            figure = nearest_room(self.state.scene, unit[key].moved_to(middle), self.taken)
            if figure is None:
                raise Refusal(f"There is no room for {unit[key].name}")
            placed[key] = figure
            self.taken.append(figure)
        self.placed |= placed


def _middle(unit: Unit) -> Point:
    x, y = np.mean([figure.at for figure in unit.values()], axis=0).tolist()
    return x, y


@dataclass(frozen=True)
class Hide:
    """Carries out what `find_hiding` found."""

    hiding: Hiding
    looking: Looking

    def carry_out(self, game: Game) -> None:
        Arrange(self.hiding.models, "moved").carry_out(game)
        game.note(outcome_of(self.hiding))
        keep_sight(game, self.looking)


def outcome_of(hiding: Hiding) -> str:
    total, exposed = len(hiding.models), len(hiding.exposed)
    if not exposed:
        return f"{counted(total, 'model')} {'is' if total == 1 else 'are'} out of sight"
    return f"{total - exposed} of {total} out of sight: {exposed} did not fit"
