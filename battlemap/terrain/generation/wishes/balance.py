"""Moves clusters about until neither side has the better of the table, whichever edge it takes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import accumulate, islice
from typing import NamedTuple

import numpy as np
import shapely

from battlemap.geometry.arrays import Floats
from battlemap.geometry.plane import Point
from battlemap.model.battlefield import Battlefield
from battlemap.model.layout import Layout
from battlemap.model.scenarios.deployment import Deployment
from battlemap.terrain.analysis.cell_maps import CellMaps
from battlemap.terrain.analysis.fairness import FAIR, FLOORS, fairness_of, mean_walk
from battlemap.terrain.analysis.starts_and_goals import Start, is_even, starts_of
from battlemap.terrain.generation.drafting.posed_pieces import Cluster, PlacedPiece
from battlemap.terrain.generation.drafting.scenario_requirements import TableSpec
from battlemap.terrain.generation.filling.block_filling import Builder
from battlemap.terrain.generation.filling.clusters import trimmed
from battlemap.terrain.generation.wishes.fairness_estimate import Effect, FairnessEstimate
from battlemap.terrain.generation.wishes.sight_screens import block
from battlemap.terrain.generation.wishes.unwanted_sight_lines import Lanes

ROUNDS, PATIENCE, NEW_MOVES, REMOVALS, MOVES_KEPT = 40, 8, 6, 10, 15
STUCK = 2
"""After so many rounds with no gain, it may be an unchecked estimate that is wrong."""
GOOD_ENOUGH, AIM = 0.85 * FAIR, 0.3 * FAIR
DRIFT = 0.05
"""How far the area under terrain may stray from what it was before that starts to count against a move."""
ONE_PIECE = 20
"""Square inches. On a small table, it may stray by this much."""
_UNREACHABLE = 1000.0


@dataclass
class Contest:
    """Two sides in their zones, with each set of goals that they may be given there."""

    deployment: Deployment
    pairs: list[tuple[Start, Start]] = field(default_factory=list)

    def figures(self, maps: CellMaps) -> Floats:
        """The true ones, laid out as an estimate's are."""
        sides = fairness_of(maps).sides.values()
        rows = [[getattr(side, name) for side in sides] for name in FLOORS]
        rows += [[mean_walk(maps, start) for start in pair] for pair in self.pairs[1:]]
        return np.array(rows).clip(0, _UNREACHABLE)

    @property
    def floors(self) -> list[float]:
        """For each row of its figures."""
        return [*FLOORS.values(), *(FLOORS["walk"] for _ in self.pairs[1:])]


def true_figures(contests: Sequence[Contest], layout: Layout) -> Iterator[Floats]:
    """Of each contest in turn. Those that have the same terrain share the work."""
    maps = None
    for contest in contests:
        pieces = contest.deployment.furnish(layout)
        if maps and maps.field.pieces == pieces:
            maps = maps.for_sides(contest.deployment)
        else:
            maps = CellMaps(Battlefield(layout.table, pieces), contest.deployment)
        yield contest.figures(maps)


def widest_gap(contests: Sequence[Contest], layout: Layout) -> float:
    measured = zip(contests, true_figures(contests, layout), strict=True)
    return max((float(_gaps(figures, contest.floors).max()) for contest, figures in measured), default=0.0)


def _gaps(figures: Floats, floors: Sequence[float]) -> Floats:
    return np.asarray(np.ptp(figures, axis=1) / np.maximum(figures.max(axis=1), floors))


def contests_of(spec: TableSpec) -> list[Contest]:
    """The different ways in which the sides may face each other. Changing ends makes no difference."""
    contests: dict[frozenset[object], Contest] = {}
    known = set()
    for deployment in (variant.deployment for variant in spec.variants):
        starts = starts_of(deployment)
        if len(starts) == 2 and is_even(deployment):
            zones = [_mark(start.region) for start in starts]
            contest = contests.setdefault(frozenset(zones), Contest(deployment))
            goals = frozenset(
                (zone, frozenset(_mark(goal.region) for goal in start.goals))
                for zone, start in zip(zones, starts, strict=True)
            )
            is_same_way_round = not contest.pairs or _mark(contest.pairs[0][0].region) == zones[0]
            if goals not in known and is_same_way_round:
                known.add(goals)
                contest.pairs.append((starts[0], starts[1]))
    return list(contests.values())


def _mark(region: shapely.Geometry) -> tuple[float, ...]:
    return tuple(round(side, 2) for side in shapely.bounds(region))


class Rearrangement(NamedTuple):
    out: Cluster
    put: Cluster


STAY = Rearrangement((), ())


