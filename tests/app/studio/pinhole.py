"""Photographs a table through a pinhole camera in three dimensions, which shares nothing with the editor."""

import math

import numpy as np
from PIL import Image, ImageDraw

ORIENTATION = 0x0112


class Camera:
    def __init__(self, table, bearing, tilt, size=(1200, 900), lens=0.78):
        """It looks at the table's middle along `bearing`, from `tilt` degrees above the table."""
        self.table, self.size, self.focus = table, size, lens * max(size)
        bearing, tilt = math.radians(bearing), math.radians(tilt)
        level = np.array([math.cos(bearing), math.sin(bearing), 0])
        self.ahead = level * math.cos(tilt) - [0, 0, math.sin(tilt)]
        self.right = np.cross(level, [0, 0, 1])
        self.down = np.cross(self.ahead, self.right)
        self.eye = np.array([table[0] / 2, table[1] / 2, 0]) - self.ahead * 1.4 * lens * math.hypot(*table)

    def sees(self, at):
        ray = np.array([*at, 0]) - self.eye
        scale = self.focus / (ray @ self.ahead)
        return self.size[0] / 2 + scale * (ray @ self.right), self.size[1] / 2 + scale * (ray @ self.down)

    @property
    def corners(self):
        width, depth = self.table
        return [self.sees(at) for at in [(0, 0), (width, 0), (width, depth), (0, depth)]]

    def photograph(self, path, outlines):
        """`outlines` are by colour. As a phone does, it stores the picture on its side, and notes that."""
        image = Image.new("RGB", (self.size[0] * 2, self.size[1] * 2), "#302820")
        pen = ImageDraw.Draw(image)
        pen.polygon([(2 * x, 2 * y) for x, y in self.corners], "#909090")
        for colour, outline in outlines.items():
            pen.polygon([(2 * x, 2 * y) for x, y in map(self.sees, outline)], colour)
        exif = Image.Exif()
        exif[ORIENTATION] = 6
        image.reduce(2).transpose(Image.Transpose.ROTATE_90).save(path, exif=exif, quality=92)
        return path
