"""Tells a file that is to be imported from one of ours."""

import re
from contextlib import suppress
from pathlib import Path

SHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")
FORCES = (".ros", ".rosz", ".json", *SHEETS)
MAPS = (".dd2vtt", ".uvtt", ".df2vtt")
SUFFIXES = (*FORCES, *MAPS)

OURS = re.compile(r"""(?im)^[{ ]*["']?format["']?\s*:\s*["']?battlemap-""")


def is_foreign(path: Path) -> bool:
    """By its name and a glance at its start."""
    start = b""
    with suppress(OSError, ValueError):  # Reading it says what is wrong.
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(4096)
    is_ours = OURS.search(start.decode(errors="ignore").replace("\0", "").lstrip("\ufeff"))
    return not is_ours and path.suffix.lower() in (*SUFFIXES, ".xls", ".ods", ".xml", ".zip")
