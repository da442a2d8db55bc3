"""Which things count: the phrases that conditions, scoring lines and triggers share."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from battlemap.app.designer.forms.form import Choices, Entry, Form, Gap, Phrase, Starter
from battlemap.app.designer.forms.sentences.common import (
    CLAUSE,
    CLAUSE_GAPS,
    TRAITS,
    for_kinds,
    listing,
    named,
    names,
    side_names,
)
from battlemap.app.designer.forms.written import append, entries_of, listed, word, write
from battlemap.model.english import plural
from battlemap.model.frozen import as_key
from battlemap.model.scenarios.holding import Holding
from battlemap.model.scenarios.scenario import CAPTURING
from battlemap.model.scenarios.scoring import Condition, ScoringLine
from battlemap.model.scenarios.words.wording import being, sentence
from battlemap.rules.engine.registry import RULESETS, SPECIAL_RULES, overrides
from battlemap.rules.engine.rule import Rule
from battlemap.rules.scoring.held_ground import ground_names

TESTS = {
    "any": "at least one",
    "all": "every",
    "none": "no",
    "most": "the side has the most",
    "equal": "the sides have as many",
}
_HELD = ("occupied", "contested", "unoccupied")
_LIVING = ("killed", "surviving", "on-table", "off-table", "exited", "damaged", "undamaged")
_USUAL_STATES = {
    "model": _LIVING,
    "leader": _LIVING,
    "unit": ("destroyed", *_LIVING[1:]),
    "force": ("wiped-out", "withdrawn", "exited", "off-table"),
}
_OF_MODELS = {"falling-back", "prize", "warped", "captured", "revealed", "fled", "safe", "claimed", "aboard"}
"""Of the states that special rules give. The rest are those of markers, vehicles and the like."""


def what_of(entry: Entry) -> str:
    return next(filter(None, map(entry.word, ("each", *TESTS))), "")


def _states(entry: Entry) -> Choices:
    """Those that the thing counted can be in, by this scenario's rules."""
    plan, what = entry.scenario, what_of(entry) or "model"
    kinds = [*filter(None, (SPECIAL_RULES.get(rule.rule) for rule in plan.rules)), RULESETS[plan.ruleset]]
    given = sorted({state for kind in kinds for state in kind.states})
    states: list[str]
    if what == "force":
        states = [*_USUAL_STATES[what], *(each for each in given if each == "retreating")]
    elif what in _USUAL_STATES:
        states = [*_USUAL_STATES[what], *(e for e in given if e in _OF_MODELS), *sorted(plan.trigger_marks)]
    elif what in ground_names(plan) - plan.marker_kinds:
        states = [*_HELD, *(state for kind in kinds if overrides(kind, Rule.items) for state in kind.states)]
    else:
        states = [*_HELD] if plan.board.is_measured and any(m.kind == what for m in plan.markers) else []
        states += [each for each in given if each not in {*_OF_MODELS, *_HELD, "retreating"}]
        states += [
            *sorted(plan.trigger_marks),
            "destroyed",
            "intact",
            "damaged",
            "on-table",
            "off-table",
            "exited",
        ]
    return {each: "is held by the side" if each == "occupied" else being(each) for each in states}


def _whose(entry: Entry) -> Choices:
    whose = {"own": "of its own", "enemy": "of the enemy", "either": "of either side"}
    whose |= {side: f"of {name}" for side, name in side_names(entry).items()}
    kind = entry.type_of("of")
    return {key: label for key, label in whose.items() if kind and key in kind.keywords}


def let_it_be_held(what: str, entry: Entry) -> None:
    """Nobody holds a marker until something says what that takes."""
    held = {
        word(name)
        for each in entries_of(entry.root, "holding")
        for name in listed(each.get("of", "objective"))
    }
    held |= {str(rule.settings.get("marker")) for rule in entry.scenario.rules if rule.rule == CAPTURING}
    if what not in held and any(marker.kind == what for marker in entry.scenario.markers):
        append(entry.root, ("holding",), {"of": what})


def keep_it_countable(entry: Entry, _: str) -> None:
    for each in (entry, *entry.children("given")):
        if {*each.picked("state"), *each.picked("unless")} & {*_HELD}:
            let_it_be_held(what_of(each), entry)


def switch(label: str, keys: Choices, afresh: object = None) -> Gap:
    """For which one of these keys is used. Its value stays, unless there is one to start `afresh` from."""

    def used(entry: Entry) -> str | None:
        return next((key for key in keys if entry.get(key) is not None), None)

    def use(entry: Entry, key: str) -> None:
        renamed = {key if as_key(name) == used(entry) else name: value for name, value in entry.data.items()}
        if key != used(entry):
            write(entry.root, entry.address, renamed | ({key: afresh} if afresh else {}))

    return Gap(label, keys, read=used, write=use)


def only_for(counted: tuple[str, ...], *phrases: Phrase) -> list[Phrase]:
    return [replace(each, suits=lambda entry: what_of(entry) in counted) for each in phrases]


