import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from PIL import Image

from battlemap.files.formats.layouts import save_layout
from battlemap.files.formats.saves import save_match
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from tests.cli_runner import battlemap
from tests.sandbox import DEPOT, add, sandbox

AWKWARD = '<script>"a" & b</script>'
EVENT = Path(__file__).parents[2] / "released" / "samples" / "event-1.yaml"


@pytest.fixture(autouse=True)
def _small_pictures(monkeypatch):
    monkeypatch.setattr("battlemap.draw.exports.web.maps._PIXELS", 60)


class Read(HTMLParser):
    def __init__(self, subject, folder, *flags):
        super().__init__()
        run = battlemap("map", subject, "-o", folder / "page.html", *flags)
        assert run.status == 0, run.err
        self.tags, self.words = [], []
        self.feed((folder / "page.html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.words.append(data)


def test_a_page_has_briefing_models_and_measured_pieces_and_names_stay_text(tmp_path):
    match = sandbox(DEPOT.but(name=AWKWARD, at=(-11, -5)), scenario="pillage")
    add(match, "blue", (3, 4), name=AWKWARD + "!")
    save_match(match, tmp_path / "game.battlemap")
    page = Read(tmp_path / "game.battlemap", tmp_path)
    assert {AWKWARD, AWKWARD + "!", "Scoring", "Measurements"} <= {*page.words}
    assert "9″ from the west, 15″ from the south" in page.words
    assert "script" not in dict(page.tags)
    addresses = [each[key] for _, each in page.tags for key in ("href", "src") if key in each]
    assert all(address.startswith(("#", "data:")) for address in addresses)


def test_an_event_leads_to_every_table_and_holds_each_picture_once(tmp_path):
    text = "format: battlemap-event/1\ntables: 4\nrounds:\n- {mission: pillage, layout: [tin-town, none]}\n"
    (tmp_path / "event.yaml").write_text(text + "- {mission: vendetta, time: noon}\n")
    page = Read(tmp_path / "event.yaml", tmp_path)
    assert [tag for tag, _ in page.tags].count("image") == 2
    by_id = {each["id"]: each for _, each in page.tags if "id" in each}
    assert {each["href"][1:] for tag, each in page.tags if tag in ("a", "use")} - {""} <= {*by_id}

    def parts(round_, table):
        return re.findall(r"p\d+", by_id[f"round-{round_}-table-{table}"]["class"])

    assert parts(1, 1) == parts(1, 3) != parts(1, 2)
    assert parts(1, 1)[-1] == parts(2, 1)[-1] and parts(1, 1)[0] != parts(2, 1)[0]
    assert "Round 2 · noon · Table 4" in page.words


def test_the_kept_event_has_its_logo_and_its_words(tmp_path):
    page = Read(EVENT, tmp_path, "--units", "cm")
    assert "img" in dict(page.tags) and {"Winter Open", "The terrain stays.", "Last Stand"} <= {*page.words}


@pytest.fixture
def yard(tmp_path):
    save_layout(Layout(table=Table(width=60, depth=44), terrain=[DEPOT]), tmp_path / "yard.yaml")
    return tmp_path / "yard.yaml"


def test_a_bare_picture_is_exact_from_edge_to_edge(yard, tmp_path):
    assert battlemap("map", yard, "-o", tmp_path / "t.png", "--bare", "--ppi", 7).status == 0
    image = Image.open(tmp_path / "t.png").convert("L")
    assert image.size == (420, 308)
    # The depot's west and north walls, which cast no shadow, are at x = 20 and y = 28.
    assert image.getpixel((138, 140)) - image.getpixel((140, 140)) > 30
    assert image.getpixel((168, 110)) - image.getpixel((168, 112)) > 30


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("t.pdf", ["--bare"], "must end in .png"),
        ("t.html", ["--ppi", 50], "go with --bare"),
        ("t.png", ["--terrain-only"], "go with --bare"),
        ("t.png", ["--bare", "--ppi", 0], "1 to 174 pixels an inch"),
        ("t.dd2vtt", ["--ppi", 175], "1 to 174 pixels an inch"),
        ("t.txt", [], ".html"),
    ],
)
def test_flags_that_do_not_apply_are_refused(yard, tmp_path, name, flags, cause):
    run = battlemap("map", yard, "-o", tmp_path / name, *flags)
    assert run.status and cause in run.err and not (tmp_path / name).exists()


@pytest.mark.parametrize(
    ("name", "flags", "theirs"),
    [("t.html", [], "<!doctype html><p>Mine"), ("t.dd2vtt", ["--ppi", 1], '{"format": 0.3, "image": ""}')],
)
def test_only_our_own_export_is_written_over(yard, tmp_path, name, flags, theirs):
    assert [battlemap("map", yard, "-o", tmp_path / name, *flags).status for _ in range(2)] == [0, 0]
    (tmp_path / name).write_text(theirs)
    assert "not a file that battlemap made" in battlemap("map", yard, "-o", tmp_path / name, *flags).err
    assert (tmp_path / name).read_text() == theirs
