"""A special rule's form, made from the referee's own fields for it."""

from functools import cache, partial
from typing import Any

from battlemap.app.designer.forms.field_types import FieldType
from battlemap.app.designer.forms.form import Choices, Entry, Form, Gap, Listing, Phrase
from battlemap.app.designer.forms.sentences.common import CLAUSE, CLAUSE_GAPS, labelled, side_gap
from battlemap.app.designer.forms.written import entries_of, word, write
from battlemap.files.drafts.scenario_draft import Data
from battlemap.files.formats.scenarios import common_rules
from battlemap.model.english import capital, words
from battlemap.model.frozen import respelt
from battlemap.model.scenarios.scenario import SpecialRule
from battlemap.model.scenarios.words.briefing import sentence_for
from battlemap.rules.checks.validation import known_names
from battlemap.rules.engine.registry import SPECIAL_RULES
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import Names

_LABELS = {
    "aa": "Anti-air dice",
    "again": "Scatters again on",
    "ap": "Assault points",
    "arm": "Armour",
    "at_most": "On a roll of at most",
    "away": "Distance from the enemy",
    "blank": "Blank counters",
    "blind": "Picked by number, unseen",
    "bts": "BTS",
    "carriers": "Trait of its carriers",
    "cc": "Concussion charges",
    "clear": "Clear ground round each",
    "count": "How many",
    "cr": "Critical rating",
    "cr_above": "Critical rating above the damage rating",
    "divisor": "Roll is divided by",
    "dr": "Damage rating",
    "freezes_from": "Freezes on a roll from",
    "full_speed_strength": "Strength to carry at full speed",
    "held_by_leader": "No check while the leader lives",
    "hp": "Hull points",
    "is_attack": "It counts as an attack",
    "late_turn": "Turn for latecomers",
    "least": "At least",
    "most": "At most",
    "needs": "Roll needed, turn by turn",
    "never": "Never with these traits",
    "not_by": "Not by these traits",
    "of": "What is scanned",
    "percent": "Per cent of the force lost",
    "protects": "Whom it protects: leader, or a trait",
    "quick": "Traits that are quick at it",
    "real": "Real devices",
    "revealed": "Models revealed first",
    "rr": "Redoubtable rating",
    "sentries_stay": "Sentries stay behind",
    "small": "Zones that are small",
    "together": "A pair is within",
    "wakes": "Models that wake, turn by turn",
    "wanted": "Who is wanted: leader, or a trait",
}
"""For the settings whose own names do not say enough."""


def settings_of(rule: str) -> dict[str, FieldType]:
    fields = SPECIAL_RULES[rule].model_fields if rule in SPECIAL_RULES else {}
    return {key: FieldType(field) for key, field in fields.items() if key not in Rule.model_fields}


def what_it_names(setting: FieldType) -> Names | None:
    return next(
        (each for each in setting.parts if isinstance(each, Names) and each is not Names.NEW_MARKER), None
    )


def _nameable(what: Names, entry: Entry) -> Choices:
    return labelled(entry, known_names(entry.scenario)[what])


def _completed(common: Data, entry: Entry) -> SpecialRule:
    own = respelt(entry.data) if isinstance(entry.data, dict) else {}
    if isinstance(settings := own.get("settings", {}), dict):
        settings = common.get("settings", {}) | respelt(settings)
    rule = SpecialRule.model_validate(common | own | {"settings": settings})
    if kind := SPECIAL_RULES.get(rule.rule):
        kind.model_validate(settings)
    return rule


def _drop_its_steps(rule: Entry) -> None:
    if sum(word(each.get("rule")) == rule.word("rule") for each in entries_of(rule.root, "rules")) == 1:
        for n, step in reversed([*enumerate(entries_of(rule.root, "setup"))]):
            if word(step.get("rule")) == rule.word("rule"):
                write(rule.root, ("setup", n), None)


@cache
def _form(system: str, rule: str) -> Form:
    common: dict[str, Any] = common_rules(system).get(rule, {})
    phrases, gaps = [], {"side": side_gap("every side"), **CLAUSE_GAPS}
    for key, setting in settings_of(rule).items():
        if not setting.is_nested:
            label, what = _LABELS.get(key) or capital(words(word(key))), what_it_names(setting)
            phrases.append(Phrase(f"{label}: {{settings.{key}}}"))
            gaps[f"settings.{key}"] = Gap(
                label,
                partial(_nameable, what) if what else None,
                "none" if setting.default in (None, []) and not setting.is_required else "",
                joiner="and",
                type=setting,
                default=common.get("settings", {}).get(key),
            )
    if common:
        text = " ".join(common["text"].split())
        phrases += [
            Phrase("It is for {side}"),
            Phrase("It is called {name}", "another name", {"name": common["name"]}),
            Phrase("In the briefing: {text}", "your own words", {"text": text}),
        ]
    else:
        phrases += [
            Phrase("It is called {name} and is for {side}"),
            Phrase("The players see to this: {text}"),
        ]
    return Form(
        SpecialRule,
        (*phrases, *CLAUSE),
        lambda parsed, entry: sentence_for(parsed, entry.scenario, entry.wording),
        gaps,
        parse=partial(_completed, common),
        removed=_drop_its_steps,
    )


RULES = Gap(
    listing=Listing(
        lambda page, rule: _form(page.scenario.system, word(respelt(rule).get("rule"))),
        "a special rule",
        None,
    )
)
