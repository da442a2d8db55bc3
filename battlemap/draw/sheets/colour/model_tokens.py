"""Stand-ins for a force's models: flat tokens the size of their bases, or stand-ups of their height too."""

from collections.abc import Iterator

import shapely
from shapely.affinity import rotate

from battlemap.draw.core.colours import WHITE, mixed
from battlemap.draw.core.reshaping import clipped, moved
from battlemap.draw.core.shapes import Area, Line, Photo, Shape, Text, area_of, base_shape, box_at, rectangle
from battlemap.draw.core.text_layout import shortened, size_to_fit
from battlemap.draw.models.badges import jpeg_of, number_tab
from battlemap.draw.models.outlines import placed
from battlemap.draw.models.paint_schemes import SCHEMES
from battlemap.draw.models.role_icons import LEADERS_STAR
from battlemap.draw.models.ships import Hull, is_ship
from battlemap.draw.models.standing_figures import standing_figure
from battlemap.draw.models.troopers import trooper_for
from battlemap.draw.pages.page import POINT
from battlemap.draw.sheets.colour.painted_table import Ink, inked
from battlemap.draw.sheets.cut_out_tiles import CutOut
from battlemap.draw.sheets.true_scale import MOUNTAIN, VALLEY
from battlemap.geometry.bases import Figure
from battlemap.model.forces.force import Force, Profile
from battlemap.model.forces.roles import role_of
from battlemap.model.forces.ships import element_of, guns_of
from battlemap.model.frozen import Side
from battlemap.model.mat import jpeg_size

_ORIGIN = (0.0, 0.0)
_FINE = 300
"""Pixels to the inch: paper shows a whole figure on the smallest base."""
_LOWEST = 0.6
"""A lower stand-up would have no room for a figure."""
_NAME, _SMALLEST_NAME = 7 * POINT, 5 * POINT


def model_cut_outs(force: Force, side: Side, ink: Ink, *, standing: bool, at_sea: bool) -> Iterator[CutOut]:
    """Numbered as in a game. Ships are always flat, since they are told apart from above."""
    for number, profile in enumerate(force.profiles(), 1):
        if standing and not is_ship(profile):
            yield _stand_up(profile, side, str(number), ink)
        else:
            figure = Figure(profile.base, _ORIGIN, 90)
            yield CutOut(figure.outline, inked(_token(profile, figure, side, str(number), at_sea), ink))


def _token(profile: Profile, figure: Figure, side: Side, label: str, at_sea: bool) -> Iterator[Shape]:
    scheme, base, jpeg = SCHEMES[side], profile.base, jpeg_of(profile)
    if is_ship(profile) and not (profile.role or jpeg):
        arcs = tuple(gun.arc for gun in guns_of(profile))
        hull = Hull(base, side, label, element_of(profile, at_sea), arcs, 0, profile.leader)
        yield base_shape(figure, scheme.ground)
        yield from clipped(hull.shapes(_ORIGIN, 90), figure.outline)
        return
    # On a screen the shadow, the number and the star hang over the rim, where the scissors go.
    _, *body = trooper_for(profile, side)._replace(is_leader=False).body(_ORIGIN, 90, _FINE)
    for shape in body:
        yield from [shape] if isinstance(shape, Photo) else clipped([shape], figure.outline.buffer(0.01))
    size = min(max(base.width * 0.17, 6 * POINT), 0.3)
    yield from number_tab(label, (0, size * 0.85 - base.length / 2), size, scheme.face, scheme.ink)
    if profile.leader:
        yield from placed([LEADERS_STAR], (size - base.width / 2, 0), size * 0.75)


def _stand_up(profile: Profile, side: Side, label: str, ink: Ink) -> CutOut:
    """From the top down: half of the base, the back upside down, the front, and the other half."""
    base, scheme, height = profile.base, SCHEMES[side], max(profile.height, _LOWEST)
    width = max(base.length, base.width)
    whole = Figure(base, (0, -height), 0 if base.length > base.width else 90).outline
    half = whole & shapely.box(-width, -height - width, width, -height)
    front = [area_of(half, scheme.face), *_face(profile, side, label, width, height, 1)]
    if base.length <= base.width:  # It faces the viewer. One on a long base is seen from the side.
        tip = -height - base.length * 0.42
        front.append(
            Area(
                (((0, tip), (0.09 * width, tip + 0.14 * width), (-0.09 * width, tip + 0.14 * width)),),
                scheme.ink,
            )
        )
    back = moved([area_of(half, scheme.face), *_face(profile, side, label, width, height, -1)], 180)
    folds = [
        Line(((-width / 2, y), (width / 2, y)), pen)
        for y, pen in ((-height, VALLEY), (0, MOUNTAIN), (height, VALLEY))
    ]
    upright = shapely.box(-width / 2, -height, width / 2, height)
    outline = shapely.union_all([upright, half, rotate(half, 180, _ORIGIN)], grid_size=1e-6)
    return CutOut(outline, [*inked([*front, *back], ink), *folds])


def _face(profile: Profile, side: Side, label: str, width: float, height: float, way: int) -> Iterator[Shape]:
    """It hangs from the origin: the picture or the figure, over a band with the number and the name."""
    scheme, band = SCHEMES[side], 0.17
    frame = rectangle((-width / 2, band - height, width / 2, 0), mixed(scheme.cloth, WHITE, 0.8))
    room, middle = height - band, (0, (band - height) / 2)
    yield frame
    if jpeg := jpeg_of(profile):
        wide, high = jpeg_size(jpeg)
        inches = max(width / wide, room / high)
        yield Photo(box_at(middle, wide * inches, high * inches), jpeg, outline=frame.rings[0])
    else:
        yield from standing_figure(
            role_of(profile), scheme.cloth, (0, band - height), width * 0.94, room * 0.95, way
        )
    yield rectangle((-width / 2, -height, width / 2, band - height), scheme.face)
    size = max(size_to_fit(profile.name, _NAME, width - 0.08, True), _SMALLEST_NAME)
    yield Text(
        (0, band / 2 - height), shortened(profile.name, size, width - 0.08, True), size, scheme.ink, True
    )
    yield from number_tab(label, (0.13 - width / 2, -0.12), 8 * POINT, scheme.face, scheme.ink)
    if profile.leader:
        yield from placed([LEADERS_STAR], (width / 2 - 0.13, -0.13), 0.1)
