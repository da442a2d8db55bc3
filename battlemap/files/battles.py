"""Has the computer fight a campaign's battle, with the sample forces."""

from battlemap.files.campaigns import CampaignFile
from battlemap.files.layouts import bundled_pieces
from battlemap.files.ready import forces_for
from battlemap.files.saves import save_match
from battlemap.model.clock import Level
from battlemap.rules.answers import Delegate
from battlemap.rules.match import Match
from battlemap.rules.turns import EndGame
from battlemap.solo.player import play_out
from battlemap.solo.simulation import MOST_TURNS, Trial, start_game


def fight(file: CampaignFile, number: int, level: Level) -> Match:
    """From the start, or from where it was left on screen. The finished game is kept, to be replayed."""
    fixture, seed = file.campaign.fixture(number), file.campaign.seed_of(number)
    sides = tuple(party.side for party in fixture.scenario.deployment(fixture.options).sides)
    if path := file.save_of(number):
        match = file.game(number)
        for side in sides if match.question else ():
            match.do(Delegate(side, level))
    else:
        forces = forces_for(fixture.scenario, sides, options=fixture.options)
        levels = dict.fromkeys(sides, level)
        trial = Trial(fixture.scenario, forces, levels, pieces=bundled_pieces(), options=fixture.options)
        match = start_game(trial, seed)
    play_out(match, seed, MOST_TURNS)
    if match.question:
        match.do(EndGame(), overrule=True)
        play_out(match, seed, MOST_TURNS + 1)
    if path:
        save_match(match, path)
    else:
        file.begin(number, match)
    return match