_WHICH = (Phrase("{of}", "whose"), *only_for(("model", "unit", ""), *TRAITS))
_WHERE = (Phrase("in {inside}", "in a place"), Phrase("unless it {unless}", "unless"))
COUNTED = (*_WHICH, Phrase("that {state}", "in a state"), *_WHERE)
BY_STRENGTH = only_for(
    ("unit",),
    Phrase("with {members} of its models there", "how many are there", {"members": "all"}),
    Phrase("with at least {strength.least} % of its strength", "at least a strength", {"strength.least": 50}),
    Phrase("with over {strength.over} % of its strength", "over a strength", {"strength.over": 50}),
    Phrase("with under {strength.under} % of its strength", "under a strength", {"strength.under": 50}),
    Phrase("with at most {strength.most} % of its strength", "at most a strength", {"strength.most": 50}),
)
COUNTED_GAPS = {
    "of": Gap("Whose", _whose),
    "state": Gap(choices=_states),
    "unless": Gap(choices=_states),
    "inside": named(ScoringLine, "inside", label="Where"),
    **CLAUSE_GAPS,
}


def things(entry: Entry) -> Choices:
    return names(entry, ScoringLine, "each")


def test_of(entry: Entry) -> str:
    return next((test for test in TESTS if entry.get(test) is not None), "roll")


def _put_what(entry: Entry, what: str | None) -> None:
    write(entry.root, entry.address_of(test_of(entry)), what)


def _conditions_things(entry: Entry) -> Choices:
    is_many = test_of(entry) in ("most", "equal")
    return {key: plural(name) if is_many else name for key, name in things(entry).items()}


CONDITION_PHRASES = [
    *for_kinds(" ".join(TESTS), Phrase("{test} {what}"), *_WHICH),
    Phrase("{state}", "in a state", kinds="any all none"),
    Phrase("counting each that {state}", "in a state", kinds="most equal"),
    *for_kinds(" ".join(TESTS), *_WHERE, *BY_STRENGTH),
    Phrase("and there are at least {count} such", "more than one", {"count": 2}, "any"),
    Phrase("going by their cost", "by cost", {"by_cost": True}, "most equal"),
]
CONDITION_GAPS = {
    "test": switch("How many", TESTS),
    "what": Gap("What", _conditions_things, read=lambda entry: entry.get(test_of(entry)), write=_put_what),
    **COUNTED_GAPS,
}
CONDITION = Form(
    Condition,
    (*CONDITION_PHRASES, *CLAUSE),
    lambda condition, entry: sentence(entry.wording.condition(condition, "the side"), condition),
    CONDITION_GAPS,
    kind=test_of,
    tidy=keep_it_countable,
)


def ground_to_hold(entry: Entry) -> dict[str, str]:
    """Markers that stay put, and zones that are there to be fought over."""
    plan = entry.scenario
    wanted = {marker.kind for marker in plan.markers if not marker.token}
    wanted |= {zone.id for zone in plan.zones if zone.kind == "scoring"} | {t.id for t in plan.terrain}
    return {k: v for k, v in names(entry, Holding, "of").items() if k in wanted and plan.board.is_measured}


def carried(entry: Entry) -> dict[str, str]:
    tokens = {marker.kind for marker in entry.scenario.markers if marker.token}
    return {kind: name for kind, name in things(entry).items() if kind in tokens}


def scoring_zones(entry: Entry) -> dict[str, str]:
    zones = {zone.id for zone in entry.scenario.zones if zone.kind == "scoring"}
    return {zone: name for zone, name in things(entry).items() if zone in zones}


def new_conditions(entry: Entry) -> Iterator[Starter]:
    for what, name in ground_to_hold(entry).items():
        yield Starter(f"The side holds: {name}", {"any": what, "state": "occupied"})
    for zone, name in scoring_zones(entry).items():
        yield Starter(f"It has the most models in: {name}", {"most": "model", "of": "own", "inside": zone})
    for what, name in carried(entry).items():
        yield Starter(f"It has brought home: {name}", {"any": what, "inside": "own"})
    yield Starter("The enemy leader is killed", {"any": "leader", "of": "enemy", "state": "killed"})
    yield Starter("Its own leader is alive", {"any": "leader", "of": "own", "state": "surviving"})
    yield Starter("The enemy is wiped out", {"any": "force", "of": "enemy", "state": "wiped-out"})
    yield Starter("It has a model in some place", {"any": "model", "of": "own", "inside": "enemy"})
    yield Starter("It has the most models left", {"most": "model", "of": "own", "state": "surviving"})
    for mark in sorted(entry.scenario.trigger_marks):
        marked = next(each.each for each in entry.scenario.trigger_results if each.mark == mark)
        yield Starter(f"Something is {mark}", {"any": marked or "model", "state": mark})


GIVEN = listing(CONDITION, "a condition", new_conditions)
given = partial(Phrase, offer="only if")
