"""What a unit could hit, and what could hit it, from each of many places."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from battlemap.geometry.arrays import Flags, Floats, Ints, Points
from battlemap.geometry.bases import Figure
from battlemap.model.rulebooks.turns import Action
from battlemap.rules.combat.checks import chance_to_pass
from battlemap.solo.troops.height_map import compass_rose, sectors
from battlemap.solo.troops.nav_grid import NavGrid, nav_grid_for
from battlemap.solo.troops.situation import Foe, Situation
from battlemap.solo.troops.units import Unit

AMBUSHED = 0.6
"""How often an enemy that could step into sight does."""
PEEKS = 4
"""How many places an enemy is imagined to step to."""


@lru_cache(maxsize=64)
def _peeks(grid: NavGrid, figure: Figure, inches: float) -> list[Figure]:
    """The furthest that it can walk in each of a few directions."""
    nodes = grid.reach(figure, inches, ()).nodes
    by = grid.at[nodes] - complex(*figure.at)
    headings = compass_rose(2 * PEEKS)[1::2]
    ends = {int(nodes[(by / heading).real.argmax()]) for heading in headings} if len(nodes) else set()
    return [grid.figure_at(node, figure) for node in sorted(ends)]


class _Meeting(NamedTuple):
    """How each place stands to one foe."""

    foe: Foe
    away: Floats
    seen: Flags
    sees: Flags
    """The foe from there, which out of a ruin is not the same as being `seen` by it."""
    our_cover: Ints
    their_cover: Ints


class Prospects(NamedTuple):
    """The best attack from each place."""

    worth: Floats
    target: Ints
    """Which of the situation's foes it is on."""
    is_shot: Flags


