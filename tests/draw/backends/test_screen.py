import math

import numpy as np
import pygame
import pytest
import shapely

from battlemap.draw.backends.screen.fast_shapes import wash_outside
from battlemap.draw.backends.screen.painting import paint_fine, paint_quick, rendered, repaint_changes
from battlemap.draw.backends.screen.view_transform import Lens
from battlemap.draw.core.shapes import Area, Disc, Group, Line, Pen, Text, rectangle

BLACK = "#000000"
LENS = Lens(40, (0, 400))
"""A 10″ square on 400 pixels."""
both_ways = pytest.mark.parametrize("paint", [paint_fine, paint_quick])


def painted(paint, *shapes):
    surface = pygame.Surface((400, 400))
    surface.fill("white")
    paint(surface, shapes, LENS)
    return surface


def ink(surface):
    """Square inches of black, and its centre."""
    dark = 1 - pygame.surfarray.array_red(surface) / 255
    x, y = (
        sum((n + 0.5) * amount for n, amount in enumerate(dark.sum(axis))) / dark.sum() for axis in (1, 0)
    )
    return dark.sum() / 40**2, LENS.inches((x, y))


def test_a_lens_puts_north_at_the_top():
    assert LENS.pixel((1, 2)) == (40, 320)
    assert LENS.pixels([(1, 2), (10, 10)]) == [(40, 320), (400, 0)]
    assert LENS.inches((40, 320)) == (1, 2)


@both_ways
@pytest.mark.parametrize(
    ("shape", "area", "centre"),
    [
        (Disc((3, 7), 1, BLACK), math.pi, (3, 7)),
        (Disc((5, 5), 4, BLACK), 16 * math.pi, (5, 5)),
        (Disc((3, 7), 1, None, Pen(BLACK, 0.1)), 0.2 * math.pi, (3, 7)),
        (rectangle((1, 1, 9, 7), "#00000080"), 24, (5, 4)),
        (Area((((1, 1), (9, 1), (9, 9), (1, 9)), ((3, 3), (7, 3), (7, 7), (3, 7))), BLACK), 48, (5, 5)),
        (Group((rectangle((0, 0, 1, 1), BLACK),), (2, 4), 2), 4, (3, 5)),
    ],
)
def test_a_shape_covers_its_true_area_at_its_true_place(paint, shape, area, centre):
    covered, middle = ink(painted(paint, shape))
    assert covered == pytest.approx(area, rel=0.02)
    assert middle == pytest.approx(centre, abs=0.03)


@both_ways
def test_a_dashed_line_has_gaps(paint):
    surface = painted(paint, Line(((1, 5), (9, 5)), Pen(BLACK, 0.2, (1, 1))))
    assert [surface.get_at(LENS.pixel((x + 0.5, 5))).r < 128 for x in range(1, 5)] == [
        True,
        False,
        True,
        False,
    ]


@both_ways
def test_lettering_is_centred_on_its_place(paint):
    assert ink(painted(paint, Text((4, 6), "H", 1, BLACK)))[1] == pytest.approx((4, 6), abs=0.05)


@both_ways
def test_what_is_out_of_view_paints_nothing(paint):
    surface = painted(paint, Disc((-50, 5), 1, BLACK), Text((5, 900), "Far", 1, BLACK), Area((), BLACK))
    assert pygame.surfarray.array_red(surface).min() == 255


def test_a_sprite_is_as_large_as_its_box_and_clear_round_its_shape():
    sprite = rendered([Disc((0, 0), 1, BLACK)], (-1.1, -1.1, 1.1, 1.1), 50)
    assert (sprite.size, sprite.get_at((0, 0)).a, sprite.get_at((55, 55)).a) == ((110, 110), 0, 255)


def test_repainting_the_changes_gives_the_same_picture_as_painting_afresh():
    kept = Disc((5, 5), 2, "#00000080")
    old, new = [kept, rectangle((1, 1, 4, 4), BLACK)], [kept, rectangle((6, 6, 9, 9), BLACK)]
    surface = painted(paint_fine, *old)
    repaint_changes(surface, old, new, LENS, "#ffffff")
    patched, fresh = (pygame.surfarray.array_red(s).astype(int) for s in (surface, painted(paint_fine, *new)))
    assert abs(patched - fresh).max() < 40  # The smoothing of a curve may differ a little.


@pytest.mark.parametrize("count", [0, 1, 6])
def test_a_wash_is_clear_just_where_a_pixels_middle_is_in_a_polygon(count):
    """They overlap, go round either way, and run off the image."""
    chance, lens = np.random.default_rng(count), Lens(7.3, (-4.2, 55.7))
    angles = np.exp(1j * np.linspace(0, 6, 9))
    stars = [complex(*chance.uniform(0, 10, 2)) + angles * chance.uniform(0.5, 5, 9) for _ in range(count)]
    polygons = [np.column_stack([star.real, star.imag])[:: (-1) ** n] for n, star in enumerate(stars)]
    wash = wash_outside(polygons, "#10203080", lens, (70, 50))
    region = shapely.union_all([shapely.Polygon(polygon) for polygon in polygons])
    is_inside = shapely.contains_xy(region, *lens.inches(np.indices((70, 50)) + 0.5))
    assert (pygame.surfarray.array_alpha(wash) == np.where(is_inside, 0, 128)).all()
    assert wash.get_at((0, 0))[:3] == (16, 32, 48)
