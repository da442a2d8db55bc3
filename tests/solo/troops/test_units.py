import pytest

from battlemap.rules.engine.answer_commands import Delegate
from battlemap.solo.playing import play_out
from tests.rules.rulesets.skirmish.test_quick_rules import box, table
from tests.rules.rulesets.squads.front import begun, facing_off, row, unit


def test_in_the_last_turn_it_runs_for_the_enemy_zone():
    game = facing_off([unit(range=0)], [unit(range=0)]).own_dice(False).next_turn(5).give_turn_to("blue")
    game.stage(row("blue", 10, 24) | row("orange", 60, 40)).do(Delegate("blue"))
    play_out(game.match)
    assert game.totals["blue"] == 100


@pytest.mark.slow
@pytest.mark.parametrize("levels", [("random", "hard"), ("easy", "normal")])
def test_every_level_plays_a_game_to_its_end_by_whole_units(levels):
    game = begun(computers=dict(zip(("blue", "orange"), levels, strict=True)))
    play_out(game.match)
    assert game.state.clock.stage == "over"
    assert any("shoots at Squad" in line for line in game.log())


@pytest.mark.slow
def test_a_unit_walks_out_of_an_alley_that_is_too_narrow_for_its_grid():
    """The bases are 1″ across and the alley 1.1″, with its middle between two rows of the grid."""
    alley = table(box("wall", 18, 19.2, 30, 19.7, height=9), box("wall", 18, 20.8, 30, 21.3, height=9))
    layout = alley.but(table=alley.table.but(width=72))
    game = facing_off([unit(range=0)], [unit(range=0)], layout=layout).own_dice(False).give_turn_to("blue")
    game.stage(row("blue", 21, 20.25) | row("orange", 60, 40)).do(Delegate("blue"))
    play_out(game.match)
    assert not all(18 < model.at[0] < 30 for model in game.state.troops("blue"))
