"""Check the view from a point against CGAL's visibility cases: `python tools/check_visibility.py [FOLDER]`.

Each `.dat` file holds, after any `#` lines, the viewpoint, a reference point, and then the walls and the
expected outline, each as 0, a count and that many `x1 y1 x2 y2` lines. Numbers may be fractions.
"""

import argparse
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import shapely

from battlemap.geometry.plane import polygons_of
from battlemap.geometry.sight.sightlines import Sightlines
from battlemap.geometry.terrain_parts import Part

MARGIN = 5
TOLERANCE = 1e-4
"""The share of the expected area that may differ. Outlines are shrunk a hair, so the match is not perfect."""


def read_case(path: Path) -> tuple[tuple[float, float], shapely.MultiLineString, shapely.MultiLineString]:
    """The viewpoint, the walls and the expected outline, moved clear of the table's edges."""
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    numbers = np.array([float(Fraction(word)) for word in " ".join(lines).split()])
    end = 6 + 4 * int(numbers[5])
    walls, expected = numbers[6:end].reshape(-1, 2, 2), numbers[end + 2 :].reshape(-1, 2, 2)
    shift = MARGIN - walls.min(axis=(0, 1))
    x, y = numbers[:2] + shift
    return (x, y), shapely.multilinestrings(walls + shift), shapely.multilinestrings(expected + shift)


def faces(lines: shapely.MultiLineString) -> list[shapely.Polygon]:
    return polygons_of(shapely.polygonize([shapely.node(lines)]))


def check(path: Path) -> bool:
    at, walls, outline = read_case(path)
    room = min(faces(walls), key=shapely.Point(at).distance)
    width, depth = (side + MARGIN for side in walls.bounds[2:])
    solid = shapely.box(0, 0, width, depth) - room
    seen = Sightlines([Part(part, 3) for part in polygons_of(solid)], width, depth).view_from_point(at).region
    expected = shapely.union_all(faces(outline))
    wrong = (seen ^ expected).area / expected.area
    verdict = "ok" if wrong <= TOLERANCE else "WRONG"
    print(
        f"{path.name:32} area {seen.area:9.3f}, expected {expected.area:9.3f}, {wrong:.4%} differs: {verdict}"
    )
    return wrong <= TOLERANCE


def main() -> int:
    parser = argparse.ArgumentParser(description="Check the view from a point against CGAL's cases.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path("../shared/samples/geometry"))
    folder = parser.parse_args().folder
    paths = sorted(folder.glob("*.dat"))
    if not paths:
        parser.error(f"there are no .dat files in {folder}")
    passed = sum(check(path) for path in paths)
    print(f"{passed} of {len(paths)} cases pass")
    return int(passed < len(paths))


if __name__ == "__main__":
    sys.exit(main())
