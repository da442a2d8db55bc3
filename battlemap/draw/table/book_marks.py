"""What a free table's books show on its models: who has been activated, and conditions and counters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from battlemap.draw.core.colours import INK, WHITE, faded
from battlemap.draw.core.shapes import Box, Disc, Line, Pen, Shape, base_shape
from battlemap.draw.core.text_layout import shortened
from battlemap.draw.models.styles import style_in
from battlemap.draw.table.game_marks import condition_labels, label_shapes
from battlemap.geometry.plane import Point, shifted
from battlemap.model.game.state import State
from battlemap.model.game.things import ACTIVATED, Model
from battlemap.model.lengths import LONGEST
from battlemap.model.table import Table

LONGEST_LABEL = 22
"""In ems."""
FAR = 2 * LONGEST


def tick(at: Point, radius: float) -> list[Shape]:
    stroke = tuple(shifted(at, (x * radius, y * radius)) for x, y in ((-0.5, 0), (-0.12, -0.4), (0.52, 0.42)))
    return [Disc(at, radius, INK, Pen(WHITE, radius * 0.15)), Line(stroke, Pen(WHITE, radius * 0.3))]


def tally_words(state: State) -> dict[str, list[str]]:
    """By model. What the whole of a unit has is said once, on its first model."""
    units: dict[object, list[Model]] = defaultdict(list)
    for model in state.models:
        units[(model.side, model.unit) if model.unit else model.id].append(model)
    words = {}
    for first, *others in units.values():
        shared = [each for each in first.tallies if others and all(each in m.tallies for m in others)]
        for model in (first, *others):
            own = [str(each) for each in model.tallies if each not in shared]
            own += [f"unit: {', '.join(map(str, shared))}"] * bool(shared and model is first)
            if own:
                words[model.id] = [shortened(", ".join(own), 1, LONGEST_LABEL)]
    return words


def _beyond(table: Table) -> list[Box]:
    """What lies past each edge, where a picture of the table ends."""
    east, north = table.size
    return [(-FAR, -FAR, 0, FAR), (east, -FAR, FAR, FAR), (0, -FAR, east, 0), (0, north, east, FAR)]


def book_marks(state: State, size: float, taken: Iterable[Box] = ()) -> Iterator[Shape]:
    figures = [style_in(state).as_shown(state, m).figure for m in state.models if ACTIVATED in m.marks]
    yield from (base_shape(figure, faded("#8b9098", 0.38)) for figure in figures)
    for figure in figures:
        out = max(min(figure.base.length, figure.base.width) * 0.28, size * 0.45)
        yield from tick(shifted(figure.at, (out, out)), size * 0.38)
    if any(model.tallies for model in state.models):
        edges = [*_beyond(state.scene.table), *taken]
        yield from label_shapes(
            condition_labels(state, tally_words(state), size, edges, even_on_counters=True)
        )
