"""`battlemap generate`: a table for a scenario, a folder of them, or an event."""

from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.scenario_options import Options, chosen_options, scenario_or_none
from battlemap.cli.arguments.values import argument, chooses, seed_or_any, switch, takes, writes
from battlemap.cli.output.text import progress_bar, warn
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.model.scenarios.scenario import Scenario
    from battlemap.model.table import Table
    from battlemap.terrain.generation.generator import Generated

LARGEST_SEED = 10**15
Density = Literal["light", "light-medium", "medium", "medium-dense", "dense", "very-dense"]
Theme = Literal[
    "urban",
    "ruins",
    "industrial",
    "slum",
    "fortified",
    "wilds",
    "sea",
    "land",
    "tournament",
    "tournament-ruins",
]
"""As in a scenario's file. They are spelt out here so that `--help` need not load the model."""


def generate_layouts(
    scenario: Annotated[
        str, argument("SCENARIO", "An id, a short name, a file, or `none` for a plain table.")
    ],
    output: Annotated[Path, writes("OUT", "The layout; with --count, a folder; with --rounds, an event.")],
    seed: Annotated[
        int | None, takes("N", "The same seed gives the same table.", min=-LARGEST_SEED, max=LARGEST_SEED)
    ] = None,
    symmetry: Annotated[Literal["none", "rotate", "mirror"], chooses("Make the two halves alike.")] = "none",
    collection: Annotated[Path | None, takes("FILE", "Use only the pieces that you own.")] = None,
    count: Annotated[int | None, takes("N", "Make N tables that share the collection.")] = None,
    rounds: Annotated[int | None, takes("N", "Write one event file, of N rounds on those tables.")] = None,
    then: Annotated[
        list[str] | None,
        takes("S", "The event's next mission, with terrain made for it. Repeat it for more."),
    ] = None,
    option: Options = None,
    keep: Annotated[Path | None, takes("LAYOUT", "Build round its locked pieces.")] = None,
    density: Annotated[Density | None, chooses("In place of the scenario's.")] = None,
    theme: Annotated[Theme | None, chooses("In place of the scenario's: land is countryside.")] = None,
    table: Annotated[str | None, takes("SIZE", "Another size, such as 60x44 or 6ftx4ft.")] = None,
    fixed_edges: Annotated[
        bool, switch("--fixed-edges", "Suit only the edges given by --option, not every choice.")
    ] = False,
) -> None:
    """Generate terrain to suit a scenario, and write it as a layout or an event."""
    from battlemap.files.formats.collections import load_collection
    from battlemap.files.formats.layouts import bundled_pieces, load_layout, save_layout
    from battlemap.files.storage.overwrite_guard import refuse_to_overwrite
    from battlemap.files.storage.writing import make_folder
    from battlemap.terrain.generation.generator import generate
    from battlemap.terrain.generation.tournament_tables import generate_many

    found = scenario_or_none(scenario)
    if option and not found:
        raise BadInput("--option needs a scenario")
    if not found:
        note_unused("a plain table has no edges to choose", "--fixed-edges")
    elif not found.board.takes_terrain:
        note_unused("a hex map follows the scenario's own", "--table", "--fixed-edges", "--option")
    options = chosen_options(found, option) if found else None
    old = load_layout(keep) if keep else None
    missions = _missions(found, rounds, then or [])
    paths = _paths(output, count, is_event=bool(missions))
    inputs = Path(scenario), *map(Path, then or ()), collection, keep
    for path in paths:
        refuse_to_overwrite(path, inputs, "event" if missions else "layout")
    own_table = found.table_for(options) if found else None
    asked: dict[str, Any] = {
        "pieces": bundled_pieces(),
        "seed": seed_or_any(seed),
        "options": options,
        "table": _resized(table, old.table if old else own_table),
        "symmetry": symmetry,
        "collection": load_collection(collection) if collection else None,
        "keep": old.terrain if old else (),
        "density": density,
        "theme": theme,
        "fixed_edges": fixed_edges,
    }
    notes: list[str] = []

    def write(made: "Generated", path: Path) -> None:
        save_layout(made.layout, path)
        _tell(made, path)
        notes.extend(made.notes)

    try:
        if missions:
            notes += _write_event(output, missions, count or 1, asked, is_sized=bool(table or old))
        elif count is None:
            write(generate(found, **asked), output)
        else:
            with progress_bar("Generating tables") as progress:
                tables = generate_many(found, count=count, progress=progress, **asked)
                for made, path in zip(tables, paths, strict=True):
                    make_folder(output)
                    write(made, path)
    except ValueError as error:
        raise BadInput(str(error)) from None
    if old and not any(piece.locked for piece in old.terrain):
        notes.append(f"Nothing in {keep} is locked, so none of it was kept.")
    for note in dict.fromkeys(notes):
        typer.echo(note)


