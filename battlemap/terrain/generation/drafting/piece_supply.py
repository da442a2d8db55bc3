"""The pieces that one table may draw on, and how they are chosen.

No table has two churches, which are known by their names, and the country has one wreck at most.
"""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from battlemap.model.terrain import Piece
from battlemap.terrain.generation.drafting.posed_pieces import PlacedPiece, PosedPiece, pose_of
from battlemap.terrain.generation.drafting.scenario_requirements import TableSpec

PLENTY = 10_000
OFF_THEME = 0.15
"""How readily an owned piece is used where it does not suit: a box of terrain is what it is."""
STRONGPOINT_HEIGHT = 5
BULKY = 1 / 25
"""The share of a small table above which a piece is seldom wanted there."""
CHURCH = re.compile(r"church|chapel|cathedral|minster|abbey", re.IGNORECASE)


def is_church(pose: PosedPiece) -> bool:
    """By its name, since that is all that tells one in somebody's collection."""
    return pose.piece.kind in ("building", "room", "ruin") and bool(CHURCH.search(pose.piece.title))


def is_strongpoint(pose: PosedPiece) -> bool:
    """A fortification, or a perch that looks down on the roofs."""
    return any(
        part.cover == "fortified" or (part.standable and part.climbable and part.top >= STRONGPOINT_HEIGHT)
        for part in pose.parts
    )


class Stock:
    """`counts` says how many there are of each piece. With `owned`, they are somebody's collection."""

    def __init__(self, counts: Mapping[Piece, int], spec: TableSpec, *, owned: bool) -> None:
        self.owned, self._spec, scenery = owned, spec, spec.scenery
        no_strongpoints = any(need.need == "no-strongpoints" for need in scenery.needs)
        self.poses = tuple(
            pose
            for pose in (pose_of(piece) for piece, count in counts.items() if count > 0)
            if pose.piece.kind not in scenery.forbid and not (no_strongpoints and is_strongpoint(pose))
        )
        """One of each piece, unturned."""
        self._counts = {pose.model: counts[pose.piece] for pose in self.poses}
        self._used: Counter[Hashable] = Counter()
        self._sorts = {pose.model: sort for pose in self.poses if (sort := self._rare_sort(pose))}
        self._rarities: Counter[str | None] = Counter()
        self._of_kinds: dict[str, list[PosedPiece]] = {}
        self._likings: dict[tuple[PosedPiece, tuple[str, ...]], tuple[float, float]] = {}

    def of_kinds(self, kinds: str) -> list[PosedPiece]:
        if kinds not in self._of_kinds:
            self._of_kinds[kinds] = [pose for pose in self.poses if pose.piece.kind in kinds.split()]
        return self._of_kinds[kinds]

    def left(self, pose: PosedPiece) -> int:
        left = self._counts[pose.model] - self._used[pose.model]
        sort = self._sorts.get(pose.model)
        return max(0, min(left, 1 - self._rarities[sort])) if sort else left

    def _rare_sort(self, pose: PosedPiece) -> str | None:
        """A table has one at most of each of these."""
        kind, spec = pose.piece.kind, self._spec
        if is_church(pose):
            return "church"
        is_curiosity = kind == "wreck" or (kind == "water" and pose.piece.look is None and pose.area < 20)
        return kind if is_curiosity and spec.is_country and kind not in spec.scenery.favour else None

    @property
    def area_left(self) -> float:
        return sum(self.left(pose) * pose.area for pose in self.poses if not pose.is_paving)

    def has(self, wanted: Sequence[PlacedPiece]) -> bool:
        counts = Counter(self._sorts.get(placed.pose.model, placed.pose.model) for placed in wanted)
        return all(counts[self._sorts.get(p.pose.model, p.pose.model)] <= self.left(p.pose) for p in wanted)

    def take(self, taken: Sequence[PlacedPiece]) -> None:
        self._used.update(placed.pose.model for placed in taken)
        self._rarities.update(self._sorts.get(placed.pose.model) for placed in taken)

    def put_back(self, returned: Sequence[PlacedPiece]) -> None:
        self._used.subtract(placed.pose.model for placed in returned)
        self._rarities.subtract(self._sorts.get(placed.pose.model) for placed in returned)

    def allow_for(self, fixture: PlacedPiece) -> None:
        """A church that is on the table already is the table's one church."""
        self._rarities[self._rare_sort(fixture.pose)] += 1

    def mirrors(self, random: Random) -> bool:
        """The toss of a coin, but never for a collection: a real model can only be turned."""
        return random.random() < 0.5 and not self.owned

    def liking(self, pose: PosedPiece, themes: Iterable[str]) -> float:
        """How much the scenario wants this piece next. Every copy on the table makes another less welcome."""
        key = pose, tuple(themes)
        if key not in self._likings:
            self._likings[key] = self._first_liking(*key)
        liking, tiring = self._likings[key]
        return liking and float(liking / (1 + self._used[pose.model]) ** tiring)

    def _first_liking(self, pose: PosedPiece, themes: Sequence[str]) -> tuple[float, float]:
        """For the first copy, and how fast that wears off."""
        piece, scenery = pose.piece, self._spec.scenery
        suits = not piece.themes or any(theme in piece.themes for theme in themes)
        is_adrift = piece.themes == ("sea",) or "sea" in themes
        liking = 1.0 if suits else OFF_THEME if self.owned and not is_adrift else 0.0
        if piece.kind in scenery.favour:
            liking = 2.5 * (liking or (0 if is_adrift or pose.is_paving else 0.2))
        if scenery.emphasis and piece.nature.cover == scenery.emphasis:
            liking *= 3
        if self._spec.is_small and not pose.is_paving:
            width, depth = self._spec.table.size
            liking *= min(1, BULKY * width * depth / max(pose.area, pose.width**2 / 2.5)) ** 6
        # A street with one burnt-out tank tells a story, and one with four is a scrapyard.
        return liking, 2.5 if piece.kind == "wreck" and pose.area > 10 else 1.5


class NoneLeft(Exception):
    """The stock has nothing of the sort that a cluster needs."""


@dataclass
class PiecePicker:
    """Picks the pieces of one cluster."""

    stock: Stock
    random: Random
    themes: Sequence[str]
    suits: Callable[[PosedPiece], bool] = lambda _: True
    copies: int = 1
    """Two on a symmetrical table, where each piece has a twin."""
    held: Counter[PosedPiece] = field(default_factory=Counter)

    def can_spare(self, pose: PosedPiece) -> bool:
        return self.stock.left(pose) >= (self.held[pose] + 1) * self.copies

    def maybe(self, kinds: str, test: Callable[[PosedPiece], bool] = lambda _: True) -> PosedPiece | None:
        """A piece of one of these kinds that passes the test, if there is one."""
        poses = [p for p in self.stock.of_kinds(kinds) if self.suits(p) and test(p)]
        weights = [self.can_spare(p) * self.stock.liking(p, self.themes) / (1 + self.held[p]) for p in poses]
        if not any(weights):
            return None
        (pose,) = self.random.choices(poses, weights)
        self.held[pose] += 1
        return pose

    def pick(self, kinds: str, test: Callable[[PosedPiece], bool] = lambda _: True) -> PosedPiece:
        if pose := self.maybe(kinds, test):
            return pose
        raise NoneLeft

    def another(self, pose: PosedPiece) -> PosedPiece:
        return self.pick(pose.piece.kind, lambda other: other is pose)

    def chance(self, share: float) -> bool:
        return self.random.random() < share
