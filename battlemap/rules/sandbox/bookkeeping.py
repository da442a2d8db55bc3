"""Commands for a free table's round and for each side's numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

from battlemap.model.frozen import SIDES, Side
from battlemap.model.game.books import MOST_PHASES, MOST_TRACKS, Track
from battlemap.model.game.events import Noted, Set
from battlemap.model.game.state import BOOKS, State
from battlemap.model.game.things import ACTIVATED, LARGEST_COUNT, LONGEST_WORD, Marker, Model
from battlemap.rules.engine.referee import Referee, Refusal


def require_free_table(referee: Referee) -> None:
    if referee.state.clock.stage != "sandbox":
        raise Refusal("In a game, the referee keeps the books")


def enter(referee: Referee, text: str, detail: str = "", side: Side | None = None, **changes: object) -> None:
    """Records new values for fields of the books."""
    require_free_table(referee)
    books = referee.state.books
    if (after := books.but(**changes)) != books:
        values = after.model_dump(mode="json", include=set(changes))
        referee.record(Set(id=BOOKS, values=values, text=text, detail=detail, side=side))


def checked_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not (0 < len(name) <= LONGEST_WORD and name.isprintable()):
        raise Refusal(f"It needs a name of up to {LONGEST_WORD} letters")
    return name


def checked_count(count: int) -> int:
    if abs(count) > LARGEST_COUNT:
        raise Refusal(f"A count goes up to {LARGEST_COUNT:,}, or as far below nothing")
    return count


def sides_at(state: State) -> list[Side]:
    """Those that have models, numbers or cards, and at least two."""
    books = state.books
    present = {side for side in SIDES if state.force(side) or any(track.of(side) for track in books.tracks)}
    present |= {side for side in SIDES if any(each.pile == side for each in books.drawn)}
    return sorted(
        sorted(SIDES, key=lambda side: side not in present)[: max(2, len(present))], key=SIDES.index
    )


def spell_track(state: State, track: Track) -> str:
    return f"{track.name}: " + ", ".join(f"{side} {track.of(side)}" for side in sides_at(state))


@dataclass(frozen=True)
class NextRound:
    """Every model is ready again, wherever it is, and loses the conditions that lapse."""

    def carry_out(self, referee: Referee) -> None:
        state = referee.state
        if (number := state.books.round + 1) > 999:
            raise Refusal("Round 999 is the last")
        kept = (spell_track(state, track) for track in state.books.tracks if any(track.counts.values()))
        enter(referee, f"Round {number} begins", " · ".join(kept), round=number, phase=0)
        _make_ready(referee)
        for model in (token for token in state.tokens if isinstance(token, Model)):
            if any(tally.lapses for tally in model.tallies):
                lasting = [tally.model_dump(exclude_none=True) for tally in model.tallies if not tally.lapses]
                referee.record(Set.model_validate({"id": model.id, "values": {"tallies": lasting}}))


@dataclass(frozen=True)
class GiveTheGo:
    side: Side | None

    def carry_out(self, referee: Referee) -> None:
        enter(referee, f"It is {self.side or 'nobody'}’s go", side=self.side, active=self.side)


@dataclass(frozen=True)
class NamePhases:
    names: Sequence[str]

    def carry_out(self, referee: Referee) -> None:
        if len(names := [checked_name(name) for name in self.names]) > MOST_PHASES:
            raise Refusal(f"A round has {MOST_PHASES} phases at most")
        phase = referee.state.books.phase
        text = f"The phases are {', '.join(names)}" if names else "A round has no phases"
        enter(referee, text, phases=names, phase=phase if phase < len(names) else 0)


@dataclass(frozen=True)
class BeginPhase:
    place: int

    def carry_out(self, referee: Referee) -> None:
        if not 0 <= self.place < len(phases := referee.state.books.phases):
            raise Refusal("The round has no such phase")
        enter(referee, f"Phase: {phases[self.place]}", phase=self.place)


@dataclass(frozen=True)
class Claim:
    """The marker takes the side's colour."""

    marker: Marker
    side: Side | None

    def carry_out(self, referee: Referee) -> None:
        require_free_table(referee)
        if (marker := referee.marker(self.marker)).side != self.side:
            text = f"{marker.title} is held by {self.side or 'nobody'}"
            referee.record(Set(id=marker.id, values={"side": self.side}, side=self.side, text=text))


@dataclass(frozen=True)
class ReadyAll:
    """Within a round, for a game in which every model acts in each phase."""

    def carry_out(self, referee: Referee) -> None:
        require_free_table(referee)
        if any(ACTIVATED in token.marks for token in referee.state.tokens):
            referee.record(Noted(text="Every model is ready again"))
            _make_ready(referee)


def _make_ready(referee: Referee) -> None:
    for token in referee.state.tokens:
        if ACTIVATED in token.marks:
            referee.record(Set(id=token.id, values={"marks": [m for m in token.marks if m != ACTIVATED]}))


@dataclass(frozen=True)
class SetCount:
    track: str
    side: Side
    count: int

    def carry_out(self, referee: Referee) -> None:
        tracks = referee.state.books.tracks
        old = next((track for track in tracks if track.name == self.track), None)
        if old is None:
            raise Refusal(f"The sides keep no count called {self.track}")
        new = old.but(counts=old.counts | {self.side: checked_count(self.count)})
        if change := self.count - old.of(self.side):
            text = f"{old.name}: {self.side} has {self.count} ({change:+})"
            enter(referee, text, side=self.side, tracks=[new if each is old else each for each in tracks])


@dataclass(frozen=True)
class AddTrack:
    name: str

    def carry_out(self, referee: Referee) -> None:
        name, tracks = checked_name(self.name), referee.state.books.tracks
        if any(track.name.casefold() == name.casefold() for track in tracks):
            raise Refusal(f"The sides already count {name}")
        if len(tracks) == MOST_TRACKS:
            raise Refusal(f"The sides keep {MOST_TRACKS} counts at most")
        enter(referee, f"The sides now count {name}", tracks=[*tracks, Track(name=name)])


@dataclass(frozen=True)
class DropTrack:
    name: str

    def carry_out(self, referee: Referee) -> None:
        others = [track for track in referee.state.books.tracks if track.name != self.name]
        enter(referee, f"The sides no longer count {self.name}", tracks=others)
