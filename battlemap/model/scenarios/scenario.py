"""A scenario: its map, and everything that a referee needs to run it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from string import Template
from typing import Annotated, Any, Self

from pydantic import Field, JsonValue, model_validator

from battlemap.model.board import Board, board_on
from battlemap.model.english import joined, words
from battlemap.model.frozen import Id, Name, Prose, Several, Side
from battlemap.model.scenarios.clauses import Clause, Turn
from battlemap.model.scenarios.deployment import Deployment
from battlemap.model.scenarios.even_terms import EvenTerms
from battlemap.model.scenarios.map_plan import MapPlan
from battlemap.model.scenarios.options import choose
from battlemap.model.scenarios.overlay import Overlay
from battlemap.model.scenarios.preparation import Limit, Scenery, Step
from battlemap.model.scenarios.scoring import Ending, ScoringLine, Verdict
from battlemap.model.scenarios.trigger_reach import reaches_of
from battlemap.model.scenarios.triggers import MOST_TRIGGERS, Result, Row, Trigger, results_in
from battlemap.model.table import Table

USUAL_RULESET = "skirmish"
CAPTURING = "capturing-objectives"
TRIGGERS = "own-triggers"


class SpecialRule(Clause):
    rule: Id
    """Its id."""
    name: Annotated[Name, Field(min_length=1)]
    text: Annotated[Prose, Field(min_length=1)]
    """For the briefing. `$key` stands for that setting, so that the words cannot drift from the numbers."""
    side: Side | None = None
    """The one side that it applies to, if it is not for all."""
    settings: dict[str, JsonValue] = Field(default_factory=dict)
    """Its numbers, and the names of what it acts on. A marker, zone, vehicle or group must be one that the
    scenario has, even when the setting is left at its default."""
    counts: Several[Id] = ()
    """Things that the rule brings to the game, which endings and scoring lines may count."""

    @model_validator(mode="after")
    def _text_has_its_settings(self) -> Self:
        for key in Template(self.text).get_identifiers():
            if key not in self.settings:
                raise ValueError(f"the text uses ${key}, which is not among its `settings`")
        return self

    @property
    def wording(self) -> str:
        text = Template(self.text).safe_substitute({k: _spoken(v) for k, v in self.settings.items()})
        return re.sub(r'(\d ?(?:mm|cm|in|ft|["″]))″', r"\1", text)  # A setting may bring its own unit.


def _spoken(setting: JsonValue) -> str:
    if isinstance(setting, list):
        return joined([words(_spoken(item)) for item in setting])
    return str(setting)


class Scenario(MapPlan):
    id: Id
    """By default, the system, `/` and the file's name."""
    name: Annotated[Name, Field(min_length=1)]
    system: Id
    """The game's id, by default `custom`. A bundled game's brings its name, ruleset, common rules and general
    rulings."""
    game: Name = ""
    """The game's name, for people."""
    ruleset: Id = USUAL_RULESET
    """How its models move and fight."""
    rulebook: Annotated[Prose, Field(min_length=1, max_length=1000)] | None = None
    """What it is played by unless another is chosen: a bundled id, or a file's path from this one."""
    rulebook_text: Annotated[str, Field(max_length=1_000_000, repr=False)] = ""
    """That rulebook's whole file, to use in its place. An event's missions carry their own so."""
    group: Name = ""
    """A heading within that game."""
    summary: Annotated[Prose, Field(max_length=200)] = ""
    """One line, for lists."""
    story: Prose = ""
    """The briefing's opening."""
    credit: Prose = ""
    """Who wrote it."""
    limits: Several[Limit] = ()
    scenery: Scenery = Field(default_factory=Scenery)
    setup: Several[Step] = ()
    rules: Several[SpecialRule] = ()
    triggers: Annotated[Several[Trigger], Field(max_length=MOST_TRIGGERS)] = ()
    turns: Turn | None = None
    """The most that the game can last."""
    endings: Several[Ending] = ()
    scoring: Several[ScoringLine] = ()
    victory: Several[Verdict] = ()
    even_terms: Several[EvenTerms] = ()
    """What evens the game. The first that applies is offered when a game begins."""
    rulings: Several[Prose] = ()
    """Answers to what the scenario's author left open, which are shown apart from the rules."""
    general_rulings: Several[Prose] = ()
    """Those that hold for every scenario of its game."""

    def __hash__(self) -> int:
        return hash((self.id, self.name, self.table))

    @property
    def rules_in_play(self) -> tuple[SpecialRule, ...]:
        """With the rule that tells who holds a marker, for each kind that `holding` alone speaks of.

        And with the one that runs the triggers.
        """
        ruled = {rule.settings.get("marker") for rule in self.rules if rule.rule == CAPTURING}
        kinds = dict.fromkeys(marker.kind for marker in self.markers if self.holding_of(marker.kind))
        implied = (
            SpecialRule(
                rule=CAPTURING, name="Holding", text="As the briefing says.", settings={"marker": kind}
            )
            for kind in kinds
            if kind not in ruled
        )
        triggers = [SpecialRule(rule=TRIGGERS, name="Triggers", text="As the briefing says.")]
        return (*self.rules, *implied, *(triggers if self.triggers else ()))

    @property
    def trigger_results(self) -> list[Result]:
        """All that its triggers could do."""
        return [result for trigger in self.triggers for result in results_in(trigger.then)]

    @property
    def trigger_marks(self) -> set[str]:
        """They are states, for conditions and scoring lines to count."""
        return {result.mark for result in self.trigger_results if result.mark}

    @property
    def marker_kinds(self) -> set[str]:
        """Those on the map, and those that triggers put there."""
        placed = {result.marker for result in self.trigger_results if result.do == "place" and result.marker}
        return placed | {marker.kind for marker in self.markers}

    def choices(self, options: Mapping[str, str] | None = None) -> dict[str, str]:
        """The choice for every option. A name or choice that does not exist is a `ValueError`."""
        return choose(self.options, options or {})

    def choices_among(self, wanted: Mapping[str, str]) -> dict[str, str]:
        """Those of them that it offers, and otherwise the defaults."""
        offered = {(option.id, choice.id) for option in self.options for choice in option.choices}
        return self.choices(dict(offered & wanted.items()))

    def settled(self, options: Mapping[str, str] | None = None) -> Self:
        """With only the entries that apply under these options, and any agreed terms written into it."""
        kept: Self = _under(self, tuple(self.choices(options).items()))
        if not (kept.even_terms and (terms := kept.even_terms[0]).agreed and terms.side):
            return kept
        changes = {
            "sides": terms.sides_under(kept.sides),
            "scoring": (*kept.scoring, *terms.scoring_under(kept.sides)),
            "rulings": (f"This game is on our even terms. {terms.spell(kept.sides)}.", *kept.rulings),
            "even_terms": (),
        }
        return kept.model_copy(update=changes)

    def terms_on_offer(self, options: Mapping[str, str] | None = None) -> EvenTerms | None:
        """None where it is not known whether the game is even."""
        chosen = self.choices(options)
        return next((terms for terms in self.even_terms if terms.applies(chosen)), None)

    def on_terms(self, terms: EvenTerms, *, agreed: bool = True) -> Self:
        return self.but(even_terms=(terms.but(agreed=agreed, when={}),))

    @property
    def before_terms(self) -> Self:
        """With its even terms only on offer. Forces are chosen for this, and thinned afterwards."""
        if not any(terms.agreed for terms in self.even_terms):
            return self
        return self.but(even_terms=tuple(terms.but(agreed=False) for terms in self.even_terms))

    def table_for(self, options: Mapping[str, str] | None = None) -> Table:
        chosen = self.choices(options)
        for option in self.options:
            if size := option.choice(chosen[option.id]).table:
                return self.table.but(width=size.width, depth=size.depth)
        return self.table

    @property
    def board(self) -> Board:
        """Its own, under the usual options."""
        table = self.table_for()
        return board_on(table, self.hexes.on(table) if self.hexes else None)

    def overlay(self, options: Mapping[str, str] | None = None, table: Table | None = None) -> Overlay:
        return Overlay(self.settled(options), self.choices(options), table or self.table_for(options))

    def deployment(self, options: Mapping[str, str] | None = None, table: Table | None = None) -> Deployment:
        """The map under these options, on the scenario's own table or fitted to another."""
        overlay = self.overlay(options, table)
        reaches = dict.fromkeys(reaches_of(self.settled(options).triggers, overlay))
        return replace(overlay.deployment(), reaches=tuple(reaches))


@lru_cache(maxsize=16)
def _under(scenario: Scenario, chosen: tuple[tuple[str, str], ...]) -> Any:
    return _applying(scenario, dict(chosen))


def _applying(value: Any, chosen: Mapping[str, str]) -> Any:
    if isinstance(value, Scenario | Scenery | Ending | ScoringLine | Verdict | Trigger | Result | Row):
        return value.model_copy(update={key: _applying(inner, chosen) for key, inner in value})
    if isinstance(value, tuple) and value and isinstance(value[0], Clause):
        return tuple(_applying(entry, chosen) for entry in value if entry.applies(chosen))
    return value
