import pytest

from tests.rules.games import Play, force
from tests.rules.setting_up import RADIUS, refusal, until


def test_a_pair_goes_down_in_one_go_within_two_inches_and_far_from_the_next():
    play = until(Play("havoc", orange=force(*[20] * 6)), "sentries").answer("orange-2", at=(24, 27))
    assert (play.question.who, play.question.choices) == ("orange", ())
    assert "within 2″ of its partner" in refusal(play, "orange-3", (26.01 + 2 * RADIUS, 27))
    play.answer("orange-3", at=(26, 27))
    assert play.question.who == "blue"
    until(play, "sentries")
    assert "more than 12″ apart" in refusal(play, "orange-4", (32, 19))
    assert not refusal(play, "orange-4", (40, 11))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("costs", "posted"), [([10] * 12, {6, 8}), ([40] * 6, {2}), ([20] * 3, {2}), ([80, 80], {0})]
)
def test_there_are_only_whole_pairs_four_at_most_within_150_points(costs, posted):
    assert len(Play("havoc", orange=force(*costs)).set_up().state.troops("orange")) in posted
