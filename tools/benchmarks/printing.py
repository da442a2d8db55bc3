"""Drawing and writing a 4′ × 4′ table at true scale, each job in a fresh process."""

import multiprocessing
import time

from battlemap.model.english import counted
from tools.benchmarks.report import Row, print_table

MOST_SECONDS, MOST_MEGABYTES = 60, 50
JOBS = {"Tiles in colour": "tiles", "A mat": "mat", "Fold-ups": "fold-ups"}


def measured(what):
    from battlemap.draw.backends.pdf import pdf_of
    from battlemap.draw.sheets.print_job import PrintJob, pages_of
    from battlemap.files.formats.layouts import ready_layout

    pages = pages_of(PrintJob([ready_layout("ashfall-cross")], what=what, ink="colour"))
    size = len(pdf_of(pages))
    return len(pages), time.process_time(), size / 1e6


def run():
    rows = []
    for name, what in JOBS.items():
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            pages, seconds, megabytes = pool.apply(measured, (what,))
        is_met = seconds < MOST_SECONDS and megabytes < MOST_MEGABYTES
        figures = f"{seconds:.0f} s and {megabytes:.1f} MB, for {counted(pages, 'page')}"
        rows.append(Row(name, figures, f"{MOST_SECONDS} s and {MOST_MEGABYTES} MB", is_met))
    print_table(rows)
