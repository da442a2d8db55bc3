"""Files as released versions wrote them. They must open, whole, in every later one."""

from pathlib import Path

import pytest

from battlemap import Answer
from battlemap.files.formats.any_file import load_any
from battlemap.files.storage.documents import VERSIONS
from battlemap.model.rulebooks.matchups import sample_matchup
from tests.cli_runner import battlemap

RELEASED = Path(__file__).with_name("samples")


def opened(stem):
    return load_any(next(RELEASED.glob(f"{stem}.*")))[1]


@pytest.mark.parametrize(
    "stem", [f"{kind}-{n + 1}" for kind, newest in VERSIONS.items() for n in range(newest)]
)
def test_there_is_a_file_of_every_version_of_every_format_and_it_opens(stem):
    assert load_any(next(RELEASED.glob(f"{stem}.*")))[0] == stem.partition("-")[0]


def test_a_game_saved_between_two_typed_rolls_plays_on():
    match = opened("save-1")
    match.do(Answer(total=8))
    state = match.state
    assert (state.clock.turn, state.clock.initiative) == (2, ("orange", "blue"))
    assert state.find("loot-2").carriers == ("blue-1",)
    assert dict(match.score().totals) == {"blue": 95 + 12.5, "orange": 95}


def test_a_layout_keeps_its_pieces():
    hab, hut = opened("layout-1").terrain
    assert (hab.name, hab.at, hab.angle) == ("Hab block", (24, 34), 30)
    assert (hut.region.area, hut.doors[0].open, hut.locked) == (36, False, True)


def test_the_other_files_keep_their_figures():
    assert opened("force-1").points == 45 + 4 * 25 + 80
    assert opened("scenario-1").deployment().zones[0].area == 6 * 24
    assert opened("settings-1").units == "cm"
    assert battlemap("score", RELEASED / "position-1.yaml", "--json").json["totals"] == {
        "blue": 115,
        "orange": 145,
    }


def test_an_event_keeps_its_rounds():
    event = opened("event-1")
    assert [event.scene(1, table).layout.name for table in range(3)] == ["Yard", "Tin Town", "Yard"]
    assert event.scene(1, 0).options["escape"] == "west" and event.logo
    assert event.scene(2, 0).deployment.zones[0].area == 6 * 48 and event.scene(2, 1).scenario is None


def test_a_rulebook_keeps_its_odds():
    """Ten shots at long range: a 5 must get past a save of 5+, and a 6 goes straight through."""
    sample = sample_matchup(opened("rulebook-1"), "volley")
    assert sample.odds.kills[0] == pytest.approx((1 - 1 / 6 * 2 / 3 - 1 / 6) ** 10)
