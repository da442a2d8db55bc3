import pdfplumber
import pytest

from battlemap.files.formats.layouts import save_layout
from tests.cli_runner import battlemap
from tests.draw.sheets.reading import block, table_of, text_of

pytestmark = pytest.mark.slow


@pytest.fixture
def depot(tmp_path):
    return saved(tmp_path / "depot.yaml", name="Depot", scenario="urban-war/pillage")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.pdf"


def saved(path, **facts):
    save_layout(table_of(block(6, 4, name="Store", at=(20, 15)), **facts), path)
    return path


def pages_from(out, *arguments):
    run = battlemap("print", *arguments, "-o", out)
    assert run.status == 0, run.err
    with pdfplumber.open(out) as pdf:
        return [text_of(page) for page in pdf.pages]


def test_a_layout_is_printed_for_its_own_scenario_unless_told_otherwise(depot, out):
    (own,), (other,) = pages_from(out, depot), pages_from(out, depot, "--scenario", "Vendetta")
    (bare,) = pages_from(out, depot, "--scenario", "none")
    assert "Pillage" in own and "Vendetta" in other and "Urban War" not in bare


def test_options_units_paper_and_backs_reach_the_page(depot, out):
    flags = (
        "--option",
        "Quarter=north-east",
        "--units",
        "cm",
        "--paper",
        "Letter",
        "--no-zones",
        "--back-page",
    )
    front, back = pages_from(out, depot, *flags)
    assert "Blue's quarter: North-east" in front and "43.2 cm from W" in front and "BLUE" not in front
    assert "SCORE CARD" in back
    with pdfplumber.open(out) as pdf:
        assert pdf.pages[0].width == 612


def test_a_folder_makes_an_event_pack_in_natural_order(tmp_path, out):
    saved(tmp_path / "table-10.yaml", scenario="urban-war/vendetta")
    saved(tmp_path / "table-2.yaml", scenario="urban-war/pillage")
    (tmp_path / "box.yaml").write_text("format: battlemap-collection/1\npieces: [crate]\n")
    packing, first, second = pages_from(out, tmp_path)
    assert packing.startswith("Packing list") and "2 Store" in packing
    assert first.startswith("table-2") and "Pillage" in first
    assert second.startswith("table-10") and "Vendetta" in second


def test_true_scale_gives_tiles_or_cut_outs(depot, out):
    assert "Tile A1" in pages_from(out, depot, "--scale", "1:1", "--paper", "a3")[1]
    assert "Cut-outs" in pages_from(out, depot, "--cut-outs")[0]


def test_an_input_is_never_overwritten(tmp_path):
    layout = saved(tmp_path / "depot.pdf")
    before = layout.read_bytes()
    run = battlemap("print", layout, "-o", layout)
    assert run.status == 2 and "is also an input" in run.err
    assert layout.read_bytes() == before


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--paper", "a5"], "--paper is a4 or a3 or letter"),
        (["--scale", "1:2"], "--scale is fit or 1:1"),
        (["--scale", "1:1", "--back-page"], "goes with placement sheets"),
        (["--option", "edge=north"], "Pillage"),
        (["--scenario", "none", "--option", "edge=north"], "needs a scenario"),
        (["--scenario", "pilage"], "pillage"),
        (["missing.yaml"], "missing.yaml"),
    ],
)
def test_bad_arguments_are_explained_and_nothing_is_written(depot, out, flags, cause):
    run = battlemap("print", depot, "-o", out, *flags)
    assert run.status == 2 and cause in run.err
    assert not out.exists()


def test_an_empty_folder_a_lost_scenario_and_a_picture_s_name_are_explained(tmp_path, out):
    assert "no layouts" in battlemap("print", tmp_path, "-o", out).err
    lost = saved(tmp_path / "lost.yaml", scenario="custom/gone")
    assert "lost.yaml: was made for “custom/gone”" in battlemap("print", lost, "-o", out).err
    assert "must end in .pdf" in battlemap("print", lost, "-o", tmp_path / "out.png").err


def test_several_scenarios_give_a_sheet_for_each(depot, out):
    first, bare, last = pages_from(
        out, depot, "--scenario=vendetta", "--scenario=none", "--scenario=atrocity"
    )
    assert "Vendetta" in first and "Urban War" not in bare and "Atrocity" in last


def test_each_round_of_an_event_has_its_own_packing_list(depot, out, tmp_path):
    other = saved(tmp_path / "yard.yaml", name="Yard")
    pages = pages_from(out, depot, other, "--scenario=vendetta", "--scenario=atrocity")
    assert ["2 tables" in page for page in pages] == [True, False, False] * 2
    assert "5 Depot" in pages[3] and "Depot" in pages[4] and "Atrocity" in pages[4]


def test_fold_ups_are_counted_first_and_with_no_file_only_counted(tmp_path):
    save_layout(table_of(block(1, 1, kind="crate", at=(5, 5))), tmp_path / "box.yaml")
    counted = battlemap("print", tmp_path / "box.yaml", "--fold-ups", "--paper", "letter")
    assert counted.status == 0 and counted.out.startswith("It takes 1 sheet of Letter card")
    made = battlemap("print", tmp_path / "box.yaml", "--fold-ups", "-o", tmp_path / "out.pdf")
    assert made.out.index("It takes 1 sheet") < made.out.index("3 pages")


@pytest.mark.parametrize(
    ("flags", "fault"),
    [
        ("--colour", "add --scale 1:1 or --cut-outs"),
        ("--mat --fold-ups", "one at a time"),
        ("--mat --bleed 4", "as in 3mm"),
        ("--fold-ups --back-page", "goes with placement sheets"),
    ],
)
def test_flags_that_do_not_go_together_are_refused(depot, out, flags, fault):
    run = battlemap("print", depot, "-o", out, *flags.split())
    assert run.status and fault in run.err and not out.exists()
