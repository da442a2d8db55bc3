from battlemap.solo.random_player import RandomPlayer
from battlemap.solo.registry import PLAYERS, player_for
from tests.rules.games import Play


def test_a_ruleset_with_no_players_of_its_own_is_played_at_random(monkeypatch):
    state = Play("vendetta").state
    assert not isinstance(player_for(state, "blue", "hard"), RandomPlayer)
    monkeypatch.delitem(PLAYERS, "skirmish")
    assert isinstance(player_for(state, "blue", "hard"), RandomPlayer)
