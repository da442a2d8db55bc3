"""What the forms share: choices drawn from the scenario, and the phrases that any entry may have."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from battlemap.app.designer.forms.form import Choices, Entry, Gap, Listing, Phrase, Starter
from battlemap.app.designer.forms.written import listed, read, word, write
from battlemap.model.english import words
from battlemap.model.frozen import SIDES
from battlemap.model.scenarios.clauses import Clause
from battlemap.model.scenarios.references import nameable
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.scoring import ALWAYS_THERE
from battlemap.model.scenarios.words.wording import Wording

_ANYWHERE = {
    "own": "its own deployment zone",
    "enemy": "the enemy’s deployment zone",
    "centre": "the centre",
    "it": "that model",
}


@lru_cache(maxsize=64)
def _place_name(scenario: Scenario, place: str) -> str:
    return Wording(scenario.overlay()).place(place).strip("“”")


def labelled(entry: Entry, names: Iterable[str]) -> dict[str, str]:
    """As the map calls them, with the map's own things first."""
    say, plan = entry.wording, entry.scenario
    places = {*(z.id for z in plan.zones), *(e.id for e in plan.edges), *(s.id for s in plan.spots)}
    homes = {zone.id for zone in plan.zones if zone.kind == "deployment"}
    general = [*ALWAYS_THERE, *_ANYWHERE]
    labels = {
        name: _place_name(entry.scenario, name)
        if name in places
        else _ANYWHERE.get(name) or say.noun(name)[0]
        for name in sorted(names, key=lambda n: (n in homes, general.index(n) if n in general else -1, n))
    }
    shown = [*labels.values()]
    return {name: label if shown.count(label) == 1 else f"{label} ({name})" for name, label in labels.items()}


def names(entry: Entry, model: type[Clause], key: str, **kind: Any) -> dict[str, str]:
    """What that key of such an entry may name in this scenario."""
    return labelled(entry, nameable(entry.scenario, model.model_construct(**kind), key))


def named(model: type[Clause], key: str, **more: Any) -> Gap:
    return Gap(choices=lambda entry: names(entry, model, key), **more)


def side_names(entry: Entry) -> dict[str, str]:
    roles = {each.side: each.role for each in entry.scenario.sides}
    return {
        side: f"{side} ({roles[side].lower()})" if roles[side] else side for side in SIDES if side in roles
    }


def side_gap(blank: str = "", **others: str) -> Gap:
    return Gap("Side", lambda entry: others | side_names(entry), blank)


def listing(form: Any, add: str, starters: Callable[[Entry], Iterable[Starter | str]], **more: Any) -> Gap:
    return Gap(listing=Listing(lambda *_: form, add, starters, **more))


def _option_choices(entry: Entry) -> Choices:
    options = entry.scenario.options
    return {f"{o.id}={choice.id}": f"{o.name}: {choice.name}" for o in options for choice in o.choices}


def _when(entry: Entry) -> list[str]:
    when = read(entry.root, entry.address_of("when"))
    pairs = when.items() if isinstance(when, dict) else ()
    return [f"{word(option)}={word(choice)}" for option, choices in pairs for choice in listed(choices)]


def _put_when(entry: Entry, pairs: list[str] | None) -> None:
    when: dict[str, list[str]] = {}
    for option, _, choice in (pair.partition("=") for pair in pairs or ()):
        when.setdefault(option, []).append(choice)
    short = {option: choices if len(choices) > 1 else choices[0] for option, choices in when.items()}
    write(entry.root, entry.address_of("when"), short or None)


TURNS = (
    Phrase("from turn {first_turn}", "from turn", {"first_turn": lambda e: min(2, _turn(e, "last_turn", 2))}),
    Phrase(
        "until turn {last_turn}", "until turn", {"last_turn": lambda e: max(3, _turn(e, "first_turn", 3))}
    ),
)
TRAITS = (
    Phrase("with the trait {traits}", "with a trait", {"traits": "elite"}),
    Phrase("without the trait {without}", "without a trait", {"without": "vehicle"}),
)
CLAUSE = (
    Phrase("Only with {when}", "only with an option"),
    Phrase("Note: {note}", "a note", {"note": "A note for the players."}),
)
CLAUSE_GAPS = {
    "when": Gap("Option", _option_choices, joiner=",", is_several=True, read=_when, write=_put_when),
}


def _turn(entry: Entry, key: str, otherwise: int) -> int:
    return turn if isinstance(turn := entry.get(key), int) else otherwise


def for_kinds(kinds: str, *phrases: Phrase) -> list[Phrase]:
    return [replace(each, kinds=kinds) for each in phrases]


def worded(*keywords: str) -> dict[str, str]:
    return {each: words(each) for each in keywords}
