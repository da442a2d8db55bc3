"""One table as it is to be set up: its pieces in order, what each does in the game, and its markers.

Flat pieces come first, then large to small, then walkways.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import count, product
from math import isclose
from typing import NamedTuple

import shapely
from shapely import affinity

from battlemap.draw.maps.naming import footprint_of
from battlemap.draw.table.markers import MARKER_DIAMETER
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.geometry.plane import STEP, bearing
from battlemap.model.english import capital, counted, words
from battlemap.model.frozen import Side
from battlemap.model.game.scene import Scene
from battlemap.model.layout import MOST_PIECES, Layout
from battlemap.model.lengths import Units, spell_length
from battlemap.model.scenarios.deployment import Deployment, MapMarker
from battlemap.model.scenarios.scenario import Scenario, SpecialRule
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import parts_of

NATURAL = ("rubble", "crater", "woods", "smoke", "hill", "cliff", "water", "island")
"""The kinds whose outlines are rough, so that no model matches them exactly."""
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""I and O would be read as figures."""
_WHEN_ROLLED = 10
"""How many to make of a marker whose number is left to the dice."""
_HIDDEN_MODELS = 15
"""How many models a side is given counters for, when they deploy hidden."""


@dataclass(frozen=True)
class TableSetUp:
    layout: Layout
    scenario: Scenario | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    units: Units = "in"
    zones: bool = True
    place: str = ""
    """Where and when it stands in an event, as its title."""

    @property
    def title(self) -> str:
        if self.place:
            return self.place
        is_house_map = self.scenario and not (self.scenario.board.takes_terrain or self.layout.name.strip())
        return self.scenario.name if self.scenario and is_house_map else self.layout.name.strip() or "Table"

    @cached_property
    def scene(self) -> Scene:
        return Scene(layout=self.layout, scenario=self.scenario, options=dict(self.options))

    @property
    def deployment(self) -> Deployment:
        return self.scene.map

    @property
    def shown(self) -> Deployment:
        """The zones and objectives that are to be drawn."""
        return self.deployment if self.zones else Deployment(self.layout.table)

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """As they are numbered and laid: flat, then large to small, then raised. Copies go together."""
        from_north_west = sorted(
            self.deployment.furnish(self.layout),
            key=lambda piece: (-round(piece.region.centroid.y), piece.region.centroid.x),
        )
        groups = sorted(copies_among(from_north_west), key=lambda group: laying_order(group[0]))
        return tuple(piece for group in groups for piece in group)

    @property
    def numbered(self) -> list[tuple[int, Piece]]:
        """Every sheet, cut-out and fold-up takes a piece's number from here."""
        return list(enumerate(self.pieces, 1))

    @cached_property
    def lettered(self) -> list[tuple[str, MapMarker]]:
        """The markers that are shown, with letters, so that none is taken for the piece of its number."""
        markers = self.shown.markers
        if len({m.label for m in markers if m.label.isalpha()}) == len(markers):
            return [(marker.label, marker) for marker in markers]
        letters = ("".join(each) for length in count(1) for each in product(_LETTERS, repeat=length))
        return list(zip(letters, markers, strict=False))

    @cached_property
    def regions(self) -> list[shapely.Polygon]:
        return [piece.region for piece in self.pieces]

    @cached_property
    def left_out(self) -> int:
        """How many of the layout's pieces gave way to the scenario's own."""
        standing = {region.normalize().wkb for region in self.regions}
        laid = (piece for piece in self.layout.terrain if not piece.from_scenario)
        return sum(piece.region.normalize().wkb not in standing for piece in laid)

    def subtitle(self, what: str) -> str:
        scenario = self.scenario
        named = (
            ["" if self.place else scenario.game, "" if scenario.name in self.title else scenario.name]
            if scenario
            else []
        )
        board = self.deployment.board
        facts = [
            board.spell_size(self.units),
            counted(len(self.pieces), "piece") if board.takes_terrain else "",
        ]
        layout = self.layout.name if self.place else ""
        return " · ".join(filter(None, [self.layout.event.strip(), *named, layout, *facts, what]))


def model_of(piece: Piece) -> Hashable:
    """What two pieces share when nobody fetching one from a box could tell them apart."""
    return piece.title, piece.kind, size_of(piece, "in"), height_of(piece)


