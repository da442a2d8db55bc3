"""One side's reading of a view, shared by all the units that it weighs."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from battlemap.geometry.arrays import Flags, Floats, Ints, Points
from battlemap.model.game.state import State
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
from battlemap.solo.troops.units import Unit, units_of

PRECIOUS = 5
"""A multiple of its cost."""
RESTLESS_FROM = 6
RANGES = (6.0, 12.0, 18.0, 24.0, 30.0, 36.0, 48.0)
"""Where the chance of making a target out is sampled."""


@dataclass(frozen=True, eq=False)
class Foe:
    unit: Unit
    can_be_hurt: bool
    worth: float
    """Of each wound on it."""
    covers: Ints
    """Its own, by sector."""
    others_seen: Flags
    """Which of the side's units it sees."""


class Situation:
    def __init__(self, view: State, appraisal: Appraisal, skill: Skill) -> None:
        self.view, self.appraisal, self.skill, self.book = view, appraisal, skill, view.scene.book
        self.heights, self.tables = height_map_of(view.scene.field), tables_for(self.book)
        self.own = units_of(view, view.troops(appraisal.side))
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
        is_precious = self.worth(unit) > PRECIOUS * max(unit.cost, 25)
        return Situation(self.view, self.appraisal, HARD) if is_precious and self.skill is not HARD else self

    def shyness(self, unit: Unit) -> float:
        return self.appraisal.rate * sum(sum(ask_rules(Rule.shyness, self.view, m)) for m in unit.models)

    @cached_property
    def foes(self) -> list[Foe]:
        anyone = next(iter(self.view.force(self.appraisal.side)), None)
        units = units_of(self.view, targets_of(self.view, anyone) if anyone else [])
        at = np.array([complex(*each.token.at) for each in (*units, *self.own)])
        covers = self.covers(at[: len(units)], np.array([unit.token.level for unit in units]))
        tops, foes = np.array([unit.token.figure.top for unit in self.own]), []
        for unit, cover in zip(units, covers, strict=True):
            can_be_hurt = not protection(self.view, unit.token)
            if unit.models or can_be_hurt:
                seen = self.heights.sees(unit.token.figure, at[len(units) :], tops)
                foes.append(Foe(unit, can_be_hurt, self._prize(unit) / unit.wounds, cover, seen))
        return foes

    def covers(self, at: Points, levels: Floats) -> Ints:
        return self.heights.covers(at, levels, self.book.cover_by_touch)

    def _prize(self, unit: Unit) -> float:
        worth = self.worth(unit)
        if not (self.skill.foresight and unit.models):
            return worth
        model = unit.model
        friends = (m for m in self.view.troops(model.side) if m.id != model.id)
        near = sum(math.dist(m.at, model.at) < self.panic_range + 1.2 for m in friends)
        is_to_act = unit.is_to_act and not self._is_idle(unit)
        return worth + unit.cost * (0.4 * is_to_act + 0.12 * near) + self.appraisal.menace(model)

    def _is_idle(self, unit: Unit) -> bool:
        return is_shaken(unit.model) or bool(idleness(self.view, unit.model))

    def afresh(self, unit: Unit) -> Unit:
        """As it will begin its next activation. Where it stands is not to be trusted."""
        model, kept = unit.model, self.appraisal.kept
        key = (
            model.id,
            model.marks,
            len(unit.tokens),
            unit.wounds,
            unit.is_engaged,
            speed_of(self.view, model),
        )
        return kept[key] if key in kept else kept.setdefault(key, unit.next_round())

    def alertness(self, enemy: Unit) -> float:
        """How many times it is expected to act before the unit that fears it moves again."""
        goes = self.afresh(enemy).goes
        if self._is_idle(enemy):
            return 0.3 * goes
        if not self.skill.foresight:
            return goes
        watch = 0.5 * is_watching(self.view, enemy.model)
        return goes * (0.7 * enemy.is_to_act + 0.5 * (turns_left(self.view) > 1)) + watch

    def light(self, firer: Unit, target: Unit, away: Floats) -> Floats | float:
        """The chance of making the target out."""

        def chance(inches: float) -> float:
            at = target.token.at[0] + inches, target.token.at[1]
            return chance_to_spot(self.view, firer.model.model_copy(update={"at": at}), target.token)

        if not self._is_dark:
            return 1.0
        return np.asarray(np.interp(away, RANGES, [*map(chance, RANGES)]))

    @cached_property
    def _is_dark(self) -> bool:
        afar = [unit.model.model_copy(update={"at": NOWHERE}) for unit in self.own[:1]]
        return any(chance_to_spot(self.view, m, foe.unit.token) < 1 for m in afar for foe in self.foes)

    def gets_home(self, unit: Unit, action: Action, gaps: Floats) -> Floats:
        """The chance that an attack in close combat can be made across each gap."""
        gaps = gaps - (self.book.attack_of(action.action).reach or 0)
        falls = action.move.chances(unit.budget.scope) if action.move else {0.05: 1.0}
        return np.asarray(np.array([*falls.values()]) @ (np.array([*falls])[:, None] >= gaps))
