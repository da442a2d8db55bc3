import json

import pytest

from battlemap.files.errors import BadInput
from battlemap.files.formats.saves import load_match, save_match
from battlemap.rules.engine.answer_commands import Answer, DoItForMe, SetUpEverything
from battlemap.rules.sandbox.hand_rolls import Roll
from tests.rules.games import Play
from tests.rules.props import in_corners


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.battlemap"


def reopened(match, path):
    save_match(match, path)
    return load_match(path)


@pytest.mark.slow
def test_a_game_saved_during_set_up_goes_on_as_it_would_have(path):
    match = Play("urban-war/domination").do(DoItForMe()).do(DoItForMe()).match
    again = reopened(match, path)
    assert again.question == match.question
    assert again.do(SetUpEverything()) == match.do(SetUpEverything())


def test_a_game_saved_between_two_typed_dice_remembers_the_first(path):
    again = reopened(in_corners("domination").own_dice().end_turn().roll(3).match, path)
    again.do(Answer(total=4))
    assert again.state.clock.initiative == ("orange", "blue")


def test_the_log_undo_redo_and_take_backs_are_kept(path):
    match = in_corners("three-sisters").next_turn().do(Roll("d6")).match
    match.undo()
    again = reopened(match, path)
    assert (again.state, list(again.log())) == (match.state, list(match.log()))
    assert again.redo() == match.redo()
    assert again.history == match.history


def saved_text(path):
    save_match(in_corners("three-sisters").match, path)
    return path.read_text(encoding="utf-8")


def first(save, kind, **wanted):
    events = (event for step in save["steps"] for event in step)
    return next(event for event in events if event["type"] == kind and wanted.items() <= event.items())


DAMAGE = {
    "no seed": lambda save: save.pop("seed"),
    "a later format": lambda save: save.update(format="battlemap-save/99"),
    "steps that are not a list": lambda save: save.update(steps=7),
    "a thing that is not there": lambda save: save["steps"].append([{"type": "removed", "id": "nobody"}]),
    "an unknown event": lambda save: first(save, "rolled").update(type="sneezed"),
    "a bad clock": lambda save: first(save, "set", id="clock")["values"].update(turn="soon"),
    "bad activations": lambda save: first(save, "set", id="clock")["values"].update(activations=3),
    "a bad agenda": lambda save: first(save, "set", id="agenda").update(values={"tasks": 3}),
    "a bad option": lambda save: save["opening"].update(options={"edge": "up"}),
    "a bad redo": lambda save: save.update(undone=[[{"type": "removed", "id": "nobody"}]]),
}


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_gets_a_message_that_names_it(path, damage):
    save = json.loads(saved_text(path))
    DAMAGE[damage](save)
    path.write_text(json.dumps(save))
    with pytest.raises(BadInput, match=r"game\.battlemap"):
        load_match(path)


def test_a_save_cut_short_gets_a_message_too(path):
    text = saved_text(path)
    path.write_text(text[: len(text) // 2], encoding="utf-8")
    with pytest.raises(BadInput, match=r"game\.battlemap"):
        load_match(path)
