"""Where a frightened civilian runs, given whom it sees on the way."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import CONTACT, EPSILON, STEP, Point, bearing
from battlemap.geometry.ranges import distance, on_one_level, overlaps
from battlemap.geometry.sight.cover import best_cover
from battlemap.geometry.terrain_parts import Part
from battlemap.model.battlefield import Battlefield
from battlemap.rules.table.marker_walk import Stride, along, straight

if TYPE_CHECKING:
    from battlemap.geometry.paths.moves import Moves

GLANCE = 1.0
"""It looks about whenever it has run this far."""
BERTH = 5 * CONTACT
"""How far short of an attacker it stops."""
SWERVE = 15
"""Degrees between the directions that it tries when something blocks the best."""
SHELTERS_TRIED = 6
AWAY = "away from the attackers that it sees"


@lru_cache(maxsize=4)
def _ways_from(ground: Battlefield, base: Base, region: BaseGeometry, climb: bool) -> "Moves":
    """One search from the refuge serves every civilian in every turn."""
    return ground.ground.moves_from_region(base, region, climb=climb)


def _escape_arc(at: Point, threats: Sequence[Figure]) -> tuple[float, float]:
    """The direction most directly away from them all, and how far either side of it is no nearer to any.

    The second is negative if they surround the place.
    """
    aways = sorted(bearing(threat.at, at) for threat in threats)
    gap, first = max((after - before, after) for before, after in pairwise([*aways, aways[0] + 360]))
    spread = 360 - gap
    return first + spread / 2, 90 - spread / 2


@dataclass
class Flight:
    """One civilian's move. `run` carries it out, leaving `figure` where it ends."""

    ground: Battlefield
    figure: Figure
    inches: float
    """Those still to run."""
    refuge: BaseGeometry
    attackers: Sequence[Figure]
    defenders: Sequence[Figure]
    bases: Sequence[Figure]
    """All that it may not stop on."""
    sight_range: float | None = None

    threats: list[Figure] = field(default_factory=list)
    """The attackers that it has seen. It remembers them for the rest of the move."""
    has_seen_help: bool = False
    path: list[Point] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.path.append(self.figure.at)
        self._look([self.figure])

    @property
    def sees_anyone(self) -> bool:
        return bool(self.threats) or self.has_seen_help

    def run(self, direction: float = 0.0) -> None:
        """`direction` is the way that it goes for as long as it has seen nobody."""
        trail, is_swerving = [Stride(self.figure, 0.0)], False
        while self.inches > EPSILON and not self._is_safe(self.figure):
            reason, steps = (AWAY, self._away()) if is_swerving else self._next_leg(direction)
            if not steps:
                self.reasons = self.reasons or [reason]
                break
            if reason not in self.reasons:
                self.reasons.append(reason)
            arrival = next((n for n, step in enumerate(steps) if self._can_shelter(step.figure)), len(steps))
            steps = steps[: arrival + 1]
            if sighting := self._first_sighting(steps):
                steps = steps[:sighting]
            trail += steps
            self.figure, self.inches = steps[-1].figure, self.inches - steps[-1].spent
            # Only a new sighting changes its mind. Running away, it turns aside from whatever it meets.
            is_swerving = reason == AWAY and not sighting
            if not (sighting or is_swerving):
                break
        has_set_off = len(trail) > 1
        if self.figure.level not in self.ground.levels.at(self.figure):  # It ends on a ledge, so steps back.
            inward = self.ground.open_ground.nearest(self.figure, self.bases)
            if inward and math.dist(inward.at, self.figure.at) <= self.figure.base.length:
                trail += [] if self._touches_an_attacker(inward) else [Stride(inward, 0.0)]
        while len(trail) > 1 and not self.ground.open_ground.fits(trail[-1].figure, self.bases):
            trail.pop()
        self.figure = trail[-1].figure
        if len(trail) > 1:
            line = shapely.LineString([step.figure.at for step in trail]).simplify(EPSILON)
            self.path = [(x, y) for x, y in line.coords]
        elif has_set_off:
            self.reasons = ["with no room to stand on its way"]

    def _is_safe(self, figure: Figure) -> bool:
        return bool(shapely.contains_xy(self.refuge, *figure.at))

    def _can_shelter(self, figure: Figure) -> bool:
        return self._is_safe(figure) and self.ground.open_ground.fits(figure, self.bases)

    # Looking

    def _look(self, places: Sequence[Figure]) -> int | None:
        """The index of the first place that shows anyone new, whom it then remembers."""
        unseen = [attacker for attacker in self.attackers if attacker not in self.threats]
        wanted = [*unseen, *(() if self.has_seen_help else self.defenders)]
        if not wanted:
            return None
        rows = self.ground.sightlines.in_sight(places, wanted, max_range=self.sight_range)
        for index, row in enumerate(rows):
            if row.any():
                self.threats += [each for each, is_seen in zip(unseen, row, strict=False) if is_seen]
                self.has_seen_help |= bool(row[len(unseen) :].any())
                return index
        return None

    def _first_sighting(self, steps: Sequence[Stride]) -> int:
        """How many steps it takes before it sees someone new; 0 if it sees nobody new."""
        counts = [
            count
            for count, (step, after) in enumerate(pairwise(steps), 1)
            if (step.spent + EPSILON) // GLANCE < (after.spent - EPSILON) // GLANCE
            or abs(step.spent / GLANCE - round(step.spent / GLANCE)) <= EPSILON < step.spent
        ] + [len(steps)]
        index = self._look([steps[count - 1].figure for count in counts])
        return 0 if index is None else counts[index]

    # Choosing a way

    def _next_leg(self, direction: float) -> tuple[str, list[Stride]]:
        """Why it goes the way that it does, and its steps."""
        if not self.sees_anyone:
            steps = self._straight(direction)
            return "at random, seeing nobody" if steps else "with its way blocked", steps
        if self.has_seen_help:
            if not self._nears_a_threat(steps := self._to_refuge()) and (steps or not self.threats):
                return f"{'towards' if steps else 'with no way to'} the defender’s zone", steps
            if (way := self._to_nearest_defender()) and not self._nears_a_threat(way):
                return "towards the nearest defender, as an attacker bars the way to safety", way
        elif steps := self._away():
            return AWAY, steps
        return self._to_cover()

    def _touches_an_attacker(self, there: Figure) -> bool:
        """One that has already caught it does not stop it from running."""
        return any(
            math.dist(there.at, attacker.at) < there.base.reach + attacker.base.reach + BERTH
            and on_one_level(there, attacker)
            and distance(there, attacker) < BERTH
            and math.dist(there.at, attacker.at) < math.dist(self.figure.at, attacker.at)
            for attacker in self.attackers
        )

    def _nears_a_threat(self, steps: Sequence[Stride]) -> bool:
        return any(
            math.dist(step.figure.at, threat.at) < math.dist(self.figure.at, threat.at) - EPSILON
            for threat in self.threats
            for step in steps
        )

    def _straight(self, angle: float) -> list[Stride]:
        return straight(self.ground, self.figure, angle, self.inches, self._touches_an_attacker)

    def _following(self, path: Sequence[Point]) -> list[Stride]:
        steps = []
        for step in along(self.ground, self.figure, path, self.inches):
            if self._touches_an_attacker(step.figure):
                break
            steps.append(step)
        return steps

    def _away(self) -> list[Stride]:
        best, leeway = _escape_arc(self.figure.at, self.threats)
        if leeway < -1e-6:
            return []
        for swerve in [*range(0, math.ceil(leeway), SWERVE), leeway]:
            ways = [self._straight(angle) for angle in dict.fromkeys([best + swerve, best - swerve])]
            steps = max(ways, key=lambda steps: steps[-1].spent if steps else 0.0)
            # A shuffle into a corner is no way out.
            if steps and steps[-1].spent >= min(self.inches, GLANCE) - EPSILON:
                return steps
        return []

    @property
    def _must_climb(self) -> bool:
        """It climbs only to get down."""
        return self.figure.level > STEP + EPSILON

    def _to_refuge(self) -> list[Stride]:
        inside = self.refuge.buffer(-BERTH)
        ways = _ways_from(self.ground, self.figure.base, inside, self._must_climb)
        route = ways.route_to(self.figure.at, self.figure.level)
        if route is None:
            return []
        path = list(route.points[::-1])
        end = self.ground.standing(self.figure.moved_to(path[-1]))
        if any(overlaps(end, base) for base in self.bases):
            beside = self.ground.open_ground.nearest(end, self.bases, within=inside)
            path += [beside.at] if beside and math.dist(beside.at, end.at) <= 2 * end.base.length else []
        return self._following(path)

    def _route_to(self, goal: Figure) -> list[Stride]:
        route = self.ground.ground.route(self.figure, goal.at, level=goal.level, climb=self._must_climb)
        return self._following(route.points) if route else []

    def _to_nearest_defender(self) -> list[Stride]:
        nearest = min(self.defenders, key=lambda defender: distance(self.figure, defender))
        beside = self.ground.open_ground.nearest(self.figure.moved_to(nearest.at), climbing=False)
        steps = self._route_to(beside) if beside else []
        # It stops beside the defender, and one step on the spot stands for being there already.
        clear = next((n for n, step in enumerate(steps) if overlaps(step.figure, nearest)), None)
        return steps if clear is None else steps[:clear] or [Stride(self.figure, self.inches)]

    def _to_cover(self) -> tuple[str, list[Stride]]:
        threat = min(self.threats, key=lambda threat: distance(self.figure, threat))
        shelters = [part for part in self.ground.parts if part.cover != "none"]
        shelters.sort(key=lambda part: part.outline.distance(self.figure.core))
        if part := best_cover(shelters[:SHELTERS_TRIED], threat, self.figure):
            return f"in cover at {part.name}, with no safe way to run", []
        places = [
            (place, part)
            for part in shelters[:SHELTERS_TRIED]
            if (place := next(self._places_behind(part, threat), None))
        ]
        for place, part in sorted(places, key=lambda entry: math.dist(entry[0].at, self.figure.at)):
            if steps := self._route_to(place):
                return f"towards cover at {part.name}, with no safe way to run", steps
        return "with no safe way to run, and no cover", []

    def _places_behind(self, part: Part, threat: Figure) -> Iterator[Figure]:
        """Where the part gives cover from the threat, nearest first."""
        outline = part.outline.buffer(-BERTH if part.form == "area" else self.figure.radius + BERTH, 2)
        rim = shapely.get_coordinates(outline.segmentize(GLANCE / 2)).tolist()
        for x, y in sorted(rim, key=lambda at: math.dist(at, self.figure.at)):
            place = self.ground.standing(self.figure.moved_to((x, y)))
            is_no_climb = place.level <= self.figure.level + STEP + EPSILON
            is_sheltered = is_no_climb and best_cover([part], threat, place)
            if is_sheltered and self.ground.open_ground.fits(place, self.bases):
                yield place
