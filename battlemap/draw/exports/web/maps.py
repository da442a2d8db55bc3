"""The maps of a page: a picture of the ground, under drawings that stay sharp as the reader zooms."""

import math
from collections.abc import Iterable, Iterator, Sequence

import shapely

from battlemap.draw.art.textures import roomiest
from battlemap.draw.backends.png import image_of
from battlemap.draw.backends.svg import elements_of
from battlemap.draw.core.colours import GREY
from battlemap.draw.core.shapes import Picture, Shape
from battlemap.draw.exports.exported_table import ExportedTable
from battlemap.draw.exports.web.page import Content, Markup, WebPage, tag
from battlemap.draw.maps.legend import Key
from battlemap.draw.maps.overlay import overlay
from battlemap.draw.sheets.reference_points import Pair, from_edges
from battlemap.draw.table.rulers import grid, rulers
from battlemap.geometry.plane import Point, between, polar
from battlemap.model.game.scene import played_on
from battlemap.model.mat import encoded

_PIXELS = 1440
"""Along the ground's longer side: four to each point of a phone's width."""
_LETTERS_ACROSS = 33
"""So many fill the table's width, which makes them about ten points on a phone."""


def _drawn(page: WebPage, shapes: Iterable[Shape]) -> Markup:
    return tag("g", Markup(elements_of(shapes, page.clip_ids)), transform="scale(1 -1)")


def _image(ground: Picture) -> Markup:
    image = image_of(ground, _PIXELS / max(ground.width, ground.height))
    source = "data:image/webp;base64," + encoded(image.convert("RGB"), "WEBP", quality=72, method=3)
    width, height = ground.width, ground.height
    return tag("image", y=-height, width=width, height=height, preserveAspectRatio="none", href=source)


def legend(page: WebPage, keys: Sequence[Key]) -> Markup:
    def entry(key: Key) -> Markup:
        sample = page.use(tuple(key.sample), lambda: _drawn(page, key.sample))
        return tag("li", tag("svg", sample, viewBox="-1.6 -1.1 3.2 2.2", aria_hidden="true"), key.text)

    return tag("ul.legend", map(entry, keys))


class WebMaps:
    """Those of one table. Their y is the table's, negated."""

    def __init__(self, page: WebPage, table: ExportedTable) -> None:
        self.page, self.exported, self.table, self.units = page, table, table.scene.table, table.units
        self.size = max(self.table.width, 0.7 * self.table.depth) / _LETTERS_ACROSS
        self.is_measured = table.scene.board.is_measured
        ground = table.ground()
        self.ground = [page.use(ground, lambda: _image(ground))]
        if self.is_measured:
            self.ground.append(page.use((self.table.size, self.units), self._rulers))

    def _rulers(self) -> Markup:
        table, units = self.table, self.units
        ruled = _drawn(self.page, rulers(table, GREY, units=units, size=0.85 * self.size))
        return tag("g", _drawn(self.page, grid(table, units=units)), ruled)

    def _map(self, label: str, *layers: Content) -> Markup:
        rim = 0.7 * self.size
        room = 2.8 * self.size if self.is_measured else rim
        width, depth = self.table.size
        box = -room, -depth - rim, width + room + rim, depth + rim + room * 0.8
        view = " ".join(f"{figure:.2f}" for figure in box)
        return tag("svg.map", self.ground, *layers, viewBox=view, role="img", aria_label=label)

    def _enlargeable(self, drawing: Markup) -> Markup:
        switch = tag("label.enlarge", tag("input", type="checkbox"), "Enlarge")
        return tag("figure", tag("div.pane", drawing), tag("figcaption", tag("span", "North is up"), switch))

    def deployment(self) -> Markup:
        """Zones and objectives with their distances, and whatever stands on the table."""
        page, shown = self.page, self.exported.map
        is_set_up = not (state := self.exported.state) or not state.models

        scene = self.exported.scene
        key = scene.scenario and played_on(scene.scenario, scene.layout), self.table, *scene.options.items()

        def marks() -> Markup:
            shapes = overlay(
                shown.deployment,
                units=self.units,
                dimensions=is_set_up,
                labels=is_set_up,
                tokens=not shown.extra,
                size=self.size if self.is_measured and is_set_up else None,
            )
            return _drawn(page, [*shown.shading, *shapes, *shown.extra])

        return self._enlargeable(self._map("The table", page.use(key, marks)))

    def numbered(self, regions: Sequence[shapely.Polygon]) -> Markup:
        size = self.size * (0.95 if len(regions) <= 40 else 0.6)
        plates = (
            [tag("circle", cx=x, cy=-y, r=0.8 * size), tag("text", str(number), x=x, y=0.36 * size - y)]
            for number, (x, y) in enumerate(self._spread(regions, 1.6 * size), 1)
        )
        return self._enlargeable(self._map("The pieces, numbered", tag("g.numbers", plates, font_size=size)))

    def _spread(self, regions: Sequence[shapely.Polygon], apart: float) -> list[Point]:
        """The middle of each, or beside that if an earlier number is there."""
        taken: list[Point] = []
        for region in regions:
            heart = self.table.nearest(roomiest(region)[0])
            round_it = (polar(heart, turn, out * apart) for out in (0.5, 1) for turn in range(0, 360, 45))
            places = (at for at in (heart, *round_it) if at == self.table.nearest(at))
            taken.append(next((at for at in places if all(math.dist(at, o) >= apart for o in taken)), heart))
        return taken

    def measured(self, name: str, region: shapely.Polygon, pair: Pair) -> Markup:
        """One piece picked out, with a tape from each of its two points to the nearest edges."""
        corners = " ".join(f"{x:.2f},{-y:.2f}" for x, y in region.exterior.simplify(0.05).coords)
        width, depth = self.table.size
        shade = tag("path.shade", d=f"M0,0H{width:g}V{-depth:g}H0ZM{corners}Z")
        dots = (
            tag(f"circle.{kind}", cx=x, cy=-y, r=0.36 * self.size)
            for kind, (x, y) in zip(("filled", "open"), pair, strict=True)
        )
        tapes = tag("g.tapes", self._tapes(pair), dots, font_size=1.2 * self.size, stroke_width=self.size / 6)
        return self._map(f"Where {name} goes", shade, tapes)

    def _tapes(self, pair: Pair) -> Iterator[Markup]:
        table, size, figures = self.table, self.size, []
        taken = list(pair)
        for x, y in pair:
            feet = (
                (0.0 if x <= table.width / 2 else table.width, y),
                (x, 0.0 if y <= table.depth / 2 else table.depth),
            )
            for foot, (figure, _) in zip(feet, from_edges((x, y), table, self.units), strict=True):
                yield tag("path", d=f"M{x:.2f},{-y:.2f}L{foot[0]:.2f},{-foot[1]:.2f}")
                along = (between((x, y), foot, share) for share in (0.5, 0.25, 0.75, 1.0))
                places = [(min(max(a, size), table.width - size), b) for a, b in along]
                at = max(places, key=lambda at: min(3 * size, *(math.dist(at, other) for other in taken)))
                taken.append(at)
                figures.append(tag("text", figure, x=at[0], y=0.4 * size - at[1]))
        yield from figures
