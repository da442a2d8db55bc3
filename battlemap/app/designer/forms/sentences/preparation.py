"""The terrain that is wanted, and the steps of set-up."""

from collections.abc import Iterator
from contextlib import suppress

from battlemap.app.designer.forms.form import Choices, Entry, Form, Gap, Phrase, Starter
from battlemap.app.designer.forms.sentences.common import (
    CLAUSE,
    CLAUSE_GAPS,
    listing,
    named,
    names,
    side_names,
)
from battlemap.app.designer.forms.written import entries_of, word
from battlemap.files.formats.layouts import ready_files, ready_layout
from battlemap.files.published_layouts import TABLE, published_layouts
from battlemap.model.english import words
from battlemap.model.scenarios.preparation import NEED_KEYS, STEP_KEYS, Need, Scenery, Step
from battlemap.model.scenarios.words.briefing import sentence_for
from battlemap.rules.engine.registry import SPECIAL_RULES, overrides
from battlemap.rules.engine.rule import Rule

_ZONE = Gap("Zone", lambda entry: names(entry, Need, "between"), is_several=False)
NEED = Form(
    Need,
    (
        Phrase("No long, clear line leads to {of}", kinds="screened"),
        Phrase("No sight between {between.0} and {between.1}"),
        Phrase("Leave {of} at least {count} routes across the table", kinds="routes"),
        Phrase("Only light cover", kinds="light-cover"),
        Phrase("within {within} of {of}", "only near something", {"within": 6}, "light-cover"),
        Phrase("No terrain within {within} of {of}", kinds="clear"),
        Phrase("Put {kinds} pieces within {within} of {of}", kinds="surrounded"),
        Phrase("Cover on the way to {of}", kinds="watched"),
        Phrase("At least {count} open spaces, {across} across", kinds="open-spaces"),
        *CLAUSE,
    ),
    lambda need, entry: sentence_for(need, entry.scenario, entry.wording),
    {"of": named(Need, "of", label="Place"), "between.0": _ZONE, "between.1": _ZONE, **CLAUSE_GAPS},
    kind=lambda entry: entry.word("need"),
    keys=NEED_KEYS,
)


def _new_needs(scenery: Entry) -> Iterator[Starter]:
    of, zones = next(iter(names(scenery, Need, "of"))), [*names(scenery, Need, "between")]
    yield Starter("Clear ground round something", {"need": "clear", "of": of, "within": 3})
    yield Starter(
        "Pieces round something", {"need": "surrounded", "of": of, "within": 8, "kinds": "building"}
    )
    yield Starter("Something screened from the edges", {"need": "screened", "of": of})
    yield Starter("Cover on the way to something", {"need": "watched", "of": of})
    if len(zones) > 1:
        yield Starter("No sight between two zones", {"need": "no-sight", "between": zones[-2:]})
    for vehicle in scenery.scenario.vehicles[:1]:
        yield Starter("Routes for a vehicle", {"need": "routes", "of": vehicle.id, "count": 2})
    yield Starter("Only light cover", {"need": "light-cover"})
    yield Starter("Open spaces", {"need": "open-spaces", "count": 2, "across": 8})
    yield Starter("Floors to climb to", {"need": "multi-level"})
    yield Starter("No long lanes of fire", {"need": "short-lanes"})
    yield Starter("No strongpoints", {"need": "no-strongpoints"})


def _layouts(scenery: Entry) -> Choices:
    size = scenery.scenario.table.size
    ready = {key: layout.name for key in ready_files() if (layout := ready_layout(key)).table.size == size}
    return ready | {each.id: each.name for each in (published_layouts() if size == TABLE.size else ())}


SCENERY = Form(
    Scenery,
    (
        Phrase("Terrain is {method}"),
        Phrase("and is {density}", kinds="agreed x-cam"),
        Phrase("with mostly {emphasis} cover", "hard or soft cover", kinds="agreed x-cam"),
        Phrase("The setting: {themes}", kinds="agreed x-cam"),
        Phrase("Pieces that suit: {favour}", "pieces that suit", kinds="agreed x-cam"),
        Phrase("Never use: {forbid}", "pieces to avoid", kinds="agreed x-cam"),
        Phrase("Use the ready layout {layout}", "a ready layout", kinds="agreed"),
        CLAUSE[-1],
        Phrase("{needs}"),
    ),
    gaps={
        "method": Gap(
            choices={"agreed": "laid by agreement", "x-cam": "placed by dice", "none": "only the map’s"}
        ),
        "themes": Gap(is_ticked=True),
        "favour": Gap(is_ticked=True),
        "forbid": Gap(is_ticked=True),
        "layout": Gap(choices=_layouts),
        "needs": listing(NEED, "something that the terrain must give", _new_needs),
    },
    kind=lambda entry: entry.word("method"),
)


def _has_rolled_off(entry: Entry) -> bool:
    steps = entries_of(entry.root, "setup")
    earlier = steps[: int(entry.address[1])] if entry.address else steps
    return any(word(step.get("step")) == "roll-off" for step in earlier)


def _who(entry: Entry) -> Choices:
    rollers = {"winner": "the winner", "loser": "the loser", "chosen": "the side that the winner names"}
    return (rollers if _has_rolled_off(entry) else {}) | side_names(entry)


