"""A counter's state and ammunition, and what hits do to it."""

from dataclasses import dataclass
from typing import Literal, Protocol

from battlemap.model.frozen import Side, as_word
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.game import Game
from battlemap.rules.play.harm import kill

Readiness = Literal["active", "stunned", "paralyzed", "eliminated"]
STEPS: tuple[Readiness, ...] = ("active", "stunned", "paralyzed")
"""A Marine has a wound for each, so the players' reports of wounds move it along them too."""
OUT_OF_AMMO = "out-of-ammo"

SCOUT, HQ, LOGISTICS = "scout", "hq", "logistics"


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def traits(self) -> tuple[str, ...]: ...


@dataclass(frozen=True)
class CounterStatus:
    readiness: Readiness
    has_ammo: bool
    is_marine: bool


def marines_in(state: State) -> Side:
    """The scenario's first side. Any other is alien."""
    return state.scene.sides[0]


def is_a(model: Named, *kinds: str) -> bool:
    """By a trait, or by its name."""
    return as_word(model.name) in kinds or not set(kinds).isdisjoint(model.traits)


def standing_of(state: State, model: Model) -> CounterStatus:
    is_marine = model.side == marines_in(state)
    step = STEPS[min(model.damage, len(STEPS) - 1) * is_marine]
    return CounterStatus(
        "eliminated" if model.state == "killed" else step, OUT_OF_AMMO not in model.marks, is_marine
    )


def readiness(state: State, model: Model) -> Readiness:
    return standing_of(state, model).readiness


def unless_active(state: State, model: Model) -> str:
    """As an objection."""
    word = readiness(state, model)
    return "" if word == "active" else f"{model.title} is {word.capitalize()}"


def take_hits(game: Game, model: Model, hits: int) -> None:
    if model.damage + hits >= model.wounds:
        kill(game, model, verb="eliminated")
    elif hits:
        after = model.but(damage=model.damage + hits)
        left = f"{model.title} has {after.wounds - after.damage} left of its {after.wounds} wounds"
        game.change(model, unless_active(game.state, after) or left, damage=after.damage)


def set_ammo(game: Game, model: Model, has_ammo: bool) -> None:
    game.mark(
        model, OUT_OF_AMMO, not has_ammo, f"{model.title} {'has full ammo' if has_ammo else 'is out of ammo'}"
    )
