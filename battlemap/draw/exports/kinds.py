"""The kinds of file that a table can be written as, by the ending of the name."""

from collections.abc import Iterable
from pathlib import Path

from battlemap.draw.backends.export import FORMATS
from battlemap.files.errors import BadInput
from battlemap.files.storage.overwrite_guard import refuse_to_overwrite

WEB_PAGE, VTT_MAP = "web page", "Universal VTT map"
KINDS = {
    **{f".{ending}": kind for ending, kind in FORMATS.items()},
    **dict.fromkeys([".html", ".htm"], WEB_PAGE),
    **dict.fromkeys([".dd2vtt", ".uvtt", ".df2vtt"], VTT_MAP),
}


def suffixes_of(kind: str) -> list[str]:
    return [suffix for suffix, each in KINDS.items() if each == kind]


def kind_of(path: Path, inputs: Iterable[Path | None] = ()) -> str:
    """Ask before slow work, so that a name that will not do is refused at once."""
    if (kind := KINDS.get(path.suffix.lower())) is None:
        raise BadInput(
            "a picture's name ends in .png, .svg or .pdf, a web page's in .html, and a VTT map's in .dd2vtt",
            path,
        )
    refuse_to_overwrite(path, inputs, kind)
    return kind
