"""What players may try in play, for a rule's `objection` to match."""

from typing import NamedTuple

from battlemap.model.game.clock import Order
from battlemap.model.game.things import Marker, Model
from battlemap.model.terrain import Piece
from battlemap.rules.engine.offers_and_attacks import Offer, Strike


class Activating(NamedTuple):
    """The turn does not wait for a model that a rule keeps from this."""

    model: Model


class Ordering(NamedTuple):
    model: Model
    order: Order


class Moving(NamedTuple):
    model: Model
    end: Model
    is_rush: bool = False
    inches: float = 0.0


class Turning(NamedTuple):
    model: Model


class TakingOffer(NamedTuple):
    model: Model
    offer: Offer


class Attacking(NamedTuple):
    model: Model
    strike: Strike
    is_reaction: bool = False


class Harming(NamedTuple):
    """By an attack, or by the players' report of one."""

    token: Model | Marker


class SwingingDoor(NamedTuple):
    piece: Piece


Attempt = Activating | Ordering | Moving | Turning | TakingOffer | Attacking | Harming | SwingingDoor
