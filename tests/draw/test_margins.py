"""Few printers reach nearer the edge of the paper than a quarter of an inch."""

import io

import pdfplumber
import pytest

from battlemap.files.formats.layouts import save_layout
from tests.cli_runner import battlemap
from tests.draw.sheets.reading import block, narrowest_margin, table_of

JOBS = [
    "print depot.yaml --cut-outs",
    "print depot.yaml --cut-outs --paper letter",
    "print depot.yaml --scale 1:1",
    "print depot.yaml --scale 1:1 --paper a3",
    "print depot.yaml depot.yaml --back-page --scenario pillage --paper letter",
    "print depot.yaml --cut-outs --colour --paper letter",
    "print depot.yaml --scale 1:1 --colour",
    "print --stand-ups depot.yaml --paper letter",
    "map pillage --seed 1",
]


@pytest.mark.slow
@pytest.mark.parametrize("job", JOBS)
def test_no_ink_lies_in_a_printers_margin(job, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    size = "48x48" if "--scenario" in job else "18x18"
    save_layout(table_of(block(14, 12, at=(9, 9)), size=size, name="Gypsy quay"), tmp_path / "depot.yaml")
    run = battlemap(*job.split(), "-o", "out.pdf")
    assert run.status == 0, run.err
    with pdfplumber.open(io.BytesIO((tmp_path / "out.pdf").read_bytes())) as pdf:
        assert min(map(narrowest_margin, pdf.pages)) >= 0.25
