"""The window's colours and sizes. Sizes are in points, which `Canvas` scales to pixels in one place.

Most colours are roles, for which `Canvas` looks up the colour in the palette of the chosen theme.
"""

from battlemap.draw.core.colours import INK, SIDE_COLOURS, WHITE, mixed
from battlemap.draw.core.shapes import Colour
from battlemap.files.formats.settings import Theme

PALETTES: dict[Theme, dict[str, Colour]] = {"dark": {}, "light": {}}


def _role(name: str, dark: Colour, light: Colour) -> Colour:
    PALETTES["dark"][name], PALETTES["light"][name] = dark, light
    return name


BACKDROP = _role("backdrop", "#171a1e", "#e3e6ea")
PANEL = _role("panel", "#22262c", "#f8f9fb")
CARD = _role("card", "#2b3442", "#e5edf8")
CONTROL = _role("control", "#353b45", "#dfe3e9")
HOVER = _role("hover", "#434b58", "#c9d0d9")
CHOSEN = _role("chosen", "#33405a", "#cfe0f7")
SELECTION = _role("selection", "#2b5f9c", "#b3d1f7")
WELL = _role("well", "#1a1d22", "#edf0f3")
RULE = _role("rule", "#3a414c", "#c5cbd4")

TEXT = _role("text", "#e8eaed", "#1b1f25")
QUIET = _role("quiet", "#a8afba", "#505968")
FAINT = _role("faint", "#69717e", "#8a93a0")
LINK = _role("link", "#7ab4f2", "#175aa5")
GOOD_TEXT = _role("good text", "#5fd6c0", "#06665c")
BAD_TEXT = _role("bad text", "#ff9a85", "#ab2a16")
WARNING = _role("warning", "#f5c542", "#7d5600")
SIDE_TEXT = {
    side: _role(f"{side} text", mixed(colour, WHITE, 0.5), mixed(colour, INK, 0.4))
    for side, colour in SIDE_COLOURS.items()
}

# These are alike in both themes, so they may be painted on the table. Lettering on them is white.
ACCENT = "#2874c6"
GOOD = "#0b8275"
BAD = "#c03a26"
SLATE = "#434b58"

SMALL, BODY, LARGE, TITLE = 12, 14, 16, 20
TOP_BAR, STATUS_BAR = 52, 26
ROW, BUTTON = 28, 30
SMALLEST_WINDOW = (1280, 720)
