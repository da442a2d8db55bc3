"""What a model could hit after each of its courses. The enemy is held as arrays, to weigh all at once."""

from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from battlemap.geometry.arrays import Floats, Points
from battlemap.model.forces.force import BANDS, Gun
from battlemap.model.forces.ships import BAND, SECTORS, guns_of, ship_of
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.rulesets.fleet.boarding import BOARD, BOARDING_RANGE, can_grapple, flak_of, marines_of
from battlemap.rules.rulesets.fleet.gunnery import is_aloft
from battlemap.rules.rulesets.fleet.obstacles import element_in
from battlemap.rules.rulesets.fleet.odds import capture_chance, volley_odds
from battlemap.rules.rulesets.fleet.squadrons import used_by
from battlemap.solo.fleet.appraisal import Appraisal, price_of
from battlemap.solo.fleet.nav_grid import nav_grid_for

MOST_DICE = 24
"""More in one pool are reckoned to do no more."""

Pools = dict[str, Floats]
"""By gun, or `BOARD`: the dice or marines that bear, a row for each place and a column for each enemy."""


@cache
def _volleys(dr: int, cr: int) -> Floats:
    """For each number of dice, the chances of one hull point and of two."""
    return np.array([volley_odds(dice, dr, cr)[1:] for dice in range(MOST_DICE + 1)])


@cache
def _captures(defenders: int, aa: int) -> Floats:
    return np.array([capture_chance(boarders, defenders, aa) for boarders in range(MOST_DICE + 1)])


def _dice_by_band(gun: Gun, damage: int) -> Floats:
    return np.array([gun.dice_in(band, damage) for band in range(1, BANDS + 2)], dtype=np.float64)


def _bands(gaps: Floats) -> NDArray[np.intp]:
    return np.minimum(np.maximum(gaps, 0) // BAND, BANDS).astype(np.intp)


def _counts(dice: Floats) -> NDArray[np.intp]:
    return np.minimum(dice + 0.5, MOST_DICE).astype(np.intp)


def _extent(length: Floats | float, width: Floats | float, way: Points) -> Floats:
    """How far a hull reaches in a direction that is given from its bow."""
    return np.asarray((np.abs(way.real) * length + np.abs(way.imag) * width) / 2)


class CourseScores:
    def __init__(self, view: State, appraisal: Appraisal) -> None:
        self.view, self.appraisal = view, appraisal
        self.enemies = [model for model in view.models if model.side != appraisal.side]
        self.places = np.array([complex(*enemy.at) for enemy in self.enemies], dtype=np.complex128)
        self._headings = np.exp(1j * np.radians([enemy.facing for enemy in self.enemies]))
        self._lengths = np.array([enemy.base.length for enemy in self.enemies])
        self._widths = np.array([enemy.base.width for enemy in self.enemies])
        self._is_low = np.array([not is_aloft(enemy) for enemy in self.enemies], dtype=bool)
        self._worths = np.zeros((2, len(self.enemies), MOST_DICE + 1))
        """Of so many dice, and of so many boarders. Each enemy's are worked out when it comes into range."""
        self._is_valued = np.zeros(len(self.enemies), dtype=bool)

    @cached_property
    def keenness(self) -> Floats:
        """For each enemy, 1, or more if the mission makes it worth much more than it cost."""
        return np.clip([self.appraisal.worth(enemy) / price_of(enemy) / 2 for enemy in self.enemies], 1, 5)

    def _gunfire_worth(self, model: Model) -> Floats:
        ship, worth = ship_of(model), self.appraisal.worth_of_damage
        return np.asarray(_volleys(ship.dr, ship.cr) @ [worth(model, 1), worth(model, 2)])

    def _boarding_worth(self, model: Model) -> Floats:
        return _captures(
            marines_of(self.view, model), flak_of(self.view, model)
        ) * self.appraisal.worth_of_prize(model)

    def gaps(self, model: Model, places: Points, headings: Points) -> tuple[Floats, Points]:
        """From each place to each enemy: about how far between the hulls, and the way there from the bow."""
        lines = self.places - places[:, None]
        apart = np.maximum(np.abs(lines), 0.01)
        ways = lines / apart / headings[:, None]
        own = _extent(model.base.length, model.base.width, ways)
        return apart - own - _extent(self._lengths, self._widths, lines / apart / self._headings) + 0.15, ways

    def pools(self, model: Model, places: Points, headings: Points) -> Pools:
        (gaps, ways), used = self.gaps(model, places, headings), used_by(self.view, model)
        bands, pools = _bands(gaps), Pools()
        for gun in (gun for gun in guns_of(model) if gun.name not in used):
            bears = np.zeros(gaps.shape, dtype=bool)
            for middle, spread in SECTORS[gun.arc]:
                bears |= (ways * np.exp(-1j * np.radians(middle))).real >= np.cos(
                    np.radians(min(180, spread + 1))
                )
            pools[gun.name] = _dice_by_band(gun, model.damage)[bands] * bears
        if pools and not is_aloft(model):
            rows, columns = np.nonzero((np.sum([*pools.values()], axis=0) > 0) & self._is_low)
            grid = nav_grid_for(self.view.scene.field, element_in(self.view, model))
            is_hidden = grid.is_screened(places[rows], self.places[columns])
            for dice in pools.values():
                dice[rows[is_hidden], columns[is_hidden]] = 0
        if BOARD not in used:
            can_board = np.array([can_grapple(model, enemy) for enemy in self.enemies], dtype=bool)
            pools[BOARD] = (gaps < BOARDING_RANGE) * can_board * float(marines_of(self.view, model))
        return pools

    def attack_worth(self, pools: Pools, count: int) -> Floats:
        """At each of `count` places, if every pool is used on its best target."""
        total, columns = np.zeros(count), np.arange(len(self.enemies))
        for name, dice in pools.items() if self.enemies else ():
            for index in np.flatnonzero(dice.any(axis=0) & ~self._is_valued):
                enemy, self._is_valued[index] = self.enemies[index], True
                self._worths[:, index] = self._gunfire_worth(enemy), self._boarding_worth(enemy)
            total += self._worths[int(name == BOARD), columns, _counts(dice)].max(axis=1)
        return total
