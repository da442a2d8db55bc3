"""`battlemap import`: reads a roster, a spreadsheet or a map made elsewhere."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from battlemap.cli.arguments.scenario_options import one_of
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.files.importing.import_result import Imported, ImportedForce
    from battlemap.geometry.bases import Base


def import_file(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A roster, a spreadsheet, a Universal VTT map, or a force of ours."
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="OUT", help="A .yaml to write, or for a force a .csv."),
    ] = None,
    base: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[NAME=]BASE",
            help="A model's base, remembered by its name. With no name, for all the rest, this once.",
        ),
    ] = None,
    square: Annotated[
        str | None, typer.Option(metavar="LENGTH", help="What a square of a map becomes: 1in by default.")
    ] = None,
    open_portals: Annotated[
        str | None,
        typer.Option(metavar="doors|windows", help="What a map's portals are, where they are not closed."),
    ] = None,
    listing: Annotated[
        str | None, typer.Option("--as", metavar="force|collection", help="What a spreadsheet lists.")
    ] = None,
    sheet: Annotated[str, typer.Option(metavar="NAME", help="Which sheet of a workbook.")] = "",
    encoding: Annotated[str, typer.Option(metavar="NAME", help="Of a text file, such as cp1251.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Read an army list, a terrain list or a map from another program. Without -o, only say what it holds."""
    from battlemap.files.importing.any_format import LISTINGS, ImportOptions, read_foreign
    from battlemap.files.importing.import_result import ImportedForce
    from battlemap.files.importing.known_bases import bases_file
    from battlemap.files.importing.vtt.to_layout import OPENINGS
    from battlemap.files.storage.overwrite_guard import refuse_to_overwrite
    from battlemap.model.lengths import parse_length

    if output:
        refuse_to_overwrite(output, [file, bases_file()])
    try:
        inches = None if square is None else parse_length(square)
    except ValueError as error:
        raise BadInput(f"--square: {error}") from None
    listed = one_of("--as", listing, LISTINGS) if listing else None
    opening = one_of("--open-portals", open_portals, OPENINGS) if open_portals else None
    imported = read_foreign(file, ImportOptions(inches, listed, sheet, encoding, opening))
    suffixes = (".yaml", ".yml", ".csv") if isinstance(imported, ImportedForce) else (".yaml", ".yml")
    if output and output.suffix.lower() not in suffixes:
        raise BadInput("the output's name ends in .yaml, or for a force in .csv", output)
    if base and not isinstance(imported, ImportedForce):
        raise BadInput("--base goes with a force", file)
    bases, notes, lacking = {}, list(imported.notes), []
    if isinstance(imported, ImportedForce):
        picked = _picked(imported, base or [])
        imported = imported.without_bases(picked)
        bases = _bases(imported, picked, notes, may_ask=bool(output) and not as_json and sys.stdin.isatty())
        if lacking := [name for name in imported.baseless if name not in bases]:
            notes.append(f"On 30 mm bases until given --base NAME=BASE: {'; '.join(lacking)}.")
        if output and not imported.entries:
            output = None
            notes.append("Nothing is written, as a force needs a model.")
    if output:
        _write(imported, bases, output)
    if as_json:
        written = typer.format_filename(output) if output else None
        print(
            json.dumps(
                {
                    **_figures(imported, bases, lacking),
                    "name": imported.name,
                    "notes": notes,
                    "output": written,
                },
                indent=2,
            )
        )
        return
    print(f"{imported.name}: {imported.summary}", *_listed(imported, bases), *notes, sep="\n")
    print(f"Wrote {typer.format_filename(output)}" if output else "Nothing was written.")


def _picked(army: "ImportedForce", typed: list[str]) -> "dict[str, Base]":
    """By name, and under no name the one for all the rest."""
    from difflib import get_close_matches

    names = {entry.name.casefold(): entry.name for entry in army.entries if not army.source}
    picked: dict[str, Base] = {}
    for text in typed:
        name, _, size = (part.strip() for part in text.rpartition("="))
        if name and name.casefold() not in names:
            near = get_close_matches(name, names.values(), n=1)
            raise BadInput(
                f"--base: no model called “{name}” lacks a base"
                + "".join(f"; did you mean “{n}”?" for n in near)
            )
        picked[names.get(name.casefold(), "")] = _base(size)
    return picked


