"""How tall a model is likely to be, going by its base."""

from collections.abc import Collection

from battlemap.geometry.bases import Base
from battlemap.geometry.plane import MM
from battlemap.model.lengths import TROOPER_HEIGHT

_ON_FOOT = {35: TROOPER_HEIGHT, 45: 2.0, 57: 2.5, 85: 3.5, 115: 5.0}
_MOUNTED = {22: TROOPER_HEIGHT, 45: 2.0, 57: 2.5, 85: 3.5, 100: 5.0}
_HULLS = {22: TROOPER_HEIGHT, 55: 2.0, 85: 2.5, 115: 3.5, 150: 5.0}
"""Each is inches tall, by the most millimetres across the base's narrow way."""
_TALLEST, _WIDEST_STAND = 6.5, 85


def likely_height(base: Base, traits: Collection[str] = ()) -> float:
    narrow, long = sorted((base.length / MM, base.width / MM))
    # A hover tank lies low over a wide round base, where a walker would stand tall.
    upright = (
        _HULLS if "vehicle" in traits and "walker" not in traits and narrow > _WIDEST_STAND else _ON_FOOT
    )
    heights = upright if long < 1.2 * narrow else _HULLS if base.shape == "rect" else _MOUNTED
    return next((height for most, height in heights.items() if narrow <= most), _TALLEST)