class Balancer:
    """No move may open any more of the `lanes`."""

    def __init__(self, builder: Builder, contests: Sequence[Contest], lanes: Lanes | None) -> None:
        self.builder, self.draft, self.contests, self.lanes = builder, builder.draft, contests, lanes
        self.estimates = [FairnessEstimate(self.draft.table, contest.pairs) for contest in contests]
        self.rows = [(contest, row) for contest in contests for row in range(3 + len(contest.pairs))]
        self.floors = [floor for contest in contests for floor in contest.floors]
        self.area = builder.covered
        water = [placed for placed in self.draft.paving if placed.pose.piece.kind != "road"]
        locked = [p for p in self.draft.fixtures if p.pose.piece not in self.draft.spec.settled_terrain]
        self._fixed = [
            estimate.effect([*water, *locked, *map(PlacedPiece.of, contest.deployment.terrain)])
            for contest, estimate in zip(contests, self.estimates, strict=True)
        ]
        self._error = np.zeros((len(self.rows), 2))
        self._moves: list[Rearrangement] = []
        self._judged: dict[Rearrangement, Floats] = {}
        """What each move would lead to, for as long as the table stays as it is."""
        self._measured: dict[frozenset[Cluster], Floats] = {}
        self._lanes_open = len(lanes.open_past(self.draft.standing)) if lanes else 0

    def even_out(self, *, is_hasty: bool) -> float:
        """Returns the widest gap that is left.

        True figures are slow, so they are taken only when the estimate looks good, and then correct it.
        In haste, it soon gives up a table that is not improving, since another is quicker to make.
        """
        idle = 0
        for _ in range(ROUNDS):
            if not idle:
                rest, self._judged = self._without(), {}
            now = self._figures(rest[()], ()) + self._error
            may_be_wrong = idle == STUCK and not self._error.any()
            enough = 2 * FAIR if may_be_wrong else FAIR if idle else GOOD_ENOUGH
            if _gaps(now, self.floors).max() < enough:
                true = self._true_figures()
                if (gap := float(_gaps(true, self.floors).max())) < FAIR:
                    return gap
                self._error, now = self._error + true - now, true
            idle = 0 if self._improve(rest, now) else idle + 1
            is_far = _gaps(now, self.floors).max() > 2 * FAIR
            if idle == PATIENCE or (is_hasty and is_far and idle > STUCK):
                break
        return float(_gaps(self._true_figures(), self.floors).max())

    def _true_figures(self) -> Floats:
        if (clusters := frozenset(self.draft.clusters)) not in self._measured:
            pieces = tuple(placed.piece for placed in (*self.draft.fixtures, *self.draft.added))
            layout = Layout.model_construct(table=self.draft.table, terrain=pieces)
            self._measured[clusters] = np.concatenate([*true_figures(self.contests, layout)])
        return self._measured[clusters]

    def _improve(self, rest: dict[Cluster, list[Effect]], now: Floats) -> bool:
        """Makes the best move that it can find, and keeps the runners-up for next time."""
        moves = [*(move for move in self._moves if move.out in rest), *self._new_moves(now)]
        spare = [Rearrangement(cluster, ()) for cluster in rest if cluster]
        moves += self.builder.random.sample(spare, min(len(spare), REMOVALS))
        covered = self.builder.covered
        self._judged |= {m: self._figures(rest[m.out], m.put) for m in moves if m not in self._judged}
        costs = {move: self._cost(self._judged[move] + self._error, covered, move) for move in moves}
        limit = 0.97 * self._cost(now, covered, STAY)
        ranked = sorted(costs, key=costs.__getitem__)
        better = [move for move in ranked if costs[move] < limit]
        self._moves = [move for move in ranked if move.put][:MOVES_KEPT]
        for move in islice(self._safest_first(better), 3):
            self._moves = [other for other in self._moves if other is not move]
            if self._make(move, limit):
                return True
        return False

    def _safest_first(self, moves: Sequence[Rearrangement]) -> Iterator[Rearrangement]:
        """Mending a lane may undo the good that a move does, so those that open none go first."""
        risky = []
        for move in moves:
            if self._opens_a_lane(move):
                risky.append(move)
            else:
                yield move
        yield from risky

    def _opens_a_lane(self, move: Rearrangement) -> bool:
        if not (self.lanes and move.out):
            return False
        after = [placed for cluster in self.draft.clusters if cluster != move.out for placed in cluster]
        return len(self.lanes.open_past([*self.draft.fixtures, *after, *move.put])) > self._lanes_open

    def _whole(self) -> list[Effect]:
        return [
            reduce(Effect.plus, map(estimate.effect, self.draft.clusters), fixed)
            for estimate, fixed in zip(self.estimates, self._fixed, strict=True)
        ]

    def _without(self) -> dict[Cluster, list[Effect]]:
        """The whole table's effects with each movable cluster left out, and with none."""
        clusters = self.draft.clusters
        rest: dict[Cluster, list[Effect]] = {c: [] for c in ((), *clusters) if c not in self.draft.needed}
        for estimate, fixed in zip(self.estimates, self._fixed, strict=True):
            effects = [estimate.effect(cluster) for cluster in clusters]
            before = list(accumulate(effects, Effect.plus, initial=fixed))
            after = list(accumulate(reversed(effects), Effect.plus, initial=estimate.nothing))[::-1]
            rest[()].append(before[-1])
            for index, cluster in enumerate(clusters):
                if cluster in rest:
                    rest[cluster].append(before[index].plus(after[index + 1]))
        return rest

    def _figures(self, effects: Sequence[Effect], more: Cluster) -> Floats:
        figures = [
            estimate.figures(effect.plus(estimate.effect(more)) if more else effect)
            for estimate, effect in zip(self.estimates, effects, strict=True)
        ]
        return np.concatenate(figures)

    def _cost(self, figures: Floats, covered: float, move: Rearrangement) -> float:
        covered += sum(p.pose.area for p in move.put) - sum(p.pose.area for p in move.out)
        drift = max(0.0, abs(covered / max(self.area, 1) - 1.02) - max(DRIFT, ONE_PIECE / max(self.area, 1)))
        return float(((_gaps(figures, self.floors) - AIM).clip(0) ** 1.5).sum() + (3 * drift) ** 1.5)

    def _new_moves(self, figures: Floats) -> Iterator[Rearrangement]:
        """Each takes from the side that has too much of something, gives to the other, or both."""
        draft, builder, random = self.draft, self.builder, self.builder.random
        # Masses of woods are too coarse to even a table out with.
        odd_ones = 0.5 if draft.spec.is_country else 0.15
        weights = (_gaps(figures, self.floors) - AIM).clip(1e-6) ** 2
        for index in random.choices(range(len(self.rows)), weights.tolist(), k=NEW_MOVES):
            contest, row = self.rows[index]
            # More terrain means more coverage, more hidden room and a longer walk, but less seen.
            one, other = contest.pairs[max(0, row - 3)]
            rich, poor = (one, other) if (figures[index].argmax() == 0) != (row == 1) else (other, one)
            source, target = (self._spot(start, row) for start in (rich, poor))
            movable = [
                c
                for c in draft.clusters
                if c not in draft.needed and (row == 0 or any(p.pose.is_tall for p in c))
            ]
            out = min(movable, key=lambda cluster: math.dist(_middle(cluster), source), default=())
            kind = random.choices(("carry", "nudge", "swap", "add"), (3, 3, 2, 2))[0] if out else "add"
            if kind == "add" and not builder.is_crowded:
                out = ()
            if kind in ("nudge", "swap"):
                if random.random() >= 0.6:
                    out = min(movable, key=lambda c: math.dist(_middle(c), target))
                x, y = _middle(out)
                target = x + random.uniform(-4, 4), y + random.uniform(-4, 4)
            if out:
                draft.remove(out)
            if kind in ("carry", "nudge"):
                cluster = out[: len(out) // builder.copies]
            else:
                made = builder.make(target, builder.menus.landmarks, is_desperate=random.random() < odd_ones)
                cluster = trimmed(made, random.choice((1, 2, 4)))
            put = cluster and builder.place_for(cluster, target, 7, hasty=True)
            if out:
                draft.add(out)
            if put and put != out:
                yield Rearrangement(out, put)

    def _spot(self, start: Start, row: int) -> Point:
        """Somewhere that bears on one of the side's figures: near its zone, or farther out."""
        random, (width, depth) = self.builder.random, self.draft.table.size
        places = [(random.uniform(2, width - 2), random.uniform(2, depth - 2)) for _ in range(12)]
        wanted = random.uniform(-1.5, 4) if row == 2 else random.uniform(1, 12)
        if row > 2:
            way = shapely.shortest_line(start.region, random.choice(start.goals).region)
            at = way.interpolate(random.uniform(0.2, 0.8), normalized=True)
            return at.x, at.y
        return places[int(np.abs(shapely.distance(shapely.points(places), start.region) - wanted).argmin())]

    def _make(self, move: Rearrangement, limit: float) -> bool:
        """Makes the move, unless an earlier one has taken its place, or mending a lane spoils it."""
        draft, must_mend = self.draft, self._opens_a_lane(move)
        if move.out:
            draft.remove(move.out)
        untouched = len(draft.clusters)
        is_possible = not move.put or (draft.fits(move.put) and draft.allows(move.put))
        if is_possible and move.put:
            draft.add(move.put)
        if is_possible and must_mend and self.lanes:
            block(self.builder, self.lanes.open_past(draft.standing), until=self._lanes_open, is_needed=False)
            is_possible = (
                len(self.lanes.open_past(draft.standing)) <= self._lanes_open
                and self._cost(self._figures(self._whole(), ()) + self._error, self.builder.covered, STAY)
                < limit
            )
        if not is_possible:
            for cluster in draft.clusters[untouched:]:
                draft.remove(cluster)
            if move.out:
                draft.add(move.out)
        return is_possible


def _middle(cluster: Cluster) -> Point:
    """Of its first piece, since the cluster may hold twins from the far side of the table."""
    west, south, east, north = cluster[0].box
    return (west + east) / 2, (south + north) / 2
