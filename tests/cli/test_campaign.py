import io
import shlex

import pytest

from battlemap.draw.core.text_layout import texts_in
from battlemap.draw.reports.campaign_standings import standings_pages
from battlemap.files.formats.campaigns import CampaignFile, save_campaign
from tests.campaign.club import Club
from tests.cli_runner import battlemap


@pytest.fixture
def path(tmp_path):
    return tmp_path / "club.yaml"


@pytest.fixture
def run(path):
    """Runs a command on the file, and gives what it said, all on one line."""

    def command(line, status=0):
        verb, *rest = shlex.split(line)
        done = battlemap("campaign", verb, path, *rest)
        assert done.status == status, done.err
        return " ".join((done.err if status else done.out).split())

    return command


def standing(path):
    return battlemap("campaign", "show", path, "--json").json


def held(path):
    return {p["name"]: (p["recon"], p["strategy"], p["control"]) for p in standing(path)["players"]}


@pytest.mark.slow
def test_a_whole_x_cam_from_signing_up_to_the_grudge_match(run, path, tmp_path):
    def win(mission, challenger, defender, score, day):
        run(f"challenge {mission} {challenger} {defender} --date 2025-{day}")
        flags = f"--winner {challenger} --painted {challenger} --date 2025-{day}"
        run(f"result {challenger}={score} {defender}=0/0 {flags}")

    run("new Ann=Britannia Bob=Prussia Cy=Prussia --seed 5 --date 2025-03-01")
    run("join Di Antarctica --date 2025-03-01")
    assert "Vigorous Diplomacy" in run("challenge recon ann bob cy di --date 2025-03-01")
    run("result Ann=400/400 Bob=390/1200 Cy=100/0 Di=0/0 --painted Ann --painted Bob --date 2025-03-01")
    assert held(path) == {"Ann": (13, 0, 0), "Bob": (10, 0, 0), "Cy": (1, 0, 0), "Di": (0, 0, 0)}
    # Such a win pays 9 Recon of the 10 that it cost, and 13 Strategy. Bob's survivors make up the tenth.
    for name, score in (("Ann", "800/800"), ("Bob", "800/1200")) * 2:
        win("strategic", name, "Cy", score, "03-08")
    assert (held(path)["Ann"], held(path)["Bob"]) == ((11, 26, 0), (10, 26, 0))
    # And one like this pays 11 Recon, and 17 Strategy of the 25.
    for day in ("04-01", "05-01"):
        for name, rival in (("Ann", "Bob"), ("Bob", "Ann")):
            win("control", name, rival, "1200/800", day)
            win("strategic", name, "Di", "800/800", day)
    assert (held(path)["Ann"], held(path)["Bob"]) == ((31, 36, 2), (30, 36, 2))
    win("control", "Ann", "Bob", "1200/800", "06-01")
    win("control", "Bob", "Ann", "1200/800", "06-08")
    assert held(path)["Ann"] == (31 + 11, 36 - 25 + 17 + 10, 3)
    assert "A Grudge Match must decide it" in run("show")
    win("grudge", "Bob", "Ann", "900/700", "07-01")
    assert standing(path)["winner"] == "Bob"
    assert "Bob has won" in run("challenge recon Cy Di", status=2)
    pages = standings_pages(CampaignFile(path).campaign)
    printed = [text.text for page in pages for text in texts_in(page.shapes)]
    assert printed.index("Bob has won the X-Cam.") < printed.index("Bob") < printed.index("Ann")
    assert printed.count("Home Base Assault") == 2
    run(f"show -o {tmp_path / 'wall.pdf'}")
    assert (tmp_path / "wall.pdf").read_bytes().startswith(b"%PDF")


@pytest.fixture
def battle(path):
    club = Club(("Ann", "Bob"), Ann=(10, 20, 0), Bob=(0, 5, 0))
    club.challenge("strategic", "Ann", "Bob", roll=5)
    save_campaign(club.xcam, path)


def test_bids_at_the_keyboard_show_only_once_all_are_in(run, battle, path, monkeypatch):
    typed = io.StringIO("77\n3\n-2\n12\n\n")
    monkeypatch.setattr("getpass.getpass", lambda prompt="": typed.readline().strip())
    before, _, after = run("bid").partition("Battle 1: bids for the force level")
    assert "only 20 Strategy" in before
    assert not {"77", "3", "+3"} & set(before.split())
    assert "Ann +3, Bob −2 It is fought at 850 points" in after
    assert "Ann may remove 1 piece" in run("bid --use remove")
    assert held(path) == {"Ann": (0, 5, 0), "Bob": (0, 3, 0)}


def test_the_organiser_adjusts_points_and_a_player_starts_over(run, path):
    run("new Ann=Britannia Bob=Prussia")
    run("adjust Ann --recon 4 --control 2")
    assert "Gives up 2 Control and 4 Recon" in run("start-over Ann Antarctica")
    assert "Bob wins, unless" in run("adjust Bob --control 3")
    assert "Bob has won" in run("close")


