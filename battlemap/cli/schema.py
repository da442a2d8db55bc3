"""`battlemap schema`: JSON Schemas, with which an editor completes and checks our files."""

from pathlib import Path
from typing import Annotated

import typer

from battlemap.cli.arguments.values import argument, one_of, writes
from battlemap.files.errors import BadInput


def schema(
    kind: Annotated[
        str | None, argument("FORMAT", "Such as layout, force or scenario; by default all.")
    ] = None,
    output: Annotated[Path | None, writes("FOLDER", "Write a file for each format.")] = None,
) -> None:
    """Print or write the JSON Schema of a format, so that an editor can complete its files."""
    from battlemap.files.formats.schemas import SHAPES, schema_of
    from battlemap.files.storage.writing import make_folder, write_file

    kinds = [one_of("FORMAT", kind, SHAPES)] if kind else list(SHAPES)
    if output:
        make_folder(output)
        for each in kinds:
            write_file(output / f"{each}.schema.json", schema_of(each), "schema")
        print(f"Wrote {len(kinds)} of {len(SHAPES)} schemas to {typer.format_filename(output)}")
    elif kind:
        print(schema_of(kinds[0]), end="")
    else:
        raise BadInput(f"name a format ({', '.join(SHAPES)}), or give -o FOLDER for them all")
