import pytest

from battlemap.rules.answers import Delegate
from battlemap.solo.player import play_out
from tests.rules.squads.front import begun, facing_off, row, unit


def test_in_the_last_turn_it_runs_for_the_enemy_zone():
    game = facing_off([unit(range=0)], [unit(range=0)]).own_dice(False).next_turn(5).give_turn_to("blue")
    game.stage(row("blue", 10, 24) | row("orange", 60, 40)).do(Delegate("blue"))
    play_out(game.match)
    assert game.totals["blue"] == 100


@pytest.mark.parametrize("levels", [("random", "hard"), ("easy", "normal")])
def test_every_level_plays_a_game_to_its_end_by_whole_units(levels):
    game = begun(computers=dict(zip(("blue", "orange"), levels, strict=True)))
    play_out(game.match)
    assert game.state.clock.stage == "over"
    assert any("shoots at Squad" in line for line in game.log())
