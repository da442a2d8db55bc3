"""What a model could hit, and what could hit it, from each of many places."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
import shapely

from battlemap.geometry.arrays import Flags, Floats, Ints, Points
from battlemap.geometry.bases import Figure
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.combat.volleys import protection, targets_of
from battlemap.rules.engine.dispatch import ask_rules
from battlemap.rules.engine.hooks.turn import sight_limit
from battlemap.rules.engine.rule import Rule
from battlemap.rules.play.activation import is_watching
from battlemap.rules.scoring.goal_values import turns_left
from battlemap.rules.table.conditions import is_engaged
from battlemap.solo.activating import is_shaken
from battlemap.solo.goals import has_turn_limit
from battlemap.solo.house_odds import HOUSE, RUSHED, chance_of, shots_of, to_hit, to_pass, to_wound
from battlemap.solo.skirmish.appraisal import Appraisal
from battlemap.solo.skirmish.height_map import compass_rose, height_map_of, sectors
from battlemap.solo.skirmish.level_settings import HARD, Skill
from battlemap.solo.skirmish.nav_grid import NavGrid, nav_grid_for

STRAY_HIT = 0.15
"""The share of a blast's misses that land near enough."""
PRECIOUS = 5
"""A multiple of its cost."""
RESTLESS_FROM = 6
AMBUSHED = 0.6
"""How often an enemy that could step into sight does."""
PEEKS = 4
"""How many places an enemy is imagined to step to."""


def harm(firer: Model, target: Model | Marker, away: Floats, save: Floats, modifier: int) -> Floats:
    """Roughly the share of the target that one action's shooting destroys."""
    best, bands = np.zeros(len(away)), np.searchsorted(HOUSE.range_steps, away)
    for weapon in firer.arms:
        hits = np.array([chance_of(to_hit(firer.shoot, modifier - band)) for band in range(3)])
        hits += (1 - hits) * STRAY_HIT if weapon.blast else 0
        each = (hits * chance_of(to_wound(weapon.strength, target.toughness)))[bands] * (1 - save)
        best = np.maximum(best, (1 - (1 - each) ** shots_of(weapon)) * (away <= weapon.range))
    return best / max(1, target.wounds - target.damage)


@lru_cache(maxsize=16)
def _saves_on(grid: NavGrid) -> Floats:
    return height_map_of(grid.field).saves(grid.at, grid.level)


@lru_cache(maxsize=64)
def _peeks(grid: NavGrid, figure: Figure, inches: float) -> list[Figure]:
    """The furthest that it can walk in each of a few directions."""
    nodes = grid.reach(figure, inches, ()).nodes
    by = grid.at[nodes] - complex(*figure.at)
    headings = compass_rose(2 * PEEKS)[1::2]
    ends = {int(nodes[(by / heading).real.argmax()]) for heading in headings} if len(nodes) else set()
    return [grid.figure_at(node, figure) for node in sorted(ends)]


@dataclass(frozen=True, eq=False)
class Foe:
    token: Model | Marker
    is_armed: bool
    can_be_shot: bool
    worth: float
    saves: Floats
    """Its own, by sector."""
    others_seen: Flags
    """Which of the side's models it sees."""


class Situation:
    """One side's reading of a view, shared by all the models that it weighs."""

    def __init__(self, view: State, appraisal: Appraisal, skill: Skill) -> None:
        self.view, self.appraisal, self.skill = view, appraisal, skill
        self.heights, self.own = height_map_of(view.scene.field), view.troops(appraisal.side)
        self.sight_limit = sight_limit(view) or np.inf

    @cached_property
    def restlessness(self) -> float:
        """More than 1 once an endless game has gone on for long, so that somebody ends it."""
        return 1 if has_turn_limit(self.view) else 1 + 0.5 * max(0, self.view.clock.turn - RESTLESS_FROM)

    @cached_property
    def caution(self) -> float:
        """A side that is ahead has more to lose. With foresight, that counts for most as the end nears."""
        swing = 0.6 if self.skill.foresight and turns_left(self.view) <= 2 else 0.15
        return self.skill.caution * (1 + swing if self.appraisal.is_ahead else 1 - swing) / self.restlessness

    def for_model(self, model: Model) -> "Situation":
        """Any level takes the greatest care of a model on which the game turns."""
        is_precious = self.appraisal.worth(model) > PRECIOUS * max(model.cost, 25)
        return Situation(self.view, self.appraisal, HARD) if is_precious and self.skill is not HARD else self

    def shyness(self, model: Model) -> float:
        return sum(ask_rules(Rule.shyness, self.view, model))

    @cached_property
    def foes(self) -> list[Foe]:
        return list(self._foes())

    def _foes(self) -> Iterator[Foe]:
        anyone = next(iter(self.view.force(self.appraisal.side)), None)
        tokens = targets_of(self.view, anyone) if anyone else []
        at = np.array([complex(*each.at) for each in (*tokens, *self.own)])
        saves = self.heights.saves(at[: len(tokens)], np.array([token.level for token in tokens]))
        tops = np.array([model.figure.top for model in self.own])
        for token, own_saves in zip(tokens, saves, strict=True):
            is_trooper = isinstance(token, Model) and not token.from_scenario
            is_free = not (isinstance(token, Model) and is_engaged(self.view, token))
            can_be_shot = is_free and not protection(self.view, token)
            if is_trooper or can_be_shot:
                seen = self.heights.sees(token.figure, at[len(tokens) :], tops)
                yield Foe(token, is_trooper and is_free, can_be_shot, self._prize(token), own_saves, seen)

    def _prize(self, token: Model | Marker) -> float:
        worth = self.appraisal.worth(token)
        if not (self.skill.foresight and isinstance(token, Model)):
            return worth
        is_to_act = token.id not in self.view.clock.activations and not is_shaken(token)
        friends = (m for m in self.view.troops(token.side) if m.id != token.id)
        near = sum(abs(complex(*m.at) - complex(*token.at)) < HOUSE.panic_range + 1.2 for m in friends)
        return worth + token.cost * (0.4 * is_to_act + 0.12 * near) + self.appraisal.menace(token)

    def alertness(self, enemy: Model) -> float:
        """How many actions it is expected to have before the model that fears it moves again."""
        actions = 1 + enemy.calibre * to_pass(enemy.command)
        if is_shaken(enemy):
            return 0.3 * actions
        if not self.skill.foresight:
            return actions
        is_to_act = enemy.id not in self.view.clock.activations
        return actions * (0.7 * is_to_act + 0.5 * (turns_left(self.view) > 1)) + 0.5 * is_watching(
            self.view, enemy
        )


