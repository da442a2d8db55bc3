"""One side's reading of a view, shared by all the units that it weighs."""

import math
from functools import cached_property
from heapq import nsmallest
from statistics import median
from typing import cast

import numpy as np

from battlemap.geometry.arrays import Floats, Ints, Points
from battlemap.geometry.plane import Point
from battlemap.model.forces.force import Profile
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.rulebooks.turns import Action
from battlemap.rules.combat.conditions import idleness
from battlemap.rules.combat.volleys import protection, targets_of
from battlemap.rules.engine.dispatch import ask_rules
from battlemap.rules.engine.hooks.combat import chance_to_spot
from battlemap.rules.engine.hooks.turn import sight_limit, speed_of
from battlemap.rules.engine.rule import Rule
from battlemap.rules.play.activation import is_watching
from battlemap.rules.scoring.goal_values import turns_left
from battlemap.solo.activating import is_shaken
from battlemap.solo.goals import NOWHERE, has_turn_limit
from battlemap.solo.troops.appraisal import Appraisal
from battlemap.solo.troops.height_map import height_map_of
from battlemap.solo.troops.level_settings import HARD, Skill
from battlemap.solo.troops.odds_tables import tables_for
from battlemap.solo.troops.setbacks import Setbacks, setbacks_of
from battlemap.solo.troops.units import Unit, units_of

PRECIOUS = 5
"""A multiple of its cost."""
RESTLESS_FROM = 6
ROUND = 0.4
"""What one round of a unit's is worth, as a share of its cost."""
THIS_ROUND, NEXT_ROUND = 0.8, 0.45
"""The chance that an enemy gets its shot in: if it has yet to act, and early in the next round."""
MOST_FOES = 12
"""A unit reckons with only so many, the nearest."""
MOST_DECOYS = 4
RANGES = (6.0, 12.0, 18.0, 24.0, 30.0, 36.0, 48.0)
"""Where the chance of making a target out is sampled."""


