"""The four shapes of zone that are rectangles, and stretches of edge, as their sides' places and back."""

from battlemap.app.designer.map.numbers import Numbers, are_alike, axis_of
from battlemap.geometry.plane import Point
from battlemap.model.scenarios.options import CORNERS
from battlemap.model.table import EDGES, Edge, Table

Rect = tuple[float, float, float, float]
"""West, south, east and north."""
SIDE_OF: dict[Edge, int] = {"west": 0, "south": 1, "east": 2, "north": 3}


def rect_between(one: Point, other: Point) -> Rect:
    (west, east), (south, north) = (sorted(pair) for pair in zip(one, other, strict=True))
    return west, south, east, north


def size_of(rect: Rect) -> Point:
    return rect[2] - rect[0], rect[3] - rect[1]


def middle_of(rect: Rect) -> Point:
    return (rect[0] + rect[2]) / 2, (rect[1] + rect[3]) / 2


def gap_to(edge: Edge, rect: Rect, table: Table) -> float:
    side = SIDE_OF[edge]
    return rect[side] if side < 2 else table.size[side - 2] - rect[side]


def ends_of(numbers: Numbers, table: Table) -> tuple[float, float]:
    """Of a strip or a stretch, from the west or the south."""
    whole = table.size[axis_of(numbers["edge"])]
    margin = (whole - numbers["length"]) / 2 if "length" in numbers else numbers.get("margin", 0.0)
    start, end = numbers.get("span", (max(0.0, margin), whole - max(0.0, margin)))
    return start, end


def stretch(edge: Edge, start: float, end: float, table: Table, like: Numbers) -> Numbers:
    """By the key that `like` has, where that will do."""
    whole = table.size[axis_of(edge)]
    if not are_alike(start, whole - end) or (start > 1e-6 and "span" in like):
        return {"edge": edge, "span": (start, end)}
    if start < 1e-6:
        return {"edge": edge}
    return {"edge": edge, "length": end - start} if "length" in like else {"edge": edge, "margin": start}


def rect_of(numbers: Numbers, table: Table) -> Rect | None:
    width, depth = table.size
    match numbers.get("shape"):
        case "box":
            (x, y), (wide, deep) = numbers["at"], numbers["size"]
            return x - wide / 2, y - deep / 2, x + wide / 2, y + deep / 2
        case "inset":
            margin = numbers["margin"]
            return rect_between((margin, margin), (width - margin, depth - margin))
        case "corner":
            return rect_between(*(inward(numbers["corner"], at, table) for at in ((0, 0), numbers["size"])))
        case "strip":
            axis, gap = axis_of(numbers["edge"]), numbers.get("gap", 0.0)
            across = table.size[1 - axis]
            reach = max(across - numbers.get("apart", 0), across / 4) / 2
            levels = gap, gap + numbers["depth"] if "depth" in numbers else reach
            if numbers["edge"] in ("east", "north"):
                levels = across - levels[0], across - levels[1]
            pairs = zip(ends_of(numbers, table), levels, strict=True)
            return rect_between(*((level, end) if axis else (end, level) for end, level in pairs))
    return None


def inward(corner: str, by: Point, table: Table) -> Point:
    """The place that far in from a corner, or how far in from it a place is."""
    return (
        by[0] if "west" in corner else table.width - by[0],
        by[1] if "south" in corner else table.depth - by[1],
    )


def strip(edge: Edge, rect: Rect, table: Table, like: Numbers) -> Numbers:
    axis, gap = axis_of(edge), gap_to(edge, rect, table)
    depth, across = size_of(rect)[1 - axis], table.size[1 - axis]
    apart = across - 2 * (gap + depth)
    deep = {"apart": apart} if "apart" in like and 1e-6 < apart <= across * 0.75 else {"depth": depth}
    along = stretch(edge, rect[axis], rect[axis + 2], table, like)
    return {"shape": "strip", **along, **deep, **({"gap": gap} if gap > 1e-6 else {})}


def rectangle(rect: Rect, table: Table, like: Numbers) -> Numbers:
    """In the shape of `like` if that can say it, or else in the one that says it most simply."""
    gaps = {edge: gap_to(edge, rect, table) for edge in EDGES}
    touched = [edge for edge in EDGES if abs(gaps[edge]) < 1e-6]
    corners = [corner for corner in CORNERS if set(corner.split("-")) <= set(touched)]
    shape = like.get("shape")
    if shape == "strip":
        return strip(like["edge"], rect, table, like)
    if shape == "corner" and like["corner"] in corners:
        return {**like, "size": size_of(rect)}
    if shape != "box":
        if len(corners) == 1:
            return {"shape": "corner", "corner": corners[0], "size": size_of(rect)}
        if touched:  # Its edge has the others that it touches at its ends.
            edge = min(touched, key=lambda edge: sum(axis_of(edge) == axis_of(each) for each in touched))
            return strip(edge, rect, table, {})
        if all(are_alike(gap, gaps["west"]) and gap > 0 for gap in gaps.values()):
            return {"shape": "inset", "margin": gaps["west"]}
    return {"shape": "box", "at": middle_of(rect), "size": size_of(rect)}