def test_undo_takes_back_the_latest_entry_or_a_whole_battle(run, battle, path):
    run("bid --force Ann=-2 --terrain Bob=5")
    assert "bids for the terrain" in run("undo")
    assert held(path) == {"Ann": (0, 18, 0), "Bob": (0, 5, 0)}
    run("undo 5")
    assert (held(path)["Ann"], standing(path)["battles"]) == ((10, 20, 0), [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("new", "already exists"),
        ("result Ann=100/0 Bob=0/0", "victory points do not decide Epic Conflict"),
        ("result Ann=100 Bob=0/0 --draw", "survivors too"),
        ("result Ann=lots/0 Bob=0/0 --draw", "vp should be a valid number"),
        ("bid --terrain Ann=-1", "0 or more"),
        ("report", "has not been begun on screen"),
        ("undo 99", "no entry 99"),
        ("undo 3", "depends on it: “Battle 1: Ann challenges Bob to a Strategic mission”"),
        ("chapter --exited scout", "An X-Cam has no “chapter-one”"),
    ],
)
def test_bad_input_says_why_and_leaves_the_file_alone(run, battle, path, line, said):
    before = path.read_bytes()
    assert said in run(line, status=2)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("roll: 5", "roll: 7", "line 10: The scenario should be Assassination"),
        ("recon: 10", "recon: 9", "line 10: A Strategic mission costs 10 Recon, and Ann has 9"),
        ("entry: challenge", "entry: duel", "line 10: "),
        ("roll: 5", "rol: 5", "did you mean `roll`"),
    ],
)
def test_check_finds_the_line_of_a_slip_in_the_file(battle, path, old, new, said):
    path.write_text(path.read_text().replace(old, new))
    checked = battlemap("check", path)
    assert (checked.status, said in checked.err) == (1, True), checked.err


@pytest.mark.slow
def test_names_stay_text(run, path):
    names = ["No", "12", "a: b, {c}", "[bold]Zoë", "#1", "null", "2025-03-01", "~"]
    run("new " + " ".join(f"'{name}=~'" for name in names))
    for four in (names[:4], names[4:]):
        run(f"challenge recon {shlex.join(four)}")
        assert f"{four[3]} gains 1 Recon" in run("result " + " ".join(f"'{name}=100/0'" for name in four))
    assert held(path) == dict.fromkeys(names, (1, 0, 0))


def test_a_save_must_lie_beside_its_campaign(run, battle, path):
    path.write_text(
        path.read_text() + "  - {date: 2025-03-01, entry: game, battle: 1, save: ../x.battlemap}\n"
    )
    assert "own folder" in run("show", status=2)


def test_a_whole_oznamderf_campaign_typed_in(run, path):
    run("new --kind oznamderf")
    run("chapter --exited scout,logistics --exited Marine_Squad --lost hq")
    assert standing(path)["carried"] == {
        "discovery_rolls": 1,
        "warp_rolls": 0,
        "supplied": 2,
        "aliens_removed": 1,
    }
    assert "Not available: HQ" in run("orders")
    assert "over: Major Victory" in run("chapter --result major-victory")


@pytest.mark.slow
def test_a_whole_oznamderf_campaign_played_by_the_computer(run, path):
    run("new --kind oznamderf --seed 1")
    run("auto --level easy")
    run("auto --level random")
    file = CampaignFile(path)
    first, second = file.game(1).state, file.game(2).state
    exited = [unit.name for unit in first.force("blue") if unit.state == "exited"]
    dead = [unit.id for unit in first.force("blue") if unit.state == "killed" or unit.damage == 2]
    assert len(standing(path)["chapter_one"]["exited"]) == len(exited) > 0
    assert sorted(unit.id for unit in second.force("blue") if unit.state == "unavailable") == sorted(dead)
    assert standing(path)["result"] == file.game(2).score().level
    run("undo")
    assert "Chapter 2 is over" in run("report")


@pytest.mark.slow
def test_a_misspelt_player_is_renamed_and_renamed_back(run, path):
    run("new Ann=Britannia Bbo=Prusia")
    run("challenge recon Ann Bbo --roll 9")
    run("result Ann=0/0 Bbo=250/0")
    before = path.read_text()
    refusal = run("undo 2", 2)
    assert "depends on it: “Battle 1: Ann challenges Bbo" in refusal
    assert "has not joined" not in refusal
    assert "already a player called Ann" in run("rename Bbo ANN", 2)
    assert "Bbo (Prusia) is now Bob (Prussia)" in run("rename bbo Bob --power Prussia")
    assert held(path) == {"Bob": (8, 0, 0), "Ann": (0, 0, 0)}
    run("rename Bob Bbo")
    run("rename Bbo --power Prusia")
    assert path.read_text() == before
