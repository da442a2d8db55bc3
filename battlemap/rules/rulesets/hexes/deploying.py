"""Setting counters up on a hex map, which is done by chance."""

from collections.abc import Sequence

from battlemap.geometry.hexes import Hex
from battlemap.model.english import words
from battlemap.model.frozen import Side
from battlemap.model.game.questions import Choice
from battlemap.model.game.things import Model
from battlemap.model.hexmap import hex_name
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.shuffling import shuffled
from battlemap.rules.engine.tasks import task
from battlemap.rules.rulesets.hexes.board import board_of
from battlemap.rules.rulesets.hexes.counters import marines_in
from battlemap.rules.scoring.score import wording_for

GO_ON = "go-on"


def announce(game: Game, what: str, detail: str, label: str, about: Sequence[str] = ()) -> None:
    """Meanwhile the counters in `about` may be moved freely."""
    game.announce(marines_in(game.state), what, detail, Choice(id=GO_ON, label=label), about)


def put_in(game: Game, model: Model, of: Hex, verb: str, detail: str = "") -> None:
    at = board_of(game.state).map.centre(of)
    game.change(model, f"{model.title} {verb} {hex_name(of)}", detail, state="table", at=at)


def strew(game: Game, models: Sequence[Model], hexes: Sequence[Hex]) -> None:
    """Random ones of the models go in random ones of the hexes, until either runs out."""
    for model, of in zip(
        shuffled(game, models, "counters"),
        shuffled(game, hexes, f"hexes/{len(game.state.things)}"),
        strict=False,
    ):
        put_in(game, model, of, "starts in")
        game.tell_rules(Rule.placed, model.id)


@task("deploy_on_hexes")
def deploy_on_hexes(game: Game, index: int, side: Side) -> None:
    step, board, say = game.terms.setup[index], board_of(game.state), wording_for(game.state)
    waiting = [model for model in game.state.force(side) if model.state == "reserve"]
    waiting = [model for model in waiting if not step.group or step.group in model.traits]
    named = {place.hex for place in board.map.places(*step.into) if place.side in (None, side)}
    hexes = [of for of in board.empty(game.state) if of in named or not step.into]
    count = min(len(waiting), len(hexes), step.count or len(waiting))
    who = "The Marines" if side == marines_in(game.state) else "The aliens"
    what = f"{who} deploy" + (f" their {words(step.group or '')}" if step.group else "")
    where = say.places(step.into) if step.into else "empty hexes anywhere on the map"
    drawn = ", drawn at random," if count < len(waiting) else ""
    announce(game, what, f"{count} units{drawn} go in {where}. {step.note}", "Place them at random")
    strew(game, shuffled(game, waiting, "draw")[:count], hexes)
