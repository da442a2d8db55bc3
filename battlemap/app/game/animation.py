"""Shows what a step did: models glide along their paths, shots fly, and the result stays on the table."""

import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple, cast

import shapely

from battlemap.app.game.dice_tray import Tray
from battlemap.app.game.game_view import GameView
from battlemap.app.game.registry import handling_of
from battlemap.draw.core.shapes import Box, Colour, Shape
from battlemap.draw.reports.battle_report import trails
from battlemap.draw.table.game_marks import SHOT, result_tags, tracer
from battlemap.files.formats.settings import Pace
from battlemap.geometry.plane import Point, length_of
from battlemap.model.english import capital
from battlemap.model.game.events import Moved, Noted, Rolled, Tag
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.combat.damage import CASUALTY
from battlemap.rules.combat.parties import is_in_units
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.engine.commands import Command, Together
from battlemap.rules.engine.dispatch import all_answers
from battlemap.rules.engine.rule import Rule
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.table.shot_lines import ShotLine, shot_line
from battlemap.rules.table.units import unit_key
from battlemap.solo.player import Decision

BEATS: dict[Pace, float] = {"slow": 1.4, "steady": 0.7, "fast": 0.3, "instant": 0.0}
"""The seconds that a shot takes, and that its result is dwelt on."""
STRIDE, LONGEST_GLIDE = 5.0, 2.5
"""The inches that a model covers in a beat, and the most beats that one move takes."""
ROLL, LONGEST_ROLLING = 0.9, 4.0
"""The beats that a roll takes, and the most that all those of a step do."""
MOST_TRACES = 12
FELL_SHORT = "Falls short"

Token = Model | Marker


class Duel(NamedTuple):
    attacker: Model
    target: Token
    state: State
    """As it was when the attack was made."""
    run: tuple[Point, Point] | None = None
    """A charge is drawn the way that it goes, which need not be a line of sight."""

    @property
    def line(self) -> ShotLine | None:
        if not self.state.scene.board.is_measured:
            return None
        return shot_line(self.state, self.attacker, self.target, by_unit=is_in_units(self.state))

    def shapes(self, size: float, share: float = 1.0, colour: Colour = SHOT) -> Iterator[Shape]:
        if self.run:
            return tracer(self.attacker, self.target, size, share, colour, along=self.run)
        line = self.line
        is_blocked = self.state.scene.board.is_measured and not line
        ends = line.ends if line else None
        return tracer(self.attacker, self.target, size, share, colour, along=ends, is_blocked=is_blocked)


@dataclass(frozen=True)
class Trace:
    """What a step leaves on the table until the person next acts."""

    before: State
    moves: tuple[Moved, ...]
    duels: tuple[Duel, ...]
    results: tuple[tuple[Token, str], ...]


@dataclass(frozen=True)
class Clip:
    """A stretch of time in which one thing is shown. With no move, duel or roll, it is a pause."""

    beats: float
    state: State | None = None
    move: Moved | None = None
    duel: Duel | None = None
    company: tuple[Moved, ...] = ()
    """The moves that are made along with it."""
    row: int | None = None
    """Of the tray, whose dice are being rolled."""

    @property
    def moves(self) -> tuple[Moved, ...]:
        return (self.move, *self.company) if self.move else ()

    def takes_along(self, move: Moved) -> bool:
        """The rest of a unit follows the first without a word in the log."""
        things = self.state.things if self.state else {}
        units = {getattr(things.get(each.id), "unit", "") for each in (*self.moves, move)}
        is_another = bool(self.move) and all(each.id != move.id for each in self.moves)
        return is_another and not move.text and len(units) == 1 and all(units)


def _tokens_of(state: State, key: str | None) -> list[Token]:
    """The one with that id, or the models of that unit."""
    if isinstance(token := state.things.get(key or ""), Model | Marker):
        return [token]
    return [model for model in state.troops() if unit_key(model) == key]


def duel_between(state: State, *keys: str | None) -> Duel | None:
    """If the first two are on the table and are enemies. Of two units, it is their nearest models."""
    pairs = product(*(_tokens_of(state, key) for key in keys[:2])) if keys[1:] else ()
    duels = (
        Duel(one, other, state) for one, other in pairs if isinstance(one, Model) and one.side != other.side
    )
    return min(duels, key=lambda duel: math.dist(duel.attacker.at, duel.target.at), default=None)


def gist_of(command: Command) -> Command:
    """Without its reason, or any order that only leads up to it."""
    if isinstance(command, Decision):
        return gist_of(command.command)
    return gist_of(command.commands[-1]) if isinstance(command, Together) and command.commands else command


def duel_in(state: State, command: Command) -> Duel | None:
    """The attack that a command makes, or that it answers a question about."""
    if isinstance(attack := gist_of(command), Attack):
        ends = attack.model, attack.target
        duel = duel_between(state, *(end if isinstance(end, str) else end.id for end in ends))
        return duel and duel._replace(run=_run_of(duel, attack.how))
    return duel_between(state, *state.question.about) if state.question else None


