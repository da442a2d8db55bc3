"""The terrain that Ambush and Home Base Assault leave to one side."""

import pytest

from battlemap.files.formats.saves import load_match, save_match
from battlemap.model.layout import Layout
from battlemap.model.terrain import Piece
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.sandbox.terrain_changes import LayTerrain
from tests.rules.special.dystopian_wars.fleets import Mission


def rock(name, x, y, **more):
    """4″ by 2″."""
    return Piece(kind="island", name=name, at=(x, y), outline=[(-2, -1), (2, -1), (2, 1), (-2, 1)], **more)


def among(mission, *pieces):
    game = Mission(mission)
    return game.do(LayTerrain(Layout(table=game.state.scene.table, terrain=pieces))).answer("terrain-ready")


def bounds(game):
    return {piece.title: pytest.approx(piece.region.bounds, abs=1e-3) for piece in game.state.scene.pieces}


def ambush_from(edge):
    game = among("ambush", rock("Skerry", 60, 46))
    while game.question.kind == "place":
        game.do(DoItForMe())
    return game.answer(edge)


@pytest.mark.parametrize(
    ("edge", "click", "drawn"), [("south", (20, 7), (16, 0, 24, 8)), ("north", (20, 41), (16, 40, 24, 48))]
)
def test_the_ambusher_adds_terrain_that_borders_the_edge_it_chose(edge, click, drawn):
    game = ambush_from(edge)
    assert game.question.who == "blue"
    game.answer("island-2").answer("edge-piece", at=click)
    assert bounds(game) == {"Skerry": (58, 45, 62, 47), "Island": drawn}
    assert game.answer("enough").state.clock.stage == "play"
    assert not [token for token in game.state.tokens if token.from_scenario]


def test_the_ambushers_terrain_goes_nowhere_else_and_on_no_other_piece():
    game = ambush_from("north").answer("smoke-1")
    assert "lit area" in game.match.check(Answer("edge-piece", at=(10, 24))).reason
    assert "Skerry is in the way" in game.match.check(Answer("edge-piece", at=(60, 46))).reason


@pytest.mark.slow
def test_once_a_piece_has_no_room_only_narrower_ones_are_offered():
    game = ambush_from("north")
    for _ in range(7):  # Six of 12″ would fill the edge.
        if "island-3" in (offered := {choice.id for choice in game.question.choices}):
            game.answer("island-3").do(DoItForMe())
    assert ("island-3" in offered, "island-2" in offered) == (False, True)


def home_base():
    return among(
        "home-base-assault", rock("Near", 10, 10), rock("Far", 30, 40), rock("Won", 30, 10, locked=True)
    )


def test_the_defender_of_home_base_places_every_piece_but_one_won_in_a_bid(tmp_path):
    game = home_base()
    assert game.question.who == "orange"
    assert {*bounds(game.answer("lift"))} == {"Won", "Island"}
    save_match(game.match, tmp_path / "lifted.battlemap")
    game.match = load_match(tmp_path / "lifted.battlemap")
    game.answer("piece-2", at=(40, 24), facing=90).answer("piece-1", at=(10, 30))
    assert bounds(game) == {
        "Won": (28, 9, 32, 11),
        "Far": (39, 22, 41, 26),
        "Near": (8, 29, 12, 31),
        "Island": (54, 18, 66, 30),
    }


def test_the_defenders_pieces_keep_6_inches_apart():
    game = home_base().answer("lift")
    assert "1″ too close" in game.match.check(Answer("piece-1", at=(47, 24))).reason
    assert bounds(game.answer("piece-1", at=(46, 24)))["Near"] == (44, 23, 48, 25)


def test_left_to_the_referee_the_terrain_stays_as_it_lies():
    game = home_base().set_up()
    assert bounds(game)["Near"] == (8, 9, 12, 11)
    assert [*bounds(ambush_from("south").set_up())] == ["Skerry"]


def test_the_referee_brings_a_ship_on_where_it_has_water_ahead():
    reef = Piece(kind="island", outline=[(20, 4), (52, 4), (52, 6), (20, 6)])
    game = among("reconnaissance", reef).set_up()
    while not game.state.troops("blue"):
        game.answer("pass").until_activation()
    assert abs(game["blue-1"].at[0] - 36) >= 16.5
