"""A scenario's own rules as data: when something happens, if some conditions hold, then do some things."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from battlemap.model.dice import Dice as ParsedDice
from battlemap.model.forces.force import Entry
from battlemap.model.frozen import AnyCase, Id, Name, Prose, Several, Side
from battlemap.model.lengths import Place
from battlemap.model.rulebooks.expressions import Expression
from battlemap.model.scenarios.clauses import Clause, Count, Dice, Totals, Turn, totals_in
from battlemap.model.scenarios.scoring import Condition, Counted

MOST_TRIGGERS = 50
MOST_RESULTS = 20
"""In one `then`."""
DEEPEST_TABLE = 3

Moment = Literal["game-start", "turn-start", "turn-end", "enters", "dies", "uses"]
MODEL_MOMENTS: tuple[Moment, ...] = ("enters", "dies", "uses")
Whose = Annotated[Literal["own", "enemy", "blue", "orange", "green", "purple"], AnyCase]

PICKING = "each of traits without state unless inside outside near within"
RESULT_KEYS = {
    "score": ("points", "side"),
    "hit": ("strength", PICKING),
    "wound": ("", f"count {PICKING}"),
    "kill": ("", PICKING),
    "mark": ("mark", PICKING),
    "unmark": ("mark", PICKING),
    "remove": ("", PICKING),
    "place": ("marker", "into at count"),
    "bring-on": ("", "side models group into count"),
    "resize": ("zone by", ""),
    "move": ("by", "zone marker towards"),
    "table": ("roll rows", ""),
    "draw": ("rows", ""),
    "say": ("text", ""),
    "end": ("", ""),
}
"""For each thing that a trigger can do, the keys that it needs and those that it may have."""
Deed = Literal[
    "score",
    "hit",
    "wound",
    "kill",
    "mark",
    "unmark",
    "remove",
    "place",
    "bring-on",
    "resize",
    "move",
    "table",
    "draw",
    "say",
    "end",
]


def _knows_only_the_turn(amount: Expression) -> Expression:
    for name in (*amount.names, *(question for question, _ in amount.questions)):
        if name != "turn":
            raise ValueError(f"“{name}” is not known here: write a number, dice, or a sum with `turn`")
    return amount


Amount = Annotated[Expression, AfterValidator(_knows_only_the_turn)]
"""Such as 3, d6 or 2 * turn."""


class Row(Clause):
    """A result on a table, or a card."""

    roll: Totals | None = None
    """In a table: the totals that pick it, such as `1-3`."""
    name: Annotated[Name, Field(min_length=1)]
    text: Prose = ""
    """Words for the players."""
    then: Annotated[Several["Result"], Field(max_length=MOST_RESULTS)] = ()
    """Its own results."""

    @property
    def totals(self) -> range:
        return totals_in(self.roll)


class Result(Clause):
    do: Annotated[Deed, AnyCase]
    """`score`: Gives points, or with less than 0 takes them.
    `hit`: Deals a hit, which the game's rules settle. A rifle's Strength is 5.
    `wound`: Takes off wounds, with no roll.
    `kill`: Kills.
    `mark`: Puts a word on it, which conditions and scoring lines count as a `state`. It may be `shocked`, or
    a rulebook's condition.
    `unmark`: Takes that off.
    `remove`: Takes it off the table alive.
    `place`: Puts new markers at a place, at random in a zone, or else where the model is. The kind need not
    be on the map.
    `bring-on`: The side places new `models`, written as in a force file, `count` times over. Or else it
    places `count` of its reserves, or all, that have the trait `group`. They go into that zone, or its own.
    `resize`: Grows a zone by so many inches all round, or with less than 0 shrinks it. Scoring follows it.
    `move`: Moves a zone, or each marker of a kind that nobody carries: `towards` a zone, a piece, a kind of
    marker or the `centre`, or else in a rolled direction. Each rolls for itself, passes over terrain, and
    stops on arriving or at the table's edge.
    `table`: Rolls, and takes the row for that total.
    `draw`: Draws one of the rows as a card. The deck is shuffled when it runs out.
    `say`: Shows words for the players to act on.
    `end`: Ends the game, and scores it as it stands."""
    each: Id | None = None
    """They are each a `model`, which is the default, a `leader`, or a marker of that kind."""
    of: Whose | None = None
    traits: Several[Id] = ()
    without: Several[Id] = ()
    state: Several[Id] = ()
    unless: Several[Id] = ()
    inside: Several[Id] = ()
    outside: Several[Id] = ()
    """They have no part in any of these places."""
    near: Several[Id] = ()
    """They are `within` so far of any of these zones, pieces or kinds of marker, the `centre`, or `it`: the
    model that set it off. Without `within`, they must touch."""
    within: Amount | None = None
    side: Whose | None = None
    points: Amount | None = None
    strength: Amount | None = None
    count: Amount | None = None
    mark: Id | None = None
    marker: Id | None = None
    zone: Id | None = None
    into: Id | None = None
    at: Place | None = None
    by: Amount | None = None
    """Inches."""
    towards: Id | None = None
    """With none, a direction is rolled."""
    models: Annotated[Several[Entry], Field(max_length=20)] = ()
    group: Id | None = None
    roll: Dice | None = None
    rows: Annotated[Several[Row], Field(max_length=100)] = ()
    text: Prose = ""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        self.check_keys(self.do, RESULT_KEYS)
        if self.within and not self.near:
            raise ValueError("`within` goes with `near`")
        if self.do == "move" and bool(self.zone) == bool(self.marker):
            raise ValueError("“move” needs a `zone` or a `marker`, and not both")
        if self.at and self.into:
            raise ValueError("takes `at` or `into`, and not both")
        if self.models and self.group:
            raise ValueError("takes new `models` or a `group` of the reserves, and not both")
        if any(bool(row.roll) != (self.do == "table") for row in self.rows):
            raise ValueError("each of a table’s `rows` needs a `roll`, and a card has none")
        for total in ParsedDice.parse(self.roll).totals if self.roll else ():
            if not any(total in row.totals for row in self.rows):
                raise ValueError(f"none of the `rows` is for a roll of {total}")
        if self.depth > DEEPEST_TABLE:
            raise ValueError(f"tables and cards lead to others {DEEPEST_TABLE} deep at most")
        return self

    @property
    def depth(self) -> int:
        inner = (result.depth for row in self.rows for result in row.then)
        return 1 + max(inner, default=0) if self.rows else 0

    @property
    def picks(self) -> bool:
        """Whether it chooses its things for itself."""
        return any(map(self.has, PICKING.split()))

    @property
    def counted(self) -> Counted:
        keys = ("of", "traits", "without", "state", "unless", "inside")
        return Counted.model_construct(**{key: getattr(self, key) for key in keys})


def results_in(results: Sequence[Result]) -> Iterator[Result]:
    """With all that their tables and cards could lead to."""
    for result in results:
        yield result
        yield from results_in([inner for row in result.rows for inner in row.then])


class Trigger(Clause):
    name: Annotated[Name, Field(min_length=1)]
    """For the briefing, the log and the score sheet."""
    moment: Annotated[Moment, AnyCase]
    """`game-start`, `turn-start` or `turn-end`, which is before the turn is scored; or that a model `enters`
    a place, `dies`, or `uses` a marker, by touching it and spending an action."""
    place: Several[Id] = ()
    """The zones, pieces or kinds of marker that it enters or dies in, or the kinds of marker that it uses.
    `own` and `enemy` are deployment zones."""
    side: Side | None = None
    """Whose models set it off or, at a moment of the turn, whom it is for."""
    each_side: bool = False
    """At a moment of the turn: whether it is gone through for each side. With neither this nor `side`, it
    happens once if `given` holds for any side."""
    traits: Several[Id] = ()
    """Only models with any of these, and none of `without`, set it off."""
    without: Several[Id] = ()
    first_turn: Turn | None = None
    last_turn: Turn | None = None
    once: Annotated[Literal["game", "turn", "side", "model", "marker"], AnyCase] | None = None
    """It happens only once in the `game` or in a `turn`, or for each `side`, `model` or `marker`. A marker
    that one side has used is spent for all. A failed roll does not count."""
    given: Several[Condition] = ()
    """Conditions that must all hold, for the model's side or the side that it is for."""
    roll: Dice | None = None
    needs: Count | None = None
    """The least that the dice in `roll` must come to."""
    then: Annotated[Several[Result], Field(min_length=1, max_length=MOST_RESULTS)]
    """What it does, in order."""

    @property
    def is_of_a_model(self) -> bool:
        return self.moment in MODEL_MOMENTS

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        of_models, of_turns = "side traits without", ("", "side each_side")
        keys = {
            "enters": ("place", of_models),
            "uses": ("place", of_models),
            "dies": ("", f"place {of_models}"),
        }
        self.check_keys(self.moment, keys | dict.fromkeys(("game-start", "turn-start", "turn-end"), of_turns))
        if bool(self.roll) != bool(self.needs):
            raise ValueError("`roll` and `needs` go together")
        if self.side and self.each_side:
            raise ValueError("takes `side` or `each_side`, and not both")
        if self.moment == "game-start" and (self.first_turn or self.last_turn):
            raise ValueError("the game starts before any turn, so this takes no `first_turn` or `last_turn`")
        if (self.once == "model" and not self.is_of_a_model) or (
            self.once == "marker" and self.moment != "uses"
        ):
            raise ValueError(f"no {self.once} sets this off, so it cannot be `once: {self.once}`")
        for result in results_in(self.then):
            self._check(result)
        return self

    def _check(self, result: Result) -> None:
        has_a_side = self.is_of_a_model or self.side or self.each_side
        whose = (result.side or "own") if result.do in ("score", "bring-on") else result.of
        if not has_a_side and (
            whose in ("own", "enemy") or {"own", "enemy"} & {*result.inside, *result.outside}
        ):
            raise ValueError(
                f"“{result.do}” must know whose side is meant: name one, or add `each_side: true`"
            )
        if not self.is_of_a_model and "it" in (*result.near, result.towards):
            raise ValueError("`it` is the model that sets a trigger off, and none sets off this one")
        if not self.is_of_a_model and result.do == "place" and not (result.at or result.into):
            raise ValueError("“place” needs `at` or `into`, as no model sets this off")
