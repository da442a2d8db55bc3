"""The special rules that a scenario could take, and what each would need on its map and in its set-up."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from battlemap.app.designer.forms.form import Starter
from battlemap.app.designer.forms.sentences.special_rules import settings_of, what_it_names
from battlemap.app.designer.forms.written import append, entries_of, free_id, listed, word
from battlemap.files.drafts.scenario_draft import Data
from battlemap.files.formats.scenarios import common_rules, games
from battlemap.model.english import capital, words
from battlemap.model.scenarios.scenario import Scenario, SpecialRule
from battlemap.rules.checks.validation import known_names
from battlemap.rules.engine.registry import SPECIAL_RULES
from battlemap.rules.engine.setting_types import Names

_MOVING = {"loot", "target", "civilian", "counter"}
"""The kinds of marker that rules carry or move about."""


def rules_for(scenario: Scenario) -> list[SpecialRule]:
    """By name. Those of fleets and of hexes are of no use in any other game."""
    barred = {
        rule
        for game in games().values()
        if game.get("ruleset") in {"fleet", "hexes"} - {scenario.ruleset}
        for rule in game.get("rules", {})
    }
    known = common_rules(scenario.system)
    found = (SpecialRule.model_validate({"rule": rule, **known[rule]}) for rule in known.keys() - barred)
    return sorted(found, key=lambda rule: (rule.name.removeprefix("The ").lower(), rule.rule))


@dataclass(frozen=True)
class Addition:
    told: str
    key: str
    entry: Data

    def make(self, data: Data) -> None:
        steps = [word(each.get("step")) for each in entries_of(data, "setup")] if self.key == "setup" else []
        append(data, (self.key,), self.entry, steps.index("deploy") if "deploy" in steps else None)


@dataclass
class Wanted:
    """One way to add a rule."""

    entry: Data
    additions: list[Addition] = field(default_factory=list)

    @property
    def starter(self) -> Starter:
        return Starter("", self.entry, partial(_make_all, self.additions))


def _make_all(additions: list[Addition], data: Data) -> None:
    for addition in additions:
        addition.make(data)


def _lacking(scenario: Scenario, rule: SpecialRule) -> Iterator[tuple[str, Names, str]]:
    """Each setting that names something which is not there: its key, what that is, and its name."""
    known = known_names(scenario)
    for key, setting in settings_of(rule.rule).items():
        if what := what_it_names(setting):
            named = listed(rule.settings.get(key, setting.default))
            yield from ((key, what, name) for name in named if name not in known[what])


def _thing_for(scenario: Scenario, what: Names, name: str) -> Iterator[Addition]:
    side, reach = scenario.sides[-1].side, min(6, round(min(scenario.table.size) / 6))
    title = words(name)
    entry: dict[str, Any]
    if what is Names.ZONE:
        kind = "reinforcement" if name == "reinforcements" else "scoring"
        entry = {"id": name, "kind": kind, "name": capital(title), "shape": "circle", "at": "centre"}
        yield Addition(f"a zone, “{capital(title)}”, at the centre", "zones", entry | {"radius": reach})
    elif what is Names.VEHICLE:
        entry = {"id": name, "side": side, "base": "rect:5x3", "edge": "north"}
        yield Addition(f"a vehicle for {side}, at the north edge", "vehicles", entry)
    elif what is Names.GROUP:
        entry = {"limit": "models", "side": side, "group": name, "most": 4}
        yield Addition(f"a group of up to 4 of {side}’s models, as its {title}", "limits", entry)
        yield Addition(
            "a step of set-up that deploys them", "setup", {"step": "deploy", "by": side, "group": name}
        )
    else:
        entry = {"kind": name, "at": "centre"} | ({"token": True} if name in _MOVING else {})
        yield Addition(f"a marker, “{capital(title)}”, at the centre", "markers", entry)


def ways_to_add(scenario: Scenario, rule: SpecialRule) -> dict[str, Wanted]:
    """By the button for each: with new things, and with each kind of marker that is there already."""
    kind = SPECIAL_RULES.get(rule.rule)
    side = {"side": scenario.sides[0].side} if kind and kind.is_for_one_side else {}
    entry, lacking = {"rule": rule.rule, **side}, [*_lacking(scenario, rule)]
    steps = []
    if kind and kind.needs_a_step:
        step = {"step": "rule", "rule": rule.rule} | ({"by": side["side"]} if side else {})
        steps.append(Addition("a step of set-up in which it is prepared", "setup", step))

    def additions(but: str = "") -> list[Addition]:
        return [*(a for key, *thing in lacking if key != but for a in _thing_for(scenario, *thing)), *steps]  # type: ignore[arg-type]

    ways = {"Add": Wanted(entry, additions())}
    markers = {each.kind: each.name or capital(words(each.kind)) for each in scenario.markers}
    for key in [key for key, what, _ in lacking if what in (Names.MARKER, Names.MARKER_OR_TERRAIN)][:1]:
        for marker, name in [*markers.items()][:3]:
            ways[f"Use “{name[:16]}”"] = Wanted(entry | {"settings": {key: marker}}, additions(but=key))
    return ways


def own_rule(scenario: Scenario, name: str) -> Starter:
    """It is only words, and is left to the players."""
    name = capital(name.strip()[:60]) or "House rule"
    taken = {*common_rules(scenario.system), *SPECIAL_RULES, *(rule.rule for rule in scenario.rules)}
    return Starter("", {"rule": free_id(word(name), taken), "name": name, "text": "Say here what happens."})
