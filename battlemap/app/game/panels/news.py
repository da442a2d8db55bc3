"""The latest lines of the log that are most worth reading."""

from collections.abc import Sequence
from itertools import pairwise

from battlemap.app.ui import theme
from battlemap.app.ui.widgets import Column
from battlemap.model.frozen import Side
from battlemap.model.game.events import Event, Moved, Rolled, Scored, Set, Tag
from battlemap.model.game.history import Step
from battlemap.model.game.state import CLOCK
from battlemap.model.lengths import Units, in_units
from battlemap.rules.combat.damage import CASUALTY
from battlemap.rules.match import Match
from battlemap.rules.sandbox.hand_rolls import is_by_hand

MOST_TOLD, MOST_DECIDERS, MOST_STEPS = 6, 4, 30
_REMOVALS = Tag.LOSSES, Tag.ROUTED


def _begins_play(event: Event) -> bool:
    return isinstance(event, Set) and event.id == CLOCK and event.values.get("turn") == 1


def steps_since(match: Match, viewer: Side | None, first: int) -> list[Step]:
    """The latest after so many. The choosing of casualties counts as one step with its attack."""
    steps, first = list[Step](), max(first, match.length - MOST_STEPS)

    def chooses_casualties(after: int) -> bool:
        question = match.view(viewer, after).question
        return question is not None and question.id == CASUALTY

    def is_set_up(after: int) -> bool:
        return match.view(viewer, after).clock.stage == "set-up"

    while not is_set_up(match.length) and first < match.length and is_set_up(first + 1):
        first += 1  # Once play has begun, the placing of models is no news.
    while first > 0 and chooses_casualties(first):
        first -= 1
    for after, step in enumerate(match.steps(viewer, first), first):
        step = step[next((n for n, event in enumerate(step) if _begins_play(event)), 0) :]
        steps.append((*steps.pop(), *step) if steps and chooses_casualties(after) else step)
    return steps


def _deciding(told: Sequence[Event], rolls: Sequence[int]) -> list[int]:
    """Of the lines of an attack's rolls, the last for each weapon. The next weapon repeats the first roll."""
    lasts = [line for line, after in pairwise(rolls) if told[after].tag == told[rolls[0]].tag]
    return [*lasts, *rolls[-1:]][-MOST_DECIDERS:]


def _is_wound(event: Event) -> bool:
    return isinstance(event, Set) and "damage" in event.values and bool(event.detail)


def _without_repeats(step: Step) -> list[Event]:
    """A roll-off is told by who won it, and a model's wounds by the last, which says what is left."""
    last_wounds = {event.text: event for event in step if _is_wound(event)}
    return [e for e in step if e.tag != Tag.ROLL_OFF and last_wounds.get(e.text, e) is e]


def news_in(steps: Sequence[Step]) -> list[Event]:
    """The few lines most worth reading: harm and scores, then talk, then moves and early rolls.

    Harm is never told without the roll that decided it, and the latest roll of all is always told.
    """
    told: list[Event] = []
    ranks: list[int] = []
    deciders: dict[int, list[int]] = {}
    latest = None
    for step in steps:
        rolls, is_untold = list[int](), False
        for event in _without_repeats(step):
            is_untold |= isinstance(event, Rolled) and bool(event.text or event.reading)
            if not event.text:
                continue  # A quiet roll is told by the next line.
            is_clock = isinstance(event, Set) and event.id == CLOCK
            is_weighty = (isinstance(event, Scored | Set) and not is_clock) or event.tag in _REMOVALS
            if is_untold:
                if rolls:
                    ranks[rolls[-1]] = -1
                latest = len(told)
                rolls = [latest] if latest - 1 in deciders else [*rolls, latest]
            elif is_clock or event.tag == Tag.ATTACK:
                rolls = []
            elif is_weighty:
                deciders[len(told)] = _deciding(told, rolls)
            told.append(event)
            ranks.append(is_weighty - isinstance(event, Moved))
            is_untold = False
    chosen = set() if latest is None else {latest}
    for line in sorted(range(len(told)), key=lambda line: (ranks[line], line), reverse=True):
        if len(more := chosen | {line, *deciders.get(line, ())}) <= MOST_TOLD:
            chosen = more
    return [told[line] for line in sorted(chosen)]


def _gloss(event: Event) -> str:
    """The wounds that are left, or what a roll had to beat, unless its line says so."""
    if _is_wound(event):
        return f" ({event.detail})"
    reading = event.reading if isinstance(event, Rolled) and not is_by_hand(event) else None
    return f" ({reading.needs})" if reading and reading.grades and reading.needs not in event.text else ""


def just_now(column: Column, steps: Sequence[Step], units: Units) -> None:
    """What has just happened, since the log may be out of sight below."""
    told, shown = [event for step in steps for event in step if event.text], news_in(steps)
    if len(told) < 2 and not any(isinstance(event, Rolled) for event in told):
        return
    column.heading("Just now", "more in the log" if len(shown) < len(told) else "")
    for event in shown:
        colour = theme.SIDE_TEXT[event.side] if event.side else theme.QUIET
        column.text(in_units(event.text + _gloss(event), units), theme.SMALL, colour)
    column.space(6)
