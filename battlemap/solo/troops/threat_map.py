"""What a unit could hit, and what could hit it, from each of many places."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache, reduce
from itertools import filterfalse
from typing import NamedTuple

import numpy as np

from battlemap.geometry.arrays import Flags, Floats, Ints, Points
from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import EPSILON
from battlemap.model.game.things import Model
from battlemap.model.rulebooks.turns import Action
from battlemap.rules.combat.checks import chance_to_pass
from battlemap.rules.combat.volleys import sees, shelter_of
from battlemap.rules.scoring.goal_values import turns_left
from battlemap.solo.troops.height_map import SECTORS, compass_rose, sectors
from battlemap.solo.troops.nav_grid import NavGrid, nav_grid_for
from battlemap.solo.troops.odds_tables import COVERS
from battlemap.solo.troops.situation import Foe, Situation
from battlemap.solo.troops.units import Unit

AMBUSHED = 0.45
"""How often an enemy that could step into sight does."""
WARINESS = 0.6
"""Sight is only guessed, so a place counts as hidden only if it is so this many radii to either side."""
DECOY = 0.8
"""How much of an attack on a friend in the open is reckoned to get through, as it may be in cover."""
CROWDING = 0.4
UNFORESEEN = 0.05
"""The risk of even the safest place."""
MOST_FIRING_PLACES = 100
PEEKS = 6
"""How many places an enemy is imagined to step to."""


@lru_cache(maxsize=128)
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
    sees: Flags
    """The foe from there, which out of a ruin is not the same as being seen by it."""
    exposed: Flags
    """Seen by it, or too near to that to be sure."""
    our_cover: Ints
    their_cover: Ints


class Prospects(NamedTuple):
    """The best attack from each place."""

    worth: Floats
    target: Ints
    """Which of the map's foes it is on."""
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
        self.foes = [meeting.foe for meeting in self._meetings]
        self._known: dict[object, Floats] = {}

    def gaps(self, figure: Figure) -> Floats:
        return np.asarray(abs(self.at - complex(*figure.at)) - figure.base.reach - self.model.base.reach)

    def _sees(self, figure: Figure, at: Points, away: Floats, back: bool = False) -> Flags:
        seen = self.situation.heights.sees(figure, at, self.level + self.model.height, back)
        return seen & (away <= self.situation.sight_limit)

    def views(self, figure: Figure, away: Floats) -> Flags:
        """Three rows: whether it sees each place, and a little to either side of it."""
        aside = np.array([[0], [1j], [-1j]]) * (WARINESS * self.model.base.reach + self.unit.spread / 2)
        towards = complex(*figure.at) - self.at
        return self._sees(figure, self.at + aside * towards / (abs(towards) + EPSILON), away)

    def _meet(self) -> Iterator[_Meeting]:
        unit, places = self.unit, np.arange(len(self.at))
        for foe in self.situation.foes_near(complex(self.at.mean())):
            token = foe.unit.token
            away = reduce(np.minimum, (self.gaps(each.figure) for each in foe.unit.tokens)) - unit.spread
            if away.min() <= max(max(m.reach + m.move, 3 * m.move) for m in (*unit.models, *foe.unit.models)):
                views, sector = self.views(token.figure, away), sectors(complex(*token.at) - self.at)
                exposed, cover = views[0] | views[1] | views[2], self.covers[places, sector]
                does_see = views[0] if unit.spread else exposed.copy()
                if not self.situation.heights.is_mutual:
                    does_see = self._sees(token.figure, self.at, away, back=True)
                if foe.unit.models:
                    self.is_seen |= exposed
                    self.has_cover |= views[0] & (cover > 0)
                yield _Meeting(foe, away, does_see, exposed, cover, foe.covers[sector - SECTORS // 2])

    def look_closely(self, places: Ints, models: list[Model]) -> None:
        """Puts the referee's own sight and cover in place of the guesses, given the model at each place.

        It comes after the guesses have been weighed, and forgets what was worked out from them.
        """
        view, figures = self.situation.view, [model.figure for model in models]
        enemies = [foe.unit.token.figure for foe in self.foes]
        seen = sees(view, enemies, figures)
        seeing = seen if self.situation.heights.is_mutual else zip(*sees(view, figures, enemies), strict=True)
        self.is_seen[places] = self.has_cover[places] = False
        for meeting, is_seen, does_see in zip(self._meetings, seen, seeing, strict=True):
            enemy, ours, theirs = meeting.foe.unit.token, meeting.our_cover, meeting.their_cover
            meeting.exposed[places], meeting.sees[places] = is_seen, does_see
            for place, model in zip(places.tolist(), models, strict=True):
                if meeting.exposed[place] or meeting.sees[place]:
                    ours[place] = COVERS.index(shelter_of(view, enemy.figure, model).cover)
                    theirs[place] = COVERS.index(shelter_of(view, model.figure, enemy).cover)
            if meeting.foe.unit.models:
                self.is_seen |= meeting.exposed
                self.has_cover |= meeting.exposed & (ours > 0)
        self._known.clear()
        del self._exposure, self.promise

    # Attacking

    def _shot_at(self, meeting: _Meeting, action: Action, unit: Unit, nearer: float = 0.0) -> Floats:
        """What it is worth, given sight."""
        situation, foe, away = self.situation, meeting.foe, meeting.away - nearer
        table = situation.tables.of(action, unit, foe.unit)
        if (key := (foe, table, nearer)) not in self._known:
            dealt, taken, hits = table.at(away, meeting.their_cover * meeting.sees)
            worth = foe.harm(dealt, hits) - taken * situation.worth(self.unit) / unit.wounds
            self._known[key] = worth * situation.light(unit, foe.unit, away)
        return self._known[key]

    def _fight_with(self, meeting: _Meeting, action: Action, unit: Unit) -> Floats:
        situation, foe = self.situation, meeting.foe
        chance = situation.gets_home(unit, action, meeting.away * bool(action.move))
        if not action.move:
            chance = chance * (meeting.away <= situation.book.engaged_within + unit.spread + 0.1)
        if not chance.any():
            return chance
        dealt, taken, _ = situation.tables.exchange(action, unit, foe.unit)
        return chance * (dealt * foe.worth - taken * situation.worth(unit) / unit.wounds)

    def prospects(self, unit: Unit, actions: Iterable[Action]) -> Prospects:
        size = len(self.at)
        best = Prospects(np.zeros(size), np.full(size, -1), np.zeros(size, dtype=bool))
        for action in actions:
            is_close = self.situation.tables.is_close(action)
            if is_close and not (action.move or unit.facts.get("engaged", self.unit.is_engaged)):
                continue
            for index, meeting in enumerate(self._meetings):
                if (is_close or meeting.sees.any()) and meeting.foe.can_be_hurt and meeting.foe.worth > 0:
                    reckon = self._fight_with if is_close else self._shot_at
                    worth = reckon(meeting, action, unit) * (is_close or meeting.sees)
                    is_better = worth > best.worth
                    best.worth[is_better] = worth[is_better]
                    best.target[is_better], best.is_shot[is_better] = index, not is_close
        return best

    @cached_property
    def promise(self) -> Floats:
        """Of each place, for the shot that it could take from there or from near it in the next round.

        That does not lure a unit on which the game turns, since the enemy may well shoot first.
        """
        situation, best = self.situation, np.zeros(len(self.at))
        if turns_left(situation.view) <= 1 or not self.model.reach or situation.is_precious(self.unit):
            return best
        unit, skill = situation.afresh(self.unit), situation.skill
        near, shots = best, [*filterfalse(situation.tables.is_close, unit.attacks)]
        for meeting, lurks in zip(self._meetings, self._lurks, strict=True):
            is_near = lurks & skill.foresight
            if (meeting.sees | is_near).any() and meeting.foe.can_be_hurt and meeting.foe.worth > 0:
                for action in shots:
                    worth = self._shot_at(meeting, action, unit, self.model.move / 2)
                    best, near = np.maximum(best, worth * meeting.sees), np.maximum(near, worth * is_near)
        if skill.peeks and len(firing := np.flatnonzero(best)):
            firing = firing[:: 1 + len(firing) // MOST_FIRING_PLACES]
            steps = abs(self.at[:, None] - self.at[firing]) + abs(self.level[:, None] - self.level[firing])
            best = np.maximum(best, (best[firing] * (steps <= self.model.move / 2)).max(axis=1))
        best = np.maximum(best, skill.lurking * near)
        return best * skill.ambition

    def ambush(self) -> float:
        """With foresight, what Overwatch would be worth at the first place."""
        situation, book, unit = self.situation, self.situation.book, self.unit
        if not (situation.skill.foresight and book.behaviours.overwatch and book.overwatch_action):
            return 0.0
        shots = [0.0]
        for (foe, away, *_), lurks in zip(self._meetings, self._lurks, strict=True):
            if lurks[0] and foe.can_be_hurt and foe.is_to_act:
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
        for index, meeting in enumerate(self._meetings) if self.situation.skill.foresight else ():
            if (enemy := meeting.foe.unit).models:
                grid = nav_grid_for(self.grid.field, replace(self.model.figure, facing=0))
                peeks = _peeks(grid, replace(enemy.model.figure, name=""), enemy.model.move)
                views = (self._sees(peek, self.at, self.gaps(peek)) for peek in peeks)
                lurks[index] = np.any([meeting.exposed, *views], axis=0)
        return lurks

    @cached_property
    def _exposure(self) -> list[tuple[_Meeting, Unit, float, Floats]]:
        """Each enemy as it will be, the harm that it can do to others, and how much of its fire gets here."""
        situation, found = self.situation, []
        for meeting, lurks in zip(self._meetings, self._lurks, strict=True):
            if (enemy := meeting.foe.unit).models and meeting.foe.alertness:
                losses = (loss for key, loss in meeting.foe.temptations.items() if key != self.unit.key)
                fire = np.where(meeting.exposed, 1.0, situation.skill.lurking * lurks)
                fire = fire * situation.light(enemy, self.unit, meeting.away - enemy.model.move / 2)
                found.append((meeting, situation.afresh(enemy), DECOY * math.hypot(*losses), fire))
        return found

    def _shot_by(self, meeting: _Meeting, enemy: Unit, action: Action, unit: Unit) -> Floats:
        table = self.situation.tables.of(action, enemy, unit)
        if (key := (meeting.foe, table)) not in self._known:
            self._known[key] = table.at(meeting.away - enemy.model.move / 2, meeting.our_cover)[0]
        return self._known[key]

    def _fought_by(self, meeting: _Meeting, enemy: Unit, unit: Unit) -> Iterator[Floats]:
        """Less what it would cost the enemy."""
        situation, nearest = self.situation, meeting.away.min()
        for inches, then, action, reach in enemy.fights:
            if nearest <= reach:
                dealt, taken, _ = situation.tables.exchange(action, then, unit)
                loss = dealt - taken * meeting.foe.worth * unit.wounds / max(1.0, situation.worth(unit))
                if loss > 0:
                    yield loss * situation.gets_home(then, action, meeting.away - inches)

    def risk(self, unit: Unit) -> Floats:
        """The share of it that would be lost, less what its friends would be spared.

        An enemy that has other targets would attack anyway, so one model is covered by the rest. It counts
        nearly in full only where this unit would be much the best of its targets.
        """
        survival, worth = np.ones(len(self.at)), max(1.0, self.situation.worth(self.unit))
        for meeting, enemy, elsewhere, fire in self._exposure:
            actions = filterfalse(self.situation.tables.is_close, enemy.attacks)
            shots = (fire * self._shot_by(meeting, enemy, action, unit) for action in actions)
            if attacks := [*shots, *self._fought_by(meeting, enemy, unit)]:
                share, anyway = reduce(np.maximum, attacks) / unit.wounds, elsewhere / worth
                survival *= 1 - np.minimum(meeting.foe.alertness * (np.hypot(share, anyway) - anyway), 0.9)
        return 1 - survival

    def ambushed(self, unit: Unit) -> Floats:
        """What it is expected to lose to enemies on Overwatch, by moving to each place."""
        situation, book, wounds = self.situation, self.situation.book, np.zeros(len(self.at))
        for foe, away, _, seen, cover, _ in self._meetings:
            if (action := book.overwatch_action) and foe.is_watching and book.behaviours.overwatch:
                shot = situation.tables.of(action, foe.unit, unit, reaction=True).at(away, cover)[0] * seen
                chance = chance_to_pass(situation.view, [foe.unit.model], book.behaviours.overwatch.test)
                wounds += chance * np.maximum(shot, shot[0])
        return situation.caution * situation.worth(unit) * np.minimum(1, wounds / unit.wounds)

    @cached_property
    def _crowding(self) -> Floats:
        """The panic that its death would spread, or a friend's bring it, as a share of its worth."""
        situation = self.situation
        if situation.panic_range < 0:
            return np.zeros(len(self.at))
        friends = situation.own_at[[own.model.id != self.model.id for own in situation.own]]
        near = abs(self.at[:, None] - friends) <= situation.panic_range + 2 * self.model.base.reach + 0.1
        return np.asarray(
            CROWDING * situation.setbacks(self.unit).if_a_friend_dies * near.sum(axis=1).clip(0, 3)
        )

    def cost(self, unit: Unit, errand: float = 0.0) -> Floats:
        """What it is expected to lose to the enemy by ending its move at each place, with any `errand`."""
        situation, risk = self.situation, self.risk(unit)
        loss = situation.caution * risk + (risk + UNFORESEEN) * self._crowding
        return np.asarray(loss * (situation.worth(unit) + errand) + situation.shyness(unit) * self.is_seen)
