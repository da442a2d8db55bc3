"""Finding, listing, copying and checking rulebooks."""

import shutil
from pathlib import Path

import pytest

from battlemap import BadInput, load_rulebook
from tests.cli_runner import battlemap
from tests.model.rulebooks.core import DIGGERS, RULEBOOK, changed


def listed():
    return {row["id"]: row for row in battlemap("list", "--rulebooks", "--json").json}


def test_a_rulebook_is_found_by_its_id_or_its_file():
    names = [load_rulebook(name).name for name in ("rift-lanterns", "Rift Lanterns", RULEBOOK, str(RULEBOOK))]
    assert names == ["Rift Lanterns"] * 2 + ["Dust and Rivets"] * 2


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("rift-lantrens", "did you mean rift-lanterns?"),
        ("d20", "did you mean opposed-d20?"),
        ("", "give a file, or one of"),
        ("missing.yaml", "missing.yaml"),
        (DIGGERS, "is a force, and a rulebook is needed"),
    ],
)
def test_what_is_no_rulebook_is_refused(name, said):
    with pytest.raises(BadInput) as fault:
        load_rulebook(name)
    assert said in str(fault.value)


def test_the_list_has_each_with_its_forces_and_leaves_out_a_faulty_one(home):
    (home / "rulebooks").mkdir(parents=True)
    shutil.copy(RULEBOOK, home / "rulebooks" / "Mine.yml")
    changed(home / "rulebooks", ("attack: fire", "attack: fier"))
    rows = listed()
    assert (rows["mine"]["name"], "dust-and-rivets" in rows) == ("Dust and Rivets", False)
    assert rows["opposed-d20"]["forces"] == ["Barrow Robbers", "Relic Hunters"]
    assert "dust-and-rivets.yaml, line 8" in battlemap("list", "--rulebooks").err


def test_a_copy_keeps_its_comments_and_has_a_name_and_an_id_of_its_own():
    first, second = (Path(battlemap("copy", "--rulebook", RULEBOOK).out.strip()) for _ in range(2))
    assert "# with their defaults" in first.read_text(encoding="utf-8")
    assert [listed()[path.stem]["name"] for path in (first, second)] == [
        "My Dust and Rivets",
        "My Dust and Rivets 2",
    ]
    assert load_rulebook(first.stem).attacks == load_rulebook(RULEBOOK).attacks


def test_a_copy_may_go_to_a_file_under_any_name(tmp_path):
    name, path = 'War: "the #1 game"', tmp_path / "war.yaml"
    assert battlemap("copy", "--rulebook", "squads", "--name", name, "-o", path).status == 0
    assert load_rulebook(path).name == name


@pytest.mark.parametrize("words", [(), ("pillage", "--rulebook", "squads")])
def test_copy_takes_one_thing(words):
    assert battlemap("copy", *words).status == 2


def test_check_works_out_a_sample_attack():
    """Five dice that hit on 4+, wound on 4+ and are saved on 5+."""
    run = battlemap("check", RULEBOOK)
    assert (run.status, "a sound rulebook" in run.out) == (0, True)
    assert f"loses {5 / 2 / 2 * 2 / 3:.2f} wounds" in run.out