def _run_of(duel: Duel, how: str) -> tuple[Point, Point] | None:
    """Worked out only where terrain stands between the two, and only once."""
    state, key = duel.state, ("run", duel.attacker.id, duel.target.id, how)
    if key not in state.memo:
        direct = shapely.LineString([duel.attacker.at, duel.target.at])
        parts = state.scene.field.parts
        is_crossed = any(part.form == "solid" and part.outline.intersects(direct) for part in parts)
        strikes = strikes_of(state, duel.attacker, duel.target.id) if is_crossed else []
        state.memo[key] = next((strike.run for strike in strikes if how in ("", strike.how)), None)
    return cast(tuple[Point, Point] | None, state.memo[key])


def results_of(before: State, after: State) -> Iterator[tuple[Token, str]]:
    now, handling = {token.id: token for token in after.tokens}, handling_of(after.scene.scenario)
    for was in before.tokens:
        token = now.get(was.id, was)
        words = handling.changes(before, after, was, token)
        if token.state != "killed":
            words += all_answers(Rule.outcomes, before, after, token)
        if words and was.state == "table":
            yield token, capital(", ".join(words))


def _glides(state: State, move: Moved) -> bool:
    """What is carried just keeps up with its bearer, and set-up is not worth watching."""
    thing = state.things.get(move.id)
    is_free = isinstance(thing, Model) or (isinstance(thing, Marker) and not thing.carriers)
    return is_free and state.clock.stage == "play" and length_of(move.path) > 0


