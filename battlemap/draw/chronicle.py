"""A game's log retold for print: a passage for each activation, with its dice apart from its deeds."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from battlemap.model.events import Event, Noted, Placed, Rolled, Set
from battlemap.model.frozen import SIDES, Side
from battlemap.model.state import CLOCK, State
from battlemap.rules.match import Match

_SUBJECT = re.compile(rf"[^:()]+ \((?:{'|'.join(SIDES)})(?: \d+)?\)(?= )")
_ARRIVAL = re.compile(r"(.+) (?:is placed|deploys)")


class Moment(NamedTuple):
    step: int
    before: State
    event: Event
    after: State

    @property
    def is_musing(self) -> bool:
        return isinstance(self.event, Noted) and bool(self.event.is_reason)


class Span(NamedTuple):
    text: str
    voice: Literal["plain", "strong", "quiet"] = "plain"


@dataclass
class Passage:
    side: Side | None
    subject: str = ""
    moments: list[Moment] = field(default_factory=list)

    @property
    def paragraphs(self) -> list[list[Span]]:
        """Deeds and dice by turns, in the order that they came."""
        paragraphs: list[list[Span]] = []
        said = ""
        for are_dice, moments in groupby(self.moments, lambda moment: isinstance(moment.event, Rolled)):
            run = list(moments)
            paragraphs.append([_dice(run, said)] if are_dice else _deeds(run))
            said = said if are_dice else run[-1].event.text
        return paragraphs


def turns_of(match: Match, side: Side | None) -> Iterator[tuple[int, list[Moment]]]:
    """What that side saw of each turn. Turn 0 is the set-up."""
    state, moments = match.view(side, 0), []
    for number, step in enumerate(match.steps(side)):
        for event in step:
            before, state = state, state.after([event])
            moments.append(Moment(number, before, event, state))
    for turn, run in groupby(moments, key=lambda moment: moment.after.clock.turn):
        yield turn, list(run)


def passages_of(moments: Sequence[Moment]) -> list[Passage]:
    passages: list[Passage] = []
    for moment in filter(_is_news, moments):
        event, last = moment.event, passages[-1] if passages else None
        if last is None or not _carries_on(last, moment):
            last = Passage(event.side, _subject_of(event.text))
            passages.append(last)
        elif event.side != last.side and (_arrival(event) or _is_for_initiative(event)):
            last.side = None
        last.moments.append(moment)
    return passages


def _is_news(moment: Moment) -> bool:
    """A page's heading already says which turn begins."""
    is_heading = moment.before.clock.turn != moment.after.clock.turn and moment.event.text.endswith("begins")
    return bool(moment.event.text) and not (moment.is_musing or is_heading)


def _carries_on(passage: Passage, moment: Moment) -> bool:
    event, previous = moment.event, passage.moments[-1]
    if _arrival(event) or _arrival(previous.event):
        return bool(_arrival(event) and _arrival(previous.event))
    if moment.step != previous.step:
        return bool(passage.subject) and _subject_of(event.text) == passage.subject
    if _is_for_initiative(event) or (isinstance(event, Set) and event.id == CLOCK):
        return _is_for_initiative(previous.event)
    return True


def _is_for_initiative(event: Event) -> bool:
    return isinstance(event, Rolled) and "initiative" in event.text


def _subject_of(text: str) -> str:
    """Such as: Gunner (blue 8)."""
    found = _SUBJECT.match(text)
    return found[0] if found else ""


def _arrival(event: Event) -> str:
    """Who is put on the table, if that is all that the event says."""
    found = isinstance(event, Placed) and not event.detail and _ARRIVAL.fullmatch(event.text)
    return found[1] if found else ""


def _deeds(moments: Sequence[Moment]) -> list[Span]:
    if len(moments) > 1 and _arrival(moments[0].event):
        names = Counter(_arrival(moment.event) for moment in moments)
        return [Span("Placed: " + ", ".join(f"{name} × {n}" if n > 1 else name for name, n in names.items()))]
    spans: list[Span] = []
    last_subject = ""
    for moment in moments:
        text, subject = moment.event.text.removesuffix("."), _subject_of(moment.event.text)
        is_same = bool(subject) and subject == last_subject
        if spans:
            spans[-1] = spans[-1]._replace(text=spans[-1].text + ("," if is_same else "."))
        is_death = bool(fallen_in(moment))
        spans.append(Span(text[len(subject) + 1 :] if is_same else text, "strong" if is_death else "plain"))
        if detail := moment.event.detail:
            spans.append(Span(f"– {detail.removesuffix('.')}", "quiet"))
        last_subject = subject
    return spans


def _dice(moments: Sequence[Moment], said: str) -> Span:
    """Like rolls are told as one, and without the names that `said` has just given."""

    def kind(event: Event) -> tuple[str, str]:
        return event.text.partition(": ")[0], event.detail

    rolls = []
    kinds = [(key, list(run)) for key, run in groupby((moment.event for moment in moments), kind)]
    following = [detail for (_, detail), _ in kinds[1:]] + [""]
    for ((purpose, detail), run), next_detail in zip(kinds, following, strict=True):
        results = "; ".join(filter(None, (event.text.partition(": ")[2] for event in run)))
        named = re.fullmatch(r"(To hit|To wound|.+?(?= of ))(?: of)? (.+\))", purpose)
        short = named[1] if named and named[2] in said else purpose
        rolls.append(
            short + f": {results}" * bool(results) + f" – {detail}" * (detail not in ("", next_detail))
        )
    return Span(" · ".join(rolls), "quiet")


def fallen_in(moment: Moment) -> list[str]:
    """The ids of those that the event killed."""
    if moment.after.aside is moment.before.aside:
        return []
    was = {token.id: token.state for token in moment.before.tokens}
    dead = (token.id for token in moment.after.aside.values() if token.state == "killed")
    return [key for key in dead if was.get(key, "killed") != "killed"]
