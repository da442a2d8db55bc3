"""A layout's picture, as shapes."""

import base64
import io
from functools import lru_cache

from battlemap.draw.core.shapes import Photo, Shape
from battlemap.model.mat import Mat
from battlemap.model.table import Table


@lru_cache(maxsize=8)
def mat_shapes(mat: Mat | None, table: Table) -> tuple[Shape, ...]:
    """Trimmed, if the table has been made smaller than it."""
    if mat is None:
        return ()
    width, depth = min(mat.width, table.width), min(mat.depth, table.depth)
    is_whole = (width, depth) == (mat.width, mat.depth)
    return (Photo((0, 0, width, depth), mat.jpeg if is_whole else _trimmed(mat, width, depth)),)


def _trimmed(mat: Mat, width: float, depth: float) -> str:
    from PIL import Image  # Few tables have a picture.

    image, file = Image.open(io.BytesIO(base64.b64decode(mat.jpeg))), io.BytesIO()
    across, up = (
        max(1, round(image.width * width / mat.width)),
        max(1, round(image.height * depth / mat.depth)),
    )
    image.crop((0, image.height - up, across, image.height)).save(file, "JPEG", quality=90)
    return base64.b64encode(file.getvalue()).decode()