class Animation:
    def __init__(self, view: GameView) -> None:
        self.view, self.window = view, view.window
        self.traces: list[Trace] = []
        self.tray: Tray | None = None
        """The latest dice, until the person next acts or puts them away."""
        self._clips: list[Clip] = []
        self._began = 0.0

    @property
    def is_playing(self) -> bool:
        return bool(self._clips)

    @property
    def is_rolling(self) -> bool:
        """Whether any of the latest step's dice are still to fall."""
        return any(clip.row is not None for clip in self._clips)

    def show(self, before: State, command: Command, *, is_by_hand: bool) -> None:
        """The match's latest step, which that command made of that view."""
        (step,) = self.view.match.steps(self.view.session.seats.viewer, -1)
        duel, clips, state = duel_in(before, command), list[Clip](), before
        dragged = (
            before.after(step).clock.acting
            if is_by_hand and not isinstance(command, Decision | Answer | Attack | DoItForMe)
            else ()
        )
        if is_by_hand and not (before.question and before.question.id == CASUALTY):
            self.clear()
        tray, is_in_play = Tray(units=self.window.settings.units), before.clock.stage == "play"
        routed = set[str]()
        for event in step:
            if event.tag == Tag.ROUTED:
                routed |= {t.id for t in _tokens_of(state, event.actor) if t.state == "table"}
            if event.tag == Tag.ATTACK or (isinstance(event, Rolled) and event.reading):
                tray.concerned += [*_tokens_of(state, event.actor), *_tokens_of(state, event.target)]
            if isinstance(event, Noted) and event.actor and event.target and not tray.rows:
                tray.title = event.text
            if isinstance(event, Rolled) and is_in_play and tray.add(event):
                clips.append(Clip(ROLL, state, row=len(tray.rows) - 1))
            elif isinstance(event, Moved) and _glides(state, event) and event.id not in dragged:
                if clips and clips[-1].takes_along(event):
                    clips[-1] = replace(clips[-1], company=(*clips[-1].company, event))
                else:
                    clips.append(Clip(min(length_of(event.path) / STRIDE, LONGEST_GLIDE), state, event))
            elif event.tag == Tag.ATTACK and (shot := duel_between(state, event.actor, event.target)):
                clips.append(Clip(0.5, state, duel=shot))
            state = state.after([event])
        results = tuple((t, "Routed" if t.id in routed else words) for t, words in results_of(before, state))
        shots = [clip.duel for clip in clips if clip.duel]
        question = state.question
        is_settled = not (question and (question.id == CASUALTY or duel_between(state, *question.about)))
        if short := [t for e in step if e.tag == Tag.FELL_SHORT for t in _tokens_of(state, e.actor)]:
            results = (*results, (short[0], FELL_SHORT))
        elif is_settled and not results and (shots or (duel and any(isinstance(e, Rolled) for e in step))):
            aimed = duel or shots[0]
            results = ((aimed.target, handling_of(state.scene.scenario).no_effect),)
        if duel and results and all(unit_key(shot.attacker) != unit_key(duel.attacker) for shot in shots):
            clips.insert(0, Clip(0.5, before, duel=duel))
        duels = tuple(clip.duel for clip in clips if clip.duel)
        moves = tuple(move for clip in clips for move in clip.moves)
        if tray.rows:
            tray.concerned += [token for token, _ in results]
            tray.concerned += [token for each in duels for token in (each.attacker, each.target)]
            tray.title = tray.title or next((event.text for event in step if event.text), "")
            self.tray, beats = tray, min(ROLL, LONGEST_ROLLING / len(tray.rows))
            clips = [clip if clip.row is None else replace(clip, beats=beats) for clip in clips]
        elif self.tray:  # The last dice make way for whoever moves.
            self.tray.concerned += [
                t for m in moves for each in (before, state) for t in _tokens_of(each, m.id)
            ]
        if moves or results or duels or tray.rows:
            self.traces = [*self._recent(before), Trace(before, moves, duels, results)]
            clips.append(Clip(1 if results else 0.3))
            self._clips, self._began = clips if self._beat else [], time.monotonic()
            self._advance()

    def _recent(self, state: State) -> list[Trace]:
        """This turn's traces, and the last turn's too if a person plays, who may not have seen them yet."""
        is_played = any(side not in state.clock.computers for side in state.scene.sides)
        since = state.clock.turn - is_played
        return [trace for trace in self.traces[-MOST_TRACES:] if trace.before.clock.turn >= since]

    def skip(self) -> None:
        self._clips = []

    def clear(self) -> None:
        self._clips, self.traces, self.tray = [], [], None

    def put_dice_away(self) -> None:
        """Or, while they are still rolling, shows how they fell."""
        if self.is_rolling:
            self.skip()
        else:
            self.tray = None

    @property
    def rolled(self) -> float | None:
        """How many rows of the tray have been rolled, with a fraction for one that is rolling.

        None until the first is.
        """
        coming = next((clip for clip in self._clips if clip.row is not None), None)
        if coming is None or coming.row is None:
            return len(self.tray.rows) if self.tray else None
        if coming is self._clips[0]:
            return coming.row + min(self._share, 0.99)
        return coming.row - 0.01 if coming.row else None

    @property
    def _beat(self) -> float:
        return BEATS[self.window.settings.pace]

    @property
    def _share(self) -> float:
        """Of the present clip that has gone by."""
        seconds = self._clips[0].beats * self._beat
        return min(1.0, (time.monotonic() - self._began) / seconds) if seconds else 1.0

    def _advance(self) -> None:
        while self._clips and self._share >= 1:
            self._began += self._clips.pop(0).beats * self._beat
        if self._clips:
            self.window.after(0, self, self._advance)

    def staged(self, state: State) -> State:
        """The table as it looks at this moment of the show."""
        clip = self._clips[0] if self._clips else None
        if clip is None or clip.state is None:
            return state
        things = clip.state.things
        for move in clip.moves:
            spot = shapely.LineString(move.path).interpolate(self._share, normalized=True)
            changes: dict[str, object] = {"at": (spot.x, spot.y)}
            if isinstance(mover := things[move.id], Model) and move.facing is not None:
                turn = (move.facing - mover.facing + 180) % 360 - 180
                changes["facing"] = (mover.facing + turn * self._share) % 360
            things = {**things, mover.id: mover.model_copy(update=changes)}
        return replace(clip.state, things=things)

    def under(self, size: float) -> Iterator[Shape]:
        for trace in self.traces:
            yield from trails(trace.moves, trace.before, size * 0.8)

    @property
    def _told(self) -> list[Trace]:
        """A result is kept back until the shot has landed."""
        return self.traces[:-1] if self._clips and self._clips[0].state else self.traces

    @property
    def _results(self) -> dict[str, str]:
        """The latest for each token, but a miss does not hide what an earlier attack did."""
        said, struck = dict[str, str](), set[str]()
        miss = handling_of(self.view.state.scene.scenario).no_effect
        for trace in self._told:
            for token, words in trace.results:
                if words != miss or token.id not in struck:
                    said[token.id] = words
                if trace.duels or token.damage:
                    struck.add(token.id)
        return said

    def unsaid(self, tags: dict[str, list[str]]) -> dict[str, list[str]]:
        """Less the words that a result is already saying over the same base, or is keeping back."""
        said = self._results
        coming = {token.id for trace in self.traces[len(self._told) :] for token, _ in trace.results}
        tags = {key: words for key, words in tags.items() if key not in coming}
        return tags | {
            key: [w for w in tags[key] if w not in said[key].lower()] for key in said.keys() & tags
        }

    def over(self, size: float, taken: Sequence[Box]) -> Iterator[Shape]:
        """The results keep clear of what is `taken`."""
        clip, state = self._clips[0] if self._clips else None, self.view.state
        for trace in self._told:
            for each in trace.duels:
                yield from each.shapes(size * 0.6)
        now = {token.id: token for token in state.tokens}
        results = [(now[key], words) for key, words in self._results.items() if key in now]
        yield from result_tags(results, state, size, taken)
        if clip and clip.duel:
            yield from clip.duel.shapes(size, self._share)
        elif clip and clip.row is not None:
            to_come = sum(bool(each.duel) for each in self._clips)
            for each in self.traces[-1].duels[: -to_come or None][-1:]:
                yield from each.shapes(size)
        elif state.question and not clip and (duel := duel_between(state, *state.question.about)):
            yield from duel.shapes(size)
