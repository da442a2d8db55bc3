"""Layouts for some of an event's tables, from what the tables that stand beside them leave."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Literal

from battlemap.model.collection import Collection, Owned
from battlemap.model.game.scene import Scene
from battlemap.model.scenarios.preparation import Theme
from battlemap.model.terrain import Piece
from battlemap.model.terrain_kinds import Density
from battlemap.model.tournament import Cell, Tournament
from battlemap.terrain.editing.arranging import is_on
from battlemap.terrain.generation.generator import Generated, Progress, Symmetry, generate
from battlemap.terrain.generation.tournament_tables import first_share

Sharing = Literal["table", "round", "cell", "all"]
"""What has a layout to itself."""


def grouped(tournament: Tournament, cells: Sequence[Cell], sharing: Sharing) -> list[list[Cell]]:
    """The cells that are to have one layout. They must agree on the table, and on how its terrain is laid."""
    groups: dict[object, list[Cell]] = {}
    for cell in sorted(cells):
        key = {"table": cell.table, "round": cell.round, "cell": cell, "all": None}[sharing]
        scene = tournament.scene(*cell)
        method = scene.terms.scenery.method if scene.terms else "agreed"
        groups.setdefault((key, scene.table, method), []).append(cell)
    return list(groups.values())


def generate_for_cells(
    tournament: Tournament,
    groups: Sequence[Sequence[Cell]],
    pieces: Mapping[str, Piece],
    seed: int,
    collection: Collection | None = None,
    *,
    resizes: bool = False,
    symmetry: Symmetry = "none",
    density: Density | None = None,
    theme: Theme | None = None,
    fixed_edges: bool = False,
    progress: Progress | None = None,
) -> list[Generated]:
    """One for each group, round the locked pieces of its first cell, to suit all of its missions.

    No round then needs more than the collection. With `resizes`, each is of its mission's own size.
    """
    waiting = {cell for group in groups for cell in group}
    standing = {cell: tournament.scene(*cell) for cell in tournament.cells if cell not in waiting}
    taken = {scene.layout.name for scene in standing.values()}
    names = (name for number in count(1) if (name := f"Layout {number}") not in taken)
    made: list[Generated] = []

    def report(done: float) -> None:
        if progress:
            progress((len(made) + done) / len(groups))

    for group in groups:
        scene = tournament.scene(*group[0])
        table = scene.scenario.table_for(scene.options) if resizes and scene.scenario else scene.layout.table
        keep = tuple(piece for piece in scene.layout.terrain if piece.locked and is_on(table, piece))
        share = partial(_share, group, waiting, standing, keep, symmetry)
        others = (tournament.scene(*cell) for cell in group)
        later = {
            s.scenario.id: (s.scenario, s.options)
            for s in others
            if s.scenario and s.scenario != scene.scenario
        }
        one = generate(
            scene.scenario,
            pieces=pieces,
            seed=seed + len(made),
            options=scene.options,
            table=table,
            symmetry=symmetry,
            collection=collection and share(collection),
            keep=keep,
            density=density,
            theme=theme,
            fixed_edges=fixed_edges,
            later=[*later.values()],
            progress=report,
        )
        made.append(replace(one, layout=one.layout.but(name=next(names))))
        standing |= dict.fromkeys(group, scene.but(layout=one.layout))
        waiting -= {*group}
    return made


def _share(
    group: Sequence[Cell],
    waiting: set[Cell],
    standing: Mapping[Cell, Scene],
    keep: tuple[Piece, ...],
    symmetry: Symmetry,
    collection: Collection,
) -> Collection:
    """What one table of the group may have, in the round that leaves it least."""
    hand = collection.counts()
    for index in {cell.round for cell in group}:
        left = left_by(collection, [scene for cell, scene in standing.items() if cell.round == index])
        tables = sum(cell.round == index for cell in waiting)
        if sum(cell.round == index for cell in group) == 1:
            share = first_share(left, tables, keep, symmetry).counts()
        else:
            share = left.divided(tables).counts()
        hand = {piece: min(owned, share.get(piece, 0)) for piece, owned in hand.items()}
    return collection.but(pieces=tuple(Owned(piece=piece, count=n) for piece, n in hand.items() if n))


def scenarios_own(scenes: Sequence[Scene]) -> list[Piece]:
    """The terrain that nobody need own."""
    return [piece for scene in scenes for piece in scene.map.terrain]


def left_by(collection: Collection, scenes: Sequence[Scene]) -> Collection:
    return collection.without([scene.layout for scene in scenes], scenarios_own(scenes))


def most_short(tournament: Tournament, collection: Collection) -> dict[Piece, int]:
    """How many of each piece the collection lacks, in the round that needs most of it."""
    short = Collection()
    for index in range(len(tournament.rounds)):
        scenes = [tournament.scene(index, table) for table in range(tournament.tables)]
        for piece, lack in collection.overdrawn([s.layout for s in scenes], scenarios_own(scenes)).items():
            short = short.with_count(piece, max(lack, short.count_of(piece)))
    return short.counts()
