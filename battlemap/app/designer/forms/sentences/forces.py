"""Sides, the limits on their forces, and the rules that they fight by."""

from collections.abc import Iterator
from functools import partial

from battlemap.app.designer.forms.form import Choices, Entry, Form, Gap, Phrase, Starter
from battlemap.app.designer.forms.sentences.common import CLAUSE, CLAUSE_GAPS, TRAITS, for_kinds, side_gap
from battlemap.app.designer.forms.written import append, entries_of, read, word, write
from battlemap.files.default_set_up import samples_for
from battlemap.files.drafts.scenario_draft import Data
from battlemap.files.formats.rulebooks import all_rulebooks
from battlemap.model.english import capital
from battlemap.model.frozen import SIDES, as_word
from battlemap.model.lengths import spell_number
from battlemap.model.rulebooks.house import HOUSE_RULESETS
from battlemap.model.scenarios.map_plan import SidePlan
from battlemap.model.scenarios.preparation import LIMIT_KEYS, Limit
from battlemap.model.scenarios.words.briefing import sentence_for
from battlemap.model.scenarios.words.wording import sentence
from battlemap.rules.engine.referee import Refusal

_RULESETS = {
    "skirmish": "one model at a time",
    "squads": "in squads",
    "fleet": "as fleets",
    "hexes": "on hexes",
}


_ON_THE_MAP = ("zones", "markers", "edges", "spots", "terrain", "vehicles", "facing")


def _say_side(side: SidePlan, entry: Entry) -> str:
    usual = entry.scenario.points and entry.scenario.points * side.share / 100
    points = usual if side.points is None else side.points
    role = f" ({side.role.lower()})" if side.role else ""
    return sentence(f"{side.side}{role}{'' if points is None else f': {spell_number(points)} points'}", side)


def _drop_its_steps(side: Entry) -> None:
    if sum(word(each.get("side")) == side.word("side") for each in entries_of(side.root, "sides")) == 1:
        on_map = (each for key in _ON_THE_MAP for each in entries_of(side.root, key))
        if any(word(each.get("side")) == side.word("side") for each in on_map):
            raise Refusal(f"First remove what {side.word('side')} has on the map, or give it to another side")
        for n, step in reversed([*enumerate(entries_of(side.root, "setup"))]):
            if word(step.get("by")) == side.word("side"):
                write(side.root, ("setup", n), None)


def _is_usual(side: Entry) -> bool:
    return not (side.has("points") or side.has("share"))


def _samples(side: Entry) -> Choices:
    return {
        as_word(force.name): force.name for force in samples_for(side.scenario, side.scenario.table, None)
    }


SIDE = Form(
    SidePlan,
    (
        Phrase("Its role is {role}"),
        Phrase(
            "with {points} points",
            "points of its own",
            {"points": lambda e: e.scenario.points or 300},
            suits=_is_usual,
        ),
        Phrase("with {share} % of the usual points", "a share of the points", {"share": 50}, suits=_is_usual),
        Phrase(
            "and is offered the sample force {sample}",
            "a sample force that suits it",
            {"sample": lambda entry: next(iter(_samples(entry)))},
        ),
        *CLAUSE,
    ),
    _say_side,
    {"role": Gap(blank="such as Attacker"), "sample": Gap(choices=_samples), **CLAUSE_GAPS},
    removed=_drop_its_steps,
)


def _let_it_deploy(side: str, data: Data) -> None:
    steps = entries_of(data, "setup")
    if not any(word(each.get("step")) == "deploy" and not each.keys() & {"by", "into"} for each in steps):
        append(data, ("setup",), {"step": "deploy", "by": side})


def new_sides(page: Entry) -> Iterator[Starter]:
    present = {word(each.get("side")) for each in entries_of(page.root, "sides")}
    for side in (side for side in SIDES if side not in present):
        yield Starter(capital(side), {"side": side}, partial(_let_it_deploy, side))


_AMOUNTS = "points share models units"
LIMIT = Form(
    Limit,
    (
        Phrase("{side} takes"),
        Phrase("at least {least}", "at least", {"least": 1}),
        Phrase("up to {most}", "at most", {"most": lambda entry: entry.get("least") or 3}),
        Phrase("{limit}", kinds=_AMOUNTS),
        Phrase("only models on bases of {base}", kinds="base"),
        Phrase("just these units: {roster}", kinds="roster"),
        *for_kinds(_AMOUNTS, *TRAITS),
        Phrase("as a group called {group}", "as a group", {"group": "guards"}),
        Phrase("which includes all with the trait {including}", "always in it", {"including": "large"}),
        *CLAUSE,
    ),
    lambda limit, entry: sentence_for(limit, entry.scenario, entry.wording),
    {
        "side": side_gap("each side"),
        "limit": Gap(
            choices={
                "models": "models",
                "units": "units",
                "points": "points’ worth",
                "share": "% of its points",
            }
        ),
        **CLAUSE_GAPS,
    },
    kind=lambda entry: entry.word("limit"),
    keys=LIMIT_KEYS,
)


def new_limits(_: Entry) -> list[Starter]:
    return [
        Starter("So many models", {"limit": "models", "most": 10}),
        Starter("So many units", {"limit": "units", "most": 5}),
        Starter("So many points of one type of model", {"limit": "points", "traits": "vehicle", "most": 100}),
        Starter("A share in one type of model", {"limit": "share", "traits": "elite", "most": 25}),
        Starter("A group that is set apart", {"limit": "points", "group": "guards", "most": 100}),
        Starter("One size of base", {"limit": "base", "base": "30mm"}),
        Starter("A fixed list of units", {"limit": "roster", "roster": ["hq", "scout"]}),
    ]


def _rulesets(page: Entry) -> Choices:
    is_on_hexes = page.scenario.hexes is not None
    return {key: label for key, label in _RULESETS.items() if (key == "hexes") == is_on_hexes}


def _put_ruleset(page: Entry, ruleset: str) -> None:
    write(page.root, ("ruleset",), ruleset)
    if ruleset not in HOUSE_RULESETS:
        write(page.root, ("rulebook",), None)


def _rulebooks(page: Entry) -> Choices:
    is_possible = page.word("ruleset") in HOUSE_RULESETS
    return {each.id: each.name for each in all_rulebooks() if each.rulebook and is_possible}


PLAY_GAPS = {
    "ruleset": Gap(
        choices=_rulesets,
        read=lambda page: read(page.root, ("ruleset",)) or page.scenario.ruleset,
        write=_put_ruleset,
    ),
    "rulebook": Gap(choices=_rulebooks, blank="the players’ choice"),
    "points": Gap("Points of a force", blank="any"),
}
