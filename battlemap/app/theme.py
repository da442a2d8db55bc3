"""The window's colours and sizes. Sizes are in points, which `Canvas` scales to pixels in one place."""

BACKDROP = "#171a1e"
PANEL = "#22262c"
CARD = "#2b3442"
CONTROL = "#353b45"
HOVER = "#434b58"
CHOSEN = "#33405a"
WELL = "#1a1d22"
RULE = "#3a414c"

TEXT = "#e8eaed"
QUIET = "#a0a7b3"
FAINT = "#69717e"
ACCENT = "#2f7fd3"
LINK = "#7ab4f2"
GOOD = "#1c8443"
GOOD_TEXT = "#6fd394"
BAD = "#c03a36"
BAD_TEXT = "#ff9188"
WARNING = "#f5c542"

SMALL, BODY, LARGE, TITLE = 12, 14, 16, 20
TOP_BAR, STATUS_BAR = 52, 26
ROW, BUTTON = 28, 30
SMALLEST_WINDOW = (1280, 720)
