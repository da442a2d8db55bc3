"""Scenario files: those that come with the product, and the user's own."""

import os
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from battlemap.files.errors import BadInput
from battlemap.files.folders import ASSETS, DOCUMENT_SUFFIXES, SCENARIOS, home, yaml_files
from battlemap.files.formats.default_alien_deck import with_house_deck
from battlemap.files.formats.layouts import bundled_pieces, ready_layout
from battlemap.files.formats.rulebooks import load_rulebook, rulebook_ids, rulebook_of, rulebook_path
from battlemap.files.storage.documents import Document, read_document
from battlemap.files.storage.reading import read_text
from battlemap.files.storage.yaml_text import parse
from battlemap.model.english import capital, did_you_mean, joined, words
from battlemap.model.frozen import as_key, as_word, respelt
from battlemap.model.rulebooks.house import HOUSE_RULESETS
from battlemap.model.scenarios.references import faults
from battlemap.model.scenarios.scenario import USUAL_RULESET, Scenario
from battlemap.model.terrain import Piece

OWN_SYSTEM = "custom"
USUAL_SET_UP = (
    {"step": "terrain"},
    {"step": "roll-off", "dice": "d6"},
    {"step": "deploy", "first": "winner"},
)


class ScenarioLibrary(NamedTuple):
    scenarios: tuple[Scenario, ...]
    faults: tuple[BadInput, ...]
    """One for each of the user's files that could not be loaded."""


def scenario_as_written(document: Document) -> Scenario:
    """Each entry is checked, but not whether they fit each other."""
    return _unchecked(document, bundled_pieces())


def scenario_from(document: Document) -> Scenario:
    scenario = scenario_as_written(document)
    for cause, address in faults(scenario):
        raise document.fault(cause, *address)
    if scenario.scenery.layout:
        try:
            layout = ready_layout(scenario.scenery.layout)
        except BadInput as fault:
            raise document.fault(str(fault), "scenery", "layout") from None
        if layout.table.size != scenario.table.size:
            cause = f"{layout.name} is {layout.table.spell()}, and the table is {scenario.table.spell()}"
            raise document.fault(cause, "scenery", "layout")
    _check_samples(scenario, document)
    _check_for_play(scenario, document)
    return _with_its_rulebook(scenario, document)


def _check_samples(scenario: Scenario, document: Document) -> None:
    names = [each.stem for each in yaml_files(ASSETS / "forces")]
    for number, plan in enumerate(scenario.sides):
        if plan.sample and plan.sample not in names:
            near = joined(get_close_matches(plan.sample, names, cutoff=0), "or")
            cause = f"there is no sample force “{plan.sample}”: try {near}"
            raise document.fault(cause, "sides", number, "sample")


def _with_its_rulebook(scenario: Scenario, document: Document) -> Scenario:
    """A file's path is made whole, so that `rulebook_of` finds it from any folder."""
    if not (name := scenario.rulebook):
        if scenario.rulebook_text:
            raise document.fault("`rulebook_text` needs a `rulebook`, to name it", "rulebook_text")
        return scenario
    try:
        if scenario.ruleset not in HOUSE_RULESETS:
            raise BadInput(f"is for {joined(HOUSE_RULESETS)}, and the `ruleset` is {scenario.ruleset}")
        if scenario.rulebook_text and rulebook_of(scenario):
            return scenario
        path = rulebook_path(name.replace("\\", "/"), document.path.parent)
        load_rulebook(path)
    except BadInput as fault:
        raise document.fault(f"`rulebook`: {fault}", "rulebook") from None
    is_an_id = as_word(name) in rulebook_ids()
    return scenario if is_an_id else scenario.model_copy(update={"rulebook": str(path.resolve())})


