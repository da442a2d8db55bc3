"""The aliens run themselves: a card a turn says what they do, and a secret Mission Goal how they win.

`objective` lists kinds of named hex, and `prey` kinds of Marine.
"""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field

from battlemap.model.english import capital, joined
from battlemap.model.frozen import AnyCase, Id, Several, Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.hexmap import HexKind
from battlemap.rules.engine.attempts import Activating, Attempt
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.registry import rules_in
from battlemap.rules.engine.shuffling import shuffled
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.play.entry_schedule import entries_of
from battlemap.rules.rulesets.hexes import aliens
from battlemap.rules.rulesets.hexes.arrivals import EXPECTED
from battlemap.rules.rulesets.hexes.board import board_of
from battlemap.rules.rulesets.hexes.cards import ActivationCard
from battlemap.rules.rulesets.hexes.counters import marines_in, readiness
from battlemap.rules.rulesets.hexes.deploying import announce
from battlemap.rules.rulesets.hexes.secret_mission import MissionGoals

PLAYED = Fact[Sequence[tuple[int, str]]]("alien-deck/played", ())
"""For each card so far, its place in the settings and what it did."""


class AlienDeck(MissionGoals):
    cards: Annotated[Several[ActivationCard], Field(min_length=1, max_length=60)]
    objective: Several[Annotated[HexKind, AnyCase]] = ()
    """Named hexes that the aliens make for, and stay in."""
    prey: Several[Id] = ()
    """The units that they would rather fire at."""

    states: ClassVar[tuple[str, ...]] = ("played", "achieved")
    needs_a_step: ClassVar[bool] = True

    def played(self, state: State) -> list[tuple[ActivationCard, str]]:
        """In order, each with what it did."""
        return [(self.cards[index], did) for index, did in state.fact(PLAYED)]

    def unplayed(self, state: State) -> list[int]:
        gone = {index for index, _ in state.fact(PLAYED)}
        return [index for index in range(len(self.cards)) if index not in gone]

    @runs_at(Moment.PREPARATION)
    def require_hexes(self, game: Game) -> None:
        board_of(game.state)  # Refuses a table without hexes now, and not at the first card.

    def set_up(self, game: Game, step: int) -> None:
        detail = f"There are {len(self.cards)} activation cards, one for the end of each turn."
        goals = (f"{goal.name}: {self.goal_wording(game.state, goal)}" for goal in self.mission_goals)
        if self.mission_goals:
            secret = "One Mission Goal is drawn unseen, and wins for the aliens if it is met at the end."
            detail = "\n".join([f"{detail} {secret}", *goals])
        announce(game, "The aliens’ cards", detail[:5000], "Shuffle them")
        game.note(f"The {len(self.cards)} activation cards are shuffled", side=self.aliens(game.state))
        self.draw_goal(game)

    def objection(self, state: State, attempt: Attempt) -> str:
        is_alien = isinstance(attempt, Activating) and attempt.model.side == self.aliens(state)
        return "The aliens act by their cards" if is_alien else ""

    @runs_at(Moment.TURN_ENDS)
    def play_a_card(self, game: Game) -> None:
        left = self.unplayed(game.state)
        if not left:
            return
        index = shuffled(game, left, f"cards/{len(left)}")[0]
        if game.state.clock.own_dice:
            choices = {"any": "Draw for me"} | {f"card-{each}": self.cards[each].name for each in left}
            what, detail = "Which activation card is drawn?", "If you have real cards, turn one over."
            drawn = game.choose(marines_in(game.state), what, choices, detail, default="any")
            index = index if drawn == "any" else int(drawn.removeprefix("card-"))
        card, count = self.cards[index], len(self.cards)
        game.remember(PLAYED, [*game.state.fact(PLAYED), (index, "")])
        game.note(
            f"Card {count - len(left) + 1} of {count}: {card.name}", card.wording, self.aliens(game.state)
        )
        for order in card.orders:
            for deed in order.do:
                game.later(self.obey, list(order.who), deed, order.count)
        if card.text:
            game.later(self.leave_to_player, index)
        game.later(self.sum_up, {model.id: [model.at, model.damage] for model in game.state.models})

    @rule_task("obey")
    def obey(self, game: Game, kinds: list[str], deed: str, count: int) -> None:
        side = self.aliens(game.state)
        if deed == "multiply":
            aliens.multiply(game, side, kinds, count)
            return
        for alien in aliens.members(game.state, side, kinds):
            game.later(self.act, alien.id, deed)

    @rule_task("act")
    def act(self, game: Game, key: str, deed: str) -> None:
        alien, board = game.model(key), board_of(game.state)
        objectives = frozenset(place.hex for place in board.map.places(*self.objective))
        if deed == "fire":
            aliens.fire(game, alien, self.prey)
        elif deed == "advance":
            aliens.advance(game, alien, objectives)
        elif board.hex_of(alien) not in objectives:
            aliens.blink(game, alien)

    @rule_task("leave_to_player")
    def leave_to_player(self, game: Game, index: int) -> None:
        card = self.cards[index]
        detail = f"{card.text} Move any counter freely, and report any hits."
        announce(
            game, f"Carry out {card.name} by hand", detail, "Done", [model.id for model in game.state.models]
        )

    @rule_task("sum_up")
    def sum_up(self, game: Game, before: dict[str, list[Any]]) -> None:
        state, side = game.state, self.aliens(game.state)
        moved = sum(m.id in before and list(m.at) != before[m.id][0] for m in state.troops(side))
        new = sum(model.id not in before for model in state.troops(side))
        told = [f"{count} {word}" for count, word in ((moved, "moved"), (new, "appeared")) if count]
        for model in state.force(marines_in(state)):
            if model.id in before and model.damage > before[model.id][1]:
                word = readiness(state, model)
                told.append(f"{model.title} is {word if model.state == 'killed' else word.capitalize()}")
        *earlier, (index, _) = state.fact(PLAYED)
        did = f"{capital(joined(told))}." if told else "Nothing came of it."
        game.remember(PLAYED, [*earlier, (index, did)])
        game.note(f"{self.cards[index].name} is over", did[:5000], side)
        if self.unplayed(game.state) and not _any_marines(game.state):
            game.later(self.play_a_card)

    def items(self, state: State, what: str) -> list[Item] | None:
        if what != "activation-card":
            return super().items(state, what)
        left = self.unplayed(state)
        return [
            Item(card.name, frozenset(() if index in left else ("played",)), self.aliens(state))
            for index, card in enumerate(self.cards)
        ]

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side == self.aliens(state):
            last = [f"last: {card.name}" for card, _ in self.played(state)[-1:]]
            yield " · ".join([f"{len(self.unplayed(state))} of {len(self.cards)} cards left", *last])
        yield from super().reminders(state, side)


def _any_marines(state: State) -> bool:
    """On the map or still to come. Without any, the rest of the deck is played straight off."""
    side = marines_in(state)
    is_expected = any(model.state == "reserve" and EXPECTED in model.marks for model in state.force(side))
    return bool(state.troops(side)) or is_expected or any(models for _, models in entries_of(state, side))


def deck_in(state: State) -> AlienDeck | None:
    return rules_in(state).first(AlienDeck)
