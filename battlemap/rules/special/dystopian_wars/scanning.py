"""Attack dice turned to studying a target: hits that reach its DR learn something, and its CR everything."""

import re
from collections.abc import Iterable
from dataclasses import replace
from math import prod
from typing import ClassVar, Literal

from battlemap.geometry.ranges import distance
from battlemap.model.english import counted
from battlemap.model.forces.force import BANDS
from battlemap.model.forces.ships import BAND, ship_of
from battlemap.model.frozen import Id, Side, as_word
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.words.wording import the
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields, TypedFact
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.registry import rules_in
from battlemap.rules.engine.reported_results import is_by_own_rules, players_word
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.rulesets.fleet.dice import roll_attack
from battlemap.rules.rulesets.fleet.gunnery import Battery, volleys_at, why_no_shot
from battlemap.rules.rulesets.fleet.odds import volley_odds
from battlemap.rules.rulesets.fleet.squadrons import actor_of, name_of, squadron_of, use_up
from battlemap.rules.scoring.goal_values import gain, knowing
from battlemap.rules.special.dystopian_wars.neutral_stronghold import NeutralStronghold
from battlemap.rules.table.units import enemy_troops

BEST_SCAN = Fact[int]("scan", 0)
"""By side and subject, as an index of `GRADES`."""
SCAN, CLASS = "scan", "class"
GRADES = ("unscanned", "partly-scanned", "scanned")
FULL = 2
ORDNANCE = ("torpedo", "rocket", "bomb", "mine")
"""A weapon with such a word in its name is neither a primary nor a secondary gun, and cannot scan."""

Grade = Literal["none", "partial", "full"]
_TYPED: tuple[Grade, ...] = ("none", "partial", "full")


def _subject(token: Model | Marker) -> str:
    """Models of one side and name are of one class."""
    return f"{token.side}/{token.name}" if isinstance(token, Model) else token.id


def _is_ordnance(volley: Battery) -> bool:
    return any(re.search(rf"\b{word}(e?s)?\b", volley.gun, re.IGNORECASE) for word in ORDNANCE)


