"""A rulebook in plain English."""

import random

import pytest

from battlemap.files.formats.rulebooks import BUNDLED, load_rulebook
from battlemap.model.rulebooks import vocabulary
from battlemap.model.rulebooks.expressions import Expression
from battlemap.model.rulebooks.in_words.summary import summary_of
from battlemap.model.rulebooks.in_words.wording import ExpressionWords
from battlemap.model.rulebooks.rulebook import Rulebook

HIT = {"step": "hit", "needs": 4}
SAVE = {"step": "save", "by": "target", "needs": 5}


def book(*steps, attack=None, **parts):
    written = {
        "name": "Trial",
        "stats": {"skill": 4, "ws": 3},
        "weapon_stats": {"power": 4},
        "conditions": {"pins": {"counts": True}, "falling-back": {}},
        "tests": {"nerve": {"needs": 4}},
        "actions": [{"action": "move"}, {"action": "shoot", "attack": "fire"}],
        "attacks": {"fire": {"dice": 1, "steps": steps or [HIT]} | (attack or {})},
    }
    return Rulebook.model_validate(written | parts)


def section(rulebook, heading):
    return dict(summary_of(rulebook))[heading]


@pytest.mark.parametrize(
    ("written", "said"),
    {
        "4+": "4",
        "d3 + 1": "d3 + 1",
        "model.move * 2": "twice its Move",
        "2 * (model.move + d6)": "twice (its Move + d6)",
        "10 − Attacker.WS": "10 − the attacker’s WS",
        "6 - (target.skill - 1) / 3": "6 − (the target’s Skill − 1) ÷ 3",
        "1 - (2 - 3)": "1 − (2 − 3)",
        "max(0, weapon.power - 5)": "the higher of 0 and the weapon’s Power − 5",
        "1 + min(1, 2, round)": "1 + (the lowest of 1, 2 and the round)",
        '2 * attacker.using("shoot")': "2 if the attacker uses Shoot",
        "target.pins - cover": "the target’s pins − (1 if the target has cover)",
    }.items(),
)
def test_an_amount_in_words(written, said):
    assert ExpressionWords(book()).amount(Expression(written)) == said


@pytest.mark.parametrize(
    ("written", "said"),
    {
        "range > 25.4 cm": "the range is more than 10″",
        "range <= 1ft or range = 18”": "the range is at most 12″ or the range is 18″",
        'range > 12"': "the range is more than 12″",
        "not range > 12": "the range is at most 12″",
        "6 < range <= 12": "the range is more than 6″ and at most 12″",
        "not 6 < range <= 12": "the range is at most 6″ or more than 12″",
        "attacker.moved = 0": "the attacker has not moved",
        "model.moved > 3": "its distance moved is more than 3″",
        "model.pins": "it has pins",
        "model.pins >= model.skill": "its pins are at least its Skill",
        'not model.has("falling back")': "it is not falling back",
        'not (target.has("scout") or target.engaged)': "the target lacks Scout and is not engaged",
        "cover and (soft_cover or hard_cover)": "the target has cover and (the cover is soft or hard)",
        "cover and round = 1 or ones": "the target has cover and the round is 1, or it rolled a 1",
        "model.skill": "its Skill is not 0",
    }.items(),
)
def test_a_clause_in_words(written, said):
    assert ExpressionWords(book()).clause(Expression(written)) == said


def test_every_name_has_words_of_its_own_in_any_expression():
    bare = [*vocabulary.SITUATION, *vocabulary.OPPOSED, *vocabulary.AFTER_AN_ATTACK, "melee", "round"]
    owned = [f"target.{name}" for name in vocabulary.MODEL_FACTS]
    names = [*bare, *owned, *(f"weapon.{name}" for name in vocabulary.WEAPON_FACTS)]
    say, chance = ExpressionWords(book()), random.Random(1)
    assert len({say.amount(Expression(name)) for name in names}) == len(names)

    def made(depth):
        if not depth:
            return chance.choice([chance.choice(names), "007", "2+", "d6", "yes", "model.took('move')"])
        sign = chance.choice(["+", "-", "*", "/", "<", ">=", "=", "!=", "and", "or"])
        shape = chance.choice(["({} {} {})", "(not {} {} {})", "(-{} {} {})", "min({} {} {}, 1)"])
        return shape.format(made(depth - 1), sign, made(chance.randrange(depth)))

    for expression in (Expression(made(3)) for _ in range(300)):
        for said in (say.amount(expression), say.clause(expression), say.clause(expression, holds=False)):
            assert not any(code in said for code in ("_", "None", "{", ".")), expression


