"""Models and what lies under them, painted once and kept."""

import math
from functools import lru_cache

import pygame

from battlemap.draw.backends.screen.painting import paint_fine, paint_quick, rendered
from battlemap.draw.backends.screen.view_transform import Lens
from battlemap.draw.core.shapes import Shape, Text
from battlemap.draw.models.styles import Appearance
from battlemap.draw.models.troopers import Trooper


@lru_cache(maxsize=256)
def _with_plates(
    body: pygame.Surface, plates: tuple[Shape, ...], pixels: int, scale: float
) -> pygame.Surface:
    sprite = pygame.Surface((2 * pixels, 2 * pixels), pygame.SRCALPHA)
    sprite.blit(body, body.get_rect(center=(pixels, pixels)))
    paint_fine(sprite, plates, Lens(scale, (pixels, pixels)))
    return sprite


@lru_cache(maxsize=1024)
def model_sprite(appearance: Appearance, facing: float, scale: float) -> pygame.Surface:
    """Troopers of a kind share all that is costly to paint, and differ only in their lettering."""
    pixels = math.ceil(appearance.reach * scale)
    if isinstance(appearance, Trooper) and appearance != appearance.unmarked:
        body = model_sprite(appearance.unmarked, facing, scale)
        if not (badges := appearance.badges((0, 0), facing, scale)):
            return body
        sprite = _with_plates(body, tuple(s for s in badges if not isinstance(s, Text)), pixels, scale).copy()
        paint_quick(sprite, (s for s in badges if isinstance(s, Text)), Lens(scale, (pixels, pixels)))
        return sprite
    reach = pixels / scale
    return rendered(appearance.shapes((0, 0), facing, scale), (-reach, -reach, reach, reach), scale)


@lru_cache(maxsize=128)
def underlay_sprite(underlay: Appearance, scale: float) -> pygame.Surface:
    """Cut down to what is painted, since a unit may stand in a long line. Its parent is the whole."""
    whole = model_sprite.__wrapped__(underlay, 0, scale)
    return whole.subsurface(whole.get_bounding_rect())


@lru_cache(maxsize=128)
def number_sprite(trooper: Trooper, facing: float, scale: float) -> pygame.Surface:
    reach = math.ceil(trooper.reach * scale) / scale
    tab = trooper._replace(is_in_unit=False, wounds=None).badges((0, 0), facing, scale)
    return rendered(tab, (-reach, -reach, reach, reach), scale)