class ThreatMap:
    """Its methods take the unit as it would be by then: after a rush, say."""

    def __init__(self, situation: Situation, unit: Unit, nodes: Ints, at: Points | None = None) -> None:
        """`at` gives the places, if they are not exactly the nodes'."""
        self.situation, self.unit, self.model = situation, unit, unit.model
        self.grid = nav_grid_for(situation.view.scene.field, self.model.figure)
        self.at = self.grid.at[nodes] if at is None else at
        self.level = self.grid.level[nodes]
        self.covers = situation.covers(self.at, self.level)
        self.is_seen, self.has_cover = np.zeros((2, len(nodes)), dtype=bool)
        self._meetings = [*self._meet()]
        self._fears: dict[object, Floats] = {}

    def gaps(self, figure: Figure) -> Floats:
        return np.asarray(abs(self.at - complex(*figure.at)) - figure.base.reach - self.model.base.reach)

    def _sees(self, figure: Figure, away: Floats, back: bool = False) -> Flags:
        seen = self.situation.heights.sees(figure, self.at, self.level + self.model.height, back)
        return seen & (away <= self.situation.sight_limit)

    def _meet(self) -> Iterator[_Meeting]:
        unit = self.unit
        for foe in self.situation.foes:
            token = foe.unit.token
            away = np.min([self.gaps(each.figure) for each in foe.unit.tokens], axis=0) - unit.spread
            if away.min() <= max(max(m.reach + m.move, 3 * m.move) for m in (*unit.models, *foe.unit.models)):
                seen, towards = self._sees(token.figure, away), complex(*token.at) - self.at
                cover = self.covers[np.arange(len(away)), sectors(towards)]
                self.is_seen |= seen & (token.type == "model")
                self.has_cover |= seen & (cover > 0) & bool(foe.unit.models)
                sees = seen if self.situation.heights.is_mutual else self._sees(token.figure, away, back=True)
                yield _Meeting(foe, away, seen, sees, cover, foe.covers[sectors(-towards)])

    # Attacking

    def prospects(self, unit: Unit, actions: Iterable[Action]) -> Prospects:
        situation, size = self.situation, len(self.at)
        best = Prospects(np.zeros(size), np.full(size, -1), np.zeros(size, dtype=bool))
        own = situation.worth(unit) / unit.wounds
        for action in actions:
            is_close = situation.tables.is_close(action)
            if is_close and not (action.move or unit.facts.get("engaged", self.unit.is_engaged)):
                continue
            for foe, away, _, sees, _, cover in self._meetings:
                chance = (
                    situation.gets_home(unit, action, away * bool(action.move)) if is_close else sees * 1.0
                )
                if is_close and not action.move:
                    chance = chance * (away <= situation.book.engaged_within + unit.spread + 0.1)
                if not (foe.can_be_hurt and foe.worth > 0 and chance.any()):
                    continue
                if is_close:
                    dealt, taken = np.array(situation.tables.exchange(action, unit, foe.unit))
                else:
                    dealt, taken = situation.tables.of(action, unit, foe.unit).at(away, cover * sees)
                    chance = chance * situation.light(unit, foe.unit, away)
                worth = chance * (dealt * foe.worth - taken * own)
                is_better = worth > best.worth
                best.worth[is_better] = worth[is_better]
                best.target[is_better], best.is_shot[is_better] = situation.foes.index(foe), not is_close
        return best

    def ambush(self) -> float:
        """With foresight, what Overwatch would be worth at the first place."""
        situation, book, unit = self.situation, self.situation.book, self.unit
        if not (situation.skill.foresight and book.behaviours.overwatch and book.overwatch_action):
            return 0.0
        shots = [0.0]
        for (foe, away, *_), lurks in zip(self._meetings, self._lurks, strict=True):
            if lurks[0] and foe.can_be_hurt and foe.unit.models and foe.unit.is_to_act:
                table = situation.tables.of(book.overwatch_action, unit, foe.unit, reaction=True)
                dealt = table.at(away[:1] - foe.unit.model.move / 2, np.ones(1, dtype=int))[0, 0]
                shots.append(dealt * foe.worth)
        return (
            AMBUSHED
            * chance_to_pass(situation.view, [unit.model], book.behaviours.overwatch.test)
            * max(shots)
        )

    # Being attacked

    @cached_property
    def _lurks(self) -> list[Flags]:
        """For each foe, the places that it might come to see."""
        lurks = [np.ones(len(self.at), dtype=bool)] * len(self._meetings)
        for index, (foe, _, seen, *_) in enumerate(self._meetings) if self.situation.skill.foresight else ():
            if foe.unit.models:
                grid = nav_grid_for(self.grid.field, replace(self.model.figure, facing=0))
                peeks = _peeks(grid, replace(foe.unit.model.figure, name=""), foe.unit.model.move)
                lurks[index] = np.any([seen, *(self._sees(peek, self.gaps(peek)) for peek in peeks)], axis=0)
        return lurks

    @cached_property
    def _exposure(self) -> list[tuple[_Meeting, Unit, float, Floats]]:
        """Each enemy as it will be, how much of its attention the unit gets, and how much of its fire."""
        situation, found = self.situation, []
        for meeting, lurks in zip(self._meetings, self._lurks, strict=True):
            if (enemy := meeting.foe.unit).models:
                seen = zip(situation.own, meeting.foe.others_seen, strict=True)
                others = sum(is_seen for own, is_seen in seen if own.model.id != self.model.id)
                fire = np.where(meeting.seen, 1.0, situation.skill.lurking * lurks)
                fire = fire * situation.light(enemy, self.unit, meeting.away - enemy.model.move / 2)
                share = situation.alertness(enemy) / (1 + 0.6 * others)
                found.append((meeting, situation.afresh(enemy), share, fire))
        return found

    def _shot_by(self, meeting: _Meeting, enemy: Unit, action: Action, unit: Unit) -> Floats:
        table = self.situation.tables.of(action, enemy, unit)
        if (key := (meeting.foe, table)) not in self._fears:
            self._fears[key] = table.at(meeting.away - enemy.model.move / 2, meeting.our_cover)[0]
        return self._fears[key]

    def _fought_by(self, meeting: _Meeting, enemy: Unit, unit: Unit) -> Iterator[Floats]:
        """Less what it would cost the enemy."""
        situation, nearest = self.situation, meeting.away.min()
        for inches, then in ((0.0, enemy), *((gait.inches, gait.then) for gait in enemy.gaits)):
            for action in filter(situation.tables.is_close, then.attacks):
                if action.move or nearest < inches + situation.book.engaged_within + 0.1:
                    chance = situation.gets_home(then, action, meeting.away - inches)
                    if chance.any():
                        dealt, taken = situation.tables.exchange(action, then, unit)
                        own = max(1.0, situation.worth(unit)) / unit.wounds
                        yield chance * (dealt - taken * meeting.foe.worth / own)

    def _risk(self, unit: Unit) -> Floats:
        """The share of it that would be lost."""
        survival = np.ones(len(self.at))
        for meeting, enemy, share, fire in self._exposure:
            shots = (action for action in enemy.attacks if not self.situation.tables.is_close(action))
            wounds = np.zeros(len(self.at))
            for each in (
                *(fire * self._shot_by(meeting, enemy, action, unit) for action in shots),
                *self._fought_by(meeting, enemy, unit),
            ):
                wounds = np.maximum(wounds, each)
            survival *= 1 - np.minimum(share * wounds / unit.wounds, 0.9)
        return 1 - survival

    @cached_property
    def _hazards(self) -> Floats:
        risk, model = np.zeros(len(self.at)), self.model
        for region, strength in self.situation.appraisal.hazards:
            near = region.buffer(model.base.reach + self.unit.spread, 2)
            if (is_near := shapely.intersects_xy(near, self.at.real, self.at.imag)).any():
                risk += (
                    is_near
                    * self.situation.tables.hazard(self.unit, strength)
                    / (model.wounds - model.damage)
                )
        return risk

    @cached_property
    def _crowding(self) -> Floats:
        situation = self.situation
        friends = (
            own.model for own in situation.own if own.model.id != self.model.id and situation.skill.spacing
        )
        near = sum(self.gaps(m.figure) <= situation.panic_range for m in friends)
        return np.asarray(situation.skill.spacing * near)

    def cost(self, unit: Unit, caution: float, job: float = 0.0) -> Floats:
        """What it is expected to lose by ending its move at each place. A hazard may cost its goal too."""
        worth = self.situation.worth(unit)
        risk = caution * self._risk(unit) + self._hazards * (1 + job / max(worth, 1)) + self._crowding
        return np.asarray(risk * worth + self.situation.shyness(unit) * self.is_seen)
