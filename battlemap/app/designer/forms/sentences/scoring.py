"""Holding, scoring lines, endings and verdicts."""

from collections.abc import Iterator

from battlemap.app.designer.forms.field_types import type_of
from battlemap.app.designer.forms.form import Entry, Form, Gap, Phrase, Starter
from battlemap.app.designer.forms.sentences.common import (
    CLAUSE,
    CLAUSE_GAPS,
    TRAITS,
    TURNS,
    for_kinds,
    named,
    names,
    side_gap,
    side_names,
    worded,
)
from battlemap.app.designer.forms.sentences.counting import (
    BY_STRENGTH,
    CONDITION_GAPS,
    CONDITION_PHRASES,
    COUNTED,
    COUNTED_GAPS,
    GIVEN,
    carried,
    given,
    ground_to_hold,
    keep_it_countable,
    new_conditions,
    scoring_zones,
    switch,
    test_of,
    things,
)
from battlemap.app.designer.forms.written import entries_of
from battlemap.model.english import capital
from battlemap.model.scenarios.even_terms import EvenTerms
from battlemap.model.scenarios.holding import HEADS, Holding
from battlemap.model.scenarios.scoring import Ending, ScoringLine, Verdict

_WHO_HOLDS = {HEADS: "the side with the most models", "cost": "the side with the most points’ worth"}
HOLDING = Form(
    Holding,
    (
        Phrase("{of} is held by {most}", kinds="usual"),
        Phrase("{of} is held by the side with the highest total of the stat {stat}", kinds="stat"),
        Phrase("within {within} of it", "within a distance", {"within": 3}),
        Phrase("and no more than {height} above or below", "within a height", {"height": 3}),
        *TRAITS,
        Phrase("A model does not count if it is {unless}"),
        *CLAUSE,
    ),
    lambda holding, entry: entry.wording.holding(holding),
    {
        "of": named(Holding, "of", label="What"),
        "most": Gap(
            "Who holds", _WHO_HOLDS | {"control": "the highest total of a stat…"}, "the only side there"
        ),
        "stat": Gap(
            type=type_of(Holding, "most"),
            read=lambda entry: entry.get("most"),
            write=lambda entry, stat: entry.put("most", stat),
        ),
        "unless": Gap(
            choices=lambda e: worded(
                "panicked", "falling-back", "shocked", *sorted(e.scenario.trigger_marks)
            ),
            blank="(it always counts)",
        ),
        **CLAUSE_GAPS,
    },
    kind=lambda entry: "usual" if entry.word("most") in ("", *_WHO_HOLDS) else "stat",
)


def new_holdings(page: Entry) -> Iterator[Starter]:
    plan = page.scenario
    zones = {"scoring-zone", *(zone.id for zone in plan.zones)}
    for what, name in names(page, Holding, "of").items():
        if plan.board.is_measured and not plan.holding_of(what):
            reach = {} if what in zones else {"within": 3}
            yield Starter(capital(name), {"of": what, **reach, "most": HEADS})


def _line_kind(line: Entry) -> str:
    if line.has("award"):
        return "award"
    return "once" if not line.has("each") else "cost" if line.has("cost") else "each"


LINE = Form(
    ScoringLine,
    (
        Phrase("{every_turn} {side} scores"),
        Phrase("{points} points", kinds="once"),
        Phrase("{points} {worth}", kinds="each"),
        Phrase("{cost} {worth}", kinds="cost"),
        Phrase("{each}", kinds="each cost"),
        *for_kinds("each cost", *COUNTED, *BY_STRENGTH),
        Phrase("for {award}", kinds="award"),
        Phrase("which is worth {points} points", "fixed points", {"points": 5}, "award"),
        Phrase("times a roll of {times}", "times a roll", {"times": "d3"}, "once each"),
        *TURNS,
        Phrase("up to {turn_cap} a turn", "most in a turn", {"turn_cap": 15}),
        Phrase("up to {game_cap} in the game", "most in the game", {"game_cap": 50}),
        given("Only if: {given}"),
        *CLAUSE,
    ),
    lambda line, entry: entry.wording.scoring_line(line),
    {
        "every_turn": Gap("When", {True: "At the end of every turn"}, "As the game ends"),
        "side": side_gap("each side"),
        "worth": switch("Worth", {"points": "points for each", "cost": "× the cost of each"}, afresh=1),
        "each": Gap("What", things),
        "given": GIVEN,
        **COUNTED_GAPS,
    },
    kind=_line_kind,
    tidy=keep_it_countable,
)


