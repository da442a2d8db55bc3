"""How much a second process speeds up `battlemap simulate`, by the clock. Run it on an idle machine."""

import subprocess
import sys
import time

from tools.benchmarks.report import Row, print_table

GAMES = 40


def seconds_with(jobs):
    command = ["simulate", "pillage", "--games", str(GAMES), "--seed", "1", "--jobs", str(jobs)]
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "battlemap", *command], check=True, capture_output=True)
    return time.perf_counter() - start


def run():
    one, two = seconds_with(1), seconds_with(2)
    measured = f"{one:.0f} s and {two:.0f} s: {one / two:.2f} times"
    print_table([Row(f"{GAMES} games with one job and two", measured, "1.7 times", one / two >= 1.7)])
