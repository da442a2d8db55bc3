"""`battlemap import`: reads a roster, a spreadsheet or a map made elsewhere."""

from pathlib import Path
from typing import Annotated

from battlemap.cli.arguments.values import argument, one_of, parsed, switch, takes, writes


def import_file(
    file: Annotated[
        Path,
        argument("FILE", "A roster, a list as text, a spreadsheet, a Universal VTT map, or a force of ours."),
    ],
    output: Annotated[Path | None, writes("OUT", "A .yaml to write, or for a force a .csv.")] = None,
    base: Annotated[
        list[str] | None,
        takes(
            "[NAME=]BASE",
            "A model's base, remembered by its name. With no name, for all the rest, this once.",
        ),
    ] = None,
    rulebook: Annotated[
        str | None, takes("RULEBOOK", "A file or an id: a force's stats are matched to that rulebook's.")
    ] = None,
    square: Annotated[str | None, takes("LENGTH", "What a square of a map becomes: 1in by default.")] = None,
    open_portals: Annotated[
        str | None, takes("doors|windows", "What a map's portals are, where they are not closed.")
    ] = None,
    listing: Annotated[str | None, takes("force|collection", "What a spreadsheet lists.", "--as")] = None,
    sheet: Annotated[str, takes("NAME", "Which sheet of a workbook.")] = "",
    encoding: Annotated[str, takes("NAME", "Of a text file, such as cp1251.")] = "",
    as_json: Annotated[bool, switch("--json", "Print JSON.")] = False,
) -> None:
    """Read an army list, a terrain list or a map from another program. Without -o, only say what it holds."""
    from battlemap.cli.importing.report import finish_import
    from battlemap.files.errors import BadInput
    from battlemap.files.formats.rulebooks import load_rulebook, rulebook_path
    from battlemap.files.importing.any_format import LISTINGS, ImportOptions, read_foreign
    from battlemap.files.importing.import_result import ImportedForce
    from battlemap.files.importing.known_bases import bases_file
    from battlemap.files.importing.vtt.to_layout import OPENINGS
    from battlemap.files.storage.overwrite_guard import refuse_to_overwrite
    from battlemap.model.lengths import parse_length

    if output:
        refuse_to_overwrite(output, [file, bases_file(), *([rulebook_path(rulebook)] if rulebook else [])])
    book = None if rulebook is None else load_rulebook(rulebook)
    inches = None if square is None else parsed("--square", parse_length, square)
    listed = one_of("--as", listing, LISTINGS) if listing else None
    opening = one_of("--open-portals", open_portals, OPENINGS) if open_portals else None
    imported = read_foreign(file, ImportOptions(inches, listed, sheet, encoding, opening))
    if book:
        if not isinstance(imported, ImportedForce):
            raise BadInput("--rulebook goes with a force", file)
        imported = imported.matched_to(book)
    finish_import(imported, file, output, base or [], as_json=as_json)