class Scanning(Rule):
    of: Id = CLASS
    """`class` for the enemy's models, or else a kind of marker."""
    is_attack: bool = False
    """Whether it counts as shooting at the target."""

    states: ClassVar = GRADES

    def grade(self, state: State, side: Side, token: Model | Marker) -> int:
        return state.fact(BEST_SCAN.of(side, _subject(token)))

    def _wanted(self, state: State, side: Side) -> list[Model | Marker]:
        """Those on the table that the side has more to learn from."""
        if side not in self.sides(state):
            return []
        enemies = enemy_troops(state, side)
        tokens: list[Model | Marker] = [*enemies] if self.of == CLASS else [*state.markers(self.of)]
        return [token for token in tokens if self.grade(state, side, token) < FULL]

    def _keeper(self, state: State) -> NeutralStronghold:
        keepers = (rule for rule in rules_in(state).of_kind(NeutralStronghold) if rule.marker == self.of)
        return next(keepers, None) or NeutralStronghold(marker=self.of)

    def _ratings(self, state: State, token: Model | Marker) -> tuple[int, int]:
        if isinstance(token, Marker):
            return self._keeper(state).ratings(state, token)
        return ship_of(token).dr, ship_of(token).cr

    def further_strikes(self, state: State, model: Model) -> Iterable[Strike]:
        is_rolled = state.clock.quick_rules or model.side in state.clock.computers
        for token in self._wanted(state, model.side):
            strike = Strike(token.id, SCAN, "Scan", self.scan)
            bearing = volleys_at(state, squadron_of(state, model), token)
            volleys = [volley for volley in bearing if not _is_ordnance(volley)]
            if is_rolled and bearing and not volleys:
                strike = replace(strike, objection=f"{bearing[0].gun} cannot scan: only guns can")
            elif not bearing and (is_rolled or distance(model.figure, token.figure) > BAND * BANDS):
                strike = replace(strike, objection=why_no_shot(state, model, token))
            elif is_rolled:
                dr, cr = self._ratings(state, token)
                odds = [volley_odds(volley.dice, dr, cr) for volley in volleys]
                some, full = 1 - prod(each[0] for each in odds), 1 - prod(1 - each[2] for each in odds)
                strike = replace(
                    strike,
                    label=f"Scan with {counted(sum(volley.dice for volley in volleys), 'die', 'dice')}",
                    chance=full if self.grade(state, model.side, token) else some,
                    working=(
                        f"{dr} hits are a partial scan, and {cr} a full one",
                        f"At least partial {some:.0%}, full {full:.0%}",
                        "Guns that are not needed may still fire",
                    ),
                )
            yield strike

    @rule_task("scan")
    def scan(self, game: Game, model: str, target: str, how: str) -> None:
        if self.is_attack and isinstance(game.token(target), Marker):
            self._keeper(game.state).establish(game, target, game.model(model).side)
        game.later(self.study, model, target)

    @rule_task("study")
    def study(self, game: Game, model: str, target: str) -> None:
        scout, token = game.model(model), game.token(target)
        side, (dr, cr) = scout.side, self._ratings(game.state, token)
        what = f"{name_of(squadron_of(game.state, scout))}: a scan of {token.title}"
        results = [f"Under {dr} hits", f"{dr} or more: a partial scan", f"{cr} or more: a full scan"]
        detail = "Roll any of its primary or secondary attack dice, by your rules."
        best = (
            players_word(game, side, what, detail, results, [target]) if is_by_own_rules(game, side) else None
        )
        if best is None:
            best = 0
            for volley in volleys_at(game.state, squadron_of(game.state, scout), token):
                if best < FULL and not _is_ordnance(volley):
                    use_up(game, volley.firers, volley.gun)
                    text = f"A scan by {volley.gun} of {name_of(volley.firers)}"
                    purpose = Purpose(SCAN, text, side, actor_of(volley.firers), target)
                    best = max(best, roll_attack(game, purpose, volley.dice, dr, cr))
        title = f"the {token.name} class" if isinstance(token, Model) else the(token.title)
        if best > self.grade(game.state, side, token):
            game.remember(BEST_SCAN.of(side, _subject(token)), best)
            game.note(f"{side.capitalize()} has a {_TYPED[best]} scan of {title}", side=side)
        else:
            game.note(f"{side.capitalize()} learns nothing new of {title}", side=side)

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        worths: dict[str, float] = {}
        for token in self._wanted(state, side):
            if (subject := _subject(token)) not in worths:
                worths[subject] = gain(state, side, knowing(state, BEST_SCAN.of(side, subject), FULL))
            yield Goal(
                f"scan {token.title}", token.figure, worths[subject], 2 * BAND, action=SCAN, target=token.id
            )

    def items(self, state: State, what: str) -> list[Item] | None:
        """A class is worth one of its models, and is as well known as any of its enemies knows it."""
        if what != CLASS:
            return None
        sides = state.scene.sides
        classes = {_subject(m): m for side in sides for m in sorted(state.force(side), key=lambda m: m.cost)}
        return [
            Item(model.name, frozenset([GRADES[grade]]), model.side, model.cost)
            for model in classes.values()
            for grade in [max(self.grade(state, side, model) for side in sides)]
        ]

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        is_subject = isinstance(token, Marker) and token.kind == self.of
        return [GRADES[self.grade(state, side, token)]] if is_subject else []

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        is_subject = isinstance(token, Model) and self.of == CLASS
        return {word: {"marks": [*token.marks, word]} for word in GRADES[1:] if is_subject}

    def typed_facts(self, state: State) -> dict[str, TypedFact]:
        def take(game: Game, scans: dict[str, Grade]) -> None:
            state = game.state
            for name, grade in scans.items():
                tokens = state.markers(self.of, anywhere=True) if self.of != CLASS else state.tokens
                found = [
                    BEST_SCAN.of(side, _subject(token))
                    for side in self.sides(state)
                    for token in tokens
                    if token.side != side
                    and as_word(name) == as_word(token.name if self.of == CLASS else side)
                ]
                if not found:
                    raise ValueError(
                        f"names {name}, which is no {'enemy model' if self.of == CLASS else 'side'}"
                    )
                for fact in found:
                    game.remember(fact, _TYPED.index(grade))

        return {"scans": TypedFact(dict[str, Grade], take)}

    def accept_position(self, game: Game) -> None:
        for token in game.state.tokens:
            for side in (side for side in self.sides(game.state) if side != token.side):
                typed = max((GRADES.index(mark) for mark in token.marks if mark in GRADES), default=0)
                if typed > self.grade(game.state, side, token):
                    game.remember(BEST_SCAN.of(side, _subject(token)), typed)

    def badge(self, state: State, token: Model | Marker) -> str:
        best = max(self.grade(state, side, token) for side in self.sides(state))
        return GRADES[best].replace("-", " ") if best and isinstance(token, Model) else ""

    def outcomes(self, before: State, after: State, token: Model | Marker) -> Iterable[str]:
        for side in after.scene.sides:
            if (grade := self.grade(after, side, token)) > self.grade(before, side, token):
                yield f"{_TYPED[grade].capitalize()} scan"

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side not in self.sides(state) or not state.clock.turn:
            return
        for marker in state.markers(self.of, anywhere=True):
            yield f"Scan of {the(marker.title)}: {_TYPED[self.grade(state, side, marker)]}"
        if classes := [item for item in self.items(state, self.of) or () if item.side != side]:
            partly, fully = (sum(word in item.states for item in classes) for word in GRADES[1:])
            yield f"Of {len(classes)} classes: {fully} scanned · {partly} partly"
