"""A Scout's Recon may look for the aliens' home dimension: the total of the first double that it rolls."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator

from battlemap.model import dice
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.scenarios.clauses import Dice
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.rulesets.hexes.board import board_of
from battlemap.rules.rulesets.hexes.chapters import carried_into
from battlemap.rules.rulesets.hexes.chart import HexRule
from battlemap.rules.rulesets.hexes.computer_goals import place_of, wants_of, worth_in
from battlemap.rules.rulesets.hexes.counters import SCOUT, is_a, marines_in
from battlemap.rules.rulesets.hexes.rolls import faces
from battlemap.rules.rulesets.hexes.special_actions import begin_action, with_help

DIMENSION = Fact[int | None]("home-dimension", None)


def dimension_in(state: State) -> int | None:
    return state.fact(DIMENSION)


def _a_pair(written: str) -> str:
    parsed = dice.Dice.parse(written)
    if len(parsed.faces) != 2 or parsed.faces[0] != parsed.faces[1] or parsed.faces[0] < 0 or parsed.bonus:
        raise ValueError("a double needs two dice of one kind, such as 2d6")
    return written


class HomeDimension(HexRule):
    dice: Annotated[Dice, AfterValidator(_a_pair)] = "2d6"

    def tries(self, state: State, is_assisted: bool) -> int:
        return 1 + is_assisted + carried_into(state).discovery_rolls

    def chance(self, state: State, is_assisted: bool) -> float:
        one_die = dice.Dice(dice.Dice.parse(self.dice).faces[:1])
        return 1 - (1 - 1 / len(one_die.totals)) ** self.tries(state, is_assisted)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        if (
            state.scene.hexes
            and model.side == marines_in(state)
            and is_a(model, SCOUT)
            and not dimension_in(state)
        ):
            yield from with_help(state, model, "Seek the dimension", self.discover)

    @rule_task("discover")
    def discover(self, game: Game, key: str, helper: str = "") -> None:
        model, tries = begin_action(game, key, helper), self.tries(game.state, bool(helper))
        for attempt in range(1, tries + 1):
            what = f"{model.title} seeks the home dimension" + (
                f", roll {attempt} of {tries}" if tries > 1 else ""
            )
            seeking = Purpose("home-dimension", what, model.side, key)
            first, second = faces(game, dice.Dice.parse(self.dice), seeking, "needs a double")
            game.note(f"{what}: {first} and {second}", "needs a double", model.side, actor=key)
            if first == second:
                game.remember(DIMENSION, first + second)
                game.note(
                    f"The aliens come from dimension {first + second}", "Units may now warp there", model.side
                )
                return

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        """Finding it is reckoned at half the worth of the first warp."""
        scouts = [model for model in state.force(side) if is_a(model, SCOUT)]
        if scouts and side == marines_in(state) and not dimension_in(state):
            worth = worth_in(wants_of(state, side), side, scouts[0], "warped") / 2 * self.chance(state, False)
            anywhere, who = place_of(state, board_of(state).costs), frozenset(model.id for model in scouts)
            yield Goal(
                "seek the home dimension", anywhere, worth, who=who, takers=len(who), action="discover"
            )

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side == marines_in(state) and not dimension_in(state):
            alone, assisted = self.chance(state, False), self.chance(state, True)
            yield f"Seek: {alone:.0%} a try, {assisted:.0%} with an HQ"
