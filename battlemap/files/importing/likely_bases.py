"""A guess at what a model stands on, where neither its list nor the optional package says."""

import re

from battlemap.geometry.bases import Base
from battlemap.model.forces.force import Entry
from battlemap.model.lengths import parse_base

VEHICLE = re.compile(
    r"\b(?:tank|truck|trukk|\w*wagon|apc|transport|carrier|buggy|car|gunship|rhino|razorback|predator|chimera"
    r"|land raider|leman russ|vehicle|fortification)s?\b",
    re.I,
)
_WALKER = re.compile(r"\b(?:walker|dread\w*|mech|\w*suit|monster|spore)s?\b", re.I)
_RIDER = re.compile(r"\b(?:\w*bike|\w*biker|cavalry|\w*rider|mounted)s?\b", re.I)

_ON_FOOT = {2: "32mm", 5: "40mm", 9: "60mm", 14: "90mm", 20: "120x92mm", 99: "170x109mm"}
_RIDERS = {2: "60x35.5mm", 4: "75x42mm", 9: "90x52.5mm", 99: "120x92mm"}
_HULLS = {5: "rect:3.5x2.5", 11: "rect:4.5x3", 14: "rect:5.5x3.5", 19: "rect:6.5x4", 99: "rect:9x5.5"}
_SKIMMERS = {9: "rect:4.5x3", 19: "rect:7x4.5", 99: "rect:9x5.5"}
"""Each is by the most wounds. A vehicle on a flying base is measured and seen by its hull."""
_FLYING_BASES = {"small": "32mm", "large": "60mm"}
_POINTS_A_WOUND, _DEAREST_ON_FOOT, _TANK_WOUNDS = 15, 130, 10


def likely_base(entry: Entry, flying_base: str = "") -> Base:
    """By its name, its traits and its wounds, for which its price stands in."""
    words = " ".join((entry.name, *entry.traits)).replace("-", " ").replace("_", " ")
    stated = entry.wounds if "wounds" in entry.model_fields_set else entry.statline.get("w")
    wounds = stated if isinstance(stated, int) else 0
    if VEHICLE.search(words) and not _WALKER.search(words) and (wounds or entry.cost > 30 or not entry.cost):
        sizes = _SKIMMERS if flying_base else _HULLS
        wounds = wounds or max(_TANK_WOUNDS, int(entry.cost / _POINTS_A_WOUND))
    elif flying_base in _FLYING_BASES:
        return parse_base(_FLYING_BASES[flying_base])
    else:
        sizes = _RIDERS if _RIDER.search(words) else _ON_FOOT
        is_big = entry.cost > _DEAREST_ON_FOOT or _WALKER.search(words)
        wounds = wounds or int(entry.cost / _POINTS_A_WOUND / (1 if is_big else 2))
    return parse_base(next(base for most, base in sizes.items() if min(wounds, 99) <= most))
