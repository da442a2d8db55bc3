"""How the Marines' position looks to the computer: what each unit is worth, and where it is in danger."""

from dataclasses import dataclass
from functools import cached_property

from battlemap.geometry.hexes import Hex, hex_distance
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.dispatch import all_answers
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.rulesets.hexes.board import ChartedMap, board_of
from battlemap.rules.rulesets.hexes.cards import ActivationCard
from battlemap.rules.rulesets.hexes.computer_goals import Want, wants_for, wants_of, worth_in
from battlemap.rules.rulesets.hexes.counters import HQ, LOGISTICS, is_a
from battlemap.rules.scoring.goal_values import turns_left
from battlemap.rules.special.dimension_x.alien_deck import AlienDeck, deck_in

UNIT_WORTH = 1.0
"""Of any Marine unit, besides what the victory levels make of it. One level up is worth about 1."""
KILL_WORTH = 0.35
"""Of being rid of any alien, likewise."""
DEFEAT = 3.0
"""What the aliens' meeting their Mission Goal would cost."""


@dataclass(frozen=True)
class Skill:
    caution: float
    """How much it minds being shot at."""
    plans_ahead: bool
    """Whether it has its HQs assist and request, and fetches ammunition."""
    counts_cards: bool
    """Whether it reckons with the cards that are left, and the Mission Goals that the aliens may hold."""
    drive: float = 1.0
    """How hard it presses on to a place that must be reached in time."""
    escort: float = 0.0
    """How much it minds each hex between a unit and its post, ahead of those that the aliens hunt."""
    foresight: float = 0.0
    """How much more it makes of handing out ammunition while there are turns left to use it."""


@dataclass(frozen=True)
class AlienThreat:
    """What an alien may do when the next card is turned."""

    hex: Hex
    dice: float
    in_range: frozenset[Hex]
    in_reach: frozenset[Hex]
    """After an advance."""
    fires: float
    closes: float
    """The chances that it fires, and that it moves first."""

    def hits_on(self, of: Hex, board: ChartedMap) -> float:
        """Those expected on a unit there that has nobody to draw the fire."""
        chance = self.fires if of in self.in_range else self.closes * (of in self.in_reach)
        return self.dice * chance * (7 - board.to_hit(of)) / 6


class Appraisal:
    def __init__(self, view: State, side: Side, skill: Skill) -> None:
        self.view, self.side, self.skill = view, side, skill
        self.board: ChartedMap = board_of(view)
        self.deck: AlienDeck | None = deck_in(view)
        self.friends = {model.id: self.board.hex_of(model) for model in view.troops(side)}
        self.aliens = {self.board.hex_of(model): model for model in view.models if model.side != side}

    @cached_property
    def turns_left(self) -> float:
        """With this one."""
        return len(self.deck.unplayed(self.view)) if self.deck else turns_left(self.view)

    @cached_property
    def wants(self) -> list[Want]:
        return wants_of(self.view, self.side)

    @cached_property
    def goals(self) -> list[Goal]:
        return [goal for goal in all_answers(Rule.goals, self.view, self.side) if goal.worth > 0]

    @cached_property
    def _alien_wants(self) -> list[Want]:
        goals = self.deck.possible_goals(self.view) if self.deck and self.skill.counts_cards else []
        side = self.view.scene.sides[-1]
        return [
            want for goal in goals for want in wants_for(self.view, side, goal.given, DEFEAT / len(goals))
        ]

    def worth_of(self, model: Model) -> float:
        """Of keeping a unit alive. The others depend on those that bring them help and ammunition."""
        lost = worth_in(self._alien_wants, self.view.scene.sides[-1], model, "killed")
        is_vital = self.skill.plans_ahead and is_a(model, HQ, LOGISTICS)
        return UNIT_WORTH * (1 + is_vital) + worth_in(self.wants, self.side, model, "exited") + lost

    def step_worth(self, model: Model) -> float:
        """Of sparing it one hit."""
        return self.worth_of(model) / max(1, model.wounds - model.damage)

    def is_prey(self, model: Model) -> bool:
        return bool(self.deck and is_a(model, *self.deck.prey))

    def bounty(self, alien: Model) -> float:
        here = self.board.hex_of(alien)
        kinds = {place.kind for place in self.board.map.named if place.hex == here}
        trespass = sum(want.worth for want in self.wants if kinds.intersection(want.condition.inside))
        crowding = worth_in(self._alien_wants, alien.side, alien, "table")
        threat = self.threats[here]
        aimed_at = any(of in threat.in_reach for of in self.friends.values())
        relief = 0.1 * threat.dice * threat.fires * self.skill.caution * aimed_at
        return KILL_WORTH + worth_in(self.wants, self.side, alien, "killed") + trespass + crowding + relief

    @cached_property
    def threats(self) -> dict[Hex, AlienThreat]:
        deck, found = self.deck, {}
        cards = [deck.cards[n] for n in deck.unplayed(self.view)] if deck and self.skill.counts_cards else []
        for of, alien in self.aliens.items():
            reach, dice = int(alien.reach), max((arm.mean_shots for arm in alien.arms), default=0)
            odds = _odds(cards, alien) if cards else (0.5, 0.35)
            found[of] = AlienThreat(
                of, dice, self.board.in_sight(of, reach), self.board.threatened(of, alien.move, reach), *odds
            )
        return found

    def hits_expected(self, model: Model, of: Hex) -> float:
        """On a unit that ends the turn there. Nearer friends draw the fire, except from prey in range."""
        others = [there for key, there in self.friends.items() if key != model.id]
        is_prey, hits = self.is_prey(model), 0.0
        for threat in self.threats.values():
            if of in threat.in_reach:
                apart = hex_distance(of, threat.hex)
                decoys = sum(
                    there in threat.in_reach and hex_distance(there, threat.hex) <= apart for there in others
                )
                is_picked_out = is_prey and of in threat.in_range
                hits += threat.hits_on(of, self.board) / (1 + decoys * (not is_picked_out))
        return hits


def _odds(cards: list[ActivationCard], alien: Model) -> tuple[float, float]:
    fires = closes = 0
    for card in cards:
        deeds = [
            deed for order in card.orders if not order.who or is_a(alien, *order.who) for deed in order.do
        ]
        if "fire" in deeds:
            fires += 1
            closes += any(deed in ("advance", "blink") for deed in deeds[: deeds.index("fire")])
    return fires / len(cards), closes / len(cards)
