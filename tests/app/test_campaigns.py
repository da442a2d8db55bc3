import pytest

from battlemap.app.campaigns.battle import BattleScreen
from battlemap.app.campaigns.ladder import LadderScreen
from battlemap.app.campaigns.opening import screen_of
from battlemap.campaign.entries import Claim, ForceBids, Join, TerrainBids
from battlemap.campaign.xcam.terrain_bid import pool_of
from battlemap.draw.core.colours import GOLD, WHITE, mixed
from battlemap.draw.core.text_layout import texts_in
from battlemap.draw.reports.campaign_standings import standings_pages
from battlemap.files.campaign_battles import _new_game
from battlemap.files.formats.campaigns import CampaignFile, new_campaign, own_campaigns, save_campaign
from battlemap.rules.engine.answer_commands import Delegate
from battlemap.rules.play.turns import EndGame
from tests.app.game.waiting import come_to_rest
from tests.campaign.club import Club

pytestmark = pytest.mark.slow


@pytest.fixture
def path(tmp_path):
    return tmp_path / "club.yaml"


@pytest.fixture
def open_club(launch, path):
    def start(campaign):
        save_campaign(campaign, path)
        return launch(lambda window: screen_of(window, CampaignFile(path)), size=(1280, 720))

    return start


def on_disk(path):
    return CampaignFile(path).campaign


def test_a_club_signs_up_fights_and_puts_a_result_right(launch):
    user = launch(size=(1280, 720))
    for label in ("Play", "Campaigns", "A new X-Cam campaign…", "Begin", "Sign up"):
        user.click(label)
    for text in ("Ann", "Britannia", "Bob", "Prussia"):
        user.type(text)
        user.press("return")
    user.press("return", "c", "return", "r")
    for text in ("200+50", "410", "120"):
        user.type(text)
        user.press("tab")
    user.click("Fully painted")
    assert "+13 Recon" in user.reads()
    user.press("return")
    (path,) = own_campaigns()
    assert on_disk(path).player("Ann").points.recon == 13
    user.click(on_disk(path).log[-1].text)
    user.click("Correct it…")
    user.click("Bob won")
    user.press("return")
    assert [player.points.recon for player in on_disk(path).players.values()] == [8, 7]
    user.press("ctrl+z")
    assert on_disk(path).player("Ann").points.recon == 13
    user.press("ctrl+z", "ctrl+y", "escape")
    user.click("X-Cam")
    assert "Ann gains 13 Recon" in user.reads()


def test_done_adds_the_player_who_is_typed_in_or_says_why_not(open_club, path):
    user = open_club(Club(names=("Ann",)).xcam)
    user.press("a")
    user.fill("Power served", "Russia")
    user.press("return", "return")
    assert "Fill in “Name”" in user.reads()
    user.fill("Name", "ann")
    user.click("Done")
    assert "has already joined" in user.reads()
    user.fill("Name", "Di")
    user.click("Done")
    assert (type(user.screen), on_disk(path).player("Di").power) == (LadderScreen, "Russia")
    assert "10 Recon short of a Strategic mission" in user.reads()


@pytest.fixture
def scouting(open_club):
    """Ann's 300 points against Bob's 400."""
    club = Club()
    club.challenge("recon", "Ann", "Bob", roll=6)
    return open_club(club.xcam)


def enter(user, *texts):
    for text in texts:
        user.type(text)
        user.press("return")


def test_enter_visits_each_empty_box_once_before_it_records(scouting, path):
    scouting.press("r")
    scouting.click("Survivors’ value")
    enter(scouting, "200", "120", "")
    assert on_disk(path).waiting == [1]
    enter(scouting, "250")
    scores = on_disk(path).battles[1].result.scores
    assert [(each.vp, each.survivors) for each in scores.values()] == [(250, 200), (120, 0)]


def test_an_unlikely_result_is_doubted_but_taken_and_offered_again_after_undo(scouting, path):
    scouting.press("r")
    enter(scouting, "1401", "301", "1400")
    scouting.type("400")
    read = scouting.reads()
    assert "Ann’s survivors: 301 is more than the whole force of 300 points" in read
    assert "Ann’s victory points: 1401 is over twice the 700 points" in read
    assert "Check Bob" not in read
    scouting.press("return", "ctrl+z", "r")
    assert on_disk(path).waiting == [1]
    enter(scouting, "140")
    result = on_disk(path).battles[1].result
    assert (result.winner, result.scores["Ann"].vp, result.scores["Ann"].survivors) == ("Bob", 140, 301)


def test_the_orders_give_the_limits_once_and_can_be_printed(scouting):
    scouting.press("o")
    assert scouting.reads().count("no massive or commodore models") == 1
    scouting.click("Print with the map…")
    assert type(scouting.screen).__name__ == "ExportDialog"


