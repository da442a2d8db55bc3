"""The referee hears one command, and either refuses it or says what happens."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from battlemap.geometry.plane import Point
from battlemap.model.dice import Dice
from battlemap.model.english import capital, words
from battlemap.model.frozen import Side
from battlemap.model.game.events import (
    Event,
    Moved,
    Noted,
    Placed,
    Reading,
    Removed,
    Revealed,
    Rolled,
    Set,
    Tag,
)
from battlemap.model.game.state import BOOKS, CLOCK, SCENE, State
from battlemap.model.game.things import Marker, Model, Thing

Reader = Callable[[Sequence[int]], Reading]
"""Says how the faces of a roll are read."""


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


class Purpose(NamedTuple):
    """What a roll is for. Its luck depends on all of this but the `text` and the `title`."""

    id: str
    text: str
    side: Side | None = None
    actor: str = ""
    target: str = ""
    title: str = ""

    @property
    def name(self) -> str:
        """For a row of dice, such as Hit."""
        return capital(self.title or words(self.id))

    @property
    def owner(self) -> str:
        return "/".join(filter(None, [self.actor or self.side, self.target]))


class Referee:
    """Works on a copy of the state, so that a command which is refused halfway leaves no trace."""

    def __init__(self, state: State, seed: int, is_overruled: bool = False) -> None:
        self.state = state
        self.events: list[Event] = []
        self._seed, self._is_overruled = seed, is_overruled
        self._doing = ""
        """The task under way, if any."""

    def record(self, event: Event) -> None:
        if event.text:
            labels = {
                "tag": event.tag or self._doing or event.type,
                "actor": event.actor or _subject_of(event),
            }
            event = event.model_copy(update=labels)
        self.state = self.state.after([event])
        self.events.append(event)

    def shift(
        self,
        token: Model | Marker,
        path: Sequence[Point],
        level: float | None,
        text: str = "",
        detail: str = "",
        **more: Any,
    ) -> None:
        """Records a move. Only its end is kept exactly, so that saves stay small."""
        way = (*((round(x, 3), round(y, 3)) for x, y in path[:-1]), path[-1])
        side = token.side if isinstance(token, Model) else None
        self.record(Moved(id=token.id, path=way, level=level, side=side, text=text, detail=detail, **more))

    def object(self, reason: str) -> None:
        """Refuses, unless the player has overruled the referee, in which case the log says so."""
        if not self._is_overruled:
            raise Refusal(reason, can_overrule=True)
        self._note_overruling(reason)

    def _note_overruling(self, reason: str, side: Side | None = None, is_secret: bool = False) -> None:
        seen_by = (side,) if side and is_secret else None
        self.record(
            Noted(
                text="The referee is overruled", detail=reason, side=side, seen_by=seen_by, tag=Tag.OVERRULED
            )
        )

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

        So undoing a roll neither changes it nor frees its luck for another use. `purpose` is an id.
        """
        key = self._key(purpose, actor)
        return Random(f"{self._seed}/{key}/{self.state.rolls.get(key, 0)}")

    def _key(self, purpose: str, actor: str) -> str:
        return f"{self.state.clock.turn}/{actor}/{purpose}"

    def luck_for(self, purpose: Purpose) -> Random:
        return self.chance(purpose.id, purpose.owner)

    def record_roll(
        self,
        purpose: Purpose,
        dice: Dice,
        faces: Sequence[int],
        total: int,
        result: str = "",
        detail: str = "",
        *,
        is_secret: bool = False,
        reading: Reading | None = None,
    ) -> None:
        """One whose purpose has no text stays out of the log."""
        self.record(
            Rolled(
                dice=str(dice),
                faces=tuple(faces),
                total=total,
                key=self._key(purpose.id, purpose.owner),
                reading=reading,
                text=": ".join(filter(None, [purpose.text, result])),
                detail=detail,
                side=purpose.side,
                seen_by=(purpose.side,) if is_secret and purpose.side else None,
                tag=purpose.id,
                actor=purpose.actor or None,
                target=purpose.target or None,
            )
        )

    def roll(
        self, dice: Dice, purpose: Purpose, *, is_quiet: bool = False, read: Reader | None = None
    ) -> tuple[int, ...]:
        """The faces of a plain roll of the referee's own dice. The log says only what they came to."""
        faces = dice.throw(self.luck_for(purpose))
        total = dice.total(faces)
        text, detail = ("", "") if is_quiet else dice.tell(faces, total)
        reading = read(faces) if read else None
        self.record_roll(purpose._replace(text=text), dice, faces, total, detail=detail, reading=reading)
        return faces


def _subject_of(event: Event) -> str | None:
    if isinstance(event, Placed | Revealed):
        return event.thing.id
    is_a_thing = isinstance(event, Moved | Removed | Set) and event.id not in (SCENE, CLOCK, BOOKS)
    return getattr(event, "id", None) if is_a_thing else None
