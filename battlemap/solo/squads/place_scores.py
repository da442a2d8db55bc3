"""What a unit stands to gain and to lose at each place that it could go to, in the scenario's points."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from battlemap.geometry.arrays import Floats
from battlemap.model.force import Weapon
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.hooks.combat import chance_to_spot
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.scoring.goal_values import turns_left
from battlemap.rules.table.units import units_among
from battlemap.rules.units.squad import (
    Squad,
    is_falling_back,
    is_locked,
    midmost,
    wounds_left,
)
from battlemap.solo.house_odds import HOUSE, RUSHED, chance_of, rank_and_file, shots_of, to_hit, to_wound
from battlemap.solo.skirmish.appraisal import LEAST_COST
from battlemap.solo.skirmish.height_map import height_map_of, sectors
from battlemap.solo.skirmish.level_settings import Skill
from battlemap.solo.squads.routine_actions import Places

WELL_INSIDE = 1.0
"""How far into a zone the middle of a unit goes, so that half of it is there."""
PACE = 1.6
"""The Moves that a unit is reckoned to cover in a turn when it hurries."""
UNDER_A_BLAST = 2.5
RANGES = (6.0, 12.0, 18.0, 24.0, 30.0, 36.0, 48.0)
"""Where the chance of making a target out is sampled."""


@dataclass(frozen=True, eq=False)
class Unit:
    """A unit, as the computer sees it: at its middle model, with everything that it could fire."""

    squad: Squad
    wound: float
    """What each wound on it is worth."""
    is_engaged: bool

    @cached_property
    def model(self) -> Model:
        return midmost(self.squad)

    @cached_property
    def spread(self) -> float:
        """From its middle to the rim of the models that face a given way, roughly."""
        return self.model.base.reach + 0.3 * math.sqrt(len(self.squad) - 1)

    @cached_property
    def guns(self) -> Counter[tuple[Weapon, int]]:
        return Counter((weapon, model.shoot) for model in self.squad for weapon in model.arms)

    def wounds_on(self, other: "Unit", away: Floats, modifier: int) -> Floats:
        """From a volley in the open, at each of those ranges."""
        total, bands = np.zeros(len(away)), np.searchsorted(HOUSE.range_steps, away)
        toughness = rank_and_file(other.squad).toughness
        for (weapon, shoot), count in self.guns.items():
            hits = np.array([chance_of(to_hit(shoot, modifier - band)) for band in range(3)])
            caught = min(UNDER_A_BLAST, len(other.squad)) if weapon.blast else 1
            each = count * shots_of(weapon) * caught * chance_of(to_wound(weapon.strength, toughness))
            total += each * hits[bands] * (away <= weapon.range)
        return np.minimum(total, wounds_left(other.squad))


def units_in(view: State) -> list[Unit]:
    """A wound counts for more while the unit has turns left to fight in, and little once it has broken."""
    whole = {
        m.id: squad for side in view.scene.sides for squad in units_among(view.force(side)) for m in squad
    }

    def wound(squad: Squad) -> float:
        mustered = whole[squad[0].id]
        each = sum(max(m.cost, LEAST_COST) for m in mustered) / sum(m.wounds for m in mustered)
        return each * (1 + 0.15 * (turns_left(view) - 1)) * (0.3 if is_falling_back(squad) else 1)

    return [Unit(squad, wound(squad), is_locked(view, squad)) for squad in units_among(view.troops())]


class PlaceScores:
    """Each array has a figure for each of the unit's places."""

    def __init__(
        self, view: State, own: Unit, units: Sequence[Unit], goals: Sequence[Goal], skill: Skill
    ) -> None:
        self.view, self.own, self.skill = view, own, skill
        self.places = places = Places(view, own.squad)
        self._heights, self._levels = height_map_of(view.scene.field), places.grid.level[places.nodes]
        self._saves = self._heights.saves(places.at, self._levels)
        self.shot, self.target = np.zeros(len(places.at)), np.full(len(places.at), -1)
        """The worth of the best volley, and which of `foes` that is at."""
        self.risk = np.zeros((2, len(places.at)))
        """In wounds: after a walk, and after a rush."""
        self.foes = [unit for unit in units if unit.model.side != own.model.side]
        self._company = max(1, len(units) - len(self.foes)) ** 0.5
        for index, foe in enumerate(self.foes):
            self._meet(index, foe)
        self.goal, self.pull = self._pull(goals)

    def _meet(self, index: int, foe: Unit) -> None:
        own, at, figure = self.own, self.places.at, foe.model.figure
        towards = complex(*figure.at) - at
        away = np.maximum(abs(towards) - own.spread - foe.spread, 0)
        if foe.is_engaged or away.min() > max(m.reach + m.move for m in (*own.squad, *foe.squad)):
            return
        seen = self._heights.sees(figure, at, self._levels + own.model.height)
        cover = self._heights.saves(np.array([complex(*figure.at)]), np.array([figure.level]))[0]
        wounds = own.wounds_on(foe, away, HOUSE.at_rusher * (RUSHED in foe.model.marks))
        shot = wounds * seen * (1 - cover[sectors(-towards)]) * self._light(own, foe, away) * foe.wound
        self.target[shot > self.shot] = index
        self.shot = np.maximum(self.shot, shot)
        exposed = np.where(seen, 1.0, self.skill.lurking) * (
            1 - self._saves[np.arange(len(at)), sectors(towards)]
        )
        nearer = np.maximum(away - foe.model.move / 2, 0)
        exposed *= self._volleys_to_come(foe) * self._light(foe, own, nearer) / self._company
        for has_rushed in (0, 1):
            self.risk[has_rushed] += exposed * foe.wounds_on(own, nearer, HOUSE.at_rusher * has_rushed)

    def _light(self, firer: Unit, target: Unit, away: Floats) -> Floats:
        """The chance of making the target out."""
        x, y = target.model.at
        firers = [firer.model.model_copy(update={"at": (x + inches, y)}) for inches in RANGES]
        chances = [chance_to_spot(self.view, m, target.model) for m in firers]
        return np.asarray(np.interp(away, RANGES, chances))

    def _volleys_to_come(self, foe: Unit) -> float:
        if is_falling_back(foe.squad):
            return 0.2
        if not self.skill.foresight:
            return 1.0
        return 0.7 * (foe.model.id not in self.view.clock.activations) + 0.6 * (turns_left(self.view) > 1)

    def _pull(self, goals: Sequence[Goal]) -> tuple[str, Floats]:
        """Towards whichever goal is worth most to the unit, or else towards the enemy."""
        places, model, keys = self.places, self.own.model, {each.id for each in self.own.squad}
        worths, purposes = Counter[shapely.Polygon](), {}
        for goal in goals:
            if isinstance(goal.place, shapely.Polygon) and (goal.who is None or goal.who & keys):
                worths[goal.place] += round(goal.worth)
                purposes[goal.place] = goal.purpose
        stride, value = PACE * max(model.move, 1), self.own.wound * wounds_left(self.own.squad)
        for region, worth in worths.most_common(1):
            way = places.grid.way_to(region.buffer(-WELL_INSIDE), 0.0, 0.0, 2.0, is_solid=False)
            inches = np.minimum(way.inches[places.nodes], 500)
            ahead = stride * (turns_left(self.view) - 1)
            if inches.min() <= ahead:
                return purposes[region], np.asarray(
                    worth * np.clip(1 - inches / (ahead + 0.3) * 0.8, 0, 1) * (inches <= ahead)
                )
        gaps = [abs(places.at - complex(*foe.model.at)) for foe in self.foes] or [np.zeros(len(places.at))]
        return "close with the enemy", np.asarray(-0.05 * value * np.min(gaps, axis=0) / stride)

    def worth(self, has_rushed: bool) -> Floats:
        """Of standing at each place, before any shooting. Those out of reach are worth nothing at all."""
        places, risk = self.places, np.minimum(self.risk[int(has_rushed)], wounds_left(self.own.squad))
        value = self.pull - 2 * self.skill.caution * risk * self.own.wound - 0.01 * places.spent
        return np.where(places.spent <= (places.rush if has_rushed else places.walk), value, -np.inf)