def test_the_longest_expressions_are_worded():
    assert ExpressionWords(book()).amount(Expression("+".join("1" * 150))).count("1") == 150


@pytest.mark.parametrize("path", sorted(BUNDLED.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_bundled_rulebook_is_told_whole_and_with_no_code(path):
    rulebook = load_rulebook(path)
    text = " ".join(f"{heading} {text}" for heading, text in summary_of(rulebook))
    steps = [step.step for attack in rulebook.attacks.values() for step in attack.steps]
    effects = [effect.effect for effect in rulebook.effects]
    names = [*steps, *effects, *rulebook.tests, *rulebook.conditions, *rulebook.traits]
    assert [name for name in names if name.replace("-", " ") not in text.lower()] == []
    assert rulebook.credit in text
    assert [code for code in ("_", "None", '("', "{", "..", "  ", ">", "<") if code in text] == []


def test_the_smallest_rulebook_has_no_empty_heading():
    rulebook = Rulebook(name="Walk", actions=[{"action": "move"}], turn={"activates": "model"})
    assert [heading for heading, _ in summary_of(rulebook)] == [
        "A turn",
        "Actions",
        "Engaged",
        "In scenarios",
    ]
    assert "asked when a scenario needs a Command check, a Strength" in section(rulebook, "In scenarios")


def test_an_attack_has_a_line_for_each_step_with_its_modifiers_and_reasons():
    modifiers = [
        {"when": "range > 12", "add": -1, "because": "long range"},
        {"when": "cover", "add": "-weapon.power", "because": "cover"},
    ]
    rulebook = book(
        HIT | {"fails_on": 2, "modifiers": modifiers}, SAVE, attack={"damage": "d3", "spill": True}
    )
    assert section(rulebook, "Fire").splitlines() == [
        "Needs range and sight. Dice for each model: 1.",
        "Hit: Roll a d6, needing 4+. A natural 2 or less fails. Modifiers: −1 if the range is more than 12″ "
        "(long range); minus the weapon’s Power if the target has cover.",
        "Save: The target rolls a d6 for each die, and stops it on 5+.",
        "Each die that gets through deals d3 damage. What is left over passes to the next model.",
    ]


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ({"step": "a", "at_most": 3, "fails_on": 5}, "needing 3 or less. A natural 5 or more fails"),
        (
            HIT | {"needs": {"when": "cover", "then": 5}},
            "5+ if the target has cover; otherwise it is not rolled",
        ),
        (HIT | {"when": "not cover"}, "This is skipped if the target has cover"),
        (HIT | {"reroll": "failures", "most_modifier": 1}, "1 either way. A failure is rolled again"),
        (HIT | {"critical": {"on": 6, "extra": 2, "damage": 4}}, "sends on 2 more and deals 4 as its damage"),
        (HIT | {"modifiers": {"add": "-weapon.power + 1"}}, "plus (−the weapon’s Power + 1)"),
        (SAVE | {"dice": 3}, "number of dice is 3. Each is a d6, and stops one of the attacker’s on 5+"),
        (HIT | {"needs": [{"when": True, "then": 2}, 3]}, "needing 2+."),
        (SAVE | {"per": "wound"}, "a d6 for each wound"),
        ({"step": "a", "adds": 2, "against": 0, "ties": "attacker"}, "Roll d6 + 2 against d6. The attacker"),
    ],
)
def test_each_kind_of_step(step, said):
    assert said in section(book(step), "Fire")


def test_an_effect_says_when_and_what_follows_its_test():
    effect = {"effect": "morale", "at": "round-end", "when": "model.pins > 0", "test": "nerve"}
    results = {"passed": {"lose": "pins", "count": "d3"}, "failed": {"gain": "falling-back", "flee": "2d6"}}
    assert section(book(effects=effect | results), "Morale") == (
        "As each round ends, a unit takes a Nerve test if it has pins. "
        "If it passes, it takes d3 from its pins. "
        "If it fails, it is now falling back and flees 2d6″ from the nearest enemy."
    )


def test_a_reminder_is_told_in_its_own_words():
    effect = {"effect": "smoke", "at": "round-start", "say": "Take {all} smoke away."}
    assert section(book(effects=effect), "Smoke") == "As each round starts: Take {all} smoke away."
