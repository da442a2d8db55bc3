"""Several tables to be set up at once, which share one collection."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypedDict, Unpack

from battlemap.model.collection import Collection, Owned
from battlemap.model.layout import Layout
from battlemap.model.scenarios.preparation import Scenery, Theme
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.model.terrain_kinds import Density
from battlemap.model.tournament import MOST_TABLES
from battlemap.terrain.generation.drafting.posed_pieces import pose_of
from battlemap.terrain.generation.drafting.scenario_requirements import method_of
from battlemap.terrain.generation.generator import Generated, Progress, Symmetry, generate
from battlemap.terrain.generation.wishes.unmet_requirements import COVERAGE


class Wishes(TypedDict, total=False):
    """What every table of the event has in common; `generate` explains each."""

    options: Mapping[str, str] | None
    table: Table | None
    symmetry: Symmetry
    density: Density | None
    theme: Theme | None
    fixed_edges: bool


def generate_many(
    scenario: Scenario | None,
    *,
    pieces: Mapping[str, Piece],
    seed: int,
    count: int,
    collection: Collection | None = None,
    keep: tuple[Piece, ...] = (),
    progress: Progress | None = None,
    **wishes: Unpack[Wishes],
) -> Iterator[Generated]:
    """Yields the tables of `seed`, `seed + 1` and so on. Together they need no more than the collection."""
    if not 1 <= count <= MOST_TABLES:
        raise ValueError(f"an event has 1 to {MOST_TABLES} tables, not {count}")

    def report(number: int, done: float) -> None:
        if progress:
            progress((number + done) / count)

    for number in range(count):
        share = collection and first_share(collection, count - number, keep, wishes.get("symmetry", "none"))
        made = generate(
            scenario,
            pieces=pieces,
            seed=seed + number,
            collection=share,
            keep=keep,
            progress=partial(report, number),
            **wishes,
        )
        name = f"{scenario.name[:80]}, table {number + 1}" if scenario else f"Table {number + 1}"
        yield replace(made, layout=made.layout.but(name=name))
        collection = collection and collection.without([made.layout])


class Supply(NamedTuple):
    """How far a collection goes on tables of one size."""

    density: Density
    covers: float
    """How many tables' ground all of it would cover."""

    @property
    def needed(self) -> int:
        """The percentage of a table to cover: half way from the least that will do to the aim."""
        least, aim, _ = COVERAGE[self.density]
        return math.ceil(round(100 * (least + aim)) / 2)

    @property
    def tables(self) -> int:
        """How many it can furnish."""
        return int(100 * self.covers / self.needed)


def supply_of(
    collection: Collection,
    scenario: Scenario | None,
    options: Mapping[str, str] | None,
    table: Table,
    density: Density | None = None,
) -> Supply | None:
    """None if the scenario leaves its terrain to the dice, or allows none."""
    scenery = scenario.settled(options).scenery if scenario else Scenery()
    if method_of(scenery, density) != "agreed":
        return None
    poses = (
        (pose_of(piece), n) for piece, n in collection.counts().items() if piece.kind not in scenery.forbid
    )
    area = sum(pose.area * count for pose, count in poses if not pose.is_paving)
    return Supply(density or scenery.density, area / table.region.area)


def first_share(
    collection: Collection, tables: int, keep: tuple[Piece, ...], symmetry: Symmetry
) -> Collection:
    """Deals the collection out like cards, and returns the first table's hand.

    Each table is first dealt the locked pieces. Then come the others, sort by sort and largest first, each to
    the table that has least of that sort, so that all get their share of tall cover, low cover and road.
    """
    locked = Layout(table=Table(width=48, depth=48), terrain=tuple(piece for piece in keep if piece.locked))
    rest = collection.without([locked] * tables).counts()
    own = collection.without([locked]).counts()
    hand = {piece: count - own.get(piece, 0) for piece, count in collection.counts().items()}
    at_a_time = 1 if symmetry == "none" else 2
    held: dict[tuple[bool, bool], list[float]] = {}
    for piece in sorted(rest, key=lambda piece: -pose_of(piece).area):
        pose = pose_of(piece)
        areas = held.setdefault((pose.is_paving, pose.is_screen), [0.0] * tables)
        each, over = divmod(rest[piece] // at_a_time, tables)
        lucky = sorted(range(tables), key=areas.__getitem__)[:over]
        for index in lucky:
            areas[index] += pose.area * at_a_time
        hand[piece] += (each + (0 in lucky)) * at_a_time
    return collection.but(
        pieces=tuple(Owned(piece=piece, count=count) for piece, count in hand.items() if count)
    )