def _check_for_play(scenario: Scenario, document: Document) -> None:
    # Bundled scenarios load without the referee.
    from battlemap.rules.checks.validation import faults_in_play
    from battlemap.rules.engine.registry import RULESETS, SPECIAL_RULES
    from battlemap.rules.engine.rule import Rule

    if scenario.ruleset not in RULESETS:
        raise document.fault(
            f"`ruleset` should be {joined([*RULESETS], 'or')}, not “{scenario.ruleset}”", "ruleset"
        )
    for index, entry in enumerate(scenario.rules):
        if kind := SPECIAL_RULES.get(entry.rule):
            known = [name for name in kind.model_fields if name not in Rule.model_fields]
            for key in (key for key in entry.settings if as_key(key) not in known):
                takes = joined([f"`{name}`" for name in known]) or "none"
                cause = f"“{entry.rule}” has no setting `{key}`: it takes {takes}"
                raise document.fault(cause, "rules", index, "settings", key)
            document.check(entry.settings, kind, "rules", index, "settings", owner=entry.rule)
    for cause, address in faults_in_play(scenario):
        raise document.fault(cause, *address)


def load_scenario(path: Path | str) -> Scenario:
    return scenario_from(read_document(Path(path)))


@cache
def _bundled(key: str) -> Scenario:
    """The tests check their maps, which spares every start the time."""
    return _unchecked(read_document(SCENARIOS / f"{key}.yaml"), {})


@cache
def bundled_scenarios() -> tuple[Scenario, ...]:
    """In the order of their books."""
    return tuple(_bundled(f"{key}/{name}") for key, game in games().items() for name in game["scenarios"])


def _newness(scenario: Scenario) -> int:
    """How many releases came before this bundled scenario. 0 for the user's, which may be as old as any."""
    if scenario not in bundled_scenarios():
        return 0
    releases = _shared()["released"].values()
    return next((number for number, ids in enumerate(releases) if scenario.id in ids), len(releases))


def library() -> ScenarioLibrary:
    """The bundled scenarios, then the user's, which hide any of the same id that was bundled later."""
    found = {scenario.id: scenario for scenario in bundled_scenarios()}
    broken = []
    for path in yaml_files(home() / "scenarios"):
        try:
            if (document := read_document(path)).kind == "rulebook":  # It lies beside its scenario.
                continue
            scenario = scenario_from(document)
            if scenario.id in found and not _newness(found[scenario.id]):
                raise BadInput(
                    f"another scenario is called {scenario.id}: rename the file or set its `id`", path
                )
            found.pop(scenario.id, None)
            found[scenario.id] = scenario
        except BadInput as fault:
            broken.append(fault)
    return ScenarioLibrary(tuple(found.values()), tuple(broken))


def _called(wanted: str, scenarios: tuple[Scenario, ...]) -> list[Scenario]:
    """Of those that answer to a short name, the ones that had it first."""
    answering = [s for s in scenarios if wanted in _short_names(s)]
    earliest = min(map(_newness, answering), default=0)
    first = [s for s in answering if _newness(s) == earliest]
    return [s for s in first if wanted == s.id.rpartition("/")[2]] or first


def find_scenario(name: str | Path) -> Scenario:
    """By its id, by a short name that one scenario had before any other, or from a file."""
    path, wanted = Path(name), as_word(str(name))
    if isinstance(name, Path) or path.suffix.lower() in DOCUMENT_SUFFIXES:
        return load_scenario(path)
    oldest = [key for key in next(iter(_shared()["released"].values())) if wanted in (key, key.split("/")[1])]
    if len(oldest) == 1 and not yaml_files(home() / "scenarios"):
        return _bundled(oldest[0])  # No other can have a claim, so none is read.
    scenarios, broken = library()
    found = [s for s in scenarios if wanted == s.id] or _called(wanted, scenarios)
    if all(_newness(s) and wanted != s.id for s in found):
        # A slip in the user's file must not hand its name to a newer scenario.
        for fault in broken:
            if fault.path and as_word(fault.path.stem) == wanted.rpartition("/")[2]:
                raise fault
    if len(found) == 1:
        return found[0]
    if found:
        raise BadInput(f"“{name}” could be {joined([s.id for s in found], 'or')}: give the whole id")
    if os.path.isfile(path):
        return load_scenario(path)
    near = _near(wanted, scenarios)
    hint = f"did you mean {joined(near, 'or')}?" if near else "`battlemap list` shows them all"
    raise BadInput(f"there is no scenario “{name}”; {hint}")


def _short_names(scenario: Scenario) -> set[str]:
    name = as_word(scenario.name)
    return {scenario.id.rpartition("/")[2], name, name.removeprefix("the-")}


