"""What mattered in a turn, and what became of each force in the end."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from battlemap.draw.models.styles import style_in
from battlemap.draw.reports.log_passages import LogEntry, fallen_in
from battlemap.model.english import counted, joined
from battlemap.model.frozen import SIDES, Side
from battlemap.model.game.events import Tag
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_number
from battlemap.rules.play.status_labels import conditions_of, ending_of, mission_token
from battlemap.rules.scoring.score import Score, score

MOST_NAMED = 16
"""A larger force is listed by its units."""
MOST_OBJECTIVES = 6
_TAKEN = {"prize": "taken as a prize", "captured": "captured"}


class Headline(NamedTuple):
    label: str
    text: str
    side: Side | None = None


def headlines(moments: Sequence[LogEntry]) -> list[Headline]:
    """A turn's losses, what befell the scenario's own things, and how the score moved."""
    before, after = moments[0].before, moments[-1].after
    dead = [moment.after.aside[key] for moment in moments for key in fallen_in(moment)]
    dead += _captives(before, after)
    found = [
        Headline(f"{side.capitalize()} loses" if side else "Also lost", _roll_call(lost), side)
        for side in (*SIDES, None)
        if (lost := [token for token in dead if token.side == side])
    ] or [Headline("Losses", "None")]
    if deeds := [*dict.fromkeys(moment.event.text for moment in mission_news(moments))]:
        more = [f"And {len(deeds) - MOST_OBJECTIVES} more"] if len(deeds) > MOST_OBJECTIVES else []
        found.append(Headline("The mission", ". ".join(deeds[:MOST_OBJECTIVES] + more)))
    found += _swings(before, after)
    if after.clock.stage == "over":
        found.append(Headline("Result", f"{score(after).headline}. {ending_of(after)}", score(after).winner))
    return found


def _captives(before: State, after: State) -> list[Model]:
    held = {token.id for token in before.tokens if token.state in _TAKEN}
    return [t for t in after.tokens if isinstance(t, Model) and t.state in _TAKEN and t.id not in held]


def _roll_call(lost: Sequence[Model | Marker]) -> str:
    units = Counter(t.unit for t in lost if isinstance(t, Model) and t.unit and not t.ship)
    alone = (t for t in lost if isinstance(t, Marker) or t.ship or not t.unit)
    names = Counter((token.name or token.title, _TAKEN.get(token.state)) for token in alone)
    return joined(
        [f"{n} from {unit}" for unit, n in units.items()]
        + [
            name + (f" × {n}" if n > 1 else "") + (f" ({how})" if how else "")
            for (name, how), n in names.items()
        ]
    )


def mission_news(moments: Sequence[LogEntry]) -> list[LogEntry]:
    """An objective may change hands several times in a turn, and only the last is told."""
    news: dict[object, LogEntry] = {}
    for number, moment in enumerate(moments):
        event = moment.event
        if event.tag == Tag.HOLDING:
            news[event.target] = moment
        elif event.text and (
            event.tag == Tag.MISSION
            or event.type == "scored"
            or mission_token(moment.before, event, moment.after)
        ):
            news[number] = moment
    return [*news.values()]


def _points(result: Score, side: Side) -> dict[str, float]:
    """By reason."""
    points: dict[str, float] = defaultdict(float)
    for line in result.lines:
        if line.side == side:
            points[line.reason] += line.points
    return points


def _swings(before: State, after: State) -> Iterator[Headline]:
    """Each line as it was and as it is: a bare minus would read as a penalty."""
    old, new = score(before), score(after)
    for side, total in new.totals.items():
        was, now = _points(old, side), _points(new, side)
        gains = {reason: round(now[reason] - was[reason], 2) for reason in [*now, *was]}
        changes = [
            f"{reason}: {'up' if gain > 0 else 'down'} from {spell_number(was[reason], 2)} "
            f"to {spell_number(now[reason], 2)}"
            for reason, gain in sorted(gains.items(), key=lambda pair: -abs(pair[1]))
            if gain
        ]
        if changes:
            yield Headline(f"{side.capitalize()} on {spell_number(total, 2)}", ". ".join(changes), side)


def fates(state: State, side: Side) -> Iterator[str]:
    """Only what lasts: orders, nerve and kit are forgotten when the game is over."""
    force = state.force(side)
    groups: dict[str, list[Model]] = defaultdict(list)
    for model in force:
        is_listed = len(force) <= MOST_NAMED
        groups[f"{model.name} (no. {model.number})" if is_listed else model.unit or model.name].append(model)
    for name, models in groups.items():
        cost = sum(model.cost for model in models)
        size = f", {counted(len(models), 'model')}" if len(models) > 1 else ""
        points = f", {spell_number(cost)} points" if cost else ""
        yield f"{name}{size}{points}: {_tally(state, models)}"


def _tally(state: State, models: Iterable[Model]) -> str:
    first, *others = models
    if not others:
        when = f" in turn {first.died_in}" if first.state == "killed" and first.died_in > 0 else ""
        return _fate(state, first) + when
    counts = Counter("damaged" if m.state == "table" and m.damage else _fate(state, m) for m in models)
    return ", ".join(f"{n if len(counts) > 1 else 'all'} {fate}" for fate, n in counts.most_common())


def _fate(state: State, model: Model) -> str:
    if model.state == "killed":
        return style_in(state).death(state, model)
    if model.state != "table":
        return "left the table" if model.state == "exited" else conditions_of(state, model)[0]
    return style_in(state).harm(state, model) if model.damage else "unhurt"
