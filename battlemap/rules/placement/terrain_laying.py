"""A player lays a piece of terrain during set-up, by placing a model of its size that stands in for it."""

from collections.abc import Iterable, Mapping

from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Base
from battlemap.geometry.plane import EPSILON
from battlemap.geometry.ranges import distance
from battlemap.model.frozen import Side
from battlemap.model.game.events import Placed, Removed, Set
from battlemap.model.game.state import SCENE, State
from battlemap.model.game.things import Model
from battlemap.model.scenarios.placed_positions import Shift, middle_of
from battlemap.model.scenarios.words.wording import inches, the
from battlemap.model.terrain import Piece
from battlemap.rules.engine.game import Game
from battlemap.rules.placement.placing import Placing


def relay(game: Game, pieces: Iterable[Piece]) -> None:
    """These become the layout's terrain."""
    layout = game.state.scene.layout.but(terrain=tuple(pieces))
    game.record(Set(id=SCENE, values={"layout": layout.model_dump(mode="json", exclude_defaults=True)}))


def hand_over(game: Game, side: Side, key: str, name: str, region: BaseGeometry, number: int = 0) -> None:
    """Gives the side a stand-in for a piece of that footprint, for a later task to place."""
    west, south, east, north = region.bounds
    shape = {
        "name": name,
        "base": Base("rect", east - west, north - south),
        "at": middle_of(region),
        "facing": 0,
    }
    stand_in = Model.model_validate({"id": key, "side": side, "number": number, "state": "reserve", **shape})
    game.record(Placed(thing=stand_in.but(from_scenario=True, traits=("terrain",))))


def _crowding(state: State, piece: Piece, apart: float) -> str:
    for other in state.scene.pieces:
        if other.region.intersects(piece.region.buffer(-EPSILON)):
            return f"{other.title} is in the way"
        if (short := apart - distance(piece.region, other.region)) > EPSILON:
            return f"That is {inches(short)} too close to {the(other.title)}: keep them {inches(apart)} apart"
    return ""


def lay(game: Game, placing: Placing, pieces: Mapping[str, Piece], apart: float = 0.0) -> str:
    """Asks for one of the pieces, by the ids of their stand-ins, and returns the id that is dealt with."""

    def piece_at(stand_in: Model) -> Piece:
        piece = pieces[stand_in.id]
        return Shift(middle_of(piece.region), stand_in.at, stand_in.facing).piece(piece)

    waiting = [
        token for token in game.state.aside.values() if isinstance(token, Model) and token.id in pieces
    ]
    placed = placing.ask(game, waiting, lambda stand_in: _crowding(game.state, piece_at(stand_in), apart))
    if placed is None:
        game.record(
            Removed(id=waiting[0].id, text=f"{waiting[0].title} is left off", detail="It has no room")
        )
        return waiting[0].id
    game.record(Removed(id=placed.id))
    relay(game, [*game.state.scene.layout.terrain, piece_at(placed)])
    return placed.id
