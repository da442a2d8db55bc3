"""What a model could hit after each of its courses. The enemy is held as arrays, to weigh all at once."""

from functools import cache, cached_property, lru_cache
from typing import NamedTuple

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
CLOSING = 0.8
"""The share of its Move by which an enemy is expected to close the range before it fires."""

Pools = dict[str, Floats]
"""By gun, or `BOARD`: the dice or marines that bear, a row for each place and a column for each enemy."""


class Outlook(NamedTuple):
    """From each of a model's places, in rows, to each enemy."""

    places: Points
    gaps: Floats
    """About how far it is between the hulls."""
    ways: Points
    """The direction from the bow."""


@cache
def _volleys(dr: int, cr: int) -> Floats:
    """For each number of dice, the chances of one hull point and of two."""
    return np.array([volley_odds(dice, dr, cr)[1:] for dice in range(MOST_DICE + 1)])


@cache
def _captures(defenders: int, aa: int) -> Floats:
    return np.array([capture_chance(boarders, defenders, aa) for boarders in range(MOST_DICE + 1)])


@lru_cache(maxsize=256)
def _dice_by_band(gun: Gun, damage: int) -> Floats:
    """A row for each range band and one beyond, and a column for each degree from the bow."""
    degrees = np.arange(360) + 0.5
    bears = [np.abs((degrees - to + 180) % 360 - 180) <= spread + 1 for to, spread in SECTORS[gun.arc]]
    dice = [float(gun.dice_in(band, damage)) for band in range(1, BANDS + 2)]
    return np.outer(dice, np.any(bears, axis=0))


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
        self._is_valued = np.zeros((2, len(self.enemies)), dtype=bool)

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

    def outlook(self, model: Model, places: Points, headings: Points) -> Outlook:
        lines = self.places - places[:, None]
        apart = np.maximum(np.abs(lines), 0.01)
        lines /= apart
        ways = lines / headings[:, None]
        hulls = _extent(model.base.length, model.base.width, ways)
        hulls += _extent(self._lengths, self._widths, lines / self._headings)
        return Outlook(places, apart - hulls + 0.15, ways)

    def pools(self, model: Model, outlook: Outlook) -> Pools:
        """Of its guns that have yet to fire, and would bear from somewhere."""
        used = used_by(self.view, model)
        cells = _bands(outlook.gaps), np.floor(np.angle(outlook.ways, deg=True)).astype(np.intp)
        ready = (gun for gun in guns_of(model) if gun.name not in used)
        pools = {gun.name: dice for gun in ready if (dice := _dice_by_band(gun, model.damage)[cells]).any()}
        if pools and not is_aloft(model):
            rows, columns = np.nonzero(np.logical_and(sum(pools.values()), self._is_low))
            grid = nav_grid_for(self.view.scene.field, element_in(self.view, model))
            is_hidden = grid.is_screened(outlook.places[rows], self.places[columns])
            for dice in pools.values():
                dice[rows[is_hidden], columns[is_hidden]] = 0
        return pools

    def boarders(self, model: Model, outlook: Outlook) -> Pools:
        if BOARD in used_by(self.view, model):
            return {}
        can_board = np.array([can_grapple(model, enemy) for enemy in self.enemies], dtype=bool)
        return {BOARD: (outlook.gaps < BOARDING_RANGE) * can_board * float(marines_of(self.view, model))}

    def attack_worth(self, pools: Pools, count: int) -> Floats:
        """At each of `count` places, if every pool is used on its best target."""
        total, columns = np.zeros(count), np.arange(len(self.enemies))
        for name, dice in pools.items() if self.enemies else ():
            kind, worth = (1, self._boarding_worth) if name == BOARD else (0, self._gunfire_worth)
            for index in (dice.any(axis=0) > self._is_valued[kind]).nonzero()[0].tolist():
                self._worths[kind, index], self._is_valued[kind, index] = worth(self.enemies[index]), True
            total += self._worths[kind, columns, _counts(dice)].max(axis=1)
        return total

    @cached_property
    def _broadsides(self) -> tuple[Floats, Floats]:
        """The dice that the enemy has yet to fire, by volley, model and band; and how far each can close."""
        volleys: dict[tuple[str, str, str], Floats] = {}
        for index, enemy in enumerate(self.enemies):
            has_a_go = self.appraisal.turns_to_come > 0 or not self.view.clock.has_finished(enemy.id)
            for gun in guns_of(enemy) if has_a_go else ():
                key = enemy.side, enemy.unit or enemy.id, gun.name
                dice = volleys.setdefault(key, np.zeros((len(self.enemies), BANDS + 1)))
                dice[index] = _dice_by_band(gun, enemy.damage).max(axis=1)
        all_dice = np.reshape([*volleys.values()], (len(volleys), len(self.enemies), BANDS + 1))
        return all_dice, np.array([CLOSING * enemy.move for enemy in self.enemies])

    def danger(self, model: Model, outlook: Outlook) -> Floats:
        """What it would lose at each place, if the whole enemy steamed for it and fired."""
        (volleys, closing), whole = self._broadsides, max(self.appraisal.worth(model), 1.0)
        dice = volleys[:, np.arange(len(self.enemies)), _bands(outlook.gaps - closing)].sum(axis=2)
        loss = self._gunfire_worth(model)[_counts(dice)].sum(axis=0)
        return np.asarray(whole * loss / (whole + loss))