def test_the_printed_standings_account_for_every_point_and_keep_long_names():
    name = "Christopher Featherstone"
    club = Club(names=(name, "Bob"), **{name: (12, 5, 0)})
    club.challenge("strategic", name, "Bob")
    club.enter(ForceBids(battle=1, bids={name: -2}))
    club.result(name, **{name: (600, 0)})
    printed = [text.text for page in standings_pages(club.xcam) for text in texts_in(page.shapes)]
    assert printed.count(name) == 2
    assert printed.count("−10 Recon fee, −2 Strategy in bids") == 1
    assert "+5 Strategy and +12 Recon" in " ".join(printed)


def test_no_bid_is_shown_or_written_until_all_are_in(open_club, path):
    club = Club(Ann=(0, 30, 0), Bob=(0, 30, 0))
    club.challenge("recon", "Ann", "Bob", roll=7)
    user, screens = open_club(club.xcam), set()
    written = path.read_bytes()
    for bid in ("-17", "3"):
        user.press("escape" if screens else "tab", "b")
        user.type(bid)
        screens.add(user.reads())
        user.press("return")
        screens.add(user.reads())
    assert (len(screens), path.read_bytes()) == (2, written)
    user.type("-2")
    user.press("return")
    assert "Ann +3, Bob −2" in user.reads()
    assert on_disk(path).battle(1).level == 450


def test_a_challenge_that_cannot_be_paid_for_says_so_before_it_is_made(open_club, path):
    user = open_club(Club().xcam)
    user.press("c")
    user.click("v Cy")
    user.click("Strategic mission, for 10 Recon")
    assert "costs 10 Recon, and Ann has 0" in user.reads()
    user.press("return")
    assert on_disk(path).battles == {}


def test_what_another_program_has_entered_is_not_lost(open_club, path):
    user = open_club(Club(names=("Ann", "Bob")).xcam)
    CampaignFile(path).add(Join(player="Cy", power="Prussia"))
    user.press("c", "return")
    assert (len(on_disk(path).players), on_disk(path).waiting) == (3, [1])


def with_the_terrain_won(use):
    club = Club(Bob=(0, 12, 0))
    club.challenge("recon", "Ann", "Bob", roll=7)
    club.enter(
        ForceBids(battle=1, bids={"Bob": -2}),
        TerrainBids(battle=1, bids={"Bob": 10}),
        Claim(battle=1, use=use),
    )
    return club.xcam


def test_the_winner_of_the_terrain_places_one_piece_and_withholds_another(open_club):
    user = open_club(with_the_terrain_won("place"))
    user.press("p")
    user.wait()
    pool = user.screen.pool
    for title in list(dict.fromkeys(piece.title for piece in pool))[:2]:
        user.click(title)
    user.press("return")
    taken = pool_of(user.screen.scene.layout)[0].region.centroid
    user.click((taken.x, taken.y))
    assert "no other terrain" in user.reads()
    corners = iter([(1, 1), (71, 1), (71, 47), (1, 47)])
    while "Bob, place" in user.reads() and len(user.screen.steps) == 1:
        user.click(next(corners))
    user.click("Leave it off the table")
    user.press("return")
    laid = pool_of(user.screen.layout)
    assert (len(laid), sum(piece.locked for piece in laid)) == (len(pool) - 1, 1)


@pytest.mark.parametrize("rulebook", ["", "hit-wound-save"])
def test_a_battle_is_left_overnight_carried_on_from_its_save_and_reported(open_club, launch, path, rulebook):
    user = open_club(with_the_terrain_won("remove"))
    user.window.prefer(rulebook=rulebook)
    user.press("p")
    user.wait()
    pool = user.screen.pool
    for piece in pool[:2]:
        spot = piece.region.representative_point()
        user.click((spot.x, spot.y))
    user.press("return")
    user.click("Set up everything")
    state = user.screen.state
    assert len(pool_of(state.scene.layout)) == len(pool) - 1
    assert (state.scene.options["points"], state.clock.computers) == ("300", {})
    come_to_rest(user)
    steps = user.screen.match.length
    user.press("ctrl+q")
    assert not user.window.is_open

    user = launch()
    user.window.open_file(path.with_name("club.battle-1.battlemap"))
    assert (type(user.screen), user.screen.match.length) == (BattleScreen, steps)
    user.screen.do(EndGame(), overrule=True)
    user.screen.show_result()
    user.click("On to the campaign")
    user.click("Record it")
    assert isinstance(user.screen, LadderScreen)
    # Nobody scored, and each keeps a force of up to 300 points.
    assert [(p.drawn, p.points.recon) for p in on_disk(path).players.values()][:2] == [(1, 1), (1, 1)]


