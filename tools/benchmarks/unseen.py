"""`hard` against `easy`, on six scenarios that a model wrote from the manual alone, after the tuning."""

from pathlib import Path

from battlemap.files.formats.scenarios import load_scenario
from tools.benchmarks.opponents import Contest, rows
from tools.benchmarks.report import print_table


def run():
    files = sorted(Path(__file__).with_name("unseen_scenarios").glob("*.yaml"))
    print_table(rows(Contest("hard", "easy", 3, 0.9), [*map(load_scenario, files)]))
