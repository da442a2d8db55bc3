"""What the table shows of the selection: a halo round each thing, and the floors open to a model."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from battlemap.app.table.inspector import floors_of
from battlemap.app.tools.picking import hovered_model
from battlemap.app.tools.rings_templates_markers import caught
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.model_sprites import number_sprite
from battlemap.app.ui.widgets import Style, button, button_width
from battlemap.draw.core.base_labels import box_round, clear_place
from battlemap.draw.core.colours import GOLD, INK, WHITE
from battlemap.draw.core.shapes import Line, Pen, Shape, area_of, base_shape, rectangle
from battlemap.draw.models.styles import style_in
from battlemap.draw.models.troopers import Trooper
from battlemap.draw.table.game_marks import token_boxes
from battlemap.draw.table.jottings import note_box
from battlemap.draw.table.things import as_shown, thing_shapes
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Note, Ring, Sketch, Tape, Template, Thing
from battlemap.rules.table.free_space import is_in_zone

GLOW = "#7ab4f2"


def _selected(view: TableView, state: State) -> list[Thing]:
    return [as_shown(state, thing) for thing in view.selection.things_in(state)]


def glows(view: TableView, state: State) -> Iterator[Shape]:
    """To go under the selected measuring aids, notes and lines."""
    size = view.board.size
    glow = Pen(GLOW, size * 0.5)
    for thing in _selected(view, state):
        if isinstance(thing, Template):
            yield area_of(thing.region.simplify(0.01), None, glow)
        elif isinstance(thing, Note):
            yield rectangle(note_box(thing, state.scene.table, size), None, glow)
        elif isinstance(thing, Sketch):
            yield Line(thing.path, Pen(GLOW, size * 0.8))
        elif isinstance(thing, Ring | Tape):
            shapes = thing_shapes(state, thing, size, view.units)
            yield from (Line(shape.points, glow) for shape in shapes if isinstance(shape, Line))


def halos(view: TableView, state: State) -> Iterator[Shape]:
    """To go over the selected models and markers. It is gold for a base out of its zone."""
    size = view.board.size
    for thing in _selected(view, state):
        if isinstance(thing, Model | Marker):
            is_stray = (
                view.is_deploying and isinstance(thing, Model) and is_in_zone(state.scene, thing) is False
            )
            yield base_shape(thing.figure, None, Pen(INK, size * 0.3), grow=size * 0.28)
            yield base_shape(
                thing.figure, None, Pen(GOLD if is_stray else WHITE, size * 0.18), grow=size * 0.28
            )
        elif isinstance(thing, Template):
            yield from caught(state, thing, size)


def paint_numbers(view: TableView, state: State) -> None:
    """Those of the unit under the pointer, if it is too small to wear them all the time."""
    hovered, lens = hovered_model(view), view.board.lens
    if not (hovered and hovered.unit):
        return
    for model in (m for m in state.models if (m.side, m.unit) == (hovered.side, hovered.unit)):
        trooper = style_in(state).appearance(state, model)
        if isinstance(trooper, Trooper) and not trooper.shows_number(lens.scale):
            sprite = number_sprite(trooper, round(model.facing), lens.scale)
            view.board.blit((sprite, sprite.get_rect(center=lens.pixel(model.at)).topleft))


def offer_floors(view: TableView, model: Model, stand_on: Callable[[float], None]) -> None:
    """A button for each level at its place, stacked beside the base as the floors are."""
    floors, canvas, camera = floors_of(view, model), view.window.canvas, view.board.camera
    x, y = camera.lens().pixel(model.at)
    if len(floors) < 2 or not camera.rect.collidepoint(x, y):
        return
    width = max(button_width(canvas, name) for name in floors.values())
    plate = FRect(0, 0, width + 6, 26 * len(floors) + 4)
    size, room = view.board.size, ((plate.width + 8) / camera.zoom, (plate.height + 8) / camera.zoom)
    taken = [*token_boxes(view.state, size), *view.label_boxes()]
    own = box_round(model.figure, size * 1.6)  # With its handle, whichever way it faces.
    plate.center = camera.lens().pixel(clear_place(model.at, room, camera.view, taken, [own]))
    canvas.box(plate, theme.PANEL, 8)
    for index, (level, name) in enumerate(reversed(floors.items())):
        rect = FRect(plate.x + 3, plate.y + 3 + 26 * index, width, 24)
        style: Style = "primary" if level == model.level else "plain"
        button(canvas, rect, name, partial(stand_on, level), style, "PgUp, PgDn")