def copies_among(pieces: Iterable[Piece]) -> list[list[Piece]]:
    groups: dict[Hashable, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(model_of(piece), []).append(piece)
    return list(groups.values())


def laying_order(piece: Piece) -> tuple[bool, bool, float, str]:
    is_raised = piece.bottom > 0 or piece.nature.form == "slab"
    return is_raised, piece.nature.height > 0, -round(piece.shape.area, 2), piece.title


def height_of(piece: Piece) -> float:
    return max((part.top for part in parts_of([piece])), default=piece.nature.height)


def spell_height(piece: Piece, units: Units) -> str:
    height = height_of(piece)
    return spell_rise(height, units) if height else "Flat"


def spell_rise(height: float, units: Units) -> str:
    """To a tenth, so that 10 cm is not 3.94″. Quarters of an inch, and very low things, keep two places."""
    is_fine = units == "in" and (height < 0.5 or round(height, 2) % 0.25 == 0)
    return spell_length(height, units, 2 if is_fine else 1)


def squared(piece: Piece) -> Piece:
    """Off the table and lying square, even if its outline was written askew."""
    loose = piece.model_copy(update={"at": (0.0, 0.0), "angle": 0.0})
    snug = shapely.oriented_envelope(loose.region)
    if snug.area > 0.8 * loose.region.envelope.area:
        return loose
    start, end = shapely.get_coordinates(snug)[:2].tolist()
    return loose.model_copy(update={"angle": -bearing(start, end)})


def footprint_card(piece: Piece) -> Piece | None:
    """A tournament's footprint is one card, whatever walls stand on it and however ragged its edge."""
    usual = bundled_pieces().get(piece.piece or "")
    is_card = usual and usual.sight in ("area", "ruin")
    return usual if usual and is_card and isclose(piece.shape.area, usual.shape.area, rel_tol=0.25) else None


@lru_cache(maxsize=MOST_PIECES)
def size_of(piece: Piece, units: Units) -> str:
    piece = footprint_card(piece) or piece
    outline = tuple(squared(piece).region.exterior.coords[:-1])
    size = footprint_of(piece.model_copy(update={"outline": outline, "line": None}), units)
    return size.replace("\xa0", " ").replace(" cm ×", " ×")


def movement_of(piece: Piece) -> str:
    nature = piece.nature
    if nature.movement != "impassable" or nature.form != "solid":
        return nature.movement.capitalize()
    if height_of(piece) <= STEP and piece.kind != "island":
        return "Step over"
    if piece.doors:
        return "By doors"
    return "Climb" if nature.climbable else "Impassable"


def is_reversed(piece: Piece) -> bool:
    """Whether it is mirrored, and that matters: no turn of the model would do as well."""
    if not piece.mirror or piece.kind in NATURAL:
        return False
    middle = piece.region.centroid
    outlines = shapely.union_all([part.outline.boundary for part in parts_of([piece])])
    flipped = affinity.scale(outlines, -1, 1, origin=middle)
    turns = (affinity.rotate(flipped, 2 * piece.angle + turn, middle) for turn in (0, 90, 180, 270))
    return all(outlines.hausdorff_distance(turn) > 0.1 for turn in turns)


class PrintedToken(NamedTuple):
    name: str
    """That of all its kind."""
    kind: str
    label: str
    diameter: float
    side: Side | None


def tokens_of(setting: TableSetUp) -> Iterator[PrintedToken]:
    """Without markers that are pieces of terrain, which are listed and cut out as such."""
    scenario, deployment = setting.scene.terms, setting.deployment
    if scenario is None:
        return
    for marker in deployment.markers:
        if not marker.piece:
            yield PrintedToken(_name(marker.kind), marker.kind, marker.label, marker.diameter, marker.side)
    for plan in scenario.markers:
        for number in range(1, 1 if plan.at else (plan.count or _WHEN_ROLLED) + 1):
            # Those of unknown number go face down, and a label would tell one from another.
            label = plan.label or (str(number) if plan.count else "")
            yield PrintedToken(_name(plan.kind), plan.kind, label, plan.diameter, plan.side)
    for rule in scenario.rules:
        if dummies := int(amount_of(rule, "dummies")):
            for side in [rule.side] if rule.side else [party.side for party in deployment.sides]:
                for number in range(1, _HIDDEN_MODELS + dummies + 1):
                    yield PrintedToken(
                        f"{capital(side)} counter", "counter", str(number), MARKER_DIAMETER, side
                    )


def amount_of(rule: SpecialRule, key: str) -> float:
    """That setting of the rule, if it is a number from 0 to 100, and else 0."""
    amount = rule.settings.get(key)
    return amount if isinstance(amount, int | float) and 0 <= amount <= 100 else 0


def _name(kind: str) -> str:
    return capital(words(kind)) + (" marker" if kind not in ("counter", "marker") else "")
