"""What comes before the first turn: the limits on forces, the terrain wanted, and the steps of set-up."""

from typing import Annotated, Literal, Self

from pydantic import field_validator, model_validator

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
    """What it bounds: the `points`, the per cent of points (`share`), or the number of `models` or `units`.
    Or else every model's `base`, or a fixed `roster`."""
    side: Side | None = None
    """The one side that it binds. By default, all."""
    group: Id | None = None
    """The player picks models for this group, within the bounds. They then have it as a trait."""
    traits: Several[Id] = ()
    """It counts the models with any of these, and none of `without`."""
    without: Several[Id] = ()
    including: Several[Id] = ()
    """Every model with any of these traits must be in the `group`, even if that takes it over `most`."""
    least: Points | None = None
    """With `most`: the bounds on points, a share, models or units. One of the two will do."""
    most: Points | None = None
    base: BaseSize | None = None
    roster: Several[Id] = ()
    """Each unit, by a trait or by its name."""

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
    """`screened`: No table edge sees a trooper at its centre. In a deployment zone, all within 2″ of the
    centre is hidden, from the other zones too. At most 15% of the edge has a straight route to a building.
    `no-sight`: No line joins two zones at a trooper's height, on the ground.
    `routes`: Separate lanes across the table for a vehicle hold nothing over 1″ high.
    `light-cover`: Near it, or else everywhere, pieces are thinly spread, up to 2″ high, and hide next to
    nothing.
    `clear`: Nothing but road is near it.
    `surrounded`: At least three pieces of those kinds stand round it.
    `watched`: There is low cover on the way to it, nothing over 1″ high within 2.5″ of it, and no way to come
    within 6″ unseen by guards at its corners.
    `open-spaces`: So many circles hold nothing but road.
    `multi-level`: At least three pieces have a floor or a roof to climb to.
    `short-lanes`: No open lane runs for much over two thirds of the table's longer side.
    `no-strongpoints`: There is no fortification, nothing to climb that is 5″ high or more, and no perch that
    sees over 62% of the ground."""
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
    """`agreed` by the players, rolled for as in the `x-cam`, or `none`."""
    layout: Id | None = None
    """The ready layout that it is played on, unless the players choose another."""
    density: Density = "medium"
    themes: Several[Theme] = ()
    """A tournament theme stands alone."""
    emphasis: Annotated[Literal["soft", "hard"], AnyCase] | None = None
    """The sort of cover that has the greater area."""
    favour: Several[Kind] = ()
    """Kinds of terrain that are more common."""
    forbid: Several[Kind] = ()
    """Kinds that are absent."""
    needs: Several[Need] = ()
    note: Prose = ""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.layout and self.method != "agreed":
            raise ValueError(f"takes `layout` or `method: {self.method}`, and not both")
        return self

    @field_validator("themes")
    @classmethod
    def _keeps_footprints_apart(cls, themes: tuple[str, ...]) -> tuple[str, ...]:
        if len(set(themes)) > 1 and (alone := [each for each in themes if each.startswith("tournament")]):
            raise ValueError(f"`{alone[0]}` stands alone, so take the other themes out")
        return themes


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
    """`terrain`: Lays out the scenery.
    `roll-off`: Finds a winner.
    `choose`: Settles an option by choice.
    `roll`: Settles an option by its choices' `roll`.
    `place`: Places markers, terrain or vehicles where the map shows. With `into`, `apart` or `count` (for
    each side) the players place them, and a marker with no room is discarded.
    `scatter`: Scatters markers, or else models, rolling again if they land outside `into`.
    `deploy`: Deploys a group, or else all that remain. A player picks a group's models by placing them, and
    may stop early unless there is a `count`.
    `enter`: From `turn` on, brings each unit on as it is activated: by an edge, or within 3″ of a spot. Its
    side picks the way, or with `random` rolls for it.
    `initiative`: Gives the first turn.
    `rule`: Carries out a special rule's own set-up."""
    by: Who | None = None
    """A side, or the `winner` or `loser` of the latest roll-off. With `chosen` the winner names a side, which
    then counts as the winner. If left out, the sides take turns."""
    first: Who | None = None
    """Who starts when they take turns: likewise a side, the `winner`, the `loser` or `chosen`."""
    dice: Dice | None = None
    option: Id | None = None
    rule: Id | None = None
    what: Several[Id] = ()
    """Terrain or vehicles by id, or markers by kind."""
    into: Several[Id] = ()
    """Zones, or the edges and spots to enter by, or named hexes. A side uses its own, and those with no
    side."""
    spot: Several[Id] = ()
    group: Id | None = None
    """The `leader`, a group from the limits, or the models that a special rule adds and `counts`. A side that
    the limits give no such group uses all its remaining models."""
    count: Count | None = None
    apart: Height = 0.0
    """The least gap between them, from edge to edge."""
    evenly: bool = False
    """Whether the emptiest zones must fill first."""
    random: bool = False
    turn: Turn = 1

    @model_validator(mode="after")
    def _has_its_keys(self) -> Self:
        self.check_keys(self.step, STEP_KEYS)
        if self.by and self.first:
            raise ValueError("takes `by` for one side or `first` for sides that take turns, and not both")
        return self
