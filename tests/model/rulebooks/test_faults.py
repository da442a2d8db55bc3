"""A rulebook as people type it: what is forgiven, and how the rest is refused."""

import pytest

from battlemap import BadInput, load_rulebook
from battlemap.model.rulebooks.expressions import TooManyDice
from battlemap.model.rulebooks.validation import doubts_about
from tests.model.rulebooks.core import HIT, book_of, changed, matchup, on_the_hit

DICE, DAMAGE, FAR = "dice: weapon.shots", "damage: weapon.damage", "range > 12"


def section(line):
    return "actions:\n", f"{line}\nactions:\n"


@pytest.mark.parametrize(
    ("change", "line", "said"),
    [
        ((HIT, "needs: attacker.skil"), 15, "did you mean attacker.skill?"),
        ((HIT, "needs: atacker.skill"), 15, "did you mean attacker.skill?"),
        ((HIT, "needs: skill"), 15, "did you mean attacker.skill or target.skill?"),
        ((HIT, "needs: attacker.__class__"), 15, "is not a name known here"),
        ((HIT, "need: 4+"), 15, "did you mean `needs`?"),
        ((HIT, "needs: d6"), 15, "cannot roll d6 here"),
        ((FAR, "rnage > 12"), 18, "did you mean range?"),
        ((FAR, 'attacker.hass("scout")'), 18, "did you mean attacker.has?"),
        ((FAR, 'attacker.took("mvoe")'), 18, "did you mean move?"),
        ((FAR, "range > max(1, 2)"), 18, "needs quotes round it"),
        (("then: 5+", "then: target.grt"), 23, "did you mean target.grit?"),
        (("- 4+", "- target.grt"), 24, "did you mean target.grit?"),
        (("-weapon.pierce", "-weapon.peirce"), 31, "did you mean weapon.pierce?"),
        ((DAMAGE, "damage: total"), 33, "“total” is not a name known here"),
        (("grit: 4", "grit: d6"), 22, "target.grit is dice"),
        (("grit: 4", "grit: tough"), 3, "“tough” is not a number"),
        (("once: true", "once:true"), 8, "needs a space after its colon"),
        (("attack: fire", "attack: fier"), 8, "did you mean fire?"),
        (("action: move", "action: mvoe"), 7, "did you mean move?"),
        (("once: true", "cost: 3"), 8, "`turn` gives only 2"),
        (("order: alternate", "order: alternating"), 5, "did you mean alternate?"),
        (("step: wound", "step: hit"), 19, "already one called “hit”"),
        (on_the_hit("reroll: one"), 16, "did you mean ones?"),
        (on_the_hit("critical: {on: 6, skip: [wund]}"), 16, "did you mean wound?"),
        (("by: target", "by: target\n        critical: {on: 6}"), 25, "cannot have `critical`"),
        (section("effects: {effect: fear, at: round-end, gain: scared}"), 6, "not a condition"),
        (section("stand_ins: {hit: {attack: fire, from_step: wond}}"), 6, "did you mean wound?"),
        (section("behaviours: {overwach: true}"), 6, "did you mean `overwatch`?"),
        ((DICE, "dice: 1000 * 1000"), 11, "the limit is 2,000"),
        (on_the_hit("critical: {on: 6, extra: 9999}"), 16, "the limit is 2,000"),
        ((DAMAGE, "damage: 200d1000"), 33, "5,000 ways"),
        (("roll: d6", "roll: 11d6"), 14, "10 dice"),
        (("steps:\n", "steps:\n" + "      - {step: more, needs: 2}\n" * 6), 12, "the limit is 8"),
    ],
)
def test_a_fault_names_its_line_and_the_nearest_known_word(tmp_path, change, line, said):
    with pytest.raises(BadInput) as fault:
        load_rulebook(changed(tmp_path, change))
    assert (fault.value.line, said in fault.value.cause) == (line, True), fault.value


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("critical: {true: 6, extra: 1}", "critical: {on: 6, extra: 1}"),  # As YAML 1.1 writes it back.
        ("Critical: [{On: 6, skip: Wound}]", "critical: {on: 6, skip: [wound]}"),
        ("Passes on: 6+", "passes_on: 6"),
    ],
)
def test_a_step_as_people_type_it_is_the_clean_one(tmp_path, typed, clean):
    first, second = (load_rulebook(changed(tmp_path, on_the_hit(line))) for line in (typed, clean))
    assert first == second


def test_a_stat_that_is_taken_out_is_told_on_every_line_that_named_it_with_no_wild_guess(tmp_path):
    with pytest.raises(BadInput) as fault:
        load_rulebook(changed(tmp_path, ("grit: 4, ", "")))
    assert fault.value.line == 22 and "And line 23: " in fault.value.cause
    assert fault.value.cause.count("“target.grit” is not") == 2 and "did you mean" not in fault.value.cause


def test_a_reason_keeps_what_follows_its_comma(tmp_path):
    change = "add: -1, because: long range", "because: far, dark, and wet, to: , add: -1"
    (modifier,) = load_rulebook(changed(tmp_path, change)).attacks["fire"].steps[0].modifiers
    assert (modifier.because, modifier.add) == ("far, dark, and wet", "-1")


def test_a_face_that_never_shows_and_an_attack_that_nobody_makes_are_doubted():
    steps = [{"roll": "2d6", "needs": 7, "fails_on": 1, "passes_on": 12, "critical": {"on": 13}}]
    assert list(doubts_about(book_of(steps, {"actions": [{"action": "move"}]}))) == [
        "fire, s0: `fails_on` is 1, which 2d6 never shows.",
        "fire, s0: `on` is 13, which 2d6 never shows.",
        "No action makes the attack “fire”.",
    ]


@pytest.mark.parametrize(
    ("step", "attack"),
    [
        ({"needs": 2}, {"dice": 1001}),
        ({"needs": 2}, {"dice": "range * 99999", "weapons": "best"}),
        ({"needs": 2, "each": "range * 99999"}, {}),
        ({"roll": "d100", "against": 0}, {"damage": "total + margin + d100"}),
    ],
)
def test_an_attack_that_its_models_take_past_a_limit_is_refused(step, attack):
    models = [{"count": 2, "weapons": [{"name": "Gun"}, {"name": "Bow"}]}]
    with pytest.raises(TooManyDice, match="limit"):
        _ = matchup(book_of([step], **attack), models).odds
