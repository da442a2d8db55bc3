"""Measure how closely viewsheds agree with verdicts: `python tools/check_viewshed.py`.

A target agrees if its base touches the shading exactly when the verdict puts it in sight.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.sight.sightlines import Sightlines
from battlemap.geometry.terrain_parts import Part
from tools.benchmarks.tables import figures, middle_of, table

TABLES, VIEWERS, TARGETS = 5, 8, 250


def cases(parts: list[Part], width: float, depth: float) -> dict[str, tuple[list[Figure], float]]:
    """Each kind of viewer, with the height of its targets."""
    troopers = figures(parts, (0, 0, width, depth), VIEWERS, seed=1)
    roofs = [part for part in parts if part.standable][:VIEWERS]
    on_roofs = [replace(troopers[0], at=middle_of(roof), level=roof.top) for roof in roofs]
    monsters = [replace(trooper, base=Base("oval", 4.72, 3.62), height=3.5) for trooper in troopers]
    return {
        "32 mm, on the ground": (troopers, 1.25),
        "32 mm, on a roof": (on_roofs, 1.25),
        '32 mm, at 3.5" targets': (troopers, 3.5),
        '120 x 92 mm oval, 3.5" tall': (monsters, 1.25),
    }


def main() -> None:
    results: dict[str, list[np.ndarray]] = {}
    for seed in range(TABLES):
        parts, width, depth = table(400, seed)
        sight = Sightlines(parts, width, depth)
        places = figures(parts, (0, 0, width, depth), TARGETS, seed=2)
        for name, (viewers, height) in cases(parts, width, depth).items():
            targets = [replace(place, height=height) for place in places]
            for viewer, clear in zip(viewers, sight.in_sight(viewers, targets), strict=True):
                region = sight.viewshed([viewer], height).region
                shaded = shapely.dwithin(region, [target.core for target in targets], targets[0].radius)
                results.setdefault(name, []).append(np.array([clear, shaded]))
    print("| viewer | pairs | agree | in sight, not shaded | shaded, not in sight |\n|---|---|---|---|---|")
    for name, found in results.items():
        clear, shaded = np.concatenate(found, axis=1)
        shares = [(clear == shaded).mean(), (clear & ~shaded).mean(), (shaded & ~clear).mean()]
        print(f"| {name} | {len(clear):,} | " + " | ".join(f"{share:.2%}" for share in shares) + " |")


if __name__ == "__main__":
    main()
