"""One roll says whether every force has a Commodore. The quick rules have no use for one.

Each leader gets the trait `commodore`. A campaign that has rolled already sets `present`.
"""

from collections.abc import Iterable

from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Count, Dice
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.table.units import leader_of

COMMODORE = "commodore"

HAVE_COMMODORES = Fact[bool]("commodore", False)


def _was_built_with_one(state: State, side: Side) -> bool:
    return any(COMMODORE in model.traits for model in state.force(side))


class CommodoreRoll(Rule):
    dice: Dice = "d6"
    at_most: Count = 3
    present: bool | None = None
    """What came of the roll, if a campaign has made it."""

    def force_faults(self, side: Side, force: Force) -> Iterable[str]:
        if self.present is False and any(COMMODORE in model.traits for model in force.models):
            yield "It has a Commodore, and the roll allows none"

    @runs_at(Moment.PREPARATION)
    def settle_commodores(self, game: Game) -> None:
        """A force that was built with a Commodore shows that the roll gave every force one."""
        if self.present is not None:
            game.remember(HAVE_COMMODORES, self.present)
            return
        if any(_was_built_with_one(game.state, side) for side in game.state.scene.sides):
            game.remember(HAVE_COMMODORES, True)
            return
        if game.state.clock.quick_rules:
            return
        choices = {"roll": "Roll for it", "yes": "We rolled: each force has one", "no": "We rolled: none has"}
        needs = f"Each force has one on {self.at_most} or less"
        said = game.choose(game.person(None), "Are there Commodores?", choices, f"{needs}.", default="roll")
        if said == "roll":
            said = (
                "yes"
                if game.throw(self.dice, Purpose("commodores", "The roll for Commodores"), needs=needs)
                <= self.at_most
                else "no"
            )
        game.remember(HAVE_COMMODORES, said == "yes")
        game.note(
            "Each force has a Commodore, with its leader" if said == "yes" else "There are no Commodores"
        )

    def traits_of(self, state: State, model: Model, side: Side) -> Iterable[str]:
        """The Commodore sails with the leader, unless the force says where."""
        is_aboard = state.fact(HAVE_COMMODORES) and model == leader_of(state, model.side)
        return [COMMODORE] if is_aboard and not _was_built_with_one(state, model.side) else []

    def badge(self, state: State, token: Model | Marker) -> str:
        is_aboard = isinstance(token, Model) and COMMODORE in (
            *token.traits,
            *self.traits_of(state, token, token.side),
        )
        return "Commodore" if is_aboard else ""
