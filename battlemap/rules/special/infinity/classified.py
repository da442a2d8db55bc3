"""Classified objectives: cards of the players' own, or from a house deck that the referee judges.

They are taken at a `rule` step.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field, NonNegativeInt

from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.questions import Choice, Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import TypedFact
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.offers_and_attacks import LONGEST_LABEL, Offer
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import ZoneId
from battlemap.rules.engine.shuffling import shuffled
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.scoring.goal_values import going_rate
from battlemap.rules.special.infinity.null_states import is_null
from battlemap.rules.special.infinity.specialists import is_specialist, is_trooper
from battlemap.rules.special.infinity.victory_points import ground_named, is_inside, is_mostly_in
from battlemap.rules.table.map_features import zones_of
from battlemap.rules.table.units import leader_of

CARDS = Fact[Sequence[tuple[str, str, bool]]]("classified", ())
"""By side."""
OBJECTIVE, ACHIEVED = "classified-objective", "achieved"
DRAW, UNNAMED = "house-deck", "unnamed"


def _enemies(state: State, side: Side) -> list[Model]:
    return [model for each in state.scene.sides if each != side for model in state.force(each)]


def _standing(state: State, side: Side) -> list[Model]:
    return [model for model in state.troops(side) if is_trooper(model) and not is_null(model)]


def _is_leader(state: State, model: Model) -> bool:
    return model == leader_of(state, model.side)


def _has_killed(state: State, side: Side, wanted: Callable[[State, Model], bool]) -> bool:
    return any(model.state == "killed" and wanted(state, model) for model in _enemies(state, side))


def _has_worn_down(state: State, side: Side) -> bool:
    enemies = _enemies(state, side)
    return 0 < sum(m.cost for m in enemies) <= 4 * sum(m.cost for m in enemies if m.state == "killed")


def _has_broken_through(state: State, side: Side) -> bool:
    zones = [zone for each in state.scene.sides if each != side for zone in zones_of(state.scene, each)]
    return any(is_mostly_in(model.figure, zone.region) for model in _standing(state, side) for zone in zones)


HOUSE_DECK = {
    "headhunter": "Kill the enemy leader",
    "brain-drain": "Kill an enemy specialist",
    "attrition": "Kill a quarter of the enemy’s points",
    "breakthrough": "End with a trooper in the enemy’s zone",
    "inside-job": "End with a specialist in the room",
}
_QUARRY = {"headhunter": _is_leader, "brain-drain": is_specialist}
"""Whose death a card asks for."""


class ClassifiedCard(NamedTuple):
    name: str
    house: str = ""
    """Its key in the house deck, if it is from there."""
    is_ticked: bool = False


def cards_of(state: State, side: Side) -> list[ClassifiedCard]:
    return [ClassifiedCard(*fields) for fields in state.fact(CARDS.of(side))]


def _keep(game: Game, side: Side, cards: list[ClassifiedCard]) -> None:
    game.remember(CARDS.of(side), cards)


class Classified(Rule):
    count: Annotated[int, Field(ge=1, le=len(HOUSE_DECK))] = 2
    zone: ZoneId = "room"

    states: ClassVar = (ACHIEVED,)
    needs_a_step: ClassVar = True

    def set_up(self, game: Game, step: int) -> None:
        for side in self.sides(game.state):
            for _ in range(self.count):
                game.later(self.take_card, side)

    @rule_task("take_card")
    def take_card(self, game: Game, side: Side) -> None:
        cards, choice = cards_of(game.state, side), ""
        if side not in game.state.clock.computers:
            question = Question(
                kind="choice",
                who=side,
                what=f"{side.capitalize()}’s classified objective, {len(cards) + 1} of {self.count}",
                detail="The referee judges a card of the house deck. One from your own deck, you tick off.",
                choices=(
                    Choice(id=DRAW, label="Draw a house card"),
                    Choice(id=UNNAMED, label="My own, kept secret"),
                ),
                or_typed="Or name your own",
            )
            choice = game.ask(question).choice
        if choice in ("", DRAW):
            left = [key for key in HOUSE_DECK if all(card.house != key for card in cards)]
            key = shuffled(game, left, f"{OBJECTIVE}/{len(cards)}", side)[0]
            card = ClassifiedCard(HOUSE_DECK[key], key)
        else:
            card = ClassifiedCard(f"Secret card {len(cards) + 1}" if choice == UNNAMED else choice.strip())
        _keep(game, side, [*cards, card])
        game.note(
            f"{side.capitalize()}’s classified objective: {card.name}",
            "A house card" if card.house else "",
            side,
        )

    def _is_achieved(self, state: State, side: Side, card: ClassifiedCard) -> bool:
        if card.house in _QUARRY:
            return _has_killed(state, side, _QUARRY[card.house])
        if card.house == "attrition":
            return _has_worn_down(state, side)
        if card.house == "breakthrough":
            return _has_broken_through(state, side)
        if card.house == "inside-job":
            inside = (m for m in _standing(state, side) if is_inside(state, m.figure, self.zone))
            return any(is_specialist(state, model) for model in inside)
        return card.is_ticked

    def _unticked(self, state: State, side: Side) -> Iterator[tuple[int, ClassifiedCard]]:
        return (
            (n, card) for n, card in enumerate(cards_of(state, side)) if not (card.house or card.is_ticked)
        )

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        """The computer cannot know what a card of the players' own asks for."""
        is_persons = model.side not in state.clock.computers and not model.from_scenario
        for number, card in self._unticked(state, model.side) if is_persons else ():
            yield Offer(
                f"Tick off: {card.name}"[:LONGEST_LABEL], self.tick_off, f"card-{number}", is_free=True
            )

    @rule_task("tick_off")
    def tick_off(self, game: Game, model: str, card: str) -> None:
        self._tick(game, game.model(model).side, int(card.removeprefix("card-")))

    def _tick(self, game: Game, side: Side, number: int) -> None:
        cards = cards_of(game.state, side)
        cards[number] = cards[number]._replace(is_ticked=True)
        _keep(game, side, cards)
        game.note(f"{side.capitalize()} achieves “{cards[number].name}”", side=side)

    @runs_at(Moment.GAME_ENDS)
    def ask_about_own_cards(self, game: Game) -> None:
        for side in game.state.scene.sides:
            for number, card in self._unticked(game.state, side):
                what = f"Has {side} achieved “{card.name}”?"
                if game.choose(game.person(side), what, {"yes": "Yes", "no": "No"}, default="no") == "yes":
                    self._tick(game, side, number)

    def items(self, state: State, what: str) -> list[Item] | None:
        if what != OBJECTIVE:
            return None
        return [
            Item(card.name, frozenset([ACHIEVED] if self._is_achieved(state, side, card) else []), side)
            for side in state.scene.sides
            for card in cards_of(state, side)
        ]

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        """Those for which a trooper must stand somewhere. The cards are face up, so these tell nothing."""
        held, worth = {card.house for card in cards_of(state, side)}, going_rate(state, side)
        skilled = frozenset(model.id for model in state.force(side) if is_specialist(state, model))
        for name, region in ground_named(state, self.zone) if "inside-job" in held else ():
            yield Goal(
                f"have a specialist in {name}",
                region.buffer(-0.6),
                worth,
                is_inside=True,
                who=skilled,
                is_held=True,
            )
        homes = (zone for each in state.scene.sides if each != side for zone in zones_of(state.scene, each))
        for zone in homes if "breakthrough" in held else ():
            yield Goal(
                "get into the enemy’s zone", zone.region.buffer(-0.6), worth, is_inside=True, is_held=True
            )

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        if not isinstance(token, Model) or token.side == side:
            return 0.0
        wanted = (_QUARRY[card.house] for card in cards_of(state, side) if card.house in _QUARRY)
        return going_rate(state, side) * sum(
            q(state, token) and not _has_killed(state, side, q) for q in wanted
        )

    def typed_facts(self, state: State) -> dict[str, TypedFact]:
        return {"classified": TypedFact(dict[Side, NonNegativeInt], self._tick_typed)}

    def _tick_typed(self, game: Game, counts: dict[Side, int]) -> None:
        for side, count in counts.items():
            if side not in game.state.scene.sides or count > self.count:
                raise ValueError(f"cannot be {count} for {side}: each side that plays has {self.count}")
            _keep(game, side, [ClassifiedCard(f"Card {n + 1}", is_ticked=True) for n in range(count)])

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        for card in cards_of(state, side):
            yield f"{'Done' if self._is_achieved(state, side, card) else 'To do'}: {card.name}"