def _bases(
    army: "ImportedForce", picked: "dict[str, Base]", notes: list[str], *, may_ask: bool
) -> "dict[str, Base]":
    from battlemap.files.importing.known_bases import known_bases, remember_bases

    rest, known = picked.pop("", None), known_bases(army.baseless)
    if rest and all(name in known | picked for name in army.baseless):
        notes.append("--base with no name is not used, as every model has a base.")
    if may_ask and not rest:
        for name in army.baseless:
            while name not in known | picked:
                try:
                    picked[name] = _base(typer.prompt(f"The base of {name}", default="30mm"))
                except BadInput as error:
                    print(error, file=sys.stderr)
    notes += remember_bases(picked)
    return (dict.fromkeys(army.baseless, rest) if rest else {}) | known | picked


def _base(typed: str) -> "Base":
    from battlemap.files.importing.base_sizes import base_from

    try:
        return base_from(typed)
    except ValueError as error:
        raise BadInput(str(error)) from None


def _write(imported: "Imported", bases: "dict[str, Base]", output: Path) -> None:
    from battlemap.files.formats.collections import save_collection
    from battlemap.files.formats.forces import save_force
    from battlemap.files.formats.layouts import save_layout
    from battlemap.files.importing.import_result import ImportedForce, ImportedMap
    from battlemap.files.importing.known_bases import known_heights
    from battlemap.files.importing.spreadsheets.forces import export_force

    if isinstance(imported, ImportedForce):
        (export_force if output.suffix.lower() == ".csv" else save_force)(
            imported.force(bases, known_heights(imported.baseless)), output
        )
    elif isinstance(imported, ImportedMap):
        save_layout(imported.layout, output)
    else:
        save_collection(imported.collection, output)


def _figures(imported: "Imported", bases: "dict[str, Base]", lacking: list[str]) -> dict[str, Any]:
    from battlemap.files.importing.import_result import ImportedForce, ImportedMap

    if isinstance(imported, ImportedForce):
        keys = {"name", "unit", "count", "cost", "move", "base"}
        entries = [
            e.model_dump(mode="json", include=keys)
            for e in (imported.force(bases).models if imported.entries else ())
        ]
        sizes = {"points": imported.points, "units": imported.units, "models": imported.models}
        guessed = list(dict.fromkeys(entry.name for entry in imported.entries if imported.is_guessed(entry)))
        return {
            "kind": imported.kind,
            **sizes,
            "entries": entries,
            "without_base": lacking,
            "guessed_counts": guessed,
        }
    if isinstance(imported, ImportedMap):
        table = {"width": imported.layout.table.width, "depth": imported.layout.table.depth}
        things = {"walls": imported.walls, "doors": imported.doors, "windows": imported.windows}
        return {"kind": imported.kind, "table": table, **things, "picture": bool(imported.layout.picture)}
    entries = [{"name": piece.title, "count": count} for piece, count in imported.collection.counts().items()]
    return {"kind": imported.kind, "pieces": imported.pieces, "entries": entries}


def _listed(imported: "Imported", bases: "dict[str, Base]") -> list[str]:
    from battlemap.files.importing.import_result import ImportedCollection, ImportedForce
    from battlemap.model.lengths import spell_base, spell_length, spell_number

    if isinstance(imported, ImportedCollection):
        return [f"  {count} × {piece.title}" for piece, count in imported.collection.counts().items()]
    if not (isinstance(imported, ImportedForce) and imported.entries):
        return []
    lines = []
    for entry in imported.force(bases).models:
        count = f"{entry.count} (a guess)" if imported.is_guessed(entry) else entry.count
        unit, rank = f" ({entry.unit})" if entry.unit else "", ", the leader" if entry.leader else ""
        stats = (
            f"{spell_number(entry.cost, 2)} each, Move {spell_length(entry.move)}, {spell_base(entry.base)}"
        )
        lines.append(f"  {count} × {entry.name}{unit}{rank}: {stats}")
    return lines
