"""A picture with the table's corners marked on it, and the table as it would look from straight above."""

import math
from pathlib import Path

from PIL import Image

from battlemap.files.formats.photos import mat_of, read_photo
from battlemap.geometry.perspective import could_be_rectangle, homography, in_order, likely_proportion
from battlemap.geometry.plane import Point
from battlemap.model.mat import WIDEST_JPEG, Mat
from battlemap.model.table import Table

LEAST_DETAIL = 2000
"""In pixels: a photo with twice as many each way is read at half its size."""
LEAST_SIDE = 8
"""Of the table in the picture, in pixels."""
OUT_OF_PROPORTION = 1.25


class MarkedPhoto:
    def __init__(self, path: Path) -> None:
        self.name, self.image = path.name, read_photo(path, LEAST_DETAIL)
        self.corners: list[Point] = []
        """In pixels, in the order that they were marked."""
        self.turns = 0
        """Quarter turns that the user has asked for."""

    def mark_the_whole(self) -> None:
        width, height = self.image.size
        self.corners = [(0, 0), (width, 0), (width, height), (0, height)]

    @property
    def is_marked(self) -> bool:
        if len(self.corners) < 4:
            return False
        ring = in_order(self.corners)
        return could_be_rectangle(ring) and all(
            math.dist(ring[n - 1], ring[n]) > LEAST_SIDE for n in range(4)
        )

    def ring(self, table: Table) -> list[Point]:
        """North-west, north-east, south-east and south-west. The long sides go to the table's long edges."""
        ring = in_order(self.corners)
        is_wide = likely_proportion(ring, self.image.size) > 1
        is_sideways = table.width != table.depth and is_wide != (table.width > table.depth)
        first = -(is_sideways + self.turns) % 4
        return ring[first:] + ring[:first]

    def is_out_of_proportion(self, table: Table) -> bool:
        seen = likely_proportion(self.ring(table), self.image.size)
        return abs(math.log(seen * table.depth / table.width)) > math.log(OUT_OF_PROPORTION)

    def straightened(self, table: Table, longest: float) -> Image.Image:
        """`longest` is in pixels. Whatever of the table is outside the picture is grey."""
        width, height = (max(1, round(side * longest / max(table.size))) for side in table.size)
        numbers = homography(self.ring(table), (width, height)).ravel()[:8].tolist()
        return self.image.transform(
            (width, height), Image.Transform.PERSPECTIVE, numbers, Image.Resampling.BILINEAR, fillcolor="grey"
        )

    def mat(self, table: Table) -> Mat:
        """With as much detail as the nearest edge has."""
        ring = self.ring(table)
        detail = max(math.dist(ring[n], ring[(n + 1) % 4]) / table.size[n % 2] for n in range(4))
        return mat_of(self.straightened(table, min(detail * max(table.size), WIDEST_JPEG)), *table.size)
