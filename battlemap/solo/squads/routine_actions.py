"""What every level does with a unit without having to think."""

import math
from collections.abc import Iterator

import numpy as np

from battlemap.geometry.ranges import distance
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.engine.dispatch import first_answer
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.rule import Rule
from battlemap.rules.play.activation import inches_left
from battlemap.rules.play.attacks import strikes_of
from battlemap.rules.play.legal_actions import able_models
from battlemap.rules.table.routes import in_the_way_of
from battlemap.rules.table.units import COHERENCY, units_among
from battlemap.rules.units.marching import March
from battlemap.rules.units.squad import Squad, is_falling_back, midmost
from battlemap.solo.player import Decision
from battlemap.solo.questions import answers
from battlemap.solo.skirmish.height_map import height_map_of
from battlemap.solo.skirmish.nav_grid import nav_grid_for


def squads_to_play(view: State, side: Side) -> list[list[Model]]:
    """The one that is acting, or else those that may. The referee moves any that is falling back."""
    squads = units_among(able_models(view, side))
    return [squad for squad in squads if not is_falling_back(squad)]


def likely_targets(view: State, squad: Squad) -> list[tuple[Model, float]]:
    """The nearest model of each enemy unit that is probably open to attack, and how far off it is.

    Exact sight is slow, and slowest where there is none.
    """
    heights, model = height_map_of(view.scene.field), midmost(squad)
    at, tops = np.array([complex(*m.at) for m in squad]), np.array([m.figure.top for m in squad])
    targets = []
    for enemies in units_among(each for each in view.troops() if each.side != model.side):
        nearest = min(enemies, key=lambda enemy: math.dist(enemy.at, model.at))
        away = min(distance(each.figure, nearest.figure) for each in squad)
        if away <= COHERENCY or (
            away <= max(max(each.reach, 2 * each.move) for each in squad)
            and heights.sees(midmost(enemies).figure, at, tops).any()
        ):
            targets.append((nearest, away))
    return sorted(targets, key=lambda target: target[1])


def open_strikes(view: State, squad: Squad, target: Model) -> list[Strike]:
    if view.clock.activation(squad[0].id).has_acted:
        return []
    return [strike for strike in strikes_of(view, squad[0], target.id) if not strike.objection]


def is_fresh(view: State, squad: Squad) -> bool:
    return not any(view.clock.activation(model.id).moved for model in squad)


def replies(view: State, side: Side) -> Iterator[Decision]:
    """To any question but whom to activate."""
    if view.question and (counsel := first_answer(Rule.counsel, view, view.question)):
        yield Decision(Answer(counsel))
    yield from answers(view, side)


class Places:
    """Where on the ground the middle model of a unit could go. The first is where it stands."""

    def __init__(self, view: State, squad: Squad) -> None:
        self.model = model = midmost(squad)
        self.walk, self.rush = (
            min(inches_left(view, m, is_rush) for m in squad) for is_rush in (False, True)
        )
        self.grid = grid = nav_grid_for(view.scene.field, model.figure)
        self._reach = reach = grid.reach(model.figure, self.rush, in_the_way_of(view, model))
        members = {each.id for each in squad}
        others = [other.figure for other in view.models if other.id not in members]
        elbow_room = 0.2 + 0.8 * (len(squad) > 2)
        is_free = (grid.level[reach.nodes] <= 1) & (reach.spent > 1)
        is_free &= ~grid.under(reach.nodes, model.figure, others, elbow_room)
        self.nodes = np.append(grid.nearest(model.figure), reach.nodes[is_free])
        self.spent = np.append(0.0, reach.spent[is_free])
        self.at = np.append(complex(*model.at), grid.at[reach.nodes[is_free]])

    def march_to(self, place: int, is_rush: bool) -> March:
        node, figure = int(self.nodes[place]), self.model.figure
        to = self.grid.figure_at(node, figure).at
        return March(self.model.id, to, rush=is_rush, course=self.grid.course(self._reach, node, figure, to))
