"""What comes before the first turn: the limits on forces, the terrain wanted, and the steps of set-up."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from battlemap.model.frozen import AnyCase, Frozen, Id, Prose, Several, Side
from battlemap.model.lengths import BaseSize, Height
from battlemap.model.scenarios.clauses import Clause, Count, Dice, Points, Turn
from battlemap.model.terrain_kinds import Density, Kind

SENTRIES = "sentries"
"""The group that stands guard as a game begins."""
_AMOUNT = ("", "group traits without least most including")
LIMIT_KEYS = {
    "points": _AMOUNT,
    "share": _AMOUNT,
    "models": _AMOUNT,
    "units": _AMOUNT,
    "base": ("base", ""),
    "roster": ("roster", "group"),
}


class Limit(Clause):
    """A bound on the models with some `traits`, or on those that the player picks for a `group`."""

    limit: Annotated[Literal["points", "share", "models", "units", "base", "roster"], AnyCase]
    side: Side | None = None
    group: Id | None = None
    traits: Several[Id] = ()
    without: Several[Id] = ()
    including: Several[Id] = ()
    """Every model with any of these traits must be in the `group`, even if that takes it over `most`."""
    least: Points | None = None
    most: Points | None = None
    base: BaseSize | None = None
    roster: Several[Id] = ()

    @model_validator(mode="after")
    def _bounds_something(self) -> Self:
        self.check_keys(self.limit, LIMIT_KEYS)
        if LIMIT_KEYS[self.limit] is _AMOUNT and self.least is None and self.most is None:
            raise ValueError("needs `least` or `most`")
        if self.including and not self.group:
            raise ValueError("`including` goes with `group`")
        if self.least is not None and self.most is not None and self.least > self.most:
            raise ValueError("`least` is more than `most`")
        return self


NEED_KEYS = {
    "screened": ("of", ""),
    "no-sight": ("between", ""),
    "routes": ("of count", ""),
    "light-cover": ("", "of within"),
    "clear": ("of within", ""),
    "surrounded": ("of within kinds", ""),
    "watched": ("of", ""),
    "open-spaces": ("count across", ""),
    "multi-level": ("", ""),
    "short-lanes": ("", ""),
    "no-strongpoints": ("", ""),
}


class Need(Clause):
    need: Annotated[
        Literal[
            "screened",
            "no-sight",
            "routes",
            "light-cover",
            "clear",
            "surrounded",
            "watched",
            "open-spaces",
            "multi-level",
            "short-lanes",
            "no-strongpoints",
        ],
        AnyCase,
    ]
    of: Several[Id] = ()
    """Terrain, vehicles or zones by id, markers by kind, or the table's `centre`."""
    between: tuple[Id, Id] | None = None
    within: Height = 0.0
    across: Height = 0.0
    count: Count | None = None
    kinds: Several[Kind] = ()

    @model_validator(mode="after")
    def _has_its_keys(self) -> Self:
        self.check_keys(self.need, NEED_KEYS)
        if self.need == "light-cover" and bool(self.of) != bool(self.within):
            raise ValueError("`of` and `within` go together")
        return self


Theme = Annotated[
    Literal[
        "urban",
        "ruins",
        "industrial",
        "slum",
        "fortified",
        "wilds",
        "sea",
        "land",
        "tournament",
        "tournament-ruins",
    ],
    AnyCase,
]


class Scenery(Frozen):
    """The terrain that the players add to the scenario's own."""

    method: Annotated[Literal["agreed", "x-cam", "none"], AnyCase] = "agreed"
    layout: Id | None = None
    """The ready layout that it is played on, unless the players choose another."""
    density: Density = "medium"
    themes: Several[Theme] = ()
    emphasis: Annotated[Literal["soft", "hard"], AnyCase] | None = None
    favour: Several[Kind] = ()
    forbid: Several[Kind] = ()
    needs: Several[Need] = ()
    note: Prose = ""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.layout and self.method != "agreed":
            raise ValueError(f"takes `layout` or `method: {self.method}`, and not both")
        return self


STEP_KEYS = {
    "terrain": ("", "by"),
    "roll-off": ("dice", ""),
    "choose": ("option", "by"),
    "roll": ("option dice", ""),
    "place": ("what", "by first into apart count"),
    "scatter": ("spot", "by first what into"),
    "deploy": ("", "into by first group count apart evenly"),
    "enter": ("into", "by group turn random"),
    "initiative": ("by", ""),
    "rule": ("rule", "by count"),
}

Who = Annotated[Literal["blue", "orange", "green", "purple", "winner", "loser", "chosen"], AnyCase]
"""The winner and the loser are those of the latest roll-off. With `chosen`, the winner names a side."""


class Step(Clause):
    step: Annotated[
        Literal[
            "terrain",
            "roll-off",
            "choose",
            "roll",
            "place",
            "scatter",
            "deploy",
            "enter",
            "initiative",
            "rule",
        ],
        AnyCase,
    ]
    by: Who | None = None
    """If left out, every side, taking turns."""
    first: Who | None = None
    """Who starts when sides take turns."""
    dice: Dice | None = None
    option: Id | None = None
    rule: Id | None = None
    what: Several[Id] = ()
    """Terrain or vehicles by id, or markers by kind."""
    into: Several[Id] = ()
    """Zones, or the edges and spots to enter by, or named hexes. A side uses its own and nobody's."""
    spot: Several[Id] = ()
    group: Id | None = None
    """The leader, or a group from the limits. A side with no such group uses all its remaining models."""
    count: Count | None = None
    apart: Height = 0.0
    evenly: bool = False
    random: bool = False
    turn: Turn = 1

    @model_validator(mode="after")
    def _has_its_keys(self) -> Self:
        self.check_keys(self.step, STEP_KEYS)
        if self.by and self.first:
            raise ValueError("takes `by` for one side or `first` for sides that take turns, and not both")
        return self
