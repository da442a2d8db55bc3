"""Dragging with sight and reach on, side by side with the first release, which git supplies."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np

from tools.benchmarks.first_release import PROJECT, RELEASE, first_release
from tools.benchmarks.report import Row, print_table

ROUNDS, MOST_BEHIND = 3, 3
HERE = Path(__file__).resolve().parent
Sitting = dict[str, list[float]]


def sit(folder: Path, models: int) -> Sitting:
    command = [sys.executable, str(HERE / "drag_frames.py"), str(models)]
    return json.loads(subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE).stdout)


def _each(sittings: list[Sitting], what: str, percentile: int) -> np.ndarray:
    return np.array([np.percentile(sitting[what], percentile) for sitting in sittings])


def _span(values: np.ndarray, places: int = 1) -> str:
    return f"{values.min():.{places}f} to {values.max():.{places}f}"


def _rows(models: int, now: list[Sitting], then: list[Sitting], most: float) -> list[Row]:
    """A target is met only if it is in every round."""
    rows = []
    for what in ("processor", "clock"):
        for name, percentile in (("median", 50), ("95%", 95), ("worst", 100)):
            new, old = _each(now, what, percentile), _each(then, what, percentile)
            row = Row(
                f"{models} models, {what}: {name}",
                f"{_span(new)} ms against {_span(old)}: × {_span(new / old, 2)}",
            )
            is_met = bool((new / old).max() <= most)
            rows.append(row if name == "median" else row._replace(target=f"× {most}", met=is_met))
    for what in ("path", "shading"):
        new, old = _each(now, what, 100), _each(then, what, 100)
        measured = f"{_span(new, 0)} against {_span(old, 0)}"
        job = f"{models} models: most frames that the {what} is behind"
        rows.append(Row(job, measured, str(MOST_BEHIND), bool(new.max() <= MOST_BEHIND)))
    waits = np.concatenate([sitting["reach"] for sitting in now])
    return [
        *rows,
        Row(
            f"{models} models: frames until the reach shows",
            f"{_span(waits, 0)}, median {np.median(waits):.0f}",
        ),
    ]


def run() -> None:
    with first_release() as release:
        if release is None:
            return
        rounds = [(sit(release, 60), sit(PROJECT, 60), sit(PROJECT, 400)) for _ in range(ROUNDS)]
    then, now, crowded = map(list, zip(*rounds, strict=True))
    print(f"Against {RELEASE} with 60 models, by turns: the range of {ROUNDS} rounds.\n")
    print_table([*_rows(60, now, then, 0.5), *_rows(400, crowded, then, 1)])
