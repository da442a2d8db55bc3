"""Lengths, places and bases as people write them, and as we write them back."""

import re
import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, PlainValidator, WithJsonSchema
from shapely import Polygon, is_valid_reason

from battlemap.geometry.bases import Base
from battlemap.geometry.plane import MM, Point

Units = Literal["in", "cm"]
UNITS: tuple[Units, ...] = ("in", "cm")

LONGEST = 1000
"""No length or coordinate is larger, in inches."""
MOST_VERTICES = 2000
SMALLEST_BASE, LARGEST_BASE = 0.1, 24

_INCHES_IN = {"": 1.0, "mm": MM, "cm": 10 * MM, "m": 1000 * MM}
_INCHES_IN |= {
    f"{part}{metre}": _INCHES_IN[f"{part[:1]}m"]
    for part in ("milli", "centi", "")
    for metre in ("metre", "metres", "meter", "meters")
}
_INCHES_IN |= dict.fromkeys(['"', "in", "in.", "ins", "inch", "inches"], 1.0)
_INCHES_IN |= dict.fromkeys(["'", "ft", "ft.", "foot", "feet"], 12.0)
_MARKS = str.maketrans("”“′’‘−\u2044", "\"\"'''-/")
_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?"
_LONGEST_TYPED = 60
_IN_INCHES = re.compile(r"(?<![\w.])(?<!× )(\d{1,4}(?:\.\d+)?)″(?: × (\d{1,4}(?:\.\d+)?)″)?")


def _tidied(typed: str) -> str:
    """In plain lower-case letters, with straight quotes, and with 1½ as 1 1/2."""
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", typed)
    return unicodedata.normalize("NFKC", spaced).strip().lower().translate(_MARKS).replace("''", '"')


def _split(typed: str) -> tuple[float, str]:
    text = _tidied(typed)
    if len(text) <= _LONGEST_TYPED:
        if re.search(r"\d,\d", text):
            raise ValueError(f"“{text}” has a comma: write decimals with a point, as in 2.5")
        if found := re.fullmatch(r"(\d+) ?(?:'|ft) ?(\d+(?:\.\d+)?) ?(?:\"|in)?", text):
            return 12 * int(found[1]) + float(found[2]), "in"
        found = re.fullmatch(r"(?:(\d+) +)?([1-9]\d?)/([1-9]\d?)\s*(\D*)", text)
        # 11/2 is more likely to be a slip for 1 1/2 than a way to write 5.5.
        if found and found[4] in _INCHES_IN and int(found[2]) < int(found[3]):
            return int(found[1] or 0) + int(found[2]) / int(found[3]), found[4]
        found = re.fullmatch(rf"({_NUMBER})\s*(\D*)", text)
        if found and found[2] in _INCHES_IN:
            return float(found[1]), found[2]
    raise ValueError(
        f'“{text[:_LONGEST_TYPED]}” is not a length: write inches (6 or 6") or give a unit (30mm, 10cm, 4ft)'
    )


def parse_length(typed: str, units: Units = "in") -> float:
    """Inches. A bare number is in `units`."""
    number, unit = _split(typed)
    inches = number * _INCHES_IN[unit or units]
    if abs(inches) > LONGEST:
        raise ValueError(f"“{typed.strip()}” is past the limit of {LONGEST} inches")
    return inches


def parse_size(typed: str, units: Units = "in") -> tuple[float, float]:
    """Two lengths with an x between, such as `4x6ft`. A unit on the second serves the first too."""
    halves = re.split(r"[x×*]", _tidied(typed))
    if len(halves) != 2:
        raise ValueError(f"“{typed}” is not a size: write two lengths, as in 60x44 or 6x4ft")
    first, second = halves
    shared_unit = "" if _split(first)[1] else _split(second)[1]
    return parse_length(first + shared_unit, units), parse_length(second, units)


def parse_point(typed: str, units: Units = "in") -> Point:
    halves = typed.strip("[]() ").split(",")
    if len(halves) != 2:
        raise ValueError(f"“{typed}” is not a place: write east and north, as in 12,30.5")
    return parse_length(halves[0], units), parse_length(halves[1], units)


