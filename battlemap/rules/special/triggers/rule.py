"""Watches for the moments that a scenario's triggers wait on, and sets them off."""

from collections.abc import Iterable, Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import point_in
from battlemap.geometry.ranges import in_contact
from battlemap.model.english import words
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.triggers import Trigger
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.offers_and_attacks import LONGEST_LABEL, Offer
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.scoring.score import is_in_span
from battlemap.rules.scoring.tally import holds
from battlemap.rules.special.triggers.advice import dangers_of, places_to_be_marked, worth_at, worth_of
from battlemap.rules.special.triggers.picking import Occasion, could_set_off, is_near, regions_of
from battlemap.rules.special.triggers.results import has_room_for, queue
from battlemap.rules.table.path_samples import path_samples
from battlemap.rules.table.units import in_play

SPENT = Fact[bool]("trigger-spent", False)
"""By trigger, and by whatever it happens only once for."""
INSIDE = Fact[Sequence[str]]("inside", ())
"""By trigger: the models that are in its place."""
DEATHS_SEEN = Fact[int]("deaths-seen", 0)
"""By model."""


def _at(state: State, *moments: str) -> Iterator[tuple[int, Trigger]]:
    triggers = state.scene.terms.triggers if state.scene.terms else ()
    return ((index, trigger) for index, trigger in enumerate(triggers) if trigger.moment in moments)


def _spent(state: State, index: int, trigger: Trigger, occasion: Occasion) -> Fact[bool]:
    whose = {"turn": state.clock.turn, **occasion._asdict()}
    return SPENT.of(index, whose.get(trigger.once or "", ""))


def _is_open(state: State, index: int, trigger: Trigger, occasion: Occasion, ahead: int = 0) -> bool:
    """Whether it would go off, but for any roll."""
    if not is_in_span(state.clock.turn + ahead, trigger) or state.fact(
        _spent(state, index, trigger, occasion)
    ):
        return False
    return all(holds(state, condition, occasion.side) for condition in trigger.given)


def _is_in(state: State, trigger: Trigger, model: Model) -> bool:
    return is_near(model, regions_of(state, trigger.place, Occasion(model.side)))


def _use(index: int) -> str:
    return f"use-{index + 1}"


