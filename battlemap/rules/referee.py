"""The referee hears one command, and either refuses it or says what happens."""

import itertools
from dataclasses import dataclass
from random import Random

from battlemap.model.dice import Dice
from battlemap.model.events import Event, Noted, Rolled
from battlemap.model.frozen import Side
from battlemap.model.state import State
from battlemap.model.things import Marker, Model, Thing

OVERRULED = "The referee is overruled"


class Refusal(Exception):
    """Why a command was not carried out. Nothing has changed."""

    def __init__(self, reason: str, can_overrule: bool = False) -> None:
        super().__init__(reason)
        self.reason, self.can_overrule = reason, can_overrule


class Gone(Refusal):
    """What a command or a task is about has left the table."""


@dataclass(frozen=True)
class Ruling:
    """Whether a command would be allowed. It is true if so."""

    allowed: bool
    reason: str = ""
    can_overrule: bool = False

    def __bool__(self) -> bool:
        return self.allowed


class Referee:
    """Works on a copy of the state, so that a command which is refused halfway leaves no trace."""

    def __init__(self, state: State, seed: int, is_overruled: bool = False) -> None:
        self.state = state
        self.events: list[Event] = []
        self._seed, self._is_overruled = seed, is_overruled

    def record(self, event: Event) -> None:
        self.state = self.state.after([event])
        self.events.append(event)

    def object(self, reason: str) -> None:
        """Refuses, unless the player has overruled the referee, in which case the log says so."""
        if not self._is_overruled:
            raise Refusal(reason, can_overrule=True)
        self.record(Noted(text=OVERRULED, detail=reason))

    def object_in_a_game(self, reason: str) -> None:
        """For what is free in a sandbox, but is no move of a refereed game."""
        if self.state.clock.stage != "sandbox":
            self.object(reason)

    def thing(self, which: Thing | str) -> Thing:
        """As it is now, however old the copy that names it."""
        key = which if isinstance(which, str) else which.id
        if key not in self.state.things:
            raise Gone(f"{key if isinstance(which, str) else which.title} is not on the table")
        return self.state.things[key]

    def model(self, which: Thing | str) -> Model:
        thing = self.thing(which)
        if not isinstance(thing, Model):
            raise Refusal(f"{thing.title} is not a model")
        return thing

    def marker(self, which: Thing | str) -> Marker:
        thing = self.thing(which)
        if not isinstance(thing, Marker):
            raise Refusal(f"{thing.title} is not a marker")
        return thing

    def new_id(self, stem: str) -> tuple[str, int]:
        """The first free one of `stem-1`, `stem-2` and so on, and its number."""
        taken = {*self.state.things, *self.state.aside}
        number = next(n for n in itertools.count(1) if f"{stem}-{n}" not in taken)
        return f"{stem}-{number}", number

    def chance(self, purpose: str, actor: str = "") -> Random:
        """Luck that depends only on the seed, the turn, who it is for, what for, and the rolls made for that.

        So undoing a roll neither changes it nor frees its luck for another use.
        """
        key = self._key(purpose, actor)
        return Random(f"{self._seed}/{key}/{self.state.rolls.get(key, 0)}")

    def _key(self, purpose: str, actor: str) -> str:
        return f"{self.state.clock.turn}/{actor}/{purpose}"

    def roll(
        self, dice: Dice, purpose: str, actor: str = "", side: Side | None = None, *, is_quiet: bool = False
    ) -> Rolled:
        """A plain roll of the referee's own dice."""
        faces = dice.throw(self.chance(purpose, actor))
        total = sum(faces) + dice.bonus
        text, detail = ("", "") if is_quiet else dice.tell(faces, total)
        key = self._key(purpose, actor)
        rolled = Rolled(
            dice=str(dice), faces=faces, total=total, key=key, side=side, text=text, detail=detail
        )
        self.record(rolled)
        return rolled
