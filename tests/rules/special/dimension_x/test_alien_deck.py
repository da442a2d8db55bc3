import pytest

from battlemap.geometry.hexes import hex_distance
from battlemap.model.scenarios.scenario import SpecialRule
from battlemap.rules.engine.registry import rule_for
from battlemap.rules.play.moving import Move
from battlemap.rules.special.dimension_x.alien_deck import deck_in
from tests.rules.rulesets.hexes.maps import (
    BLINKER,
    HQ,
    LULL,
    SCOUT,
    SECOND_SCOUT,
    SECOND_SKITTERER,
    SKITTERER,
    SPITTER,
    SQUAD,
    TRUCK,
    HexPlay,
    gauntlet,
    hex_called,
    path,
    quiet,
    with_deck,
)

HARVEST = {"name": "Harvest", "given": {"any": "unit", "of": "blue", "state": "destroyed"}}


def after(order, places, scenario=path):
    return quiet(scenario(), places, cards=[{"name": "Test", "orders": order}] * 2).end_turn()


def test_a_random_alien_starts_in_each_start_hex_and_the_player_cannot_move_it():
    play = HexPlay(gauntlet())
    aliens = play.state.troops("orange")
    assert {play.where(alien.id) for alien in aliens} == {"G10", "G3", "I9", "K7", "L3", "N4", "N9"}
    assert play.why_not(Move(aliens[0], play.point("L6"))) == "The aliens act by their cards"


@pytest.mark.slow
def test_each_of_the_twelve_cards_is_played_once_and_shown_and_then_the_game_ends():
    play = HexPlay(gauntlet(), seed=3)
    while play.question:
        play.end_turn()
    deck, log = deck_in(play.state), "\n".join(play.log())
    played = deck.played(play.match.view())
    assert sorted(card.name for card, _ in played) == sorted(card.name for card in deck.cards)
    for number, (card, did) in enumerate(played, 1):
        assert f"Card {number} of 12: {card.name} | {card.wording}" in log
        assert f"{card.name} is over | {did}" in log


def test_undoing_a_turn_does_not_change_the_next_card():
    play = HexPlay(gauntlet()).end_turn()
    ((first, _),) = deck_in(play.state).played(play.state)
    play.match.undo()
    assert deck_in(play.state).played(play.move(SCOUT, "C6").end_turn().state)[0][0] == first


def test_an_alien_advances_only_until_it_has_a_shot_and_only_if_the_card_names_it():
    play = after(
        {"who": "spitter", "do": "advance"}, {SQUAD: "J4", SPITTER: "O6", SKITTERER: "O11"}, gauntlet
    )
    assert (play.where(SPITTER), play.where(SKITTERER)) == ("L6", "O11")


def test_an_alien_takes_an_empty_wormhole_and_stays_in_it():
    play = after({"do": ["advance", "blink", "advance"]}, {SQUAD: "K7", SKITTERER: "J7"})
    assert play.where(SKITTERER) == "H6"


def test_aliens_fire_at_their_prey_and_otherwise_at_the_nearest():
    places = {SQUAD: "L5", TRUCK: "N5", SPITTER: "K5"}
    assert any("fires at Logistics" in line for line in after({"do": "fire"}, places, gauntlet).log())
    assert any("fires at Marine Squad" in line for line in after({"do": "fire"}, places).log())


def test_a_blink_ends_two_hexes_from_the_marines():
    play = after({"do": "blink"}, {SQUAD: "C3", BLINKER: "O7"})
    assert hex_distance(hex_called(play.where(BLINKER)), hex_called("C3")) == 2


def test_aliens_multiply_from_their_pool_at_the_start_hexes_until_it_is_empty():
    play = after({"who": "blinker", "do": "multiply", "count": 9}, {SQUAD: "H6"})
    starts = [place.hex for place in play.state.scene.hexes.places("start")]
    hexes = {hex_called(play.where(alien.id)) for alien in play.state.troops("orange")}
    assert (
        [alien.name for alien in play.state.troops("orange")] == ["Blinker"] * len(hexes) == ["Blinker"] * 5
    )
    assert all(min(hex_distance(of, start) for start in starts) <= 1 for of in hexes)


def test_a_card_of_the_owners_own_is_carried_out_by_hand():
    cards = [{"name": "Quake", "text": "Shift one alien."}, LULL]
    play = quiet(path(), {SQUAD: "C3", SKITTERER: "O7"}, cards=cards).own_dice().end_turn().answer("card-0")
    assert "Shift one alien." in play.question.detail
    play.move(SKITTERER, "A5").answer("go-on")
    assert deck_in(play.state).played(play.state)[0][1] == "1 moved."


def test_with_no_marine_left_the_deck_is_played_straight_off():
    assert quiet(path(), {SKITTERER: "O7"}).end_turn().state.clock.stage == "over"


@pytest.mark.slow
def test_no_view_tells_one_mission_goal_from_another_until_the_game_ends():
    views = {}
    for seed in range(8):
        play = HexPlay(with_deck(path()), seed=seed)
        views[play.state.facts["mission-goal/drawn"]] = [
            dict(play.match.view(s).facts) for s in ("blue", "orange", None)
        ]
    assert len(views) > 1
    assert all(facts == views[min(views)] for facts in views.values())


@pytest.mark.parametrize(("fate", "level"), [("killed", "Kay’otz Victory"), ("reserve", "Minor Victory")])
def test_the_mission_goal_is_judged_only_as_the_game_ends(fate, level):
    play = quiet(path(), {HQ: "C3", SQUAD: ("C4", {"state": fate})}, mission_goals=HARVEST, cards=[LULL] * 2)
    assert play.end_turn().match.score().level == "Minor Victory"
    assert play.end_turn().match.score().level == level


def test_a_goal_in_words_is_judged_by_the_player():
    goal = {"name": "Ritual", "text": "Three in a row."}
    play = quiet(path(), {HQ: "C3", SECOND_SKITTERER: "O7"}, mission_goals=goal, cards=LULL).end_turn()
    assert play.answer("yes").match.score().winner == "orange"


def test_a_recon_rules_out_a_goal_that_was_not_drawn_and_an_hq_gives_a_second_roll():
    play = quiet(path(), {SCOUT: "C3", SECOND_SCOUT: ("A1", {"damage": 1}), HQ: "D3"}).own_dice()
    deck = deck_in(play.state)
    assert len(deck.possible_goals(play.act(SECOND_SCOUT, "recon").roll(4).state)) == 4
    assert len(deck.possible_goals(play.act(SCOUT, "recon", HQ).roll(3, 4).state)) == 3
    assert "has already acted" in play.why_not(Move(HQ, play.point("E3")))
    for _ in range(2):
        play.play_card().act(SCOUT, "recon").roll(6)
    assert deck.possible_goals(play.match.view("blue")) == [
        deck.mission_goals[play.state.facts["mission-goal/drawn"]]
    ]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"cards": []}, "at least 1"),
        ({"cards": {"name": "X", "orders": {"do": "dance"}}}, "advance"),
        ({"cards": LULL, "mission_goals": {"name": "X"}}, "needs conditions"),
        (
            {
                "cards": LULL,
                "mission_goals": {"name": "X", "given": {"any": "mission-goal", "state": "achieved"}},
            },
            "counts a unit",
        ),
    ],
)
def test_cards_that_cannot_be_played_are_refused(settings, cause):
    with pytest.raises(ValueError, match=cause):
        rule_for(SpecialRule(rule="alien-deck", name="Deck", text="Cards.", settings=settings))
