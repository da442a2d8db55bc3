"""Players' own pictures of their models: made small, and stored once however many models share one."""

import re
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath
from typing import Any

from battlemap.files.errors import BadInput
from battlemap.files.formats.photos import jpeg_within, read_photo
from battlemap.files.storage.writing import numbered
from battlemap.files.storage.yaml_text import nesting
from battlemap.model.forces.portraits import LARGEST_PORTRAIT, WIDEST_PORTRAIT, Portrait

LONGEST = 5
"""Times its own width. The ends of a longer picture are cut off."""
_BEHIND = "#e8e4da"
_IN_A_SAVE = re.compile(r'("picture": \{"name": "(?:[^"\\]|\\.)*", "jpeg": ")([A-Za-z0-9+/=]+)"')
_REPEAT = "as picture "


def portrait_from(path: Path) -> Portrait:
    name = "".join(filter(str.isprintable, path.name[-100:])).strip() or "picture"
    return Portrait(name=name, jpeg=small_jpeg(path, WIDEST_PORTRAIT, LARGEST_PORTRAIT, _BEHIND, LONGEST))


def small_jpeg(path: Path, widest: int, largest: int, behind: str, longest: int = 50) -> str:
    """In base64, the right way up, and with nothing else that the camera noted, such as where it was."""
    from PIL import Image, ImageOps

    image = read_photo(path, 2 * widest, behind)
    width, height = (min(side, longest * min(image.size)) for side in image.size)
    shrink = min(1, widest / max(width, height))
    flat = ImageOps.fit(image, (round(width * shrink), round(height * shrink)), Image.Resampling.LANCZOS)
    return jpeg_within(flat, largest, (85, 70, 55))


def inside(folder: Path, name: str, whose: str) -> Path:
    """Only within the folder, or a stranger's file could carry any picture of yours off in a save."""
    relative = PureWindowsPath(name)
    if relative.anchor or ".." in relative.parts:
        raise BadInput(f"is outside {whose} folder", Path(name))
    return folder.joinpath(*relative.parts)


def found(name: str, folder: Path) -> Portrait:
    try:
        return portrait_from(inside(folder, name, "the force’s")).but(name=name)
    except BadInput as error:
        is_missing = error.cause == "there is no such file"
        return Portrait(name=name, unread="" if is_missing else error.cause[:120])


def names_for(portraits: Iterable[Portrait]) -> dict[str, str]:
    """For each different JPEG, a name of its own: two phones may each have an IMG_0001."""
    portraits = list(portraits)
    names: dict[str, str] = {}
    missing = {portrait.name for portrait in portraits if not portrait.jpeg}
    for portrait in portraits:
        if portrait.jpeg and portrait.jpeg not in names:
            free = (name for name in numbered(portrait.name, "{:.110} ({})") if name not in missing)
            names[portrait.jpeg] = next(name for name in free if name not in names.values())
    return names


def spell_once(save: str) -> str:
    """In the text of a save, each picture after its first showing is only a number."""
    numbers: dict[str, int] = {}

    def shorten(match: re.Match[str]) -> str:
        if match[2] in numbers:
            return f'{match[1]}{_REPEAT}{numbers[match[2]]}"'
        numbers[match[2]] = len(numbers) + 1
        return f'{match[1]}{match[2]}", "number": {len(numbers)}'

    return _IN_A_SAVE.sub(shorten, save)


def spell_out(data: Any, save: str) -> None:
    """Undoes `spell_once`, in the plain data of that text."""
    if '"jpeg"' not in save:
        return
    holders = (each for level in nesting(data) for each in level if isinstance(each, dict))
    pictures = [picture for each in holders if isinstance(picture := each.get("picture"), dict)]
    firsts = {f"{_REPEAT}{each.pop('number')}": each.get("jpeg") for each in pictures if "number" in each}
    for picture in pictures:
        if isinstance(jpeg := picture.get("jpeg"), str) and jpeg.startswith(_REPEAT):
            picture["jpeg"] = firsts.get(jpeg, "")
