"""Screens too deep for the monkey to come upon, each with the way to it from files in an empty folder."""

from battlemap.campaign.entries import ForceBids, TerrainBids
from battlemap.files.formats.campaigns import CampaignFile, save_campaign
from battlemap.files.formats.saves import save_match
from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.own_scenarios import text_of
from battlemap.model.forces.force import Entry, Force
from battlemap.model.game.random_lists import RandomList
from battlemap.model.game.things import Note
from battlemap.rules.engine.answer_commands import ChooseCasualties
from battlemap.rules.play.turns import EndGame
from battlemap.rules.sandbox.add_and_remove import Put
from battlemap.rules.sandbox.bookkeeping import NextRound
from battlemap.rules.sandbox.model_records import GiveTally, SetAside, SetWounds
from battlemap.rules.sandbox.tables_and_decks import DrawCard, KeepList
from tests.campaign.club import Club
from tests.rules.combat.rulebook_games import game_by, unit
from tests.rules.games import Play
from tests.sandbox import sandbox

FORCE = Force(models=[Entry(name="Ranger", cost=30, count=3)])


def _challenged(folder, *entries):
    club, path = Club(Ann=(12, 30, 0), Bob=(0, 30, 0)), folder / "club.yaml"
    club.challenge("recon", "Ann", "Bob", roll=7)
    club.enter(*entries)
    save_campaign(club.xcam, path)
    return path


def bidding(user, folder):
    user.window.open_file(_challenged(folder))
    user.press("b")


def ground(user, folder):
    user.window.open_file(_challenged(folder, ForceBids(battle=1), TerrainBids(battle=1, bids={"Bob": 5})))
    user.press("p")
    user.wait()


def battle_result(user, folder):
    file = CampaignFile(_challenged(folder))
    setup = file.campaign.setup_of(1)
    game = Play(setup.scenario, FORCE, FORCE, options=setup.options).set_up()
    user.window.open_file(file.begin(1, game.do(EndGame(), overrule=True).match))


def hand_over(user, folder):
    path = folder / "secrets.battlemap"
    save_match(Play("forward-observation", FORCE, FORCE).set_up().give_turn_to("blue").match, path)
    user.window.open_file(path)
    user.click("Blue’s secrets")


def designer(user, folder):
    path = folder / "raid.yaml"
    path.write_text(text_of(find_scenario("pillage")), encoding="utf-8")
    user.window.open_file(path)
    user.press("d")


def rulebook_copy(user, folder):
    user.press("ctrl+r", "c", "return")


def game_in_phases(user, folder):
    path, squads = folder / "phases.battlemap", [unit(3, "First"), unit(2, "Second", wounds=2)]
    save_match(game_by("hit-wound-save", squads, squads, gap=7).do(ChooseCasualties()).match, path)
    user.window.open_file(path)


def free_table(user, folder):
    """In the middle of a game, with a deck in hand."""
    path, match = folder / "books.battlemap", sandbox(blue=[(10, 10), (12, 10), (14, 10)], orange=[(30, 30)])
    for command in (
        NextRound(),
        SetWounds(match.models, 3),
        GiveTally(match.models, "Ammo", 2),
        SetAside(match.models[:1], "reserve"),
        Put(Note(id="note", at=(20, 20), text="Mines")),
        KeepList(RandomList(kind="deck", name="Tactics", text="3x Ambush\nFeint")),
        KeepList(RandomList(kind="table", name="Weather", text="Rain\nFog")),
        DrawCard("Tactics"),
    ):
        match.do(command)
    save_match(match, path)
    user.window.open_file(path)
    user.press("ctrl+a", "y")


def list_dialog(user, folder):
    free_table(user, folder)
    user.click("Options…")
    user.click("Change it…")


def tally_dialog(user, folder):
    free_table(user, folder)
    user.press("v", "shift+c")


def note_dialog(user, folder):
    free_table(user, folder)
    user.press("p")
    user.click((20, 20))


def event(user, folder):
    path = folder / "open.yaml"
    path.write_text(
        "format: battlemap-event/1\ntables: 3\nrounds: [{mission: pillage, layout: cold-storage}, {}]\n"
    )
    user.window.open_file(path)


OPENINGS = {
    "TournamentScreen": event,
    "TableScreen": free_table,
    "ListDialog": list_dialog,
    "TallyDialog": tally_dialog,
    "NoteDialog": note_dialog,
    "Designer": designer,
    "Bidding": bidding,
    "TerrainBidScreen": ground,
    "_BattleResult": battle_result,
    "HandOver": hand_over,
    "Rulebooks": rulebook_copy,
    "GameScreen": game_in_phases,
}