def new_lines(page: Entry) -> Iterator[Starter | str]:
    each_turn = {"points": 1, "every_turn": True}
    if ground_to_hold(page) or carried(page):
        yield "For objectives"
    for what, name in ground_to_hold(page).items():
        held = {"given": {"any": what, "state": "occupied"}}
        counted = held if page.wording.noun(what)[1] else {"each": what, "state": "occupied"}
        yield Starter(f"Holding: {name}", {**each_turn, **counted})
    for zone, name in scoring_zones(page).items():
        most = {"most": "model", "of": "own", "inside": zone}
        yield Starter(f"Having the most models in: {name}", {**each_turn, "given": most})
    for what, name in carried(page).items():
        yield Starter(f"Bringing home: {name}", {"each": what, "inside": "own", "points": 10})
    yield "For models"
    killed = {"of": "enemy", "state": "killed"}
    yield Starter("Enemies killed, by their cost", {"each": "model", **killed, "cost": 1})
    yield Starter("Enemies killed, at so much each", {"each": "model", **killed, "points": 1})
    yield Starter("Killing the enemy leader", {"each": "leader", **killed, "points": 5})
    yield Starter("Survivors, by their cost", {"each": "model", "of": "own", "state": "surviving", "cost": 1})
    yield Starter("Models that reach a place", {"each": "model", "of": "own", "inside": "enemy", "points": 1})
    if any(edge.kind == "exit" for edge in page.scenario.edges):
        yield Starter(
            "Models that leave by an exit", {"each": "model", "of": "own", "state": "exited", "cost": 1}
        )
    yield "Other"
    yield Starter(
        "Some other condition", {"points": 5, "given": {"any": "leader", "of": "own", "state": "surviving"}}
    )
    yield Starter("Something that the players judge", {"award": "A painted army", "points": 10})


ENDING = Form(
    Ending,
    (
        Phrase("The game ends when", kinds="all any none most equal"),
        *CONDITION_PHRASES,
        Phrase("The game ends when a {roll} rolled at the end of a turn is {needs} or more", kinds="roll"),
        Phrase("with the turn number added", "add the turn number", {"add_turn": True}, "roll"),
        *TURNS,
        given("And only if: {given}"),
        *CLAUSE,
    ),
    lambda ending, entry: entry.wording.ending(ending),
    {"given": GIVEN, **CONDITION_GAPS},
    kind=test_of,
    tidy=keep_it_countable,
)


def new_endings(page: Entry) -> Iterator[Starter]:
    homes = [*{z.id: 0 for z in page.scenario.zones if z.kind == "deployment" and not z.when}] or [
        "own",
        "enemy",
    ]
    beaten = {"any": "force", "of": "either", "state": ["withdrawn", "wiped-out"]}
    yield Starter("A force withdraws or is wiped out", beaten)
    yield Starter("A leader is killed", {"any": "leader", "of": "either", "state": "killed"})
    if any(edge.kind == "exit" for edge in page.scenario.edges):
        yield Starter("A force has left by an exit", {"any": "force", "of": "either", "state": "exited"})
    for what, name in carried(page).items():
        yield Starter(f"All are brought home: {name}", {"all": what, "inside": homes})
    for what, name in ground_to_hold(page).items():
        yield Starter(f"One side holds all of: {name}", {"all": what, "state": "occupied"})
    for mark in sorted(page.scenario.trigger_marks):
        marked = next(each.each for each in page.scenario.trigger_results if each.mark == mark)
        yield Starter(f"All are {mark}", {"all": marked or "model", "state": mark})
    yield Starter("A roll at the end of each turn", {"roll": "d6", "needs": 4, "first_turn": 5})


VERDICT = Form(
    Verdict,
    (
        Phrase("{winner} wins"),
        Phrase("a result called {level}", "a name for it", {"level": "Major victory"}),
        Phrase("if the game ends in turn {first_turn} or later", "from turn", TURNS[0].start),
        Phrase("if the game ends by turn {last_turn}", "by turn", TURNS[1].start),
        Phrase("and scores part sides that tie", "ties go by score", {"ties": "score"}),
        given("If: {given}"),
        *CLAUSE,
    ),
    lambda verdict, entry: entry.wording.verdict(verdict),
    {
        "winner": Gap(choices=lambda entry: side_names(entry) | {"nobody": "nobody"}, blank="whichever side"),
        "given": GIVEN,
        **CLAUSE_GAPS,
    },
    tidy=keep_it_countable,
)

EVEN_TERMS = Form(
    EvenTerms,
    (
        Phrase("As written it favours {favours}"),
        Phrase("The other side has a head start of {head_start} points", "a head start", {"head_start": 1}),
        Phrase("The favoured side keeps {force} per cent of its force", "a smaller force", {"force": 90}),
        *CLAUSE,
    ),
    lambda terms, entry: f"{terms.spell(entry.scenario.sides)}.",
    {"favours": Gap(choices=lambda entry: side_names(entry) | {"nobody": "nobody"}), **CLAUSE_GAPS},
)


def new_verdicts(page: Entry) -> Iterator[Starter | str]:
    verdicts = entries_of(page.root, "victory")
    open_ended = [
        n for n, each in enumerate(verdicts) if not each.keys() & {"given", "first_turn", "last_turn"}
    ]
    yield "A side wins if"
    for condition in new_conditions(page):
        yield Starter(condition.label, {"given": condition.entry}, at=next(iter(open_ended), None))
    yield "In any other case"
    for side, name in side_names(page).items():
        yield Starter(f"{capital(name)} wins", {"winner": side})
    yield Starter("It is a draw", {"winner": "nobody"})
