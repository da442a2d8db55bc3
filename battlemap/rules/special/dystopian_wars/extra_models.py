"""Models that a mission gives a side on top of its force: transports, gun towers and bases."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from battlemap.geometry.bases import Base
from battlemap.model.forces.force import BANDS, Profile, Ship
from battlemap.model.forces.ships import BAND
from battlemap.model.frozen import Side
from battlemap.model.game.events import Placed
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import TypedFact
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.placement.placing import SKY
from battlemap.rules.positions.state_words import spot
from battlemap.rules.scoring.tally import item_of

AUXILIARY = "auxiliary"
"""The trait of them all. They cost nothing, and so score only as their mission says."""

Dice = Annotated[tuple[Annotated[int, Field(ge=0, le=40)], ...], Field(min_length=1, max_length=BANDS)]
"""By range band."""


def count_squadrons(state: State, side: Side) -> int:
    """Of the force as it was bought."""
    return len({model.unit or model.id for model in state.force(side) if AUXILIARY not in model.traits})


def one_for_every(state: State, squadrons: int, sides: Iterable[Side]) -> int:
    """Rounded up."""
    return math.ceil(sum(count_squadrons(state, side) for side in sides) / squadrons)


def fortification(name: str, across: float, hp: int, ship: Ship, *traits: str) -> Profile:
    bands = max((len(gun.dice) for gun in ship.guns), default=0)
    kinds = (AUXILIARY, "fortification", *traits)
    base = Base("round", across, across)
    return Profile(name=name, base=base, move=0, range=BAND * bands, wounds=hp, ship=ship, traits=kinds)


def attach(game: Game, side: Side, profile: Profile, **fields: object) -> Model:
    """In reserve, unless the fields say otherwise, to be deployed with the rest."""
    key, number = game.new_id(side)
    model = Model(id=key, side=side, number=number, at=(0, 0), state="reserve", **profile.stats).but(**fields)
    game.record(Placed(thing=model))
    return model


def man(game: Game, marker: Marker, profile: Profile) -> None:
    """A model takes the place of a marker, on top of whatever is there."""
    level = game.state.scene.field.standing(replace(marker.figure, level=SKY)).level
    side = marker.side or game.state.scene.sides[-1]
    placing = {"at": marker.at, "level": 0.0 if level == SKY else level, "facing": 180.0, "state": "table"}
    attach(game, side, profile, **placing)
    game.change(marker, state="manned")


def with_trait(state: State, trait: str) -> list[Model]:
    """Wherever they are."""
    return [model for side in state.scene.sides for model in state.force(side) if trait in model.traits]


def counted_by_trait(state: State, trait: str) -> list[Item]:
    return [item_of(state, model, model.side) for model in with_trait(state, trait)]


def typed_count(side: Side | None, profile: Profile, fate: str) -> TypedFact:
    """A position's fact that so many of them met that fate."""

    def take(game: Game, count: int) -> None:
        for _ in range(count):
            attach(game, side or game.state.scene.sides[-1], profile, state=fate, at=spot(game, None))

    return TypedFact(Annotated[int, Field(ge=0, le=100)], take)
