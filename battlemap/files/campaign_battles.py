"""The forces for a campaign's battle, and having the computer fight it."""

from contextlib import suppress

from battlemap.campaign.campaign import BattleSetup
from battlemap.files.default_set_up import forces_for
from battlemap.files.errors import BadInput
from battlemap.files.formats.campaigns import CampaignFile
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.saves import save_history
from battlemap.files.storage.change_detection import has_changed, last_seen
from battlemap.files.storage.locking import locked
from battlemap.model.forces.force import Entry, Force
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.state import State
from battlemap.rules.engine.answer_commands import Delegate
from battlemap.rules.match import Match
from battlemap.rules.play.status_labels import FORCE_NAME
from battlemap.rules.play.turns import EndGame
from battlemap.solo.playing import play_out
from battlemap.solo.simulation import MOST_TURNS, Trial, start_game


def earlier_game(file: CampaignFile, setup: BattleSetup) -> State | None:
    """How the battle that it follows ended, if that was played on screen and its save is still there."""
    with suppress(BadInput):
        return file.game(setup.follows).view() if setup.follows else None
    return None


def veterans(earlier: State | None) -> dict[Side, Force]:
    """The force that carries on from it."""
    if earlier is None:
        return {}
    side = earlier.scene.sides[0]
    models = tuple(Entry.like(model) for model in earlier.force(side))
    return {side: Force(name=earlier.fact(FORCE_NAME.of(side)), models=models)}


def _new_game(file: CampaignFile, number: int, level: Level) -> Match:
    setup = file.campaign.setup_of(number)
    sides, table, earlier = setup.scene.sides, setup.scene.table, earlier_game(file, setup)
    forces = forces_for(setup.scenario, sides, options=setup.options, table=table) | veterans(earlier)
    scenario, levels = file.campaign.scenario_for(number, forces, earlier), dict.fromkeys(sides, level)
    trial = Trial(scenario, forces, levels, pieces=bundled_pieces(), options=setup.options)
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
        with locked(path):
            if has_changed(path, last_seen(path).version):
                raise BadInput("was played on while the computer was playing it, and is left as it is", path)
            save_history(match.history, path)
    else:
        file.begin(number, match)
    return match
