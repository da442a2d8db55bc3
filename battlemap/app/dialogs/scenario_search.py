"""Finding a scenario from what the user remembers of it."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from battlemap.model.scenarios.scenario import Scenario

LIKENESS = 0.8
"""Enough for a slip of one letter in five."""
SHORTEST_CLUE = 4
"""A shorter word, such as “the”, says nothing of which is nearest."""


def _card(scenario: Scenario) -> str:
    rules = (rule.name for rule in scenario.rules)
    return " ".join([scenario.name, scenario.id, scenario.game, scenario.group, scenario.summary, *rules])


def matching(scenarios: Sequence[Scenario], typed: str) -> list[Scenario]:
    """Those that have every word typed, the ones that have it in their names first. Or else the nearest."""
    words = typed.casefold().split()

    def has_all(text: str) -> bool:
        return all(word in text.casefold() for word in words)

    found = sorted((s for s in scenarios if has_all(_card(s))), key=lambda s: not has_all(s.name))
    return found or _nearest(scenarios, [word for word in words if len(word) >= SHORTEST_CLUE])


def _nearest(scenarios: Sequence[Scenario], words: list[str]) -> list[Scenario]:
    def likeness(scenario: Scenario) -> int:
        places = scenario.name, _card(scenario), scenario.story
        return sum(_has_much_the_same(text, word) for text in places for word in words)

    return sorted(filter(likeness, scenarios), key=likeness, reverse=True)


@lru_cache(maxsize=4096)
def _has_much_the_same(text: str, word: str) -> bool:
    text = text.casefold()
    return word in text or bool(get_close_matches(word, re.findall(r"\w+", text), 1, LIKENESS))
