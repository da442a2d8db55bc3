"""Writes pictures to a file, in the format that its name asks for."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from battlemap.draw.backends.pdf import pdf_of
from battlemap.draw.backends.png import PIXELS_PER_INCH, png_of
from battlemap.draw.backends.svg import svg_of
from battlemap.draw.core.shapes import Picture
from battlemap.draw.core.text_layout import missing_letters, texts_in
from battlemap.files.errors import BadInput
from battlemap.files.storage.overwrite_guard import refuse_to_overwrite
from battlemap.files.storage.writing import write_file

FORMATS = {"png": "PNG picture", "svg": "SVG drawing", "pdf": "PDF"}

_MOST_LETTERS_NAMED = 12


def format_of(path: Path, inputs: Iterable[Path | None] = ()) -> str:
    """`png`, `svg` or `pdf`. Ask before slow work, so that a name that will not do is refused at once."""
    ending = path.suffix.lower().removeprefix(".")
    if ending not in FORMATS:
        raise BadInput("a picture's name ends in .png, .svg or .pdf", path)
    refuse_to_overwrite(path, inputs, FORMATS[ending])
    return ending


def export(
    pages: Sequence[Picture],
    path: Path | str,
    *,
    pixels_per_inch: float = PIXELS_PER_INCH,
    progress: Callable[[float], None] | None = None,
) -> list[str]:
    """Writes the file, and returns what the user should be warned of. `pixels_per_inch` is for a PNG."""
    path = Path(path)
    ending = format_of(path)
    if not pages:
        raise BadInput("there is nothing to draw", path)
    if ending == "pdf":
        write_file(path, pdf_of(pages, progress), FORMATS[ending])
    elif len(pages) > 1:
        raise BadInput(f"only a .pdf can hold {len(pages)} pages", path)
    elif ending == "png":
        write_file(path, png_of(pages[0], pixels_per_inch), FORMATS[ending])
    else:
        # An SVG keeps its text, and the viewer finds a font for any letter.
        write_file(path, svg_of(pages[0]), FORMATS[ending])
        return []
    return letter_warnings(pages)


def letter_warnings(pages: Sequence[Picture]) -> list[str]:
    missing = missing_letters(" ".join(text.text for page in pages for text in texts_in(page.shapes)))
    if not missing:
        return []
    named = " ".join(missing[:_MOST_LETTERS_NAMED]) + (" …" if missing[_MOST_LETTERS_NAMED:] else "")
    return [f"No font here has {named}, so a question mark stands for each. An .svg keeps them."]