def _near(wanted: str, scenarios: tuple[Scenario, ...]) -> list[str]:
    short = wanted.rpartition("/")[2]
    names = sorted({name for scenario in scenarios for name in _short_names(scenario)})
    close = [name for name in names if len(short) > 2 and short in name]
    close += get_close_matches(short, names, n=3, cutoff=0.7)
    return list(dict.fromkeys(s.id for name in close for s in scenarios if name in _short_names(s)))[:4]


@cache
def _shared(name: str = "games") -> dict[str, Any]:
    path = ASSETS / f"{name}.yaml"
    shared: dict[str, Any] = parse(read_text(path), path).data
    return shared


def games() -> dict[str, Any]:
    return {system: _shared(f"games/{system}") for system in _shared()["games"]}


def credit_for(system: str) -> str:
    """What a bundled game's licence asks us to show wherever we show the game."""
    return str(games().get(system, {}).get("credit", ""))


def common_rules(system: str) -> dict[str, Any]:
    """Those that need only their id: every game's, worded as this one has them."""
    others = {rule: entry for game in games().values() for rule, entry in game.get("rules", {}).items()}
    game = games().get(system, {})
    rules: dict[str, Any] = {**others, **_shared()["rules"], **game.get("rules", {})}
    return rules | {rule: rules[rule] | {"text": text} for rule, text in game.get("own_words", {}).items()}


def _unchecked(document: Document, catalogue: Mapping[str, Piece]) -> Scenario:
    """Completed from its game's common rules and rulings, so that it stands alone wherever it is copied."""
    data = respelt(document.data)
    system = as_word(str(data.get("system", OWN_SYSTEM)))
    game = games().get(system, {})
    rules = data.get("rules", [])
    data["rules"] = [
        _with_common_text(rule, common_rules(system), document, index)
        for index, rule in enumerate(rules if isinstance(rules, list) else [rules])
    ]
    if isinstance(lines := data.get("scoring"), list):
        data["scoring"] = [*map(_judged_if_only_noted, lines)]
    used = {as_word(str(rule.get("rule"))) for rule in data["rules"] if isinstance(rule, dict)}
    on_rules = [ruling for rule, ruling in game.get("rule_rulings", {}).items() if rule in used]
    everywhere = [_shared()["shared_rulings"][key] for key in game.get("shared_rulings", [])]
    known = {
        "id": f"{system[:30]}/{as_word(document.path.stem)[:49]}",
        "system": system,
        "game": game.get("name") or capital(words(system)),
        "credit": credit_for(system),
        "ruleset": game.get("ruleset", "hexes" if "hexes" in data else USUAL_RULESET),
        "general_rulings": [*everywhere, *game.get("rulings", []), *on_rules],
        "setup": [] if "hexes" in data else [*USUAL_SET_UP],
    }
    if document.path.parent == SCENARIOS / system:  # A copy may be changed, and so has none.
        known["even_terms"] = _shared("even-terms").get(known["id"], [])
    return replace(document, data=known | data).to("scenario", Scenario, catalogue=catalogue)


def _judged_if_only_noted(line: Any) -> Any:
    """Points for every side, with nothing but a note to say what for, can only be the players' to award."""
    if not isinstance(line, dict) or respelt(line).keys() - {"when", "every_turn"} != {"points", "note"}:
        return line
    own = respelt(line)
    if isinstance(own["note"], str) and 0 < len(reason := " ".join(own["note"].split()).rstrip(".")) <= 120:
        return own | {"award": reason, "note": ""}
    return own | {"award": "the bonus"} if own["note"] else line


def _with_common_text(rule: Any, common: dict[str, Any], document: Document, index: int) -> Any:
    if isinstance(rule, str):
        rule = {"rule": rule}
    if not isinstance(rule, dict):
        return rule
    own = respelt(rule)
    name = as_word(str(own.get("rule", "")))
    if name and name not in common and not own.keys() & {"name", "text"}:
        near = did_you_mean(name, common)
        cause = f"“{name}” is not a rule that battlemap knows, so it needs a `name` and a `text`{near}"
        raise document.fault(cause, "rules", index)
    shared = common.get(name, {})
    if isinstance(settings := own.get("settings"), dict):
        own["settings"] = shared.get("settings", {}) | respelt(settings)
    return with_house_deck(shared | own, shared["settings"]) if name == "alien-deck" else shared | own
