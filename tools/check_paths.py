"""Check shortest paths for a point against Polyanya's lengths on the Moving AI arena map."""

import argparse
import json
import sys
from pathlib import Path

import shapely

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.paths.ground import Ground
from battlemap.geometry.plane import polygons_of
from battlemap.geometry.terrain_parts import Part

TOLERANCE = 0.0001
"""The published lengths are good to this."""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("../shared/samples/geometry"))
    path = parser.parse_args().folder / "arena_cases.json"
    if not path.is_file():
        parser.error(f"there is no {path}")
    arena = json.loads(path.read_text(encoding="utf-8"))
    floor = shapely.Polygon(arena["outer"], arena["holes"])
    width, depth = floor.bounds[2] + 1, floor.bounds[3] + 1
    # Some paths start on a wall, where a centre would count as inside it.
    walls = polygons_of(shapely.box(0, 0, width, depth).difference(floor.buffer(1e-6, join_style="mitre")))
    ground = Ground([Part(wall, top=3) for wall in walls], width, depth)
    errors = []
    for case in arena["cases"]:
        route = ground.route(Figure(Base("round", 0, 0), tuple(case["start"])), tuple(case["goal"]))
        length = route.length if route else float("inf")
        errors.append(abs(length - case["length"]))
        if errors[-1] > TOLERANCE:
            print(f"{case['start']} to {case['goal']}: {length:.5f}, not {case['length']}")
    passed = sum(error <= TOLERANCE for error in errors)
    print(f"{passed} of {len(errors)} paths agree; the largest difference is {max(errors):.6f}")
    return passed < len(errors)


if __name__ == "__main__":
    sys.exit(main())
