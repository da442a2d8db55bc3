"""The plate that a tournament's walls stand on, and the border of any footprint that blocks sight."""

from battlemap.draw.art.sketch import Sketch, lighter
from battlemap.draw.art.textures import debris, raised, stripes
from battlemap.draw.art.walls_and_floors import STONES
from battlemap.draw.core.colours import faded
from battlemap.draw.core.shapes import Colour, Pen
from battlemap.geometry.terrain_parts import Sight

PLATE = "#c9c3b4"
BORDERS: dict[Sight, Colour] = {"area": "#7b5ea7", "ruin": "#a8433f"}
MEANINGS: dict[Sight, str] = {
    "area": "Area: blocks sight, unless either base is on it",
    "ruin": "Ruin: blocks sight, unless the target is on it or the viewer wholly on it",
}
_BORDER = 0.3


def plate(sketch: Sketch) -> None:
    """Paving slabs, with a little rubble."""
    raised(sketch, sketch.shape, PLATE, 0.08)
    inside = sketch.inset(_BORDER)
    for along in (False, True):
        sketch.fill(stripes(inside, 4, 2, along=along), "#ffffff1a")
        sketch.fill(stripes(inside, 2, 0.05, along=along), lighter(PLATE, -0.16))
    debris(sketch, inside, 0.2, 1.7, STONES)
    debris(sketch, inside, 0.07, 1.0, STONES[:1])
    sketch.edge(PLATE, dashed=True)


def border(sketch: Sketch) -> None:
    """Plain for an area and barred for a ruin, so that they differ in grey too."""
    sight = sketch.section.nature.sight
    band = sketch.shape.difference(sketch.inset(_BORDER))
    sketch.fill(band, faded(BORDERS[sight], 0.75 if sight == "area" else 0.3))
    if sight == "ruin":
        sketch.fill(stripes(band, 0.9, 0.45, slant=1), BORDERS[sight])
    sketch.fill(sketch.shape, None, Pen(lighter(BORDERS[sight], -0.45), 0.05))
