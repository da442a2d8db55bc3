"""Games that a release saved open as that release showed them, and play on."""

import json
import re

import pdfplumber
import pytest

from battlemap import Act, AddModel, DoItForMe, Profile, SetUpEverything, load_match, play_out, save_match
from tests.cli_runner import battlemap
from tests.released.game_record import outcome_of, record_of, report_of
from tests.released.kept import RELEASES, unpacked

pytestmark = pytest.mark.slow

MOST_COMMANDS = 40


class Kept:
    def __init__(self, release, stem):
        files = unpacked(release / "saves.tar.xz")
        self.name = f"{release.name}/{stem}"
        self.content, self.record = files[f"{stem}.battlemap"], json.loads(files[f"{stem}.json"])

    def written_in(self, folder):
        (path := folder / "old.battlemap").write_bytes(self.content)
        return path


SAVES = [
    Kept(release, name.removesuffix(".battlemap"))
    for release in RELEASES
    for name in unpacked(release / "saves.tar.xz")
    if name.endswith(".battlemap")
]


def each_of(saves):
    return pytest.mark.parametrize("kept", saves, ids=lambda kept: kept.name)


def assert_goes_as_it_did(match, step):
    """The next question may have gained a choice."""
    now, then = outcome_of(match, step["command"]), step["outcome"]
    if now["asks"] and then["asks"]:
        now["asks"]["choices"] = [each for each in now["asks"]["choices"] if each in then["asks"]["choices"]]
    assert now == then, step["command"]


def is_half_rolled(match):
    """In an attack, whose dice are now asked for in another order."""
    attacks = ("shoot", "fight", "take_hits", "shoot_volley", "fight_it_out")
    return any(task.name in attacks and task.replies for task in match.state.agenda[:1])


def play_into_the_next_turn(match):
    """By luck, which may differ between releases: so it need only be allowed, and get somewhere."""
    turn = match.state.clock.turn
    if match.state.clock.stage == "set-up":
        match.do(DoItForMe())
    if match.state.clock.stage == "set-up":
        match.do(SetUpEverything())
    for _ in range(MOST_COMMANDS):
        if match.question is None or match.state.clock.turn > turn:
            return
        assert match.do(DoItForMe())


@each_of(SAVES)
def test_a_save_opens_as_it_was_and_plays_on(kept, tmp_path):
    record, match = kept.record, load_match(kept.written_in(tmp_path))
    assert record_of(match) == record["opened"]
    if record["report"]:
        assert report_of(match) == record["report"]
    if record["blue's report"]:
        assert report_of(match, "blue") == record["blue's report"]
    assert [act for act in record["acts"] if not match.check(Act(**act))] == []
    if is_half_rolled(match):
        match.do(DoItForMe())
        assert "The attack starts again" in [line.text for line in match.log()]
        record = record | {"played on": []}
    for step in record["played on"]:
        assert_goes_as_it_did(match, step)
    play_into_the_next_turn(match)
    earlier = record["opened"]["log"]["onlooker"]
    assert [[line.text, line.detail] for line in match.log()][-len(earlier) :] == earlier


@each_of([kept for kept in SAVES if kept.record["redone"]])
def test_redo_brings_back_what_was_undone_even_after_saving_again(kept, tmp_path):
    save_match(load_match(kept.written_in(tmp_path)), tmp_path / "new.battlemap")
    match = load_match(tmp_path / "new.battlemap")
    assert record_of(match) == kept.record["opened"]
    while match.can_redo:
        match.redo()
    assert record_of(match) == kept.record["redone"]
    play_into_the_next_turn(match)


@each_of([kept for kept in SAVES if kept.record["replies"] > 2 and kept.record["played on"]])
def test_a_roll_goes_on_from_its_stored_replies_after_saving_again_and_after_undo(kept, tmp_path):
    save_match(load_match(kept.written_in(tmp_path)), tmp_path / "new.battlemap")
    match, step = load_match(tmp_path / "new.battlemap"), kept.record["played on"][0]
    for _ in range(2):
        if is_half_rolled(match):
            assert match.do(DoItForMe())[0].text == "The attack starts again"
        else:
            assert_goes_as_it_did(match, step)
        match.undo()


@each_of([kept for kept in SAVES if "-computers-" in kept.name])
def test_the_computer_takes_up_its_old_game_after_undo(kept, tmp_path):
    match = load_match(kept.written_in(tmp_path))
    for _ in range(5):
        match.undo()
    turn, length = match.state.clock.turn, match.length
    play_out(match, most_turns=turn)
    assert match.length > length
    assert match.question is None or match.state.clock.turn > turn


@each_of([kept for kept in SAVES if kept.record["stage"] == "sandbox"])
def test_a_free_table_takes_another_model(kept, tmp_path):
    match = load_match(kept.written_in(tmp_path))
    before = [model.name for model in match.models]
    match.do(AddModel(Profile(name="Latecomer"), "blue", at=(1, 24)), overrule=True)
    assert [model.name for model in match.models] == [*before, "Latecomer"]


@each_of(
    [min((kept for kept in SAVES if kept.record["stage"] == "over"), key=lambda kept: len(kept.content))]
)
def test_the_printed_report_has_the_words_of_every_passage_in_order(kept, tmp_path):
    assert battlemap("map", kept.written_in(tmp_path), "--report", "-o", tmp_path / "report.pdf").status == 0
    with pdfplumber.open(tmp_path / "report.pdf") as pdf:
        printed = iter(
            re.findall(r"\w+", " ".join(page.extract_text(use_text_flow=True) for page in pdf.pages))
        )
    passages = (passage for turn in kept.record["report"]["turns"] for passage in turn["passages"])
    told = " ".join(text for passage in passages for spans in passage["paragraphs"] for text, _ in spans)
    assert told
    assert [word for word in re.findall(r"\w+", told) if word not in printed] == []