class Foe:
    """What is slow to find is found only for those that come into the reckoning."""

    def __init__(self, situation: "Situation", unit: Unit) -> None:
        self.situation, self.unit = situation, unit

    @cached_property
    def can_be_hurt(self) -> bool:
        return not protection(self.situation.view, self.unit.token)

    @cached_property
    def worth(self) -> float:
        """Of each wound on it."""
        situation, unit = self.situation, self.unit
        worth = situation.worth(unit)
        if not unit.models or worth <= 0:
            return worth / unit.wounds
        near = situation.foes_within(situation.panic_range + 2 * unit.model.base.reach, unit.token.at)
        friends = [
            f.unit for f in near if f is not self and f.unit.models and f.unit.token.side == unit.token.side
        ]
        worth += situation.setbacks(unit).if_a_friend_dies * ROUND * sum(each.cost for each in friends[:3])
        worth += ROUND * unit.cost * self.is_to_act * bool(unit.model.reach)
        worth += situation.appraisal.menace(unit.model) if situation.skill.foresight else 0
        return worth / unit.wounds + situation.setbacks(unit).per_wound * ROUND * unit.cost

    @cached_property
    def _upset(self) -> float:
        if not self.unit.models or self.is_idle or self.worth <= 0:
            return 0.0
        return self.situation.setbacks(self.unit).if_hit * ROUND * self.unit.cost

    def harm(self, wounds: Floats, hits: Floats) -> Floats:
        """What it is worth to deal it so many, on average."""
        still_standing = np.minimum(1, hits) - wounds / self.unit.wounds
        return np.asarray(wounds * self.worth + self._upset * np.maximum(0, still_standing))

    @cached_property
    def is_idle(self) -> bool:
        return is_shaken(self.unit.model) or bool(idleness(self.situation.view, self.unit.model))

    @cached_property
    def is_to_act(self) -> bool:
        return bool(self.unit.models) and self.unit.is_to_act and not self.is_idle

    @cached_property
    def is_watching(self) -> bool:
        return (
            bool(self.unit.models) and is_watching(self.situation.view, self.unit.model) and not self.is_idle
        )

    @cached_property
    def alertness(self) -> float:
        """How many times it is expected to act before the unit that fears it moves again."""
        later = NEXT_ROUND * (turns_left(self.situation.view) > 1) * (0.5 if self.is_idle else 1)
        return self.situation.afresh(self.unit).goes * (THIS_ROUND * self.is_to_act + later)

    @cached_property
    def covers(self) -> Ints:
        """Its own, by sector."""
        token = self.unit.token
        if (key := ("covers", token.at, token.level)) not in (kept := self.situation.appraisal.kept):
            kept[key] = self.situation.covers(np.array([complex(*token.at)]), np.array([token.level]))[0]
        return np.asarray(kept[key])

    @cached_property
    def in_sight(self) -> list[Unit]:
        """Those of the side's units that it sees."""
        situation = self.situation
        seen = situation.heights.sees(self.unit.token.figure, situation.own_at, situation.own_tops)
        return [situation.own[index] for index in np.flatnonzero(seen).tolist()]

    @cached_property
    def temptations(self) -> dict[str, float]:
        """By key, what an attack would cost each of the nearest that it sees. One yet to move counts half."""
        situation, enemy, at = self.situation, self.situation.afresh(self.unit), self.unit.token.at
        tables, losses = situation.tables, {}
        reaches = {action: reach for _, _, action, reach in enemy.fights}
        for own in nsmallest(MOST_DECOYS, self.in_sight, lambda own: math.dist(own.model.at, at)):
            away = math.dist(own.model.at, at) - 2 * own.model.base.reach - own.spread - enemy.spread
            wounds = (
                tables.of(action, enemy, own)
                .in_the_open(0 if is_close else away - enemy.model.move / 2)
                .dealt
                for action in enemy.attacks
                if not (is_close := tables.is_close(action)) or away <= reaches.get(action, 0)
            )
            loss = max(wounds, default=0.0) * max(0.0, situation.worth(own)) / own.wounds
            losses[own.key] = loss / (1 + own.is_to_act)
        return losses


