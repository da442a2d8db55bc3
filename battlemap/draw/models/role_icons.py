"""The icon of each role, for a base too small to show a figure. Each is drawn on a base of radius 1."""

from dataclasses import replace
from functools import cache

from battlemap.draw.core.colours import INK, WHITE
from battlemap.draw.core.shapes import Area, Disc, Line, Pen, star
from battlemap.draw.models.outlines import Outline, Stroke, bar, flipped, limb, oval, slab, whole
from battlemap.draw.models.paint_schemes import Scheme
from battlemap.geometry.plane import polar, turned
from battlemap.model.forces.force import Role

POINTING: tuple[Role, ...] = ("archer", "artillery", "vehicle", "truck")
"""These turn with the model. The rest stay upright."""
LEADERS_STAR = Area((star((0, 0), 5, 1.15, 0.52),), "#ffe45c", Pen(INK, 0.13))
_RIFLE = (
    *((0.84, 0.16), (-0.3, 0.2), (-0.76, 0.14), (-0.72, -0.3), (-0.3, -0.1), (-0.12, -0.1)),
    *((-0.1, -0.4), (0.12, -0.38), (0.12, -0.1), (0.4, -0.08), (0.4, 0), (0.84, 0)),
)


def _both(outline: Outline) -> list[Outline]:
    return [outline, flipped(outline)]


def _solids() -> dict[Role, list[Outline]]:
    swords = [bar(0.24, (-0.52 * way, -0.52), (0.55 * way, 0.55)) for way in (1, -1)]
    guards = [bar(0.16, (-0.56 * way, -0.12), (-0.12 * way, -0.56)) for way in (1, -1)]
    toes = [oval(polar((0, -0.18), angle, 0.6), 0.19, 0.19) for angle in (38, 90, 142)]
    bow = limb(0.2, *(polar((-0.35, 0), angle, 0.68) for angle in range(-70, 71, 20)))
    horse = (-0.45, -0.6), (0.5, -0.6), (0.48, 0.2), (0.1, 0.68), (-0.1, 0.48), (-0.66, 0.08), (-0.5, -0.15)
    horns = [((0.15 * way, 0.15), (0.6 * way, 0.62), (0.5 * way, -0.1)) for way in (1, -1)]
    legs = [limb(0.22, (0.25 * way, 0.1), (0.48 * way, -0.2), (0.34 * way, -0.55)) for way in (1, -1)]
    chevron = (0, 0.3), (0.58, -0.08), (0.58, -0.4), (0, -0.02), (-0.58, -0.4), (-0.58, -0.08)
    return {
        "leader": [tuple((x, y + up) for x, y in chevron) for up in (0.36, -0.14)],
        "rifle": [tuple(turned(corner, 35) for corner in _RIFLE)],
        "close-combat": [*swords, *guards],
        "archer": [bow, bar(0.16, (-0.62, 0), (0.88, 0))],
        "scout": [whole((-0.78, 0), (-0.4, 0.36), (0, 0.46), (0.4, 0.36), (0.78, 0))],
        "caster": [((0.28, 0.76), (-0.48, -0.1), (-0.06, -0.14), (-0.28, -0.76), (0.48, 0.14), (0.08, 0.16))],
        "medic": [bar(0.42, (-0.62, 0), (0.62, 0)), bar(0.42, (0, -0.62), (0, 0.62))],
        "civilian": [oval((0, 0.34), 0.27, 0.27), slab(-0.42, -0.58, 0.42, -0.02, 0.2)],
        "beast": [oval((0, -0.26), 0.4, 0.32), *toes],
        "monster": [oval((0, -0.16), 0.46, 0.46), *horns],
        "cavalry": [(*horse, (-0.08, -0.02))],
        "bike": [
            *(oval((x, -0.2), 0.28, 0.28) for x in (-0.46, 0.46)),
            limb(0.2, (-0.4, 0.2), (0.3, 0.2), (0.16, 0.5)),
        ],
        "walker": [slab(-0.42, 0.02, 0.42, 0.58, 0.12), *legs],
        "vehicle": [
            *_both(bar(0.24, (-0.6, 0.46), (0.5, 0.46))),
            oval((-0.1, 0), 0.3, 0.26),
            bar(0.18, (0, 0), (0.9, 0)),
        ],
        "truck": [slab(-0.66, -0.4, 0.14, 0.4), slab(0.28, -0.36, 0.7, 0.36, 0.12)],
        "artillery": [*_both(bar(0.26, (-0.45, 0.48), (0.25, 0.48))), bar(0.34, (-0.6, 0), (1, 0))],
        "drone": [oval(polar((0, 0), angle, 0.45), 0.25, 0.25) for angle in (45, 135, 225, 315)],
    }


@cache
def icon_of(role: Role, scheme: Scheme) -> tuple[Stroke, ...]:
    """A heavy weapon's overhangs the base, so that it stands out in a crowd."""
    if role == "heavy-weapon":
        barrel = tuple(turned(each, 30) for each in whole((1.55, 0.27), (-0.5, 0.42), (-0.8, 0.22)))
        parts = Area((tuple((x, y + 0.22) for x, y in barrel),), INK), Disc((-0.1, -0.32), 0.56, INK)
        halo = (replace(part, pen=Pen(WHITE, 0.26)) for part in parts)
        return *halo, *parts, Disc((-0.1, -0.32), 0.34, scheme.cloth, Pen(WHITE, 0.12))
    strokes: list[Stroke] = [Area((outline,), scheme.ink) for outline in _solids()[role]]
    if role == "scout":
        strokes.append(Disc((0, 0), 0.27, scheme.face))
    if role == "archer":
        strokes.append(Line(((-0.12, -0.62), (-0.12, 0.62)), Pen(scheme.ink, 0.06)))
    return tuple(strokes)
