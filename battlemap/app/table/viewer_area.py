"""Outlines the ground that sight is judged from: where the viewers begin, and how far they move."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.app.ui import theme
from battlemap.draw.core.colours import WHITE, faded
from battlemap.draw.core.label_placement import LabelPlacer, boxes_at
from battlemap.draw.core.shapes import Line, Pen, Shape, area_of
from battlemap.draw.core.text_layout import pill, pill_size
from battlemap.draw.table.rulers import lettering_size
from battlemap.draw.table.zones import SYMBOL
from battlemap.model.english import counted
from battlemap.model.game.scene import Scene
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
    if looking.source in EDGES:
        strip = posts[0].region.intersection(state.scene.table.region)
        yield area_of(strip, faded(theme.BAD, 0.1))
        words = f"Deployed within {spell_length(looking.depth, units)}"
        yield from _front(strip, state.scene, Pen(theme.BAD, size * 0.14), words, size, 0.15)
    if looking.moved:
        reach = shapely.union_all([looking.reach(state, post) for post in posts])
        pen = Pen(theme.BAD, size * 0.14, (size * 0.7, size * 0.45))
        yield from _front(
            reach, state.scene, pen, f"After moving {spell_length(looking.moved, units)}", size, 0.85
        )


def lookouts_in_words(looking: Looking, viewers: Sequence[Model], units: Units) -> str:
    if looking.source == "selection":
        who = viewers[0].name if len(viewers) == 1 else counted(len(viewers), "model")
    else:
        who = f"the {looking.source}" if " " in looking.source else looking.source
    limits = {"after moving": looking.moved, "as far as": looking.max_range}
    return ", ".join([who, *(f"{words} {spell_length(n, units)}" for words, n in limits.items() if n)])


def _front(
    region: BaseGeometry, scene: Scene, pen: Pen, words: str, size: float, along: float
) -> Iterator[Shape]:
    """The border, but for what lies along the table's edge, labelled near that share of the way along."""
    table = scene.table.region
    border = shapely.line_merge(region.boundary.intersection(table.buffer(-0.01)))
    lines = [line for line in shapely.get_parts(border) if line.length]
    yield from (Line(tuple((p[0], p[1]) for p in line.coords), pen) for line in lines)
    if lines:
        longest = max(lines, key=lambda line: line.length).normalize()
        width, height = pill_size(words, size * 0.8)
        shares = sorted((n / 20 for n in range(1, 20)), key=lambda share: abs(share - along))
        spots = shapely.get_coordinates(shapely.line_interpolate_point(longest, shares, normalized=True))
        spots[:, 0] = spots[:, 0].clip(width / 2, scene.table.width - width / 2)
        placer, symbol = LabelPlacer(table.bounds), SYMBOL * lettering_size(scene.table)
        for marker in scene.map.markers:
            placer.claim(shapely.Point(marker.at).buffer(0.7 * symbol))
        x, y = spots[placer.label_costs(boxes_at(spots, width, height)).argmin()].tolist()
        yield from pill((x, y), words, size * 0.8, theme.BAD, WHITE)