class Situation:
    def __init__(self, view: State, appraisal: Appraisal, skill: Skill) -> None:
        self.view, self.appraisal, self.skill, self.book = view, appraisal, skill, view.scene.book
        self.heights, self.tables = height_map_of(view.scene.field), tables_for(self.book)
        self.own = units_of(view, view.troops(appraisal.side))
        self.own_at = np.array([complex(*unit.model.at) for unit in self.own])
        self.own_tops = np.array([unit.model.level + unit.model.height for unit in self.own])
        self._light: dict[object, list[float]] = {}
        self.sight_limit = sight_limit(view) or np.inf
        panic = self.book.behaviours.panic
        self.panic_range = panic.within if panic else -math.inf

    @cached_property
    def restlessness(self) -> float:
        """More than 1 once an endless game has gone on for long, so that somebody ends it."""
        return 1 if has_turn_limit(self.view) else 1 + 0.5 * max(0, self.view.clock.turn - RESTLESS_FROM)

    @cached_property
    def caution(self) -> float:
        """A side that is ahead has more to lose. With foresight, that counts for most as the end nears."""
        swing = 0.6 if self.skill.foresight and turns_left(self.view) <= 2 else 0.15
        return self.skill.caution * (1 + swing if self.appraisal.is_ahead else 1 - swing) / self.restlessness

    def worth(self, unit: Unit) -> float:
        return self.appraisal.worth(*unit.tokens)

    def for_unit(self, unit: Unit) -> "Situation":
        """Any level takes the greatest care of a unit on which the game turns."""
        if self.skill.foresight or not self.is_precious(unit):
            return self
        return Situation(self.view, self.appraisal, HARD)

    def is_precious(self, unit: Unit) -> bool:
        if (dearness := self._dearness(unit)) <= PRECIOUS:
            return False
        return len(self.own) <= 2 or dearness > 1.5 * median(map(self._dearness, self.own))

    def _dearness(self, unit: Unit) -> float:
        return self.worth(unit) / max(unit.cost, 25)

    def shyness(self, unit: Unit) -> float:
        return self.appraisal.rate * sum(sum(ask_rules(Rule.shyness, self.view, m)) for m in unit.models)

    @cached_property
    def foes(self) -> list[Foe]:
        anyone = next(iter(self.view.force(self.appraisal.side)), None)
        units = units_of(self.view, targets_of(self.view, anyone) if anyone else [])
        foes = (Foe(self, unit) for unit in units)
        return [foe for foe in foes if foe.unit.models or foe.can_be_hurt]

    @cached_property
    def _foes_at(self) -> Points:
        return np.array([complex(*foe.unit.token.at) for foe in self.foes])

    def foes_near(self, at: complex) -> list[Foe]:
        if len(self.foes) <= MOST_FOES:
            return self.foes
        return [self.foes[index] for index in abs(self._foes_at - at).argsort(kind="stable")[:MOST_FOES]]

    def foes_within(self, inches: float, at: Point) -> list[Foe]:
        return [self.foes[index] for index in np.flatnonzero(abs(self._foes_at - complex(*at)) < inches)]

    def covers(self, at: Points, levels: Floats) -> Ints:
        return self.heights.covers(at, levels, self.book.cover_by_touch)

    def afresh(self, unit: Unit) -> Unit:
        """As it, or one just like it, will begin its next activation. Its place is not to be trusted."""
        if (key := "afresh") not in unit.memo:
            model, turn, kept = unit.model, self.view.clock.turn, self.appraisal.lasting
            marks = tuple(mark for mark in model.marks if unit.will_keep(mark))
            sorts = tuple(sorted((self._sort(each), each.damage) for each in unit.models))
            stage = turn if self.tables.counts_rounds else turn > 1
            likeness = sorts, marks, unit.is_engaged, speed_of(self.view, model), stage
            unit.memo[key] = kept.get(likeness) or kept.setdefault(likeness, unit.next_round())
        return cast(Unit, unit.memo[key])

    def _sort(self, model: Model) -> int:
        """The same for all of a side's models that have one profile."""
        if (key := ("sort", model.id)) not in (kept := self.appraisal.kept):
            kept[key] = hash(model.model_dump_json(include={"side", *Profile.model_fields} - {"unit"}))
        return int(kept[key])

    def setbacks(self, unit: Unit) -> Setbacks:
        if (key := "setbacks") not in (fresh := self.afresh(unit)).memo:
            fresh.memo[key] = setbacks_of(fresh)
        return cast(Setbacks, fresh.memo[key])

    def light(self, firer: Unit, target: Unit, away: Floats) -> Floats | float:
        """The chance of making the target out."""

        def chance(inches: float) -> float:
            at = target.token.at[0] + inches, target.token.at[1]
            return chance_to_spot(self.view, firer.model.model_copy(update={"at": at}), target.token)

        if not self._is_dark:
            return 1.0
        if (key := (firer.model.traits, target.token.id)) not in self._light:
            self._light[key] = [*map(chance, RANGES)]
        return np.asarray(np.interp(away, RANGES, self._light[key]))

    @cached_property
    def _is_dark(self) -> bool:
        afar = [unit.model.model_copy(update={"at": NOWHERE}) for unit in self.own[:1]]
        foes = self.foes[:MOST_FOES]
        return any(chance_to_spot(self.view, m, foe.unit.token) < 1 for m in afar for foe in foes)

    def gets_home(self, unit: Unit, action: Action, gaps: Floats) -> Floats:
        """The chance that an attack in close combat can be made across each gap."""
        gaps = gaps - (self.book.attack_of(action.action).reach or 0)
        falls = unit.lunges(action)
        return np.asarray(np.array([*falls.values()]) @ (np.array([*falls])[:, None] >= gaps))
