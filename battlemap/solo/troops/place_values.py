"""What it is worth to one unit to end its go at each of the places that it could reach."""

import math
from dataclasses import replace
from functools import cached_property

import numpy as np
import shapely

from battlemap.geometry.arrays import Flags, Floats, Ints
from battlemap.rules.combat.parties import is_in_units
from battlemap.solo.goals import is_at
from battlemap.solo.troops.goal_assignment import DETOUR, Job
from battlemap.solo.troops.hazards import risk_of_crossing, risk_of_stopping
from battlemap.solo.troops.nav_grid import nav_grid_for
from battlemap.solo.troops.places import Places
from battlemap.solo.troops.situation import Situation
from battlemap.solo.troops.threat_map import Prospects, ThreatMap
from battlemap.solo.troops.units import Gait, Unit

MOST_DIRECT = 6
GOLDEN = 0.618034
"""Steps of this share spread a few picks evenly, however the list is ordered."""
ONE_STEP = 1.5
"""Just over the cost from a node to its diagonal neighbour, in difficult ground."""
WORTHWHILE = 0.2
"""The least gain in points for which it moves, or presses a button."""
ERRAND = 0.25
"""The share of its goal that would be lost with it, since another may take that over."""
SPARE = 0.2
"""The inches that it keeps in hand when it plans to step back."""
IN_A_FIGHT = 0.6
"""The share of the risk of a place that is left when the unit is engaged there, as that may not last."""
MORE_FOR_UNITS = 6
"""A side has few, so it can weigh this many times the places for each."""
SQUARE = 4.0
"""One search for the way to a quarry serves for as long as it stays in the same square."""
CONTENT = 0.5
"""The share of its hunger that a side has when it is winning as things stand."""