def test_both_oznamderf_chapters_are_typed_in(open_club, path):
    user = open_club(new_campaign("oznamderf", "Relief"))
    user.press("r")
    user.click("2")
    assert "one more roll at each try to warp" in user.reads()
    user.press("return", "ctrl+z", "r", "return", "r")
    user.click("Decisive Victory")
    user.press("return")
    assert (on_disk(path).first.exited, on_disk(path).second.result) == (
        ("scout", "scout"),
        "Decisive Victory",
    )


def test_a_player_is_renamed_from_the_log_and_undo_takes_it_back(scouting, path):
    scouting.click("Bob joins")
    scouting.click("Correct it…")
    scouting.fill("Name", "Robert")
    scouting.fill("Power served", "France")
    scouting.click("Rename")
    assert (on_disk(path).battle(1).players, on_disk(path).player("Robert").power) == (
        ("Ann", "Robert"),
        "France",
    )
    scouting.press("ctrl+z")
    assert on_disk(path).battle(1).players == ("Ann", "Bob")


@pytest.mark.parametrize(
    ("clicks", "players"),
    [
        (["v Ann"], ("Cy", "Ann")),
        (["v Di"], ("Cy", "Di")),
        (["Three or four players", "v Ann"], ("Cy", "Di", "Ann")),
        (["Three or four players", "v Ann", "Two players"], ("Cy", "Ann")),
    ],
)
def test_an_opponent_replaces_the_last_unless_more_are_asked_for(scouting, path, clicks, players):
    scouting.press("c")
    for label in (*clicks, "Challenge"):
        scouting.click(label)
    assert on_disk(path).battle(2).players == players


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        (("3O", "0"), "Bob’s victory points: “3O” is not a number"),
        (("30", "-5"), "Bob’s survivors’ value: should"),
    ],
)
def test_a_wrong_figure_names_its_player_and_is_ready_to_be_typed_over(scouting, path, typed, complaint):
    scouting.press("r")
    enter(scouting, "100", "0", *typed)
    assert complaint in scouting.reads()
    enter(scouting, "30")
    assert on_disk(path).battles[1].result.scores["Bob"].vp == 30


@pytest.mark.parametrize(
    ("way", "recon", "battles"), [("Give the points", 0, [1, 2]), ("Strike out", 9, [1])]
)
def test_a_result_whose_points_are_spent_can_still_be_corrected(open_club, path, way, recon, battles):
    club = Club()
    club.challenge("recon", "Ann", "Bob", roll=5)
    club.result("Ann", Ann=(2500, 310))
    club.challenge("strategic", "Ann", "Bob")
    user = open_club(club.xcam)
    user.click(club.xcam.log[5].text)
    user.click("Correct it…")
    user.press("ctrl+a")
    user.type("250")  # 3 Recon, with 1 for the survivors and 5 for winning.
    user.click("Record it")
    assert "give Ann 1 Recon" in user.reads()
    user.click(way)
    assert (on_disk(path).player("Ann").points.recon, list(on_disk(path).battles)) == (recon, battles)
    user.press("ctrl+z")
    assert on_disk(path).player("Ann").points.recon == 21


@pytest.mark.parametrize(("held", "gilded"), [((7, 0, 0), 0), ((0, 1, 0), 1), ((0, 0, 1), 1)])
def test_the_sheet_says_how_places_go_and_gilds_no_leader_on_recon_alone(held, gilded):
    (page,) = standings_pages(Club(Ann=held).xcam)
    assert any("Control, then Strategy, then Recon" in text.text for text in texts_in(page.shapes))
    assert repr(page.shapes).count(repr(mixed(WHITE, GOLD, 0.25))) == gilded


@pytest.mark.parametrize(("choice", "level"), [("Keep mine", "hard"), ("Take theirs", "easy")])
def test_a_battle_that_has_changed_on_disk_is_not_written_over_unasked(open_club, path, choice, level):
    club = Club()
    club.challenge("recon", "Ann", "Bob", roll=6)
    user = open_club(club.xcam)
    save = user.screen.file.begin(1, _new_game(user.screen.file, 1, "easy"))
    user.screen.play(1)
    theirs = save.read_text("utf-8") + "\n"
    save.write_text(theirs, "utf-8")
    battle = user.screen
    side = battle.state.scene.sides[0]
    battle.match.do(Delegate(side, "hard"))
    assert battle.work.keep() and save.read_text("utf-8") == theirs
    battle.work.save()
    user.is_patient = False
    user.click(choice)
    assert CampaignFile(path).game(1).view().clock.computers[side] == level
    (shown,) = (screen for screen in user.window.screens if isinstance(screen, BattleScreen))
    assert shown.state.clock.computers[side] == level
