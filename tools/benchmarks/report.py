"""Timing a job, and printing the results as a Markdown table."""

import statistics
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple


class Row(NamedTuple):
    job: str
    measured: str
    target: str = ""
    met: bool | None = None
    """None where there is no target, or the peer could not be run."""


def milliseconds(job: Callable[[], object], repeats: int = 5) -> float:
    """The median processor time of `job`."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times)


def print_table(rows: Iterable[Row]) -> None:
    print("| job | measured | target | result |\n|---|---|---|---|")
    for row in rows:
        result = {True: "met", False: "missed", None: "not measured" if row.target else ""}[row.met]
        print(f"| {row.job} | {row.measured} | {row.target} | {result} |", flush=True)