def pull_on(situation: Situation, unit: Unit, job: Job | None, nodes: Ints) -> Floats:
    """What draws it to each of the nodes: its goal or, if it has none, the enemy most worth the walk.

    The first is where it stands.
    """
    if job:
        return job.value(nodes, situation.skill.drive * situation.restlessness)
    model, rush = unit.model, unit.stride
    foes = [foe for foe in situation.foes_near(complex(*model.at)) if foe.worth > 0]
    if not foes or not rush or situation.shyness(unit):
        return np.zeros(len(nodes))
    quarry = max(
        foes, key=lambda f: f.worth * f.unit.wounds / (12 + math.dist(f.unit.token.at, model.at))
    ).unit.token
    grid = nav_grid_for(situation.view.scene.field, model.figure)
    square = shapely.Point([SQUARE * (each // SQUARE + 0.5) for each in quarry.at])
    inches = grid.way_to(square, None, SQUARE, rush, is_solid=False).inches[nodes]
    if math.isinf(inches[0]):
        inches = abs(grid.at[nodes] - complex(*quarry.at))
    hunger = (
        situation.skill.hunger * (CONTENT if situation.appraisal.is_ahead else 1) * situation.restlessness**2
    )
    return np.asarray(-np.minimum(inches, 500) / rush * hunger * 2 * max(unit.cost, 25))


class PlaceValues:
    """The first of its places is where the unit already stands."""

    def __init__(self, situation: Situation, unit: Unit, job: Job | None, gaits: list[Gait]) -> None:
        self.situation, self.unit, self.job, self.gaits = situation, unit, job, gaits
        self.model = job.model if job else unit.model
        inches = max((gait.inches for gait in self.gaits), default=0)
        self.places = places = Places(unit, self.model, inches, job.way if job else None)
        is_free = ~places.are_engaged()
        nodes, spent = np.append(places.here, places.nodes[is_free]), np.append(0.0, places.spent[is_free])
        at = np.append(complex(*self.model.at), places.grid.at[nodes[1:]])
        pull = pull_on(situation, unit, job, nodes)
        if situation.appraisal.hazards:
            risk = risk_of_stopping(situation, unit, at)
            risk[1:] += risk_of_crossing(situation, unit, places)[is_free]
            pull = pull - risk * (situation.worth(unit) + (job.goal.worth if job else 0))
        kept = self._shortlist(pull - (job.way.slide[nodes].clip(0, 1) if job else 0), spent)
        self.nodes, self.spent, self.pull = nodes[kept], spent[kept], pull[kept]
        self.threats = ThreatMap(situation, unit, self.nodes, at[kept])
        self._costs: dict[Unit, Floats] = {}
        self.standing = self.of_ending(unit, 0)[0]

    def _shortlist(self, pull: Floats, spent: Floats) -> Ints:
        """As many places as its skill allows: the most direct for each kind of move, and others all round."""
        most = self.situation.skill.places * (MORE_FOR_UNITS if is_in_units(self.unit.state) else 1)
        if len(spent) <= most:
            return np.arange(len(spent))
        kept = [np.zeros(1, dtype=int)]
        for allowance in {gait.inches for gait in self.gaits}:
            within = np.flatnonzero(spent <= allowance)
            kept.append(within[np.argsort(0.01 * spent[within] - pull[within], kind="stable")[:MOST_DIRECT]])
            kept.append(within[(GOLDEN * np.arange(most // 2) % 1 * len(within)).astype(int)])
        return np.unique(np.concatenate(kept))

    def look_closely(self, places: Ints) -> None:
        """Judges sight and cover exactly at those, beginning with the first, and rules out the rest."""
        model, grid = self.model, self.places.grid
        figures = (grid.figure_at(node, model.figure) for node in self.nodes[places[1:]].tolist())
        moved = (model.model_copy(update={"at": each.at, "level": each.level}) for each in figures)
        self.threats.look_closely(places, [model, *moved])
        self.spent[np.setdiff1d(np.arange(len(self.spent)), places)] = np.inf
        self._costs.clear()
        self.standing = self.of_ending(self.unit, 0)[0]

    @cached_property
    def has_arrived(self) -> bool:
        if not (job := self.job):
            return False
        is_near = job.way.inches[self.nodes[0]] < ONE_STEP + 2 * self.unit.spread
        return is_near and any(
            is_at(m, job.goal) for m in ([self.model] if job.goal.is_inside else job.takers)
        )

    def arrives(self, allowance: float) -> Flags:
        if self.job is None or self.job.goal.needs_sight:
            return np.zeros(len(self.nodes), dtype=bool)
        return np.append(self.has_arrived, (self.spent + self.job.way.slide[self.nodes] <= allowance)[1:])

    def cost(self, unit: Unit) -> Floats:
        if unit not in self._costs:
            self._costs[unit] = self.threats.cost(unit, ERRAND * self.job.merit if self.job else 0.0)
        return self._costs[unit]

    def of_ending(self, unit: Unit, allowance: float) -> Floats:
        """Of ending the round at each place that is so near, before any attack."""
        value = self._ground(allowance) + self.threats.promise - self.cost(unit) - 0.01 * self.spent
        return np.where(self.spent <= allowance, value, -np.inf)

    def _ground(self, allowance: float) -> Floats:
        """What each place is worth for its own sake, whatever the enemy does."""
        return self.pull + self.arrives(allowance) * (self.job.arrival if self.job else 0)

    def progress(self, place: int, gait: Gait) -> float:
        ground = self._ground(gait.inches)
        return float(ground[place] - ground[0])

    def of_a_fight(self, node: int) -> float:
        """What is gained or lost by ending in a fight there, which may hold it up."""
        job, nodes = self.job, np.array([self.nodes[0], node])
        delayed = job and replace(job, leeway=max(0.0, job.leeway - job.rush))
        value = pull_on(self.situation, self.unit, delayed, nodes)[1] + self.threats.promise[0]
        risk = risk_of_stopping(self.situation, self.unit, self.places.grid.at[nodes[1:]])[0]
        value -= risk * self.situation.worth(self.unit)
        value += job.arrival * (job.way.inches[node] <= self.unit.spread) if job else 0
        nearest = abs(self.threats.at - self.places.grid.at[node]).argmin()
        return float(value - IN_A_FIGHT * self.cost(self.unit)[nearest] - self.standing)

    def waiting(self, unit: Unit) -> float:
        """The gain from doing no more in this phase."""
        later = self.threats.prospects(
            unit, (action for action, is_later in unit.attacks.items() if is_later)
        )
        return float(self.of_ending(unit, 0)[0] + later.worth[0] - self.standing)

    @property
    def peril(self) -> float:
        """The share of it that would be lost where it stands."""
        return float(self.threats.risk(self.unit)[0])

    def with_a_step_back(self, values: Floats, prospects: Prospects, inches: float) -> Floats:
        """A place to shoot from is as good as the best that it could go on to with the rest of its move."""
        ends = np.flatnonzero(self.spent <= inches)
        firing = ends[prospects.is_shot[ends]]
        at, level, spent = self.threats.at, self.threats.level, self.spent
        straight = abs(at[firing, None] - at[ends]) + abs(level[firing, None] - level[ends])
        onward = np.maximum(DETOUR * straight, abs(spent[firing, None] - spent[ends])) + SPARE
        best = np.where(spent[firing, None] + onward <= inches, values[ends] - WORTHWHILE, -np.inf)
        values = values.copy()
        values[firing] = np.maximum(values[firing], best.max(axis=1, initial=-np.inf))
        return values
