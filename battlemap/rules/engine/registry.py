"""The rulesets and special rules that the referee knows, and which of them are in force in a game."""

from collections import Counter
from collections.abc import Callable, Iterator, MutableMapping
from functools import cache, cached_property, lru_cache
from pkgutil import resolve_name
from typing import Any, TypeVar, cast

from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.scenarios.scenario import USUAL_RULESET, Scenario, SpecialRule
from battlemap.rules.engine.base_rule import BaseRule

R = TypeVar("R", bound=BaseRule)


class KnownRules(MutableMapping[str, type[BaseRule]]):
    """A class that is given by its name, as `module:Class`, is imported when it is first wanted."""

    def __init__(self) -> None:
        self._kinds: dict[str, type[BaseRule] | str] = {}

    def __getitem__(self, rule: str) -> type[BaseRule]:
        if isinstance(kind := self._kinds[rule], str):
            kind = self._kinds[rule] = cast(type[BaseRule], resolve_name(kind))
        return kind

    def __setitem__(self, rule: str, kind: type[BaseRule] | str) -> None:
        self._kinds[rule] = kind

    def __delitem__(self, rule: str) -> None:
        del self._kinds[rule]

    def __iter__(self) -> Iterator[str]:
        return iter(self._kinds)

    def __len__(self) -> int:
        return len(self._kinds)


RULESETS: dict[str, type[BaseRule]] = {}
SPECIAL_RULES = KnownRules()
"""Both are by the id that a scenario gives. A special rule that is not here is left to the players."""
IMPLIED_RULES = KnownRules()
"""Those that no scenario names, but that some part of it brings into play."""


def import_every_rule() -> None:
    """A function is known as a task only once its module has been imported."""
    for known in (SPECIAL_RULES, IMPLIED_RULES):
        list(known.values())


def overrides(kind: type[BaseRule], hook: Callable[..., object]) -> bool:
    return getattr(kind, hook.__name__, hook) is not hook


class Rules(tuple[BaseRule, ...]):
    """In the order that they are asked."""

    @cached_property
    def _methods(self) -> dict[object, list[Callable[..., Any]]]:
        return {}

    def methods_for(self, hook: Callable[..., object]) -> list[Callable[..., Any]]:
        """Of those that have their own."""
        if hook not in self._methods:
            self._methods[hook] = [
                getattr(rule, hook.__name__) for rule in self if overrides(type(rule), hook)
            ]
        return self._methods[hook]

    def of_kind(self, kind: type[R]) -> list[R]:
        return [rule for rule in self if isinstance(rule, kind)]

    def first(self, kind: type[R]) -> R | None:
        return next(iter(self.of_kind(kind)), None)


SCENES_KEPT = 16
_IN_SCENE: dict[int, tuple[Scene, Rules]] = {}
"""Each entry holds its scene, so that no other can come by the same id."""
_NO_RULES = Rules()


def rule_for(entry: SpecialRule, key: str = "") -> BaseRule | None:
    """Raises `ValueError` if the entry's settings do not suit the rule."""
    kind = SPECIAL_RULES.get(entry.rule) or IMPLIED_RULES.get(entry.rule)
    own = {"key": key, "name": entry.name, "side": entry.side}
    return kind.model_validate({**entry.settings, **own}) if kind else None


@lru_cache(maxsize=16)
def rules_of(terms: Scenario | None) -> Rules:
    """Its special rules."""
    seen: Counter[str] = Counter()
    rules = []
    for entry in terms.rules_in_play if terms else ():
        seen[entry.rule] += 1
        rules.append(rule_for(entry, f"{entry.rule}/{seen[entry.rule]}"))
    return Rules(filter(None, rules))


@cache
def _ruleset(name: str) -> BaseRule:
    if name not in RULESETS:
        raise ValueError(f"there is no ruleset “{name}”")
    return RULESETS[name](key=name)


def ruleset_rule(scenario: Scenario | None) -> BaseRule:
    return _ruleset(scenario.ruleset if scenario else USUAL_RULESET)


def rules_in(state: State) -> Rules:
    """The special rules, and then the ruleset. None applies in a sandbox, whatever map lies over it."""
    if state.clock.stage == "sandbox":
        return _NO_RULES
    # This is asked thousands of times a turn, and to hash or compare a scenario is slow.
    if (known := _IN_SCENE.get(id(scene := state.scene))) is None:
        if len(_IN_SCENE) >= SCENES_KEPT:
            _IN_SCENE.clear()
        known = _IN_SCENE[id(scene)] = scene, Rules((*rules_of(scene.terms), ruleset_rule(scene.scenario)))
    return known[1]