class Triggers(Rule):
    @rule_task("set_off")
    def set_off(self, game: Game, index: int, sides: list[Side], model: str = "", marker: str = "") -> None:
        """For the first of those sides for which its conditions hold."""
        state, trigger = game.state, game.terms.triggers[index]
        occasions = (Occasion(side, model, marker) for side in sides)
        occasion = next((each for each in occasions if _is_open(state, index, trigger, each)), None)
        if occasion is None or not has_room_for(game, 1):
            return
        if trigger.roll and trigger.needs:
            purpose = Purpose("trigger", trigger.name, occasion.side, f"trigger/{index}", model)
            needs = f"needs {trigger.needs} or more"
            if not game.succeeds(
                trigger.roll, purpose, trigger.needs, needs, ("it happens", "nothing happens")
            ):
                return
        if trigger.once:
            game.remember(_spent(state, index, trigger, occasion), True)
        queue(game, [index], trigger.then, occasion)

    def _reach(self, game: Game, moment: str) -> None:
        sides = list(game.state.scene.sides)
        for index, trigger in _at(game.state, moment):
            for some in (
                ([side] for side in sides)
                if trigger.each_side
                else [[trigger.side] if trigger.side else sides]
            ):
                game.later(self.set_off, index, some)

    @runs_at(Moment.SET_UP_ENDS)
    def start_the_game(self, game: Game) -> None:
        """A model that is set up in a place has not entered it."""
        for index, trigger in _at(game.state, "enters"):
            inside = [model.id for model in game.state.troops() if _is_in(game.state, trigger, model)]
            game.remember(INSIDE.of(index), inside)
        self._reach(game, "game-start")

    @runs_at(Moment.TURN_BEGINS)
    def start_the_turn(self, game: Game) -> None:
        self._reach(game, "turn-start")

    @runs_at(Moment.TURN_ENDS)
    def end_the_turn(self, game: Game) -> None:
        self._reach(game, "turn-end")

    def changed(self, game: Game) -> None:
        state = game.state
        for index, trigger in _at(state, "enters"):
            inside = [m for m in state.troops() if could_set_off(trigger, m) and _is_in(state, trigger, m)]
            if {model.id for model in inside} != set(before := state.fact(INSIDE.of(index))):
                game.remember(INSIDE.of(index), [model.id for model in inside])
            for model in (model for model in inside if model.id not in before):
                game.later(self.set_off, index, [model.side], model.id)
        for dead in state.aside.values() if any(_at(state, "dies")) else ():
            if isinstance(dead, Model) and dead.deaths > state.fact(DEATHS_SEEN.of(dead.id)):
                game.remember(DEATHS_SEEN.of(dead.id), dead.deaths)
                for index, trigger in _at(state, "dies"):
                    if could_set_off(trigger, dead) and (not trigger.place or _is_in(state, trigger, dead)):
                        game.later(self.set_off, index, [dead.side], dead.id)

    def moved(self, game: Game, model: str, path: list[list[float]]) -> None:
        """To go right through a place is to enter it too."""
        state, mover = game.state, game.state.things.get(model)
        for index, trigger in _at(state, "enters") if isinstance(mover, Model) else ():
            if isinstance(mover, Model) and could_set_off(trigger, mover):
                start, way = mover.model_copy(update={"at": tuple(path[0])}), [(x, y) for x, y in path]
                if not (_is_in(state, trigger, start) or _is_in(state, trigger, mover)):
                    passed = (step.figure.at for step in path_samples(state, start, way, 0.25))
                    if any(_is_in(state, trigger, mover.model_copy(update={"at": at})) for at in passed):
                        game.later(self.set_off, index, [mover.side], model)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        for index, trigger in _at(state, "uses"):
            markers = (marker for kind in trigger.place for marker in state.markers(kind))
            for marker in markers if could_set_off(trigger, model) else ():
                occasion = Occasion(model.side, model.id, marker.id)
                if in_contact(model.figure, marker.figure) and _is_open(state, index, trigger, occasion):
                    label, name = trigger.name[:LONGEST_LABEL], _use(index)
                    yield Offer(
                        label, self.use, marker.id, takes_action=True, name=name, arguments=(str(index),)
                    )

    @rule_task("use")
    def use(self, game: Game, model: str, marker: str, index: str) -> None:
        user, name = game.model(model), game.terms.triggers[int(index)].name
        game.note(
            f"{user.title} uses {game.token(marker).title}", name, user.side, actor=model, target=marker
        )
        game.later(self.set_off, int(index), [user.side], model, marker)

    # What is shown, and what the computer is told

    def badge(self, state: State, token: Model | Marker) -> str:
        own = state.scene.terms.trigger_marks if state.scene.terms and token.marks else ()
        return ", ".join(words(mark) for mark in token.marks if mark in own)

    def _dangers(self, state: State, to: Side | None = None) -> Iterator[tuple[Trigger, BaseGeometry, float]]:
        """Until the next activations begin."""
        for index, trigger in (
            _at(state, "enters", "turn-end", "turn-start") if state.clock.stage == "play" else ()
        ):
            ahead = trigger.moment == "turn-start"
            sides = [trigger.side] if trigger.side else state.scene.sides
            if any(_is_open(state, index, trigger, Occasion(side), ahead) for side in sides):
                yield from (
                    (trigger, *each) for each in dangers_of(state, trigger, state.clock.turn + ahead, to)
                )

    def hazards(self, state: State, side: Side) -> Iterable[tuple[BaseGeometry, float]]:
        return ((area, strength) for _, area, strength in self._dangers(state, side))

    def traps(self, state: State, side: Side) -> Iterable[tuple[BaseGeometry, float]]:
        return (
            (area, hit) for trigger, area, hit in self._dangers(state, side) if trigger.moment == "enters"
        )

    def areas(self, state: State) -> Iterable[tuple[str, BaseGeometry]]:
        """A place that is entered is on the map already."""
        return (
            (trigger.name, area) for trigger, area, _ in self._dangers(state) if trigger.moment != "enters"
        )

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        if not isinstance(token, Model):
            return 0.0
        occasion = Occasion(token.side, token.id)
        triggers = (t for index, t in _at(state, "dies") if _is_open(state, index, t, occasion))
        worths = (
            worth_of(state, t, occasion, side) for t in triggers if could_set_off(t, token) and not t.place
        )
        return sum(worths)

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        for index, trigger in _at(state, "uses", "enters"):
            markers = [marker for kind in trigger.place for marker in state.markers(kind)]
            for marker in markers if trigger.moment == "uses" else [None]:
                yield from self._errand(state, index, trigger, side, marker)
        for index, trigger in _at(state, "turn-end", "turn-start"):
            yield from self._ground_to_hold(state, index, trigger, side)

    def _errand(
        self, state: State, index: int, trigger: Trigger, side: Side, marker: Marker | None
    ) -> Iterator[Goal]:
        """To use the marker or, without one, to enter the trigger's place. A marker is worth waiting at."""
        inside, ahead = state.fact(INSIDE.of(index)), max(0, (trigger.first_turn or 0) - state.clock.turn)
        able = (m for m in in_play(state, side) if could_set_off(trigger, m) and m.id not in inside)
        occasions = [Occasion(side, model.id, marker.id if marker else "") for model in able]
        occasions = [
            each for each in occasions if _is_open(state, index, trigger, each, ahead * bool(marker))
        ]
        if not occasions:
            return
        who = frozenset(each.model for each in occasions)
        if marker:
            worth = worth_at(state, trigger, occasions[0], marker.at)
            yield Goal(
                f"use {marker.title}", marker.figure, worth, who=who, action=_use(index), target=marker.id
            )
        elif not (place := shapely.union_all(regions_of(state, trigger.place, occasions[0]))).is_empty:
            worth = worth_at(state, trigger, occasions[0], point_in(place))
            takers = len(who) if trigger.once in (None, "model") else 1
            yield Goal(f"set off {trigger.name}", place, worth, who=who, takers=takers)

    def _ground_to_hold(self, state: State, index: int, trigger: Trigger, side: Side) -> Iterator[Goal]:
        """Where its conditions want the side's models, if it pays, and where it would mark them."""
        occasion = Occasion(side)
        if trigger.side not in (None, side) or state.fact(_spent(state, index, trigger, occasion)):
            return
        if state.clock.turn > (trigger.last_turn or state.clock.turn):
            return
        yield from places_to_be_marked(state, trigger, side)
        worth = worth_of(state, trigger, occasion, side) if trigger.given else 0.0
        for given in trigger.given if worth > 0.01 else ():
            is_of_models = given.what in ("model", "unit", "leader") and given.of in (None, "own", side)
            names = given.inside if is_of_models else (given.what,) * ("occupied" in given.state)
            for region in regions_of(state, names, occasion) if given.test != "none" else ():
                yield Goal(
                    f"hold ground for {trigger.name}", region, worth, takers=given.count + 1, is_held=True
                )
