"""A match: the one way in for people and scripts, with its undo and its log."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Self

from battlemap.geometry.ranges import distance
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.events import Event, Noted, Revealed, Rolled, Set, Tag
from battlemap.model.game.history import History, Step, TakeBack
from battlemap.model.game.questions import Question
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import AGENDA, State
from battlemap.model.game.things import Model
from battlemap.model.layout import Layout
from battlemap.model.rulebooks.profiles import fitted as fitted_profile
from battlemap.model.rulebooks.profiles import fitted_force
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import Table
from battlemap.rules.checks.support_check import (
    has_order_phases,
    objection_to_a_rulebook,
    played_by,
    unrefereed,
)
from battlemap.rules.engine.commands import Command
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import sight_limit
from battlemap.rules.engine.referee import Referee, Refusal, Ruling
from battlemap.rules.sandbox.force_line_up import LineUp
from battlemap.rules.sandbox.terrain_changes import set_out_tokens
from battlemap.rules.scoring.score import Score, score
from battlemap.rules.setup.steps import begin_game
from battlemap.terrain.analysis.hex_map_checks import lacks

if TYPE_CHECKING:
    from battlemap.geometry.sight.sightlines import SightVerdict


class Match:
    def __init__(self, history: History) -> None:
        self._seed = history.seed
        self._steps = list(history.steps)
        self._undone = list(history.undone)
        self._take_backs = list(history.take_backs)
        self._states = [State(history.opening)]
        for step in self._steps:
            self._states.append(self.state.after(step))
        # A damaged redo fails now, while the file can be blamed.
        self.state.after(event for step in reversed(self._undone) for event in step)
        self._views: dict[Side | None, list[State]] = {}

    @classmethod
    def sandbox(
        cls,
        scenario: Scenario | None = None,
        *,
        layout: Layout | None = None,
        options: Mapping[str, str] | None = None,
        forces: Mapping[Side, Force] | None = None,
        seed: int | None = None,
    ) -> Self:
        """With no scenario, a sandbox. With no layout, a bare table. Each force is lined up for its side."""
        scene, seed = _opening(scenario, layout, options, seed)
        referee = Referee(State(scene), seed)
        set_out_tokens(referee)
        for side, force in (forces or {}).items():
            LineUp(force, side).carry_out(referee)
        return cls(History(seed=seed, opening=scene, steps=(tuple(referee.events),)))

    @classmethod
    def start(
        cls,
        scenario: Scenario,
        *,
        forces: Mapping[Side, Force],
        layout: Layout | None = None,
        options: Mapping[str, str] | None = None,
        seed: int | None = None,
        own_dice: bool = False,
        phases: bool = False,
        quick_rules: bool = False,
        computers: Mapping[Side, Level] | None = None,
        overrule: bool = False,
        rulebook: Rulebook | None = None,
    ) -> Self:
        """A refereed game, waiting on the first question of its set-up.

        A force that breaks the scenario's limits is refused, unless the players `overrule` that.
        A `rulebook` takes the place of the quick rules, and of the players' own.
        """
        if rulebook:
            scenario, forces = _played_by(rulebook, scenario, forces, phases)
            quick_rules = True
        if reasons := unrefereed(scenario):
            raise Refusal(". ".join([f"The referee cannot yet run {scenario.name}", *reasons]))
        if layout and (faults := lacks(scenario, layout)):
            raise Refusal(" ".join(faults).removesuffix("."))
        scene, seed = _opening(scenario, layout, options, seed)
        scene = scene.but(rulebook=rulebook) if rulebook else scene
        game = Game(State(scene), seed, overrule)
        if quick_rules or computers:
            game.set_clock(quick_rules=quick_rules, computers=dict(computers or {}))
        begin_game(game, forces, own_dice, phases)
        game.run()
        return cls(History(seed=seed, opening=scene, steps=(tuple(game.events),)))

    @property
    def state(self) -> State:
        """The whole truth, secrets and all. Anything shown to a player comes from `view`."""
        return self._states[-1]

    @property
    def history(self) -> History:
        return History(
            seed=self._seed,
            opening=self._states[0].scene,
            steps=tuple(self._steps),
            undone=tuple(self._undone),
            take_backs=tuple(self._take_backs),
        )

    @property
    def models(self) -> list[Model]:
        return self.view().models

    @property
    def question(self) -> Question | None:
        """What the game is waiting for, as an onlooker sees it."""
        return self.view().question

    def _after(self, state: State, work: Callable[[Game], None], overrule: bool) -> Game:
        game = Game(state, self._seed, overrule)
        work(game)
        game.run()
        return game

    def _try(self, command: Command, overrule: bool = False) -> Game:
        """If it sets off a rule that comes first, such as an order test, it follows that if it still can."""
        game = self._after(self.state, command.carry_out, overrule)
        if game.prelude is None:
            return game
        first = self._after(self.state, game.prelude, overrule)
        if first.state.clock.acting and first.state.question and first.state.question.kind == "activate":
            with suppress(Refusal):
                game = self._after(first.state, command.carry_out, overrule)
                game.events[:0] = first.events
                return game
        return first

    def check(self, command: Command) -> Ruling:
        """Whether `do` would allow the command, and if not, why. Changes nothing."""
        try:
            self._try(command)
        except Refusal as refusal:
            return Ruling(False, refusal.reason, refusal.can_overrule)
        return Ruling(True)

    def objections(self, command: Command) -> list[str]:
        """All that overruling the referee would waive, where `check` gives only the first."""
        return [event.detail for event in self._try(command, True).events if event.tag == Tag.OVERRULED]

    def do(self, command: Command, *, overrule: bool = False) -> Step:
        """Carries the command out and returns its events, or raises `Refusal`."""
        referee = self._try(command, overrule)
        if referee.events:
            self._steps.append(tuple(referee.events))
            self._states.append(referee.state)
            self._undone.clear()
        return tuple(referee.events)

    def accept(self, step: Step) -> None:
        """Takes a step that has been worked out by a copy of this match, such as one in another process."""
        self._undone = [step]
        self.redo()

    @property
    def can_undo(self) -> bool:
        return len(self._steps) > 1  # The first step sets the table out.

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> Step:
        if not self.can_undo:
            raise Refusal("There is nothing to undo")
        step = self._steps.pop()
        for states in (self._states, *self._views.values()):
            del states[len(self._steps) + 1 :]
        self._undone.append(step)
        standing = len(self._steps)
        self._take_backs = [t.but(after=standing) if t.after > standing else t for t in self._take_backs]
        if learnt := [event for event in step if isinstance(event, Rolled | Revealed)]:
            told = [event.text for event in learnt if event.text and event.is_seen_by(None)]
            self._take_backs.append(TakeBack(after=standing, text="; ".join(told[-4:]) or wording_of(step)))
        return step

    def redo(self) -> Step:
        if not self.can_redo:
            raise Refusal("There is nothing to redo")
        step = self._undone.pop()
        self._states.append(self.state.after(step))
        self._steps.append(step)
        return step

    @property
    def length(self) -> int:
        """In steps."""
        return len(self._steps)

    def view(self, side: Side | None = None, after: int | None = None) -> State:
        """The state as that side knows it, or as an onlooker does: now, or `after` so many steps."""
        views = self._views.setdefault(side, [self._states[0].without_agenda])
        for index in range(len(views) - 1, len(self._steps)):
            step = self._steps[index]
            unseen = (event for event in step if not event.is_seen_by(side))
            if views[-1] is self._states[index].without_agenda and all(map(_sets_agenda, unseen)):
                views.append(self._states[index + 1].without_agenda)
            else:
                views.append(views[-1].after(event for event in step if event.is_seen_by(side)))
        return views[-1 if after is None else after]

    def steps(self, side: Side | None = None, first: int = 0) -> list[Step]:
        """What each command from the `first` on did, as far as that side saw."""
        return [tuple(event for event in step if event.is_seen_by(side)) for step in self._steps[first:]]

    def score(self, side: Side | None = None) -> Score:
        """If the game ended now, as far as that side knows."""
        return score(self.view(side))

    def log(self, side: Side | None = None, after: int | None = None) -> Iterator[Event]:
        """The events with wording that the side has seen, the latest first."""
        last = len(self._steps) if after is None else after
        take_backs = [take_back for take_back in self._take_backs if take_back.after <= last]
        for count in range(last, 0, -1):
            while take_backs and take_backs[-1].after >= count:
                yield Noted(text="Taken back", detail=take_backs.pop().text)
            yield from (
                event for event in reversed(self._steps[count - 1]) if event.text and event.is_seen_by(side)
            )

    def distance(self, first: Model | str, second: Model | str) -> float:
        """Between the nearest points of the two bases."""
        referee = Referee(self.view(), self._seed)
        return distance(referee.model(first).figure, referee.model(second).figure)

    def sight(self, viewer: Model | str, target: Model | str) -> "SightVerdict":
        referee = Referee(self.view(), self._seed)
        return self.view().scene.field.sightlines.verdict(
            referee.model(viewer).figure, referee.model(target).figure, max_range=sight_limit(self.view())
        )


def _sets_agenda(event: Event) -> bool:
    return isinstance(event, Set) and event.id == AGENDA


def _played_by(
    book: Rulebook, scenario: Scenario, forces: Mapping[Side, Force], has_phases: bool
) -> tuple[Scenario, dict[Side, Force]]:
    if reason := objection_to_a_rulebook(scenario):
        raise Refusal(reason)
    if has_phases and not has_order_phases(book):
        raise Refusal(f"{book.name} has its own turn, with no phases for Overwatch and the other orders")
    fitted = {}
    for side, force in forces.items():
        try:
            fitted[side] = fitted_force(force, book)
        except ValueError as error:
            raise Refusal(f"{side.capitalize()}’s force does not suit the rulebook. {error}") from None
    for entry in (entry for result in scenario.trigger_results for entry in result.models):
        try:
            fitted_profile(entry, book)
        except ValueError as error:
            raise Refusal(
                f"A model that {scenario.name} brings on does not suit the rulebook. {error}"
            ) from None
    return played_by(scenario, book), fitted


def _opening(
    scenario: Scenario | None, layout: Layout | None, options: Mapping[str, str] | None, seed: int | None
) -> tuple[Scene, int]:
    layout = layout or Layout(table=scenario.table_for(options) if scenario else Table(width=48, depth=48))
    scene = Scene(layout=layout, scenario=scenario, options=scenario.choices(options) if scenario else {})
    return scene, secrets.randbelow(10**9) if seed is None else seed


def wording_of(step: Step) -> str:
    """The first thing that everyone was told of a step."""
    told = (event for event in step if event.text and event.is_seen_by(None))
    return next((event.text for event in told if event.tag != Tag.OVERRULED), "")
