"""What `battlemap import` does with a file once it is read: settles its bases, writes it and lists it."""

import sys
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import typer

from battlemap.cli.arguments.values import parsed
from battlemap.cli.output.text import print_json
from battlemap.files.errors import BadInput
from battlemap.files.folders import YAML_SUFFIXES
from battlemap.files.formats.collections import save_collection
from battlemap.files.formats.forces import as_written, save_force
from battlemap.files.formats.layouts import save_layout
from battlemap.files.importing.base_sizes import base_from
from battlemap.files.importing.import_result import Imported, ImportedCollection, ImportedForce, ImportedMap
from battlemap.files.importing.known_bases import (
    known_bases,
    known_heights,
    on_published_bases,
    remember_bases,
)
from battlemap.files.importing.spreadsheets.forces import export_force
from battlemap.files.importing.wording import remark
from battlemap.files.published_data import PACKAGE
from battlemap.geometry.bases import Base
from battlemap.model.lengths import spell_base, spell_length, spell_number
from battlemap.model.rulebooks.profiles import fitted

GUESS = "guessed"


def finish_import(
    imported: Imported, file: Path, output: Path | None, base: list[str], *, as_json: bool
) -> None:
    suffixes = (*YAML_SUFFIXES, ".csv") if isinstance(imported, ImportedForce) else YAML_SUFFIXES
    if output and output.suffix.lower() not in suffixes:
        raise BadInput("the output's name ends in .yaml, or for a force in .csv", output)
    if base and not isinstance(imported, ImportedForce):
        raise BadInput("--base goes with a force", file)
    bases, sources = dict[str, Base](), dict[str, str]()
    notes, lacking = list(imported.notes), []
    if isinstance(imported, ImportedForce):
        notes = [*filter(None, [imported.total_check]), *notes, *imported.stat_notes]
        picked = _picked(imported, base)
        imported = imported.without_bases(picked)
        may_ask = bool(output) and not as_json and sys.stdin.isatty()
        bases, sources = _bases(imported, picked, notes, may_ask=may_ask)
        if lacking := [name for name in imported.baseless if sources.get(name, GUESS) == GUESS]:
            notes += remark(
                "On guessed bases until given --base NAME=BASE", (n for n in lacking if n in bases)
            )
            if usual := [name for name in lacking if name not in bases]:
                notes.append(f"On 30 mm bases until given --base NAME=BASE: {'; '.join(usual)}.")
        published = (name for name, source in sources.items() if source == PACKAGE)
        notes += on_published_bases(published, is_any_lacking=bool(lacking) and imported.is_pasted)
        if output and not imported.entries:
            output = None
            notes.append("Nothing is written, as a force needs a model.")
    if output:
        _write(imported, bases, output)
    if as_json:
        written = typer.format_filename(output) if output else None
        head = {"kind": imported.kind, **_figures(imported, bases, lacking), "name": imported.name}
        if isinstance(imported, ImportedForce):
            head |= {"stated_points": imported.stated, "base_sources": sources}
        print_json(head | {"notes": notes, "output": written})
        return
    print(f"{imported.name}: {imported.summary}", *_listed(imported, bases, sources), *notes, sep="\n")
    print(f"Wrote {typer.format_filename(output)}" if output else "Nothing was written.")


def _picked(force: ImportedForce, typed: list[str]) -> dict[str, Base]:
    """By name, and under no name the one for all the rest."""
    names = {entry.name.casefold(): entry.name for entry in force.entries if not force.source}
    picked: dict[str, Base] = {}
    for text in typed:
        name, _, size = (part.strip() for part in text.rpartition("="))
        if name and name.casefold() not in names:
            near = get_close_matches(name, names.values(), n=1)
            raise BadInput(
                f"--base: no model called “{name}” lacks a base"
                + "".join(f"; did you mean “{n}”?" for n in near)
            )
        picked[names.get(name.casefold(), "")] = parsed("", base_from, size)
    return picked


