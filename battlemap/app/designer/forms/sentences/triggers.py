"""Triggers, what they do, and their tables, cards and waves."""

from collections.abc import Iterator
from typing import Any

from battlemap.app.designer.forms.form import Choices, Entry, Form, Gap, Listing, Phrase, Starter
from battlemap.app.designer.forms.sentences.common import (
    CLAUSE,
    CLAUSE_GAPS,
    TRAITS,
    TURNS,
    for_kinds,
    listing,
    named,
    names,
    side_gap,
    side_names,
)
from battlemap.app.designer.forms.sentences.counting import (
    COUNTED,
    COUNTED_GAPS,
    GIVEN,
    given,
    keep_it_countable,
)
from battlemap.app.designer.forms.written import read, write
from battlemap.files.drafts.scenario_draft import Data
from battlemap.model.dice import Dice
from battlemap.model.english import capital, counted
from battlemap.model.forces.force import Entry as Models
from battlemap.model.frozen import as_key
from battlemap.model.scenarios.triggers import DEEPEST_TABLE, MODEL_MOMENTS, RESULT_KEYS, Result, Row, Trigger
from battlemap.model.scenarios.words.trigger_wording import TriggerWording
from battlemap.model.scenarios.words.wording import sentence

_DEEDS = {
    "score": "Score points",
    "hit": "Hit models",
    "wound": "Wound models",
    "kill": "Kill models",
    "remove": "Take things off the table",
    "mark": "Mark things",
    "unmark": "Take a mark off",
    "place": "Put down markers",
    "bring-on": "Bring on models",
    "resize": "Grow or shrink a zone",
    "move": "Move a zone or markers",
    "table": "Roll on a table",
    "draw": "Draw a card",
    "say": "Tell the players something",
    "end": "End the game",
}
_MOMENTS = {
    "game-start": "At the start of the game",
    "turn-start": "At the start of every turn",
    "turn-end": "At the end of every turn",
    "enters": "When a model enters a place",
    "dies": "When a model dies",
    "uses": "When a model uses a marker",
}
_RAIDERS = {"name": "Raider", "range": 0, "cost": 10}


def _is_of_a_model(entry: Entry) -> bool:
    return entry.outermost.word("moment") in MODEL_MOMENTS


def _has_a_side(entry: Entry) -> bool:
    return _is_of_a_model(entry) or entry.outermost.has("side") or entry.outermost.has("each_side")


def _wording(entry: Entry) -> TriggerWording:
    trigger = entry.outermost
    told: Data = {
        "moment": trigger.word("moment"),
        "side": trigger.word("side"),
        "each_side": trigger.has("each_side"),
    }
    return TriggerWording(entry.wording, Trigger.model_construct(**told))


def _first(choices: Choices, otherwise: str = "") -> str:
    return str(next(iter(choices), otherwise))


def _hazard(entry: Entry) -> Data:
    """A zone that was drawn for no other purpose, or else the ground round a forbidden one or the centre."""
    plan = entry.scenario
    held = {name for holding in plan.holding for name in holding.of}
    if spare := [zone.id for zone in plan.zones if zone.kind == "scoring" and zone.id not in held]:
        return {"near": spare[-1]}
    return {"near": next((zone.id for zone in plan.zones if zone.kind == "forbidden"), "centre"), "within": 6}