def _missions(first: "Scenario | None", rounds: int | None, later: list[str]) -> "list[Scenario | None]":
    """One for each round of an event, if one is asked for. The last is played until the rounds are done."""
    from battlemap.model.tournament import MOST_ROUNDS

    if rounds is None and not later:
        return []
    named = 1 + len(later)
    rounds = named if rounds is None else rounds
    if not 1 <= rounds <= MOST_ROUNDS:
        raise BadInput(f"an event has 1 to {MOST_ROUNDS} rounds, not {rounds}")
    if named > rounds:
        raise BadInput(f"{named} missions are named, and --rounds is {rounds}")
    missions = [first, *map(scenario_or_none, later)]
    return missions + missions[-1:] * (rounds - named)


def _write_event(
    path: Path, missions: "list[Scenario | None]", tables: int, asked: dict[str, Any], *, is_sized: bool
) -> list[str]:
    """A table keeps its terrain for as long as it keeps its mission. Returns the generator's notes."""
    from battlemap.files.formats.tournaments import save_tournament
    from battlemap.files.importing.wording import tidy_name
    from battlemap.files.tournament_edits import with_tables
    from battlemap.model.english import counted
    from battlemap.model.layout import Layout
    from battlemap.model.tournament import Cell, Round, Tournament
    from battlemap.terrain.generation.event_layouts import generate_for_cells

    options, table, keep = (asked.pop(key) for key in ("options", "table", "keep"))
    rounds = (Round(options=options or {}),) * len(missions)
    event = Tournament(name=tidy_name(path.stem)[:100], tables=tables, rounds=rounds)
    start = dict.fromkeys(event.cells, Layout(table=table, terrain=keep)) if is_sized else {}
    event = with_tables(event, start, {cell: missions[cell.round] for cell in event.cells})
    stretches = [[*run] for _, run in groupby(range(len(missions)), missions.__getitem__)]
    groups = [[Cell(index, number) for index in run] for run in stretches for number in range(tables)]
    with progress_bar("Generating tables") as progress:
        made = generate_for_cells(event, groups, progress=progress, **asked)
    layouts = {cell: each.layout for group, each in zip(groups, made, strict=True) for cell in group}
    save_tournament(with_tables(event, layouts), path)
    size = f"{counted(len(missions), 'round')} on {counted(tables, 'table')}"
    typer.echo(f"Wrote {path}: {size}, with {counted(len(made), 'layout')} from seed {asked['seed']}.")
    warn(*(f"{path}: {each.layout.name}: not met: {wish}" for each in made for wish in each.unmet))
    return [note for each in made for note in each.notes]


def _paths(output: Path, count: int | None, *, is_event: bool) -> list[Path]:
    from battlemap.files.event_folder import table_file_names
    from battlemap.files.folders import is_yaml
    from battlemap.model.tournament import MOST_TABLES

    if count is not None and not 1 <= count <= MOST_TABLES:
        raise BadInput(f"--count is 1 to {MOST_TABLES}, not {count}")
    if is_event and (output.is_dir() or not is_yaml(output)):
        raise BadInput("would be an event, which is one file: end its name with .yaml", output)
    if count is None and output.suffix.lower() in (".png", ".svg", ".pdf", ".html", ".dd2vtt"):
        raise BadInput(
            "would be a layout, not a picture: name it .yaml, then draw it with `battlemap map`", output
        )
    if count is None or is_event:
        return [output]
    if output.exists() and not output.is_dir():
        raise BadInput("is a file, and --count writes a folder", output)
    return [output / name for name in islice(table_file_names(count), count)]


def _resized(size: str | None, table: "Table | None") -> "Table | None":
    from pydantic import ValidationError

    from battlemap.model.frozen import first_fault
    from battlemap.model.table import Table

    if size is None:
        return table
    try:
        asked = Table.model_validate(size)
    except ValidationError as error:
        raise BadInput(f"--table: {first_fault(error).cause}") from None
    return asked.but(surface=table.surface) if table else asked


def _tell(made: "Generated", path: Path) -> None:
    from battlemap.model.english import counted

    layout, board = made.layout, made.layout.board
    pieces = counted(len(layout.terrain), "piece") if board.takes_terrain else board.spell_size()
    typer.echo(f"Wrote {path}: {pieces} on {layout.table.spell()}, from seed {layout.seed}.")
    for roll in made.rolls:
        typer.echo(f"  {roll}")
    warn(*(f"{path}: not met: {wish}" for wish in made.unmet))
