"""Makes a table for a scenario from a seed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Literal, get_args

from battlemap.geometry.plane import EPSILON, centroid_of, offset
from battlemap.model.collection import Collection
from battlemap.model.layout import MOST_PIECES, Fold, Layout
from battlemap.model.scenarios.preparation import Theme
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.model.terrain_kinds import Density
from battlemap.terrain.analysis.hex_map_checks import lacks
from battlemap.terrain.analysis.starts_and_goals import starts_of
from battlemap.terrain.editing.arranging import is_on
from battlemap.terrain.editing.symmetry import turn_for
from battlemap.terrain.generation.building_order import Attempt
from battlemap.terrain.generation.country.features import COUNTRY
from battlemap.terrain.generation.drafting.piece_supply import PLENTY, Stock
from battlemap.terrain.generation.drafting.posed_pieces import PlacedPiece
from battlemap.terrain.generation.drafting.scenario_requirements import TableSpec, method_of
from battlemap.terrain.generation.drafting.table_in_progress import DraftTable
from battlemap.terrain.generation.filling.block_filling import Builder
from battlemap.terrain.generation.filling.clusters import TOWN
from battlemap.terrain.generation.footprint_tables import SETS, lay_footprints
from battlemap.terrain.generation.hex_maps import hex_layout
from battlemap.terrain.generation.wishes.layout_review import shortfalls
from battlemap.terrain.generation.xcam import roll_terrain

Symmetry = Literal["none", "rotate", "mirror"]
Progress = Callable[[float], None]
"""Is told the share of the work that is done. To cancel the work, it raises an exception."""

ATTEMPTS = 8


@dataclass(frozen=True)
class Generated:
    layout: Layout
    unmet: tuple[str, ...] = ()
    """Each wish that could not be met, as a sentence."""
    notes: tuple[str, ...] = ()
    """What else the players should know."""
    rolls: tuple[str, ...] = ()
    """What the dice said, for a scenario whose terrain is rolled."""


def generate(
    scenario: Scenario | None,
    *,
    pieces: Mapping[str, Piece],
    seed: int,
    options: Mapping[str, str] | None = None,
    table: Table | None = None,
    symmetry: Symmetry = "none",
    collection: Collection | None = None,
    keep: Sequence[Piece] = (),
    density: Density | None = None,
    theme: Theme | None = None,
    fixed_edges: bool = False,
    later: Sequence[tuple[Scenario, Mapping[str, str]]] = (),
    progress: Progress | None = None,
) -> Generated:
    """A table from the catalogue `pieces`, or from a `collection`, built round the locked ones in `keep`.

    It suits every edge or quarter that a player may choose; with `fixed_edges`, only the one in `options`.
    It also suits the `later` scenarios that are played on it, each with its options.
    An option that does not exist is a `ValueError`. A hex scenario gets a hex map, by the seed alone.
    """
    if symmetry not in get_args(Symmetry):
        raise ValueError(f"the symmetry is none, rotate or mirror, not “{symmetry}”")
    if scenario and scenario.hexes:
        hexes = hex_layout(scenario, scenario.hexes, seed)
        is_fussy = symmetry != "none" or density or theme or collection or keep
        remark = "A hex map follows the scenario's own, so only the seed is used."
        return Generated(hexes, tuple(lacks(scenario, hexes)), (remark,) if is_fussy else ())
    report = progress or (lambda _: None)
    spec = TableSpec.of(scenario, options, table, fixed_edges=fixed_edges)
    method = method_of(spec.scenery, density)
    if later := [each for each in later if method == "agreed" and not each[0].hexes]:
        spec = spec.shared_with([TableSpec.of(*each, spec.table, fixed_edges=fixed_edges) for each in later])
    spec = _restyled(spec, density, theme)
    is_tournament = method == "agreed" and spec.themes[0] in SETS
    symmetry = "rotate" if is_tournament and symmetry == "none" else symmetry
    # Where missions take turns, each brings its own terrain and takes it away again.
    own = [] if later else [piece.as_scenarios_own() for piece in spec.variants[0].deployment.terrain]
    kept = [piece for piece in keep if piece.locked and not spec.supplies(piece)]
    notes = [] if later else _notes(spec, method, symmetry)
    if collection and symmetry == "mirror" and method == "agreed":
        notes.append("A real piece cannot be mirrored, so each twin is turned to match as nearly as it can.")
    notes += [f"The locked {p.title.lower()} is off the table." for p in kept if not is_on(spec.table, p)]
    kept = [piece for piece in kept if is_on(spec.table, piece)]
    fold = _fold(spec, symmetry) if method == "agreed" else "none"
    twin = turn_for(fold, spec.table)
    # So that one seed does not give every scenario the same streets.
    luck = f"{scenario.name if scenario else ''}/{seed}"
    counts = _counts(spec, pieces, collection, kept)

    def empty_draft() -> DraftTable:
        draft = DraftTable(spec, Stock(counts, spec, owned=collection is not None), twin)
        for piece in (*spec.settled_terrain, *kept):
            draft.fix(PlacedPiece.of(piece))
        return draft

    draft, unmet, rolls = empty_draft(), list[str](), list[str]()
    if method == "x-cam":
        rolls, unmet = roll_terrain(draft, Random(luck))
    elif is_tournament:
        draft = lay_footprints(empty_draft, luck, report)
    elif method == "agreed":
        ticks, menus = count(1), COUNTRY if spec.is_country else TOWN
        tries: list[Attempt] = []
        while not _is_done([each.leaks or each.outcome.unmet for each in tries]):
            random = Random(f"{luck}/{len(tries)}")
            builder = Builder(empty_draft(), menus, random, lambda: report(1 - 0.99 ** next(ticks)))
            tries.append(Attempt(builder, len(tries)))
        fewest = min(len(each.leaks) for each in tries)
        best = min(
            (each for each in tries if len(each.leaks) == fewest),
            key=lambda each: (len(each.outcome.unmet), each.outcome.gap),
        )
        draft, unmet = best.draft, best.outcome.unmet
    added = [placed.piece for placed in draft.added][: MOST_PIECES - len(kept) - len(own)]
    layout = Layout(
        name=f"{scenario.name[:80] if scenario else 'Table'}, seed {seed}"[:120],
        table=spec.table,
        terrain=(*own, *kept, *added),
        scenario=scenario.id if scenario else None,
        seed=seed,
        density=density,
        symmetry=fold,
    )
    unmet += shortfalls(scenario, layout, options) if is_tournament else []
    unmet += _locked_faults(spec, kept, layout, collection)
    report(1.0)
    return Generated(layout, tuple(unmet), tuple(notes), tuple(rolls))


def _is_done(misses: Sequence[list[str]]) -> bool:
    """An attempt has met every wish, or four in a row have missed the same ones, or time is up."""
    is_hopeless = len(misses) > 3 and all(each == misses[-1] for each in misses[-4:])
    return len(misses) == ATTEMPTS or is_hopeless or not all(misses)


def _restyled(spec: TableSpec, density: Density | None, theme: Theme | None) -> TableSpec:
    scenery = spec.scenery.but(density=density or spec.scenery.density, themes=theme or spec.scenery.themes)
    surface = spec.table.surface
    if theme == "sea":
        surface = "sea"
    elif (theme and surface == "sea") or (theme in ("land", "wilds") and surface == "urban"):
        surface = "grass"
    return replace(spec, scenery=scenery, table=spec.table.but(surface=surface))


def _counts(
    spec: TableSpec, catalogue: Mapping[str, Piece], collection: Collection | None, kept: Sequence[Piece]
) -> dict[Piece, int]:
    if collection is None:
        # Footprints bring a rule of sight with them, so no other theme may borrow one.
        others = SETS.keys() - spec.themes
        return dict.fromkeys(
            (p for p in catalogue.values() if not (p.themes and others.issuperset(p.themes))), PLENTY
        )
    return collection.without([Layout(table=spec.table, terrain=tuple(kept))]).counts()


def _fold(spec: TableSpec, symmetry: Symmetry) -> Fold:
    """A mirror stands between the first two sides: across the table, or on a square one's diagonal."""
    if symmetry != "mirror":
        return symmetry
    starts = [centroid_of(start.region) for start in starts_of(spec.variants[0].deployment)]
    east, north = offset(*(starts * 2)[:2])
    if spec.table.width == spec.table.depth and abs(abs(east) - abs(north)) < 1 < abs(east):
        return "falling" if east * north > 0 else "rising"
    return "east-west" if abs(east) > abs(north) + 1 else "north-south"


def _notes(spec: TableSpec, method: str, symmetry: Symmetry) -> list[str]:
    notes = []
    if len(spec.variants[0].deployment.terrain) > len(spec.settled_terrain):
        notes.append(
            "Some of the scenario's own terrain goes where a player chooses. "
            "The layout shows it at one edge, and leaves room for it at the others."
        )
    if method == "none":
        notes.append("This scenario allows no terrain but its own.")
    if method == "x-cam" and symmetry != "none":
        notes.append(
            "The dice place this terrain, so it is not symmetrical: give a density to overrule them."
        )
    return notes


def _locked_faults(
    spec: TableSpec, kept: Sequence[Piece], layout: Layout, collection: Collection | None
) -> list[str]:
    taken = spec.own_ground.union(spec.vehicles).buffer(-EPSILON)
    faults = [
        f"The locked {piece.title.lower()} stands where the scenario needs room for something of its own."
        for piece in kept
        if piece.nature.height and piece.region.intersects(taken)
    ]
    short = collection.overdrawn([layout]) if collection else {}
    return faults + [
        f"The collection is {lack} short of the locked {p.title.lower()}." for p, lack in short.items()
    ]