class ThreatMap:
    def __init__(self, situation: Situation, model: Model, nodes: Ints, at: Points | None = None) -> None:
        """`at` gives the places, if they are not exactly the nodes'."""
        self.situation, self.model, self.nodes = situation, model, nodes
        self.grid = nav_grid_for(situation.view.scene.field, model.figure)
        self.at = self.grid.at[nodes] if at is None else at
        self.level = self.grid.level[nodes]
        self.saves = _saves_on(self.grid)[nodes]
        self.shot, self.target = np.zeros(len(nodes)), np.full(len(nodes), -1)
        """The worth of the best shot from each place, and which of the foes that is at."""
        self.is_seen, self.has_cover = np.zeros((2, len(nodes)), dtype=bool)
        self.ambush = 0.0
        """With foresight, what Overwatch would be worth at the first place."""
        self._survival = np.ones((2, len(nodes)))
        for index, foe in enumerate(situation.foes):
            self._meet(index, foe)

    def _gaps(self, figure: Figure) -> Floats:
        return np.asarray(abs(self.at - complex(*figure.at)) - figure.base.reach - self.model.base.reach)

    def _sees(self, figure: Figure, away: Floats) -> Flags:
        seen = self.situation.heights.sees(figure, self.at, self.level + self.model.height)
        return seen & (away <= self.situation.sight_limit)

    def _meet(self, index: int, foe: Foe) -> None:
        token, model = foe.token, self.model
        away = self._gaps(token.figure)
        if away.min() > max(model.reach, token.reach + token.move if isinstance(token, Model) else 0):
            return
        seen, towards = self._sees(token.figure, away), complex(*token.at) - self.at
        self.is_seen |= seen & isinstance(token, Model)
        if foe.can_be_shot and seen.any():
            modifier = HOUSE.at_rusher * (RUSHED in token.marks)
            shot = harm(model, token, away, foe.saves[sectors(-towards)], modifier) * seen * foe.worth
            self.target[shot > self.shot] = index
            self.shot = np.maximum(self.shot, shot)
        if foe.is_armed and isinstance(token, Model):
            save = self.saves[np.arange(len(away)), sectors(towards)]
            self.has_cover |= seen & (save > 0)
            self._fear(foe, token, seen, away, save)

    def _fear(self, foe: Foe, enemy: Model, seen: Flags, away: Floats, save: Floats) -> None:
        situation, skill = self.situation, self.situation.skill
        lurks = np.ones(len(away), dtype=bool)
        if skill.foresight:
            grid = nav_grid_for(self.grid.field, replace(self.model.figure, facing=0))
            peeks = _peeks(grid, replace(enemy.figure, name=""), enemy.move)
            lurks = np.any([seen, *(self._sees(peek, self._gaps(peek)) for peek in peeks)], axis=0)
            if lurks[0] and foe.can_be_shot and enemy.id not in situation.view.clock.activations:
                shot = float(harm(self.model, enemy, away[:1] - enemy.move / 2, np.array([0.15]), -1)[0])
                self.ambush = max(self.ambush, AMBUSHED * to_pass(self.model.command) * shot * foe.worth)
        others = sum(
            is_seen
            for own, is_seen in zip(situation.own, foe.others_seen, strict=True)
            if own.id != self.model.id
        )
        share = np.where(seen, 1.0, skill.lurking * lurks) * situation.alertness(enemy) / (1 + 0.6 * others)
        nearer = np.maximum(away - enemy.move / 2, 0)
        for has_rushed in (0, 1):
            risk = share * harm(enemy, self.model, nearer, save, HOUSE.at_rusher * has_rushed)
            self._survival[has_rushed] *= 1 - np.minimum(risk, 0.9)

    def cost(self, has_rushed: bool, caution: float, job: float = 0.0) -> Floats:
        """What it is expected to lose by ending its move at each place. A hazard may cost its goal too."""
        situation, model = self.situation, self.model
        risk = caution * (1 - self._survival[int(has_rushed)])
        for region, strength in situation.appraisal.hazards:
            is_near = shapely.intersects_xy(region.buffer(model.base.reach, 2), self.at.real, self.at.imag)
            stake = 1 + job / max(situation.appraisal.worth(model), 1)
            risk += is_near * chance_of(to_wound(round(strength), model.toughness)) * stake
        for friend in situation.own if situation.skill.spacing else ():
            if friend.id != model.id:
                risk += situation.skill.spacing * (self._gaps(friend.figure) <= HOUSE.panic_range)
        return np.asarray(risk * situation.appraisal.worth(model) + situation.shyness(model) * self.is_seen)