def _new_result(owner: Entry, deed: str) -> Data | None:
    """None if the scenario has nothing for it to act on."""
    plan = owner.scenario
    zone, marker = _first(names(owner, Result, "zone")), _first(names(owner, Result, "marker"))
    whom = {} if _is_of_a_model(owner) else _hazard(owner)
    starts: dict[str, Data | None] = {
        "score": {"points": 1} | ({} if _has_a_side(owner) else {"side": plan.sides[0].side}),
        "hit": {"strength": 5, **whom},
        "wound": whom,
        "kill": whom,
        "remove": whom,
        "mark": {"mark": "shocked", **whom},
        "unmark": {"mark": min(plan.trigger_marks, default="shocked"), **whom},
        "place": {"marker": marker or "token"}
        | ({} if _is_of_a_model(owner) else {"at": [*plan.table.centre]}),
        "bring-on": {"side": plan.sides[-1].side, "count": "d3", "models": _RAIDERS},
        "resize": {"zone": zone, "by": -2} if zone else None,
        "move": ({"zone": zone} if zone else {"marker": marker}) | {"by": "d6"} if zone or marker else None,
        "table": {
            "roll": "d6",
            "rows": [{"roll": "1-3", "name": "Nothing"}, {"roll": "4-6", "name": "Trouble"}],
        },
        "draw": {"rows": [{"name": "All quiet"}, {"name": "Trouble"}]},
        "say": {"text": "Something stirs."},
        "end": {},
    }
    is_too_deep = deed in ("table", "draw") and owner.address.count("rows") >= DEEPEST_TABLE
    return None if (start := starts[deed]) is None or is_too_deep else {"do": deed, **start}


def _new_results(owner: Entry) -> Iterator[Starter]:
    return (Starter(label, start) for deed, label in _DEEDS.items() if (start := _new_result(owner, deed)))


def _change_deed(result: Entry, deed: str) -> None:
    """It keeps whom it falls on, if the new deed falls on anyone."""
    if deed != result.word("do") and (start := _new_result(result, deed)):
        picking = RESULT_KEYS["kill"][1].split()
        keeps = all(
            "each" in RESULT_KEYS[each][1] for each in (deed, result.word("do")) if each in RESULT_KEYS
        )
        kept = {
            k: v for k, v in result.data.items() if as_key(k) in ("when", "note", *(picking if keeps else ()))
        }
        fresh = {key: value for key, value in start.items() if not (keeps and key in picking)}
        write(result.root, result.address, fresh | kept)


