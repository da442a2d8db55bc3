"""Finds the module for each of a scenario's special rules."""

import importlib
import pkgutil
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from battlemap.model.scenarios.scenario import Scenario, SpecialRule
from battlemap.model.scene import Scene
from battlemap.model.state import State
from battlemap.rules import special
from battlemap.rules.rule import Rule
from battlemap.rules.ruleset import Ruleset

SCENES_KEPT = 16
_IN_SCENE: dict[int, tuple[Scene, tuple[Rule, ...]]] = {}
"""Each entry holds its scene, so that no other can come by the same id."""


@cache
def _modules() -> frozenset[str]:
    return frozenset(module.name for module in pkgutil.iter_modules(special.__path__))


def known_rules() -> list[str]:
    """The ids of all that the referee runs."""
    return sorted(name.replace("_", "-") for name in _modules())


def kind_of(rule: str) -> type[Rule] | None:
    """None for a rule that the referee does not know, which is left to the players."""
    name = rule.replace("-", "_")
    if name not in _modules():
        return None
    return _kind_in(f"{special.__name__}.{name}")


def _kind_in(name: str) -> type[Rule]:
    module = importlib.import_module(name)
    kinds = (kind for kind in vars(module).values() if isinstance(kind, type) and issubclass(kind, Rule))
    return next(kind for kind in kinds if kind.__module__ == module.__name__)


def rule_for(entry: SpecialRule, key: str = "") -> Rule | None:
    """Raises `ValueError` if the entry's settings do not suit the rule."""
    kind = kind_of(entry.rule)
    own = {"key": key, "name": entry.name, "side": entry.side}
    return kind.model_validate({**entry.settings, **own}) if kind else None


@lru_cache(maxsize=16)
def rules_of(terms: Scenario | None) -> tuple[Rule, ...]:
    seen: Counter[str] = Counter()
    rules = []
    for entry in terms.rules if terms else ():
        seen[entry.rule] += 1
        rules.append(rule_for(entry, f"{entry.rule}/{seen[entry.rule]}"))
    return tuple(filter(None, rules))


@cache
def ruleset_named(name: str) -> Ruleset:
    ruleset = _kind_in(f"battlemap.rules.{name}.ruleset")(key=name)
    assert isinstance(ruleset, Ruleset)
    return ruleset


def ruleset_in(state: State) -> Ruleset:
    return ruleset_named(state.scene.scenario.ruleset if state.scene.scenario else "skirmish")


def rules_in(state: State) -> tuple[Rule, ...]:
    """The special rules, and then the ruleset. None applies in a sandbox, whatever map lies over it."""
    if state.clock.stage == "sandbox":
        return ()
    # This is asked thousands of times a turn, and to hash or compare a scenario is slow.
    if (known := _IN_SCENE.get(id(state.scene))) is None:
        if len(_IN_SCENE) >= SCENES_KEPT:
            _IN_SCENE.clear()
        known = _IN_SCENE[id(state.scene)] = state.scene, (*rules_of(state.scene.terms), ruleset_in(state))
    return known[1]


def sight_limit(state: State) -> float | None:
    """How far anyone can see, if a rule says."""
    return min(filter(None, (rule.sight_range() for rule in rules_in(state))), default=None)


def front_arc(state: State) -> float | None:
    return min(filter(None, (rule.front_arc() for rule in rules_in(state))), default=None)


def sure_actions(state: State) -> int:
    """How many an activation gives without any check."""
    return max((rule.actions() for rule in rules_in(state)), default=1)


def first_of(objections: Iterable[str]) -> str:
    return next(filter(None, objections), "")
