import pytest

from battlemap.rules.engine.referee import Refusal
from battlemap.rules.match import Match
from battlemap.rules.sandbox.hand_rolls import Reroll, Roll


def test_each_die_is_rolled_again_as_the_kind_that_it_is():
    match, seen = Match.sandbox(seed=1), set()
    (roll,) = match.do(Roll("d20-d4+d20+1"))
    for _ in range(40):
        (again,) = match.do(Reroll(roll, [2]))
        assert (again.faces[:2], again.total) == (roll.faces[:2], sum(again.faces) + 1)
        seen.add(again.faces[2])
    assert seen == {-1, -2, -3, -4}


def test_the_highest_are_picked_afresh_and_a_die_may_explode_again():
    match = Match.sandbox(seed=1)
    (kept,), (open_ended,) = match.do(Roll("4d6kh3")), match.do(Roll("d2!"))
    for _ in range(10):
        (again,) = match.do(Reroll(kept, [0, 3]))
        assert again.total == sum(again.faces) - min(again.faces)
        (again,) = match.do(Reroll(open_ended, [len(open_ended.faces) - 1]))
        assert again.faces == (*[2] * (len(again.faces) - 1), 1)


@pytest.mark.parametrize("places", [[], [2], [-1]])
def test_only_dice_that_lie_there_can_be_rolled_again(places):
    match = Match.sandbox(seed=1)
    (roll,) = match.do(Roll("2d6"))
    with pytest.raises(Refusal, match="Pick the dice"):
        match.do(Reroll(roll, places))
