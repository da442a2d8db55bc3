"""The map on the board, with the selection's handles and distances over it."""

import math
from collections.abc import Iterator

from battlemap.app.board.corner_handles import handle_mark
from battlemap.app.designer.map.editing import MapEditing
from battlemap.app.designer.map.handles import anchors_of, handles_of
from battlemap.app.designer.map.measurements import measurements_of
from battlemap.app.designer.map.shown_map import ShownMap, Thing
from battlemap.app.ui import theme
from battlemap.draw.core.arrows import dimension_arrow
from battlemap.draw.core.colours import INK, WHITE, faded
from battlemap.draw.core.shapes import Disc, Line, Pen, Shape, area_of, lines_of
from battlemap.draw.maps.overlay import overlay
from battlemap.draw.maps.whole_table import backdrop
from battlemap.draw.table.rulers import grid, lettering_size
from battlemap.draw.table.terrain import ground, terrain_shapes
from battlemap.draw.table.zones import SYMBOL, zone_shapes
from battlemap.geometry.plane import Point, between
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.lengths import spell_length


def paint_map(editing: MapEditing) -> None:
    """With nothing selected, it has the distances that its printed page has."""
    board, shown, units = editing.board, editing.shown, editing.units
    table = shown.table
    if shown.scenario.hexes:
        scene = Scene(layout=Layout(table=table), scenario=shown.sound, options=shown.options)
        board.paint_backdrop(shown.sound, units, lambda: backdrop(scene, units, tokens=True), is_ruled=False)
        return
    pieces = shown.deployment.terrain
    board.paint_backdrop(
        (table, pieces),
        units,
        lambda: [
            *ground(table),
            *grid(table, units=units),
            *terrain_shapes(pieces, units=units, table=table),
        ],
    )
    if editing.preview:
        live = editing.preview[0]
        board.paint([*overlay(live.deployment, dimensions=False, labels=False), *_cut_outs(live)])
    else:
        is_whole = editing.thing is None
        board.paint_layer(
            "map",
            (shown, units, is_whole),
            lambda: [*_cut_outs(shown), *overlay(shown.deployment, units=units, dimensions=is_whole)],
        )
    if (thing := editing.thing) and not thing.ground.is_empty:
        board.paint([*_guides(editing, thing), *outlined(editing, thing), *_distances(editing, thing)])


def _cut_outs(shown: ShownMap) -> Iterator[Shape]:
    for zone in shown.on_show("zones"):
        if zone.kind == "cut-out":
            yield from zone_shapes(zone.ground, "cut-out", None, lettering_size(shown.table))


def symbol_reach(editing: MapEditing) -> float:
    return max(SYMBOL * lettering_size(editing.shown.table) * 0.65, editing.board.size * 0.7)


def outlined(editing: MapEditing, thing: Thing, *, is_hovered: bool = False) -> Iterator[Shape]:
    size, region = editing.board.size, thing.ground
    for pen in [Pen(WHITE, size * 0.1)] if is_hovered else [Pen(INK, size * 0.28), Pen(WHITE, size * 0.15)]:
        if region.area:
            yield area_of(region.simplify(size / 50), None, pen)
        elif region.length:
            yield from lines_of(region, pen)
        else:
            yield Disc(thing.numbers["at"], symbol_reach(editing), None, pen)


def _guides(editing: MapEditing, thing: Thing) -> Iterator[Shape]:
    """In a gesture: the centre lines, and those of other things, with which it is in line."""
    table, pen = editing.shown.table, Pen(faded(theme.ACCENT, 0.8), editing.board.size * 0.09)
    others = [table.centre]
    others += (
        at for each in editing.shown.on_show() if each.key != thing.key for at in anchors_of(each, table)
    )
    for axis in (0, 1) if editing.preview else ():
        own = {round(at[axis], 6) for at in anchors_of(thing, table)}
        for level in own & {round(at[axis], 6) for at in others}:
            yield Line(
                ((0, level), (table.width, level)) if axis else ((level, 0), (level, table.depth)), pen
            )


def _distances(editing: MapEditing, thing: Thing) -> Iterator[Shape]:
    board, table, size = editing.board, editing.shown.table, editing.board.size
    labels: list[Shape] = []
    taken: list[Point] = []
    for each in measurements_of(thing, table, editing.origins, editing.corner):
        if each.arrow and (length := math.dist(*each.arrow)) > 1e-3:
            start, end = each.arrow
            if not thing.ground.length and length > 2 * (reach := symbol_reach(editing)):
                end = between(end, start, reach / length)
            yield from dimension_arrow(start, end, size)
            # A label would hide a short arrow, so that one's goes past its end.
            shares = (0.5, 0.3, 0.7) if length > 5 * size else (1 + 2.6 * size / length, -2.6 * size / length)
            places = [between(*each.arrow, share) for share in shares]
            free = (at for at in places if all(math.dist(at, other) > 3.5 * size for other in taken))
            taken.append(next(free, places[0]))
            words = spell_length(length, editing.units, 2 if editing.units == "in" else 1)
            labels += board.label(taken[-1], words, theme.ACCENT)
    yield from labels
    for handle in handles_of(thing, table, size):
        is_chosen = (
            handle.corner is not None and not handle.is_faint and handle.corner == (editing.corner or 0)
        )
        yield handle_mark(handle.at, size, is_chosen=is_chosen, is_faint=handle.is_faint)
