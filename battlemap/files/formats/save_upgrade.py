"""Saves from before events had tags. Only here is anything read from the wording of the log.

That wording is frozen in the files, so nothing here changes when the referee's words do.
What is worked out is not written back.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from battlemap.model.frozen import SIDES
from battlemap.model.game.events import Asked, Event, Noted, Placed, Rolled, Tag
from battlemap.model.game.history import History, Step
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker
from battlemap.rules.play.status_labels import mission_token

_SUBJECT = re.compile(rf"[^:()]+ \((?:{'|'.join(SIDES)})(?: \d+)?\)(?= )")
_DEPLOYED = re.compile(r"(.+) (?:is placed|deploys)")
_ROLL_AT = re.compile(r"(?:To hit|To wound|.+?(?= of ))(?: of)? (.+\))")
_HOLDING = re.compile(r"(.+) is (?:occupied by \w+|unoccupied|contested)")
_QUESTIONS = {"Which unit is sent?": "unit-to-send", "Where does it land?": "landing-zone"}


def upgraded(history: History) -> History:
    """Raises `ValueError` if the events do not follow from one another."""
    steps = [*history.steps, *reversed(history.undone)]
    if not any(map(_is_untagged, steps)):
        return history
    state = State(history.opening)
    for number, step in enumerate(steps):
        states = [*accumulate(step, lambda before, event: before.after([event]), initial=state)]
        steps[number], state = tuple(_tagged(step, states)), states[-1]
    done = len(history.steps)
    return history.model_copy(update={"steps": tuple(steps[:done]), "undone": tuple(reversed(steps[done:]))})


def as_recorded(history: History) -> History:
    def restored(steps: Sequence[Step]) -> tuple[Step, ...]:
        return tuple(tuple(event.as_recorded for event in step) for step in steps)

    return history.model_copy(update={"steps": restored(history.steps), "undone": restored(history.undone)})


def _is_untagged(step: Step) -> bool:
    return any(event.text and not event.tag for event in step)


def _tagged(step: Step, states: list[State]) -> Iterator[Event]:
    """`states` are those before each event, and after the last."""
    silent = (
        mission_token(states[n], event, states[n + 1]) for n, event in enumerate(step) if not event.text
    )
    changed = [token.title.lower() for token in silent if token]
    for event, after in zip(step, states[1:], strict=True):
        if event.text and not event.tag:
            subject = _SUBJECT.match(event.text)
            yield event.annotated(
                **{"tag": event.type, "actor": subject and subject[0]} | _labels(event, after, changed)
            )
        elif (
            isinstance(event, Asked)
            and event.question
            and not event.question.id
            and event.question.what in _QUESTIONS
        ):
            yield event.annotated(question=event.question.but(id=_QUESTIONS[event.question.what]))
        else:
            yield event


def _labels(event: Event, after: State, changed: list[str]) -> dict[str, str | None]:
    """`changed` names the scenario's things that the step changes without a word."""
    text = event.text
    if isinstance(event, Rolled):
        named = _ROLL_AT.fullmatch(text.partition(": ")[0])
        return {
            "tag": Tag.ROLL_OFF if "initiative" in text else event.type,
            "target": named[1] if named else None,
        }
    if isinstance(event, Placed) and not event.detail and (deployed := _DEPLOYED.fullmatch(text)):
        return {"tag": Tag.DEPLOYED, "actor": deployed[1]}
    if not isinstance(event, Noted) or event.is_reason:
        return {}
    if text == "The referee is overruled":
        return {"tag": Tag.OVERRULED}
    markers = (token for token in after.tokens if isinstance(token, Marker) and token.from_scenario)
    if any(text.startswith(f"{each.title} is ") for each in markers) or any(
        name in text.lower() for name in changed
    ):
        held = _HOLDING.fullmatch(text)
        return {"tag": Tag.HOLDING, "target": held[1]} if held else {"tag": Tag.MISSION}
    return {}
