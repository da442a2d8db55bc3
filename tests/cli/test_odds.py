import re
from xml.etree import ElementTree

import pdfplumber
import pytest
from PIL import Image
from pytest import approx

from tests.cli_runner import battlemap
from tests.model.rulebooks.core import DIGGERS, RULEBOOK, changed


def odds(*flags, rulebook=RULEBOOK, force=DIGGERS):
    return battlemap("odds", rulebook, "--attacker", force, "--target", force, *flags)


@pytest.mark.parametrize(
    ("flags", "figures"),
    [
        ((), (1.4813, 0.4982, 0.5511)),
        (("--range", "18", "--cover"), (0.8333, 0.2070, 0.7997)),
        (
            ("--range", "25cm", "--unit", "rifles", "--attack", "FIRE", "--weapon", "rifle"),
            (1.4813, 0.4982, 0.5511),
        ),
    ],
)
def test_the_json_has_the_worked_odds(flags, figures):
    found = odds("--target-unit", "Loaders", "--json", *flags).json
    assert (list(found), len(found["kills"])) == (["mean_wounds", "mean_kills", "kills"], 4)
    assert (found["mean_wounds"], found["mean_kills"], found["kills"][0]) == approx(figures, abs=5e-5)


def test_units_are_the_first_by_default_and_a_models_name_gives_it_alone():
    unhurt = 1 - 4 / 6 * 3 / 6 * 5 / 6
    whole, one = odds("--json").json["kills"], odds("--json", "--unit", "Rifleman").json["kills"]
    assert (len(whole), whole[0], one[0]) == (6, approx(unhurt**10), approx(unhurt**2))


def test_sample_forces_go_by_name():
    sides = "--attacker", "Wardens of the Wick", "--target", "thornkin"
    units = "--unit", "Wick Guard", "--target-unit", "Briar Hounds"
    assert battlemap("odds", "rift-lanterns", *sides, *units, "--json").json["mean_kills"] == approx(
        0.7917, abs=5e-5
    )


def test_the_text_gives_the_working_and_the_chances():
    text = odds("--target-unit", "Loaders", "--range", "18", "--cover").out
    assert "Hit on 4+ (−1 long range)" in text
    assert "Save on 4+ (−1 piercing, +1 cover)" in text
    assert re.search(r"kills .*\n +0 +79.97% +100%", text)


def test_an_attack_out_of_range_kills_nobody_and_says_why():
    run = odds("--range", "25", "--json")
    assert run.json == {"mean_wounds": 0, "mean_kills": 0, "kills": [1, 0, 0, 0, 0, 0]}
    assert "Rifle reaches 24″" in run.err


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--unit", "Rifels"), "did you mean “Rifles”?"),
        (("--target-unit", "Loders"), "did you mean “Loaders”?"),
        (("--attack", "shoot"), "did you mean “fire”?"),
        (("--weapon", "Riffle"), "did you mean “Rifle”?"),
        (("--range", "-1"), "0 or more"),
        (("--range", "nan"), "--range"),
        (("-o", "chart.txt"), "chart.txt"),
    ],
)
def test_a_bad_flag_is_refused(flags, said):
    run = odds(*flags)
    assert (run.status, run.out, said in run.err) == (2, "", True), run.err


def test_a_stat_that_the_rulebook_cannot_read_is_refused_and_one_that_it_lacks_is_pointed_out(tmp_path):
    run = odds(force=changed(tmp_path, ("skill: 3+", "skill: fine"), source=DIGGERS))
    assert (run.status, "diggers.yaml" in run.err, "“Rifleman”: skill" in run.err) == (2, True, True)
    run = odds(force=changed(tmp_path, ("skill: 3+", "skil: 3+"), source=DIGGERS))
    assert (run.status, "skil (did you mean skill?)" in run.err) == (0, True)


def test_too_many_dice_are_refused_at_the_line_of_the_attack(tmp_path):
    rulebook = changed(tmp_path, ("dice: weapon.shots", "dice: 500 * weapon.shots"))
    for run, status in ((odds(rulebook=rulebook), 2), (battlemap("check", rulebook), 1)):
        assert (run.status, run.out, "line 10" in run.err, "2,000 dice" in run.err) == (
            status,
            "",
            True,
            True,
        )


def test_the_chart_is_written_in_each_format_and_names_stay_text(tmp_path):
    force = changed(tmp_path, ("unit: Rifles", "unit: A <b> & Co"), source=DIGGERS)
    for kind in ("png", "svg", "pdf"):
        assert odds("--target-unit", "Loaders", "--json", "-o", tmp_path / f"chart.{kind}", force=force).json
    assert Image.open(tmp_path / "chart.png").width > 1000
    with pdfplumber.open(tmp_path / "chart.pdf") as pdf:
        printed = pdf.pages[0].extract_text()
    for text in (printed, " ".join(ElementTree.parse(tmp_path / "chart.svg").getroot().itertext())):
        assert [each for each in ("A <b> & Co against Loaders", "55%", "Hit on 3+") if each not in text] == []
