"""A whole table as one picture: what the window shows behind the models, and what an export holds."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.colours import GROUND, INK, SIDE_COLOURS, faded
from battlemap.draw.core.shapes import Group, Pen, Picture, Shape, Text, area_of, lines_of
from battlemap.draw.maps.legend import Key, legend_of
from battlemap.draw.maps.map_sheet import TableMap
from battlemap.draw.maps.overlay import overlay
from battlemap.draw.models.badges import wound_gauge
from battlemap.draw.models.styles import style_in
from battlemap.draw.models.troopers import Trooper
from battlemap.draw.pages.page import Paper
from battlemap.draw.table.book_marks import book_marks, tick
from battlemap.draw.table.hex_map import hex_ground
from battlemap.draw.table.holding_ranges import holding_ranges
from battlemap.draw.table.rulers import grid, lettering_size
from battlemap.draw.table.terrain import ground, mat_shapes, terrain_shapes
from battlemap.draw.table.things import FIRE, all_things
from battlemap.draw.table.zones import spent_zone
from battlemap.geometry.bases import Figure
from battlemap.model.english import capital, counted, joined, spell_runs, words
from battlemap.model.frozen import SIDES, Side
from battlemap.model.game.clock import Stage
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.game.things import ACTIVATED, Marker, Model
from battlemap.model.lengths import TROOPER_BASE, Units
from battlemap.model.scenarios.deployment import Deployment, MapMarker
from battlemap.rules.sandbox.army_names import army_names
from battlemap.rules.sandbox.bookkeeping import spell_track
from battlemap.rules.scoring.objectives import ground_of, is_destroyed
from battlemap.rules.table.spent_zones import spent_zones, zones_for_set_up_only

SHADE = faded(INK, 0.42)
"""Over the ground that is out of sight."""
_MOST_UNITS = 36
"""That a legend has room to name."""


class Marks(NamedTuple):
    """What the window adds to a table for its sight and reach, and their lines in the legend."""

    under: Sequence[Shape] = ()
    rings: Sequence[Shape] = ()
    """Over the trays of units."""
    keys: Sequence[Key] = ()


NO_MARKS = Marks()


def backdrop(
    scene: Scene,
    units: Units = "in",
    *,
    dimensions: bool = False,
    tokens: bool = False,
    stage: Stage = "sandbox",
    see_through: Collection[int] = (),
    clear_of: Sequence[Model] = (),
    spent: Collection[str] = (),
) -> list[Shape]:
    """The ground, the terrain and the scenario's map. `see_through` holds indexes of pieces.

    The map's names keep off the models in `clear_of`, and are left out once a game's first turn begins.
    The zones whose ids are in `spent` leave only a faint outline.
    """
    shapes = hex_ground(scene.board)
    if scene.board.takes_terrain:
        symbols = [marker.at for marker in scene.deployment.markers] if tokens and scene.deployment else []
        terrain = terrain_shapes(
            scene.pieces, units=units, see_through=see_through, table=scene.table, symbols=symbols
        )
        shapes = [
            *ground(scene.table),
            *mat_shapes(scene.layout.picture, scene.table),
            *grid(scene.table, units=units),
            *terrain,
        ]
    if scene.deployment:
        is_whole = stage == "sandbox" and (tokens or dimensions)
        shown = scene.deployment if is_whole else what_stays(scene.deployment, stage)
        if stage == "set-up" and not (tokens or dimensions):
            shown = with_room_for(scene.deployment.markers, shown)
        if spent and not dimensions:
            shown, outlines = fade_zones(shown, spent)
            shapes += outlines
        labels = dimensions or stage in ("sandbox", "set-up")
        taken = [*shapes, *_room_taken_by(clear_of)]
        shapes += overlay(
            shown,
            units=units,
            dimensions=dimensions,
            labels=labels,
            tokens=tokens,
            over=taken,
            terrain=scene.pieces,
        )
    return shapes


def _room_taken_by(models: Sequence[Model]) -> list[Shape]:
    """The overlay avoids lettering, and a capital M is about as wide as it is tall."""
    return [Text(model.at, "M", 2.4 * model.base.reach, INK) for model in models]


def fade_zones(deployment: Deployment, spent: Collection[str]) -> tuple[Deployment, list[Shape]]:
    """The map without those zones, and the faint outlines that they leave."""
    size, zones = lettering_size(deployment.table), deployment.zones
    outlines = [spent_zone(zone.region, zone.side, size) for zone in zones if zone.id in spent]
    live = tuple(zone for zone in zones if zone.id not in spent)
    # A legend must not say of a side whose zone has faded that it never had one.
    done = {zone.side for zone in zones} - {zone.side for zone in live} - {e.side for e in deployment.edges}
    sides = tuple(party for party in deployment.sides if party.side not in done)
    return replace(deployment, zones=live, sides=sides), outlines


def what_stays(deployment: Deployment, stage: Stage) -> Deployment:
    """The map less what is drawn from the state instead, and less what matters only during set-up."""
    fixed = tuple(marker for marker in deployment.markers if stage == "sandbox" and not marker.token)
    if stage in ("play", "over"):
        zones = tuple(zone for zone in deployment.zones if zone.kind != "placement")
        deployment = replace(deployment, zones=zones, points=())
    return replace(deployment, markers=fixed, vehicles=())


def with_room_for(markers: Sequence[MapMarker], shown: Deployment) -> Deployment:
    """As tokens, which an overlay can leave out while its names still keep clear of them."""
    return replace(shown, markers=tuple(replace(m, token=True) for m in markers if not m.example))


def thumbnail(scene: Scene) -> list[Shape]:
    """Bolder than a backdrop and without words, to be read at the size of a stamp."""
    shapes: list[Shape] = [area_of(scene.table.region, GROUND[scene.table.surface])]
    shapes += hex_ground(scene.board, labels=False) or mat_shapes(scene.layout.picture, scene.table)
    shapes += terrain_shapes(scene.pieces, heights=False, table=scene.table)
    if deployment := scene.deployment:
        shapes += [area_of(z.region, faded(SIDE_COLOURS[z.side], 0.3)) for z in deployment.zones if z.side]
        shapes += overlay(deployment, dimensions=False, labels=False, size=2.2 * lettering_size(scene.table))
    return shapes


def roofs_over_models(state: State) -> frozenset[int]:
    """The pieces that have a model under a roof or a floor."""
    models = state.models
    if not models:
        return frozenset()
    xs, ys, levels = zip(*((*model.at, model.level) for model in models), strict=True)
    return frozenset(
        part.piece
        for part in state.scene.field.parts
        if part.form == "slab"
        and any(
            level < part.bottom
            for level, under in zip(levels, shapely.intersects_xy(part.outline, xs, ys), strict=True)
            if under
        )
    )


def _ruin(region: BaseGeometry) -> list[Shape]:
    west, south, east, north = region.bounds
    pen = Pen(FIRE, min(max(min(east - west, north - south) * 0.07, 0.18), 0.4))
    strokes = shapely.MultiLineString([((west, south), (east, north)), ((west, north), (east, south))])
    return [area_of(region, faded(INK, 0.7), pen), *lines_of(strokes.intersection(region), pen)]


RUIN = Key(_ruin(shapely.box(-0.9, -0.9, 0.9, 0.9)), "Destroyed")


def ruin_shapes(state: State) -> list[Shape]:
    """Each objective that has been destroyed, blackened and crossed out."""
    ruins = (thing for thing in state.things.values() if isinstance(thing, Marker) and is_destroyed(thing))
    grounds = (ground_of(state, marker) for marker in ruins)
    regions = (ground.outline if isinstance(ground, Figure) else ground for ground in grounds)
    return [shape for region in regions for shape in _ruin(region)]


def subtitle_of(scene: Scene, units: Units = "in") -> str:
    size = scene.board.spell_size(units)
    if scene.scenario is None:
        return size
    table = scene.layout.name.replace(f"{scene.scenario.name}, seed", "terrain from seed")
    return " · ".join(filter(None, [scene.scenario.game, size, table]))


def _books_legend(state: State) -> list[Key]:
    """What a free table has kept of its game, besides what stands on it."""
    if state.clock.stage != "sandbox":
        return []
    books = state.books
    lines = [books.progress] if books.progress else []
    lines += [spell_track(state, track) for track in books.tracks if any(track.counts.values())]
    for place, heading in (("reserve", "In reserve"), ("killed", "Casualties")):
        counts = {side: sum(model.state == place for model in state.force(side)) for side in SIDES}
        if away := ", ".join(f"{side} {count}" for side, count in counts.items() if count):
            lines.append(f"{heading}: {away}")
    is_ticked = any(ACTIVATED in model.marks for model in state.models)
    keys = [Key([], line) for line in lines]
    return [Key(tick((0, 0), 0.6), "Activated"), *keys] if is_ticked else keys


def _icon_name(role: str, is_leader: bool) -> str:
    return "Leader" if is_leader else "Officer" if role == "leader" else capital(words(role))


def model_keys(state: State, detail: float = 26) -> list[Key]:
    """For each icon that is on the map. A figure speaks for itself."""
    size = lettering_size(state.scene.table)
    looks = [look for m in state.models if isinstance(look := style_in(state).appearance(state, m), Trooper)]
    icons = {
        _icon_name(look.role, look.is_leader): Trooper(TROOPER_BASE, look.side, "", look.role, look.is_leader)
        for look in looks[::-1]
        if look.role and not look.jpeg and look.is_small(size / detail)
    }
    keys = [
        Key([Group(tuple(look.body((0, 0), 0, 16)), scale=1.4)], name) for name, look in sorted(icons.items())
    ]
    gauge = Key(wound_gauge(2, 3, (0, 0), 2.4, 0.6), "Two wounds left, and one lost")
    return [*keys, gauge] if any(look.wounds for look in looks) else keys


def _token_key(side: Side, number: str, text: str) -> Key:
    return Key([Group(tuple(Trooper(TROOPER_BASE, side, number).shapes((0, 0), 90)), scale=1.5)], text)


def _whose(state: State, side: Side) -> str:
    return f" ({joined(names)})" if (names := army_names(state, side)) else ""


def _unit_keys(state: State) -> list[Key]:
    """Who the numbers of an army on a free table are."""
    units = defaultdict[tuple[Side, str], list[int]](list)
    for model in state.models:
        units[model.side, model.unit or model.name].append(model.number)
    if state.clock.stage != "sandbox" or len(units) > _MOST_UNITS or not any(m.unit for m in state.models):
        return []
    keys = []
    for (side, name), numbers in sorted(units.items(), key=lambda each: (each[0][0], min(each[1]))):
        spelt = spell_runs(sorted(numbers))
        keys.append(_token_key(side, str(min(numbers)), f"{name}: {spelt}" if numbers[1:] else name))
    return keys


def standing_map(
    state: State, units: Units = "in", marks: Marks = NO_MARKS, *, is_deploying: bool = False
) -> TableMap:
    """The table as it stands. Zones that are done with fade, unless the player `is_deploying` again."""
    scene, size = state.scene, lettering_size(state.scene.table)
    by_unit = _unit_keys(state)
    number = "" if by_unit else "1"  # Beside the units' own numbers, it would be taken for one of them.
    legend = [
        _token_key(side, number, f"{side.capitalize()}: {counted(count, 'model')}{_whose(state, side)}")
        for side in SIDES
        if (count := sum(model.side == side for model in state.models))
    ]
    spent = () if is_deploying else spent_zones(state, zones_for_set_up_only(scene))
    live, outlines = fade_zones(scene.map, spent)
    fixed = what_stays(live, state.clock.stage)
    known = {key.text for key in legend_of(fixed, units)}
    legend[:0] = [key for key in legend_of(live, units) if key.text not in known]
    ruins = ruin_shapes(state)
    things = all_things(state, size, units, between=marks.rings)
    extra = [*outlines, *holding_ranges(state), *ruins, *things]
    extra += book_marks(state, size)
    legend += [RUIN] if ruins else []
    legend += [*marks.keys, *model_keys(state), *by_unit, *_books_legend(state)]
    taken = _room_taken_by(state.models)
    return TableMap(
        fixed,
        scene.pieces,
        extra,
        legend,
        units=units,
        mat=scene.layout.picture,
        taken=taken,
        shading=marks.under,
    )


def table_picture(
    state: State,
    units: Units = "in",
    paper: Paper | None = None,
    marks: Marks = NO_MARKS,
    *,
    is_deploying: bool = False,
) -> Picture:
    """It knows nothing of the window, so no zoom or pan can change it."""
    scene, table_map = state.scene, standing_map(state, units, marks, is_deploying=is_deploying)
    credit = scene.terms.credit if scene.terms else scene.layout.credit
    return table_map.sheet(scene.title, subtitle_of(scene, units), credit, paper)
