"""The latest lines of the log that are most worth reading."""

from collections.abc import Sequence
from operator import itemgetter

from battlemap.app.ui import theme
from battlemap.app.ui.widgets import Column
from battlemap.model.game.events import Event, Moved, Rolled, Scored, Set, Tag
from battlemap.model.game.history import Step
from battlemap.model.game.state import CLOCK
from battlemap.model.lengths import Units, in_units

MOST_TOLD, MOST_STEPS = 6, 30


def news_in(steps: Sequence[Step]) -> list[Event]:
    """The few lines most worth reading: harm and scores, then talk, then moves and early rolls."""
    ranked: list[tuple[int, int, Event]] = []
    for step in steps:
        rolls = [event for event in step if isinstance(event, Rolled)]
        for event in (event for event in step if event.text):
            is_slight = isinstance(event, Moved) or any(event is roll for roll in rolls[:-1])
            is_weighty = isinstance(event, Scored) or (isinstance(event, Set) and event.id != CLOCK)
            is_weighty |= event.tag == Tag.LOSSES
            ranked.append((is_weighty - is_slight, len(ranked), event))
    return [event for *_, event in sorted(sorted(ranked)[-MOST_TOLD:], key=itemgetter(1))]


def just_now(column: Column, steps: Sequence[Step], units: Units) -> None:
    """What has just happened, since the log may be out of sight below."""
    told, shown = [event for step in steps for event in step if event.text], news_in(steps[-MOST_STEPS:])
    if len(told) < 2 and not any(isinstance(event, Rolled) for event in told):
        return
    column.heading("Just now", "more in the log" if len(shown) < len(told) else "")
    for event in shown:
        colour = theme.SIDE_TEXT[event.side] if event.side else theme.QUIET
        column.text(in_units(event.text, units), theme.SMALL, colour)
