"""A game's log retold for print: a passage for each activation, with its dice apart from its deeds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from battlemap.model.frozen import Side
from battlemap.model.game.events import Event, Noted, Rolled, Set, Tag
from battlemap.model.game.state import CLOCK, State
from battlemap.model.game.things import Model
from battlemap.rules.match import Match
from battlemap.rules.table.units import name_of_actor


class LogEntry(NamedTuple):
    step: int
    before: State
    event: Event
    after: State

    @property
    def is_musing(self) -> bool:
        return isinstance(self.event, Noted) and bool(self.event.is_reason)

    @property
    def subject(self) -> str | None:
        """The player's model or unit that the line is about."""
        actor = self.event.actor
        token = self.after.things.get(actor or "") or self.after.aside.get(actor or "")
        return None if token and (not isinstance(token, Model) or token.from_scenario) else actor

    def name(self, actor: str | None) -> str:
        return name_of_actor(self.after, actor) if actor else ""


class Span(NamedTuple):
    text: str
    voice: Literal["plain", "strong", "quiet"] = "plain"


@dataclass
class LogPassage:
    side: Side | None
    subject: str | None = None
    moments: list[LogEntry] = field(default_factory=list)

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


def turns_of(match: Match, side: Side | None) -> Iterator[tuple[int, list[LogEntry]]]:
    """What that side saw of each turn. Turn 0 is the set-up."""
    state, moments = match.view(side, 0), []
    for number, step in enumerate(match.steps(side)):
        for event in step:
            before, state = state, state.after([event])
            moments.append(LogEntry(number, before, event, state))
    for turn, run in groupby(moments, key=lambda moment: moment.after.clock.turn):
        yield turn, list(run)


def passages_of(moments: Sequence[LogEntry]) -> list[LogPassage]:
    passages: list[LogPassage] = []
    for moment in filter(_is_news, moments):
        event, last = moment.event, passages[-1] if passages else None
        if last is None or not _carries_on(last, moment):
            last = LogPassage(event.side, moment.subject)
            passages.append(last)
        elif event.side != last.side and event.tag in (Tag.DEPLOYED, Tag.ROLL_OFF):
            last.side = None
        last.moments.append(moment)
    return passages


def _is_news(moment: LogEntry) -> bool:
    """A page's heading already says which turn begins."""
    is_heading = moment.before.clock.turn != moment.after.clock.turn
    return bool(moment.event.text) and not (moment.is_musing or is_heading)


def _carries_on(passage: LogPassage, moment: LogEntry) -> bool:
    event, previous = moment.event, passage.moments[-1]
    if Tag.DEPLOYED in (event.tag, previous.event.tag):
        return event.tag == previous.event.tag
    if moment.step != previous.step:
        return bool(passage.subject) and moment.subject == passage.subject
    if event.tag == Tag.ROLL_OFF or (isinstance(event, Set) and event.id == CLOCK):
        return previous.event.tag == Tag.ROLL_OFF
    return True


def _deeds(moments: Sequence[LogEntry]) -> list[Span]:
    if len(moments) > 1 and moments[0].event.tag == Tag.DEPLOYED:
        names = Counter(moment.name(moment.event.actor) for moment in moments)
        return [Span("Placed: " + ", ".join(f"{name} × {n}" if n > 1 else name for name, n in names.items()))]
    spans: list[Span] = []
    last_subject = None
    for moment in moments:
        text, subject = moment.event.text.removesuffix("."), moment.subject
        rest = text.removeprefix(f"{moment.name(subject)} ")
        is_same = subject == last_subject and rest != text
        if spans:
            spans[-1] = spans[-1]._replace(text=spans[-1].text + ("," if is_same else "."))
        is_death = bool(fallen_in(moment))
        spans.append(Span(rest if is_same else text, "strong" if is_death else "plain"))
        if detail := moment.event.detail:
            spans.append(Span(f"– {detail.removesuffix('.')}", "quiet"))
        last_subject = subject
    return spans


def _dice(moments: Sequence[LogEntry], said: str) -> Span:
    """Rolls that read alike are told as one, and without the names that `said` has just given."""

    def heading(moment: LogEntry) -> tuple[str, str]:
        return moment.event.text.partition(": ")[0], moment.event.detail

    rolls = []
    runs = [(key, list(run)) for key, run in groupby(moments, heading)]
    following = [detail for (_, detail), _ in runs[1:]] + [""]
    for ((purpose, detail), run), next_detail in zip(runs, following, strict=True):
        told = _without_names(purpose, run[0], said)
        if results := "; ".join(filter(None, (moment.event.text.partition(": ")[2] for moment in run))):
            told += f": {results}"
        rolls.append(told if detail in ("", next_detail) else f"{told} – {detail}")
    return Span(" · ".join(rolls), "quiet")


def _without_names(purpose: str, moment: LogEntry, said: str) -> str:
    target, actor = moment.name(moment.event.target), moment.name(moment.event.actor)
    if target and target in said and purpose.endswith(f" {target}"):
        return purpose.removesuffix(f" {target}").removesuffix(" of")
    return purpose.removesuffix(f" of {actor}") if actor and actor in said else purpose


def fallen_in(moment: LogEntry) -> list[str]:
    """The ids of those that the event killed."""
    if moment.after.aside is moment.before.aside:
        return []
    was = {token.id: token.state for token in moment.before.tokens}
    dead = (token.id for token in moment.after.aside.values() if token.state == "killed")
    return [key for key in dead if was.get(key, "killed") != "killed"]