def parse_base(typed: str) -> Base:
    """`30mm` is round, `75x42mm` oval and `rect:3x1` rectangular."""
    is_rect = bool(re.search("rect|square", _tidied(typed)))
    size = re.sub(r"(rect(angle|angular)?|square|oval|round|base|ø)\s?:?", "", _tidied(typed))
    try:
        length, width = parse_size(size) if re.search(r"[x×*]", size) else (parse_length(size),) * 2
    except ValueError:
        raise ValueError(f"“{typed}” is not a base: write 30mm, 75x42mm for an oval, or rect:3x1") from None
    if not SMALLEST_BASE <= min(length, width) <= max(length, width) <= LARGEST_BASE:
        raise ValueError(
            f"“{typed}” is {max(length, width):g} inches, and a base is {SMALLEST_BASE} to {LARGEST_BASE}: "
            "for millimetres write mm, as in 30mm"
        )
    return Base("rect" if is_rect else "round" if length == width else "oval", length, width)


def spell_base(base: Base) -> str:
    """The base as `parse_base` reads it."""
    sizes = [base.length] if base.is_round else [base.length, base.width]
    if all(abs(size * 20 - round(size * 20)) < 1e-9 for size in sizes):
        size = "x".join(f"{size:.12g}" for size in sizes) + ("" if base.shape == "rect" else "in")
    else:
        size = "x".join(f"{size / MM:.12g}" for size in sizes) + "mm"
    return f"rect:{size}" if base.shape == "rect" else size


def spell_number(number: float, places: int = 1) -> str:
    """Rounded, with no trailing zeros."""
    return f"{round(number, places) + 0.0:.10g}"


def spell_length(inches: float, units: Units = "in", places: int = 1) -> str:
    """For people to read: 6.2″ or 15.7 cm."""
    if units == "cm":
        return f"{spell_number(inches * 2.54, places)} cm"
    return f"{spell_number(inches, places)}″"


def in_units(wording: str, units: Units) -> str:
    """Wording that was written in inches, for a reader who uses `units`. A roll, such as 2d6″, stays."""
    if units == "in":
        return wording
    return _IN_INCHES.sub(
        lambda found: " × ".join(spell_length(float(n), units) for n in found.groups() if n), wording
    )


def _length(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a length, such as 6 or 30mm")
    return parse_length(value) if isinstance(value, str) else value


def _place(value: Any) -> Any:
    if isinstance(value, str):
        return parse_point(value)
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("should be a place, written [east, north] with decimal points, as in [12, 30.5]")
    return value


def _angle(value: Any) -> Any:
    return (
        re.sub(r"(°|º|deg(rees)?)$", "", value.strip().lower()).strip() if isinstance(value, str) else value
    )


def _simple(points: tuple[Point, ...]) -> tuple[Point, ...]:
    if len(points) > 1 and points[0] == points[-1]:
        points = points[:-1]
    if len(set(points)) < 3:
        raise ValueError("an outline needs three different corners or more")
    polygon = Polygon(points)
    if polygon.convex_hull.area < 1e-6:
        raise ValueError("the outline has no area: its corners are in one line")
    if not polygon.is_valid:
        near = re.findall(r"-?[\d.]+(?:e-?\d+)?", is_valid_reason(polygon).partition("[")[2])
        raise ValueError(
            f"the outline crosses itself at ({', '.join(spell_number(float(n), 2) for n in near)})"
        )
    return points


def _base(value: Any) -> Base:
    return value if isinstance(value, Base) else parse_base(str(value))


Length = Annotated[float, Field(ge=-LONGEST, le=LONGEST), BeforeValidator(_length)]
Extent = Annotated[float, Field(gt=0, le=LONGEST), BeforeValidator(_length)]
Height = Annotated[float, Field(ge=0, le=LONGEST), BeforeValidator(_length)]
Angle = Annotated[float, Field(ge=-3600, le=3600), BeforeValidator(_angle)]
Place = Annotated[tuple[Length, Length], BeforeValidator(_place)]
Outline = Annotated[tuple[Place, ...], Field(max_length=MOST_VERTICES), AfterValidator(_simple)]
BaseSize = Annotated[
    Base, PlainValidator(_base), PlainSerializer(spell_base), WithJsonSchema({"type": "string"})
]

TROOPER_BASE = Base.round_mm(30)
TROOPER_HEIGHT = 1.25
