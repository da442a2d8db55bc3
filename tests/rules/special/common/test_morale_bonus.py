from tests.rules.props import in_corners, kill, reminders


def test_the_bonus_helps_its_own_side_against_withdrawal_and_not_the_other():
    play = kill(in_corners("atrocity"), "blue-1", "blue-2", "orange-1").own_dice().end_turn()
    assert play.question.detail == "needs 7 or less"
    assert play.roll(7).question.detail == "needs 8 or less (+1 by the scenario)"
    assert play.roll(8)["orange-2"].state == "table"


def test_only_that_side_is_reminded_of_it():
    play = in_corners("atrocity")
    assert "+1 to Shock and Morale checks" in reminders(play, "orange")
    assert not any("Morale" in line for line in reminders(play, "blue"))
