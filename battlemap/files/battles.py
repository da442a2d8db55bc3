"""The forces for a campaign's battle, and having the computer fight it."""

from contextlib import suppress

from battlemap.campaign.campaign import Fixture
from battlemap.files.campaigns import CampaignFile
from battlemap.files.errors import BadInput
from battlemap.files.layouts import bundled_pieces
from battlemap.files.ready import forces_for
from battlemap.files.saves import save_match
from battlemap.model.clock import Level
from battlemap.model.force import Entry, Force
from battlemap.model.frozen import Side
from battlemap.rules.answers import Delegate
from battlemap.rules.match import Match
from battlemap.rules.turns import EndGame
from battlemap.solo.player import play_out
from battlemap.solo.simulation import MOST_TURNS, Trial, start_game


def veterans(file: CampaignFile, fixture: Fixture) -> dict[Side, Force]:
    """The forces that carry on from an earlier battle, if that was played on screen and its save is there."""
    forces = {}
    for side, earlier in fixture.forces_from.items():
        with suppress(BadInput):
            state = file.game(earlier).view(side)
            models = tuple(Entry(**model.stats) for model in state.force(side))
            forces[side] = Force(
                name=state.facts[f"force/{side}"], system=fixture.scenario.system, models=models
            )
    return forces


def _new_game(file: CampaignFile, number: int, level: Level) -> Match:
    fixture = file.campaign.fixture(number)
    sides = fixture.scene.sides
    forces = forces_for(fixture.scenario, sides, options=fixture.options) | veterans(file, fixture)
    scenario, levels = file.campaign.fixture(number, forces).scenario, dict.fromkeys(sides, level)
    trial = Trial(scenario, forces, levels, pieces=bundled_pieces(), options=fixture.options)
    return start_game(trial, file.campaign.seed_of(number))


def fight(file: CampaignFile, number: int, level: Level) -> Match:
    """From the start, or from where it was left on screen. The finished game is kept, to be replayed."""
    path, seed = file.save_of(number), file.campaign.seed_of(number)
    match = file.game(number) if path else _new_game(file, number, level)
    for side in match.state.scene.sides if path and match.question else ():
        match.do(Delegate(side, level))
    play_out(match, seed, MOST_TURNS)
    if match.question:
        match.do(EndGame(), overrule=True)
        play_out(match, seed, MOST_TURNS + 1)
    if path:
        save_match(match, path)
    else:
        file.begin(number, match)
    return match