def _step_names(entry: Entry, key: str, step: str = "") -> dict[str, str]:
    return names(entry, Step, key, step=step or entry.word("step"))


def _options(entry: Entry, is_rolled: bool) -> dict[str, str]:
    options = entry.scenario.options
    return {o.id: o.name for o in options if not is_rolled or all(choice.roll for choice in o.choices)}


def _rules(entry: Entry) -> dict[str, str]:
    kinds = ((rule, SPECIAL_RULES.get(rule.rule)) for rule in entry.scenario.rules)
    return {rule.rule: rule.name for rule, kind in kinds if not kind or overrides(kind, Rule.set_up)}


def _say_step(step: Step, entry: Entry) -> str:
    say, earlier = entry.wording, []
    for data in entries_of(entry.root, "setup")[: int(entry.address[1])]:
        with suppress(ValueError):
            earlier += [each] if (each := Step.model_validate(data)).applies(say.overlay.chosen) else []
    plan = entry.scenario.settled(say.overlay.chosen).model_copy(update={"setup": (*earlier, step)})
    return sentence_for(step, plan, say)


STEP = Form(
    Step,
    (
        Phrase("{by} lays out the terrain", kinds="terrain"),
        Phrase("The sides roll off with a {dice}", kinds="roll-off"),
        Phrase("{by} chooses {option}", kinds="choose"),
        Phrase("Roll a {dice} for {option}", kinds="roll"),
        Phrase("{by} places {what}", kinds="place"),
        Phrase("{by} scatters {what} from {spot}", kinds="scatter"),
        Phrase("{by} deploys {group}", kinds="deploy"),
        Phrase("{by} brings {group} on by {into} in turn {turn}", kinds="enter"),
        Phrase("{by} has the initiative in turn 1", kinds="initiative"),
        Phrase("{by} sets up as {rule} says", kinds="rule"),
        Phrase("in {into}", "in a zone", kinds="place scatter deploy"),
        Phrase("only {count} of them", "only so many", {"count": 2}),
        Phrase("at least {apart} apart", "apart", {"apart": 6}),
        Phrase("filling the zones evenly", "evenly", {"evenly": True}),
        Phrase("picking the way at random", "at random", {"random": True}),
        Phrase("starting with {first}", "who starts"),
        *CLAUSE,
    ),
    _say_step,
    {
        "by": Gap("Who", _who, lambda entry: "" if entry.word("step") == "initiative" else "each side"),
        "first": Gap("Who starts", _who),
        "option": Gap(choices=lambda entry: _options(entry, entry.word("step") == "roll")),
        "rule": Gap(choices=_rules),
        "what": Gap(
            choices=lambda entry: _step_names(entry, "what"),
            blank=lambda entry: "its models" if entry.word("step") == "scatter" else "",
            joiner="and",
        ),
        "into": Gap("Where", lambda entry: _step_names(entry, "into")),
        "spot": Gap(choices=lambda entry: _step_names(entry, "spot")),
        "group": Gap(
            choices=lambda entry: {key: f"its {words(key)}" for key in _step_names(entry, "group")},
            blank="its models",
        ),
        **CLAUSE_GAPS,
    },
    kind=lambda entry: entry.word("step"),
    keys=STEP_KEYS,
)


def new_steps(page: Entry) -> Iterator[Starter]:
    """Each goes where it usually does."""
    steps = [word(each.get("step")) for each in entries_of(page.root, "setup")]
    deploying = next((n for n, each in enumerate(steps) if each in ("deploy", "enter")), len(steps))
    early = steps.index("terrain") + 1 if "terrain" in steps else 0
    winner = "winner" if _has_rolled_off(page) else page.scenario.sides[0].side
    chooser = {"by": "winner"} if "roll-off" in steps[:deploying] else {}
    yield Starter("Lay out the terrain", {"step": "terrain"}, at=0)
    yield Starter("Roll off", {"step": "roll-off", "dice": "d6"}, at=deploying)
    for option, name in _options(page, is_rolled=False).items():
        yield Starter(f"Choose {name}", {"step": "choose", "option": option, **chooser}, at=deploying)
    for option, name in _options(page, is_rolled=True).items():
        choices = next(each.choices for each in page.scenario.options if each.id == option)
        most = max(2, *(int((choice.roll or "1").rpartition("-")[2]) for choice in choices))
        yield Starter(f"Roll for {name}", {"step": "roll", "option": option, "dice": f"d{most}"}, at=early)
    for thing, name in _step_names(page, "what", "place").items():
        yield Starter(f"Place: {name}", {"step": "place", "what": thing}, at=early)
    for spot in [*_step_names(page, "spot", "scatter")][:1]:
        yield Starter("Scatter models or markers", {"step": "scatter", "spot": spot})
    yield Starter("Deploy", {"step": "deploy"})
    ways = [*_step_names(page, "into", "enter")]
    exits = {edge.id for edge in page.scenario.edges if edge.kind == "exit"}
    for way in [way for way in ways if way not in exits][:1]:
        yield Starter("Come on during the game", {"step": "enter", "into": way})
    yield Starter("Give the first turn to a side", {"step": "initiative", "by": winner})
    for rule, name in _rules(page).items():
        yield Starter(f"Set up for {name}", {"step": "rule", "rule": rule}, at=deploying)