def _bases(
    force: ImportedForce, picked: dict[str, Base], notes: list[str], *, may_ask: bool
) -> tuple[dict[str, Base], dict[str, str]]:
    """By name, and where each is from."""
    rest, remembered = picked.pop("", None), known_bases(force.baseless)
    known = force.published_bases | remembered
    if rest and all(name in known | picked for name in force.baseless):
        notes.append("--base with no name is not used, as every model has a base.")
    if may_ask and not rest:
        for name in force.baseless:
            usual = spell_base(force.guessed_bases[name]) if name in force.guessed_bases else "30mm"
            while name not in known | picked:
                try:
                    picked[name] = base_from(typer.prompt(f"The base of {name}", default=usual))
                except ValueError as error:
                    print(error, file=sys.stderr)
    notes += remember_bases(picked)
    others = dict.fromkeys(force.baseless, rest) if rest else {}
    own = [entry.name for entry in force.entries if entry.name not in force.baseless]
    layers = (
        (own, "file"),
        (force.guessed_bases, GUESS),
        (others, "picked"),
        (known, PACKAGE),
        (remembered, "remembered"),
        (picked, "picked"),
    )
    bases = force.guessed_bases | others | known | picked
    return bases, {name: source for names, source in layers for name in names}


def _write(imported: Imported, bases: dict[str, Base], output: Path) -> None:
    if isinstance(imported, ImportedForce):
        save = export_force if output.suffix.lower() == ".csv" else save_force
        save(imported.force(bases, known_heights(imported.baseless)), output)
    elif isinstance(imported, ImportedMap):
        save_layout(imported.layout, output)
    else:
        save_collection(imported.collection, output)


def _figures(imported: Imported, bases: dict[str, Base], lacking: list[str]) -> dict[str, Any]:
    if isinstance(imported, ImportedForce):
        keys = {"name", "unit", "count", "cost", "move", "base"}
        entries = [
            e.model_dump(mode="json", include=keys | {"statline", "traits", "notes"})
            | {"weapons": [as_written(w) for w in e.weapons]}
            for e in (imported.force(bases).models if imported.entries else ())
        ]
        sizes = {"points": imported.points, "units": imported.units, "models": imported.models}
        guessed = list(dict.fromkeys(entry.name for entry in imported.entries if imported.is_guessed(entry)))
        doubts = {"without_base": lacking, "guessed_counts": guessed}
        return {
            **sizes,
            "entries": entries,
            **doubts,
            "rulebook": imported.matching and imported.matching.as_json(),
        }
    if isinstance(imported, ImportedMap):
        table = {"width": imported.layout.table.width, "depth": imported.layout.table.depth}
        things = {"walls": imported.walls, "doors": imported.doors, "windows": imported.windows}
        return {"table": table, **things, "picture": bool(imported.layout.picture)}
    entries = [{"name": piece.title, "count": count} for piece, count in imported.collection.counts().items()]
    return {"pieces": imported.pieces, "entries": entries}


def _listed(imported: Imported, bases: dict[str, Base], sources: dict[str, str]) -> list[str]:
    if isinstance(imported, ImportedCollection):
        return [f"  {count} × {piece.title}" for piece, count in imported.collection.counts().items()]
    if not (isinstance(imported, ImportedForce) and imported.entries):
        return []
    lines = []
    for entry in imported.force(bases).models:
        move = fitted(entry, imported.matching.book).move if imported.matching else entry.move
        count = f"{entry.count} (a guess)" if imported.is_guessed(entry) else entry.count
        unit, rank = f" ({entry.unit})" if entry.unit else "", ", the leader" if entry.leader else ""
        stats = f"{spell_number(entry.cost, 2)} each, Move {spell_length(move)}, {spell_base(entry.base)}"
        mark = f" ({sources[entry.name]})" if sources.get(entry.name) in (PACKAGE, GUESS) else ""
        lines.append(f"  {count} × {entry.name}{unit}{rank}: {stats}{mark}")
        lines += [f"      {', '.join(weapon.name for weapon in entry.weapons)}"] if entry.weapons else []
    return lines
