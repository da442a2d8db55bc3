"""A match: the one way in for people and scripts, with its undo and its log."""

import secrets
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Self

from battlemap.geometry.ranges import distance
from battlemap.model.events import Event, Noted, Revealed, Rolled
from battlemap.model.force import Force
from battlemap.model.frozen import Side
from battlemap.model.history import History, Step, TakeBack
from battlemap.model.layout import Layout
from battlemap.model.scenario import Scenario
from battlemap.model.scene import Scene
from battlemap.model.state import State
from battlemap.model.table import Table
from battlemap.model.things import Model
from battlemap.rules.muster import Muster
from battlemap.rules.referee import Command, Referee, Refusal, Ruling
from battlemap.rules.scenery import set_out_tokens

if TYPE_CHECKING:
    from battlemap.geometry.sight import Verdict


class Match:
    def __init__(self, history: History) -> None:
        self._seed = history.seed
        self._steps = list(history.steps)
        self._undone = list(history.undone)
        self._take_backs = list(history.take_backs)
        self._states = [State(history.opening)]
        for step in self._steps:
            self._states.append(self.state.after(step))
        self.state.after(
            event for step in reversed(self._undone) for event in step
        )  # A damaged redo fails now.
        self._views: dict[Side | None, tuple[State, State]] = {}

    @classmethod
    def start(
        cls,
        scenario: Scenario | None = None,
        *,
        layout: Layout | None = None,
        options: Mapping[str, str] | None = None,
        forces: Mapping[Side, Force] | None = None,
        seed: int | None = None,
    ) -> Self:
        """With no scenario, a sandbox. With no layout, a bare table. Each force is lined up for its side."""
        deployment = scenario.deployment(options or {}) if scenario else None
        layout = layout or Layout(table=deployment.table if deployment else Table(width=48, depth=48))
        scene = Scene(
            layout=layout, scenario=scenario, options=dict(deployment.options) if deployment else {}
        )
        seed = secrets.randbelow(10**9) if seed is None else seed
        referee = Referee(State(scene), seed)
        set_out_tokens(referee)
        for side, force in (forces or {}).items():
            Muster(force, side).carry_out(referee)
        return cls(History(seed=seed, opening=scene, steps=(tuple(referee.events),)))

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

    def check(self, command: Command) -> Ruling:
        """Whether `do` would allow the command, and if not, why. Changes nothing."""
        try:
            command.carry_out(Referee(self.state, self._seed))
        except Refusal as refusal:
            return Ruling(False, refusal.reason, refusal.can_overrule)
        return Ruling(True)

    def do(self, command: Command, *, overrule: bool = False) -> Step:
        """Carries the command out and returns its events, or raises `Refusal`."""
        referee = Referee(self.state, self._seed, overrule)
        command.carry_out(referee)
        if referee.events:
            self._steps.append(tuple(referee.events))
            self._states.append(referee.state)
            self._undone.clear()
        return tuple(referee.events)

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
        self._states.pop()
        self._undone.append(step)
        standing = len(self._steps)
        self._take_backs = [t.but(after=standing) if t.after > standing else t for t in self._take_backs]
        if any(isinstance(event, Rolled | Revealed) for event in step):
            self._take_backs.append(TakeBack(after=standing, text=wording_of(step)))
        return step

    def redo(self) -> Step:
        if not self.can_redo:
            raise Refusal("There is nothing to redo")
        step = self._undone.pop()
        self._states.append(self.state.after(step))
        self._steps.append(step)
        return step

    def view(self, side: Side | None = None) -> State:
        """The state as that side knows it; with no side, as an onlooker does."""
        if side not in self._views or self._views[side][0] is not self.state:
            secret = (n for n, step in enumerate(self._steps) if not all(e.is_seen_by(side) for e in step))
            first = next(secret, len(self._steps))
            known = (event for step in self._steps[first:] for event in step if event.is_seen_by(side))
            self._views[side] = self.state, self._states[first].after(known)
        return self._views[side][1]

    def log(self, side: Side | None = None) -> Iterator[Event]:
        """The events with wording that the side has seen, the latest first."""
        take_backs = list(self._take_backs)
        for count in range(len(self._steps), 0, -1):
            while take_backs and take_backs[-1].after >= count:
                yield Noted(text="Taken back", detail=take_backs.pop().text)
            yield from (
                event for event in reversed(self._steps[count - 1]) if event.text and event.is_seen_by(side)
            )

    def distance(self, first: Model | str, second: Model | str) -> float:
        """Between the nearest points of the two bases."""
        referee = Referee(self.view(), self._seed)
        return distance(referee.model(first).figure, referee.model(second).figure)

    def sight(self, viewer: Model | str, target: Model | str) -> "Verdict":
        referee = Referee(self.view(), self._seed)
        return self.view().scene.field.sightlines.verdict(
            referee.model(viewer).figure, referee.model(target).figure
        )


def wording_of(step: Step) -> str:
    """The first thing that everyone was told of a step."""
    return next((event.text for event in step if event.text and event.is_seen_by(None)), "")
