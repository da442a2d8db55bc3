"""Where the window looks on the table, and how closely."""

from pygame import FRect

from battlemap.draw.backends.screen.view_transform import Lens
from battlemap.draw.core.shapes import Box
from battlemap.draw.table.rulers import RULER_REACH, lettering_size
from battlemap.geometry.plane import Point
from battlemap.model.table import Table

CLOSEST = 160.0
"""Points to the inch."""


class Camera:
    """Turns points of the window into inches of the table."""

    def __init__(self) -> None:
        self.rect, self.table = FRect(), Table(width=48, depth=48)
        self.zoom, self.centre = 1.0, (0.0, 0.0)
        self.is_fitted = True
        self.has_rulers = True
        self.is_true = False
        """At true scale the zoom is locked, and the table stays put: real models may be standing on it."""

    def frame(self, rect: FRect, table: Table) -> None:
        self.is_fitted |= table.size != self.table.size
        if self.is_true and rect != self.rect:
            self.centre = self.inches(rect.center)
        self.rect, self.table = rect, table
        if self.is_fitted:
            self.fit()

    @property
    def _rulers(self) -> float:
        return RULER_REACH * lettering_size(self.table) * self.has_rulers

    @property
    def _farthest(self) -> float:
        width, depth = (side + self._rulers * 1.5 for side in self.table.size)
        return min((self.rect.width - 16) / width, (self.rect.height - 12) / depth)

    def fit(self) -> None:
        self.zoom, self.is_fitted, self.is_true = self._farthest, True, False
        self.centre = (self.table.width - self._rulers / 2) / 2, (self.table.depth - self._rulers / 2) / 2

    def zoom_by(self, factor: float, about: Point | None = None) -> None:
        """The inch under `about` stays under it."""
        if self.is_true:
            return
        about = about or self.rect.center
        held = self.inches(about)
        self.zoom = min(max(self.zoom * factor, self._farthest / 2), max(CLOSEST, self._farthest))
        now = self.lens().pixel(held)
        self.pan((about[0] - now[0], about[1] - now[1]))

    def close_in_on(self, box: Box) -> None:
        west, south, east, north = box
        zoom = min(self.rect.width / (east - west), self.rect.height / (north - south), CLOSEST)
        if zoom > self._farthest:
            self.zoom, self.centre, self.is_fitted = zoom, ((west + east) / 2, (south + north) / 2), False
        else:
            self.fit()

    def pan(self, by: Point) -> None:
        self.centre = self.table.nearest(
            (self.centre[0] - by[0] / self.zoom, self.centre[1] + by[1] / self.zoom)
        )
        self.is_fitted = False

    def lens(self, scale: float = 1.0) -> Lens:
        x, y = self.rect.centerx - self.centre[0] * self.zoom, self.rect.centery + self.centre[1] * self.zoom
        return Lens(self.zoom * scale, (x * scale, y * scale))

    @property
    def view(self) -> Box:
        """What is in sight, in inches."""
        return *self.inches(self.rect.bottomleft), *self.inches(self.rect.topright)

    @property
    def fit_button(self) -> FRect | None:
        """It lies over the board while that is not fitted."""
        return None if self.is_fitted else FRect(self.rect.right - 58, self.rect.y + 10, 48, 28)

    def inches(self, at: Point) -> Point:
        return self.lens().inches(at)
