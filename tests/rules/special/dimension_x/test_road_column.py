from battlemap.rules.play.activation import Act
from battlemap.rules.rulesets.hexes.arrivals import arrivals_in
from tests.rules.rulesets.hexes.maps import (
    HQ,
    OPS,
    SECOND_HQ,
    SECOND_TRUCK,
    SPARE_HEAVY,
    SPARE_SQUAD,
    SQUAD,
    TRUCK,
    gauntlet,
    quiet,
)


def test_a_request_cannot_bring_a_later_group_early_and_its_unit_comes_on_by_the_road():
    play = quiet(gauntlet(), {HQ: "H6"}).own_dice().act(HQ, "request-reinforcements").roll(3)
    assert [choice.id for choice in play.question.choices] == [SECOND_HQ, SPARE_SQUAD, SPARE_HEAVY, OPS]
    assert OPS in arrivals_in(play.answer(OPS).state)
    assert play.move(OPS, "C6").state.clock.activation(OPS).moved == 1.5


def test_a_request_can_fail_and_takes_the_hqs_whole_turn():
    play = quiet(gauntlet(), {HQ: "H6", SECOND_HQ: "K4"}).own_dice().act(HQ, "request-reinforcements").roll(2)
    assert "has already acted" in play.why_not(Act(HQ, "request-reinforcements"))
    assert "has moved" in play.move(SECOND_HQ, "L5").offer(SECOND_HQ, "request-reinforcements").objection


def test_the_fourth_unit_off_the_map_wins_at_once():
    play = quiet(gauntlet(), {TRUCK: "O5", SECOND_TRUCK: "O6", HQ: "O7", SQUAD: "O8"})
    for key in (TRUCK, SECOND_TRUCK, HQ):
        assert play.act(key, "leave-map").state.clock.stage == "play"
    play.act(SQUAD, "leave-map")
    assert (play.state.clock.stage, play.match.score().level) == ("over", "Overwhelming Victory")
