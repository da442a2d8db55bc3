from itertools import combinations, product

import numpy as np
import pygame
import pytest

from battlemap.app.ui import theme
from battlemap.draw.core.colours import SIDE_COLOURS, WHITE, channels
from battlemap.files.formats.settings import load_settings

# Machado, Oliveira and Fernandes (2009), at full severity. They act on linear light.
EYES = {
    "usual": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def xyz(colour, eye="usual"):
    """As shares of white's."""
    coded = np.array(channels(colour)[:3]) / 255
    light = np.where(coded < 0.04045, coded / 12.92, ((coded + 0.055) / 1.055) ** 2.4)
    return TO_XYZ @ np.clip(EYES[eye] @ light, 0, 1) / TO_XYZ.sum(axis=1)


def lab(colour, eye):
    x, y, z = np.cbrt(xyz(colour, eye))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def contrast(first, second):
    darker, lighter = sorted(xyz(colour)[1] + 0.05 for colour in (first, second))
    return lighter / darker


@pytest.mark.parametrize("eye", EYES)
def test_colour_blind_players_can_tell_the_sides_apart_and_good_from_bad(eye):
    for first, second in [*combinations(SIDE_COLOURS.values(), 2), (theme.GOOD, theme.BAD)]:
        assert np.linalg.norm(lab(first, eye) - lab(second, eye)) >= 19, (first, second)


@pytest.mark.parametrize("look", theme.PALETTES)
def test_lettering_has_the_contrast_that_wcag_asks_for(look):
    palette = theme.PALETTES[look]
    inks = [theme.TEXT, theme.QUIET, theme.LINK, theme.GOOD_TEXT, theme.BAD_TEXT, theme.WARNING]
    grounds = [theme.BACKDROP, theme.PANEL, theme.CARD, theme.CHOSEN, theme.WELL, theme.CONTROL]
    for ink, ground in [*product(inks, grounds), *product(theme.SIDE_TEXT.values(), [theme.PANEL])]:
        assert contrast(palette[ink], palette[ground]) >= 4.5, (ink, ground)
    assert all(contrast(WHITE, fill) >= 4.5 for fill in (theme.ACCENT, theme.GOOD, theme.BAD, theme.SLATE))


@pytest.mark.slow
def test_the_light_theme_reaches_the_panels_and_the_board_at_once_and_is_remembered(play):
    user = play()
    user.press("ctrl+,")
    user.click("Light")
    user.click("Close")
    surface = user.window.display.get_surface()
    assert surface.get_at((2, 900)) == pygame.Color("#f8f9fb")
    assert surface.get_at((240, 56)) == pygame.Color("#e3e6ea")
    assert load_settings().theme == "light"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "choice", "scale"),
    [
        ((2560, 1440), "Automatic", 1.5),
        ((2560, 1440), "200%", 2),
        ((1600, 960), "200%", 1.25),
        ((1280, 720), "90%", 0.9),
    ],
)
def test_controls_are_as_large_as_asked_if_the_window_has_room(launch, size, choice, scale):
    user = launch(size=size)
    user.click("Settings")
    user.click(choice)
    assert ("has room for 125%" in user.reads()) == (scale == 1.25)
    assert user.window.canvas.scale == scale


def test_the_window_says_why_it_has_set_the_settings_aside(home, launch):
    home.mkdir()
    (home / "settings.yaml").write_text("format: battlemap-settings/1\nthem: light\n")
    words = launch().reads()
    assert "set aside as settings-unreadable.yaml" in words
    assert "line 2" in words


def test_the_size_of_the_window_is_remembered(launch):
    user = launch(size=(1300, 740))
    user.window.is_open = False
    user.window.run()
    assert load_settings().window == (1300, 740)
