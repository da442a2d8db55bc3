"""Outlines the ground that sight is judged from: where the viewers begin, and how far they move."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.app.ui import theme
from battlemap.draw.core.colours import WHITE, faded
from battlemap.draw.core.shapes import Line, Pen, Shape, area_of
from battlemap.draw.core.text_layout import pill, pill_size
from battlemap.model.english import counted
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import Units, spell_length
from battlemap.rules.table.sight import EDGES, Looking


def lookout_shapes(
    state: State, looking: Looking, viewers: Sequence[Model], size: float, units: Units
) -> Iterator[Shape]:
    """A zone or a model is on the table already, and needs only its move drawn."""
    if not (posts := looking.posts(state, viewers)):
        return
    table = state.scene.table.region
    if looking.source in EDGES:
        strip = posts[0].region.intersection(table)
        yield area_of(strip, faded(theme.BAD, 0.1))
        words = f"Deployed within {spell_length(looking.depth, units)}"
        yield from _front(strip, table, Pen(theme.BAD, size * 0.14), words, size, 0.15)
    if looking.moved:
        reach = shapely.union_all([looking.reach(state, post) for post in posts])
        pen = Pen(theme.BAD, size * 0.14, (size * 0.7, size * 0.45))
        yield from _front(reach, table, pen, f"After moving {spell_length(looking.moved, units)}", size, 0.85)


def lookouts_in_words(looking: Looking, viewers: Sequence[Model], units: Units) -> str:
    if looking.source == "selection":
        who = viewers[0].name if len(viewers) == 1 else counted(len(viewers), "model")
    else:
        who = f"the {looking.source}" if " " in looking.source else looking.source
    limits = {"after moving": looking.moved, "as far as": looking.max_range}
    return ", ".join([who, *(f"{words} {spell_length(n, units)}" for words, n in limits.items() if n)])


def _front(
    region: BaseGeometry, table: BaseGeometry, pen: Pen, words: str, size: float, along: float
) -> Iterator[Shape]:
    """The border, but for what lies along the table's edge, with a label that share of the way along."""
    border = shapely.line_merge(region.boundary.intersection(table.buffer(-0.01)))
    lines = [line for line in shapely.get_parts(border) if line.length]
    yield from (Line(tuple((p[0], p[1]) for p in line.coords), pen) for line in lines)
    if lines:
        at = max(lines, key=lambda line: line.length).normalize().interpolate(along, normalized=True)
        half, (west, _, east, _) = pill_size(words, size * 0.8)[0] / 2, table.bounds
        yield from pill((min(max(at.x, west + half), east - half), at.y), words, size * 0.8, theme.BAD, WHITE)