def _spread_rolls(result: Entry, changed: str) -> None:
    """A table's rows share the totals evenly, unless each total has just one row already."""
    if result.word("do") != "table" or changed not in ("roll", "rows"):
        return
    rows, totals = result.children("rows"), [*Dice.parse(result.word("roll")).totals]
    try:
        if sorted(total for row in rows for total in Row(name="-", roll=row.get("roll")).totals) == totals:
            return
    except ValueError:
        return
    for n, row in enumerate(rows if totals[0] >= 0 else ()):
        first = n * len(totals) // len(rows)
        least, most = totals[first], totals[max(first, (n + 1) * len(totals) // len(rows) - 1)]
        row.put("roll", least if least == most else f"{least}-{most}")


def _tidy_result(result: Entry, changed: str) -> None:
    _spread_rolls(result, changed)
    keep_it_countable(result, changed)


def _new_rows(result: Entry) -> list[Starter]:
    roll = {"roll": 0} if result.word("do") == "table" else {}
    return [Starter("A row", {**roll, "name": "Something else"})]


def _moved(result: Entry) -> Choices:
    kinds = {"zone": "{}", "marker": "each {}"}
    found = ((key, names(result, Result, key)) for key in kinds)
    return {f"{key}={n}": kinds[key].format(label) for key, labels in found for n, label in labels.items()}


def _put_moved(result: Entry, moved: str | None) -> None:
    kind, _, name = (moved or "").partition("=")
    for key in ("zone", "marker"):
        result.put(key, name if key == kind else None)


def _place_at(result: Entry) -> Any:
    return [*result.scenario.table.centre]


MODELS = Form(
    Models,
    (
        Phrase("{count} called {name} costing {cost} each"),
        Phrase("Move {move} gun range {range} Shoot {shoot} Fight {fight}"),
        Phrase("Strength {strength} Toughness {toughness} Wounds {wounds} Command {command}"),
        Phrase("on a base of {base}", "a base", {"base": "40mm"}),
        Phrase("with the traits {traits}", "traits", {"traits": ["beast"]}),
        Phrase("as one unit called {unit}", "as a unit", {"unit": "Pack"}),
    ),
    lambda models, _: counted(models.count, models.name),
)
_RESULTS = Listing(lambda *_: RESULT, "something that happens", _new_results, is_numbered=True, least=1)
ROW = Form(
    Row,
    (
        Phrase("On a roll of {roll}", kinds="table"),
        Phrase("it is called {name}"),
        Phrase("The players read: {text}", "words for the players", {"text": "Something stirs."}),
        Phrase("{then}"),
        *CLAUSE,
    ),
    lambda row, entry: _wording(entry).row(row),
    {
        "then": Gap(listing=Listing(_RESULTS.form, _RESULTS.add, _new_results, is_numbered=True)),
        **CLAUSE_GAPS,
    },
    kind=lambda entry: entry.parent.word("do") if entry.parent else "",
)
RESULT: Form = Form(
    Result,
    (
        Phrase("{do}"),
        Phrase("{points} to {side}", kinds="score"),
        Phrase("at Strength {strength}"),
        Phrase("{count} times", kinds="wound"),
        Phrase("with the word {mark}"),
        Phrase("On {each}"),
        *COUNTED,
        Phrase("wholly outside {outside}", "outside a place"),
        Phrase("within {within} inches of {near}", "near something", {"within": 6}),
        Phrase("{count} of the kind {marker}", kinds="place"),
        Phrase("at {at} (east, north)", "at a spot", {"at": _place_at}),
        Phrase("for {side}", kinds="bring-on"),
        Phrase("{count} times over", "several times", {"count": "d3"}, "bring-on"),
        Phrase("from the reserves with the trait {group}", "only some reserves", {"group": "elite"}),
        Phrase("in {into}", "in a zone"),
        Phrase("New models, and not reserves: {models}", "new models"),
        Phrase("{zone} grows by {by} inches all round (less than 0 shrinks it)", kinds="resize"),
        Phrase("{moved} goes {by} inches {towards}", kinds="move"),
        Phrase("with {roll} {rows}", kinds="table"),
        Phrase("from these: {rows}", kinds="draw"),
        Phrase("{text}"),
        *CLAUSE,
    ),
    lambda result, entry: sentence(_wording(entry).result(result), result),
    {
        **COUNTED_GAPS,
        "do": Gap(
            "Deed",
            lambda entry: {deed: label for deed, label in _DEEDS.items() if _new_result(entry, deed)},
            read=lambda entry: read(entry.root, entry.address_of("do")),
            write=_change_deed,
        ),
        "side": Gap(
            choices=lambda entry: {"enemy": "each enemy side"} | side_names(entry),
            blank=lambda entry: "the side itself" if _has_a_side(entry) else "",
        ),
        "each": Gap(
            "Whom",
            lambda entry: {key: f"each {name}" for key, name in names(entry, Result, "each").items()},
            lambda entry: _unpicked(entry),
        ),
        "count": Gap(blank="1", width=72),
        **{key: Gap(capital(key), width=86) for key in ("points", "strength", "by")},
        "within": Gap("Within", blank="0", width=86),
        **{key: named(Result, key) for key in ("inside", "outside", "near", "zone", "into")},
        "towards": Gap(
            choices=lambda entry: {
                key: f"towards {name}" for key, name in names(entry, Result, "towards").items()
            },
            blank="in a random direction",
        ),
        "moved": Gap(
            choices=_moved,
            read=lambda e: next((f"{key}={e.word(key)}" for key in ("zone", "marker") if e.has(key)), None),
            write=_put_moved,
        ),
        "models": listing(MODELS, "a type of model", lambda _: [Starter("Models", _RAIDERS)]),
        "rows": listing(ROW, "a row", _new_rows, is_numbered=False, least=1),
    },
    kind=lambda entry: entry.word("do"),
    keys=RESULT_KEYS,
    tidy=_tidy_result,
)


def _unpicked(result: Entry) -> str:
    if not _is_of_a_model(result) or any(map(result.has, RESULT_KEYS["kill"][1].split()[1:])):
        return "every model"
    is_the_marker = result.word("do") == "remove" and result.outermost.word("moment") == "uses"
    return "that marker" if is_the_marker else "that model"


def _for_whom(trigger: Entry) -> str | None:
    return "each" if trigger.has("each_side") else trigger.get("side")


def _put_for_whom(trigger: Entry, whom: str | None) -> None:
    trigger.put("each_side", True if whom == "each" else None)
    trigger.put("side", None if whom == "each" else whom)


_OF_TURNS, _OF_MODELS = "game-start turn-start turn-end", " ".join(MODEL_MOMENTS)
TRIGGER = Form(
    Trigger,
    (
        Phrase("It is called {name}"),
        Phrase("\n{moment}"),
        Phrase("namely {place}", kinds="enters uses"),
        Phrase("in {place}", "in a place", kinds="dies"),
        Phrase("for {whom}", "for a side", {"side": None, "each_side": None}, _OF_TURNS),
        Phrase("if the model is one of {side}", "one side’s models", kinds=_OF_MODELS),
        *for_kinds(_OF_MODELS, *TRAITS),
        *for_kinds(f"turn-start turn-end {_OF_MODELS}", *TURNS),
        Phrase("if a {roll} comes to {needs} or more", "on a roll", {"roll": "d6", "needs": 4}),
        Phrase("only once {once}", "only once"),
        given("If: {given}"),
        *CLAUSE,
        Phrase("Then: {then}"),
    ),
    lambda trigger, entry: f"{trigger.name}. {TriggerWording(entry.wording, trigger).whole()}",
    {
        "moment": Gap("When", _MOMENTS),
        "place": Gap(choices=lambda entry: names(entry, Trigger, "place", moment=entry.word("moment"))),
        "whom": Gap("Side", side_gap(each="each side in turn").choices, read=_for_whom, write=_put_for_whom),
        "side": side_gap(),
        "once": Gap(
            choices={
                "game": "in the game",
                "turn": "a turn",
                **{each: f"for each {each}" for each in ("side", "model", "marker")},
            }
        ),
        "given": GIVEN,
        "then": Gap(listing=_RESULTS),
        **CLAUSE_GAPS,
    },
    kind=lambda entry: entry.word("moment"),
    cures=({"each_side": True},),
)


def new_triggers(page: Entry) -> Iterator[Starter | str]:
    if not page.scenario.board.is_measured:
        return
    marker = _first(names(page, Trigger, "place", moment="uses"))
    marker = next((each.kind for each in page.scenario.markers if not each.token), marker)
    place = _first(names(page, Result, "zone"), "enemy")

    def starter(label: str, name: str, moment: str, deed: str, **more: Any) -> Iterator[Starter]:
        trigger = {"name": name, "moment": moment, **more}
        if result := _new_result(
            Entry(TRIGGER, {"triggers": [trigger]}, ("triggers", 0), page.scenario), deed
        ):
            yield Starter(label, trigger | {"then": [result]})

    yield "As the turns go by"
    yield from starter("A hazard hits the models near it", "Hazard", "turn-end", "hit")
    yield from starter("A wave of models arrives", "Another wave", "turn-start", "bring-on", first_turn=2)
    yield from starter("A zone shrinks", "Closing in", "turn-end", "resize")
    yield from starter("Something drifts about", "Drift", "turn-end", "move")
    yield from starter("Roll on a table of events", "Events", "turn-start", "table")
    yield from starter("Draw a card", "Fortune", "turn-start", "draw")
    yield "When a model does something"
    yield from starter("It enters a place, and is hit", "Trap", "enters", "hit", place=place)
    yield from starter("It dies, and leaves a marker", "Spoils", "dies", "place")
    if marker:
        yield from starter(
            "It uses a marker, and scores", "Search", "uses", "score", place=marker, once="marker"
        )
        marking = {"do": "mark", "each": marker, "near": "it", "mark": "used"}
        trigger = {"name": "Switch", "moment": "uses", "place": marker, "once": "marker", "then": [marking]}
        yield Starter("It uses a marker, and marks it", trigger)
