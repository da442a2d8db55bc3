"""Reads the size of a base as people and catalogues write it."""

import re

from battlemap.files.importing.wording import plain_digits
from battlemap.geometry.bases import Base
from battlemap.geometry.plane import MM
from battlemap.model.lengths import parse_base

_SMALLEST_IN_MM = 13
"""A base given as a bare number is in millimetres from this up, and in inches below it."""
_WORDS = re.compile(r"(?<![^\W\d])(?!inch|milli|centi|f[eo]+t|[mc]m|inx)[^\W\d]{3,}|\bsq\b|[ø⌀():]")
"""Those that are no part of a size, such as “round” or “flying base”."""
_OVALS = {(35, 60), (42, 75), (52, 90), (70, 105), (92, 120), (95, 150), (105, 170), (109, 170)}
"""The sizes, in millimetres, in which oval bases are sold."""


def base_from(typed: str, unit: str = "") -> Base:
    """As `parse_base`, and also `32`, `28,5`, `25 square`, `50 x 25 mm rectangle` and `60mm flying base`."""
    text = plain_digits(typed[:60]).lower().replace(",", ".")
    size = _WORDS.sub(" ", text).strip(" -")
    if re.fullmatch(r"[\d.]+(\s*[x×*]\s*[\d.]+)?", size):
        is_mm = any(int(whole) >= _SMALLEST_IN_MM for whole in re.findall(r"(?<![\d.])\d+", size))
        size += unit or ("mm" if is_mm else "")
    if len(re.findall(r"[\d.]+(?: \d/\d|/\d+)?", size)) > 1 + len(re.findall("[x×*'′]", size)) or not size:
        raise ValueError(f"“{typed[:60]}” is not a base: write 30mm, 75x42mm for an oval, or rect:3x1")
    return parse_base(f"rect:{size}" if re.search("rect|sq", text) else size)


def roster_base(stated: str) -> Base:
    """By two sizes, a catalogue means a rectangle's front and side, unless they are a usual oval's."""
    if not re.search(r"\d\d|\d ?(\"|″|”|in|cm)", stated):
        raise ValueError("a class of size, such as 2 or Large, is not a size")
    base = base_from(stated)
    short, long = sorted((base.length, base.width))
    if re.search("oval|round", stated, re.I) or (int(short / MM + 0.01), int(long / MM + 0.01)) in _OVALS:
        return Base(base.shape, long, short)
    return Base("rect", base.width, base.length) if re.search(r"[\dm\"″”]\s*[x×*]", stated, re.I) else base
