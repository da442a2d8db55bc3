"""What a free table keeps in place of paper: the round, each side's numbers, and its tables and decks."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from battlemap.model.english import capital
from battlemap.model.frozen import Frozen, Name, Prose, Side
from battlemap.model.game.random_lists import RandomList
from battlemap.model.game.things import Count, Word

MOST_TRACKS, MOST_PHASES, MOST_LISTS = 8, 12, 20
Pile = Side | Literal["table", "discards"]
"""Where a card that has been drawn is: in a side's hand, face up for all, or done with."""


class Track(Frozen):
    """A number that each side has."""

    name: Word
    counts: dict[Side, Count] = Field(default_factory=dict)

    def of(self, side: Side) -> int:
        return self.counts.get(side, 0)


class Drawn(Frozen):
    deck: Name
    card: Annotated[int, Field(ge=0)]
    """Its place in the deck as that is written."""
    pile: Pile


class Result(Frozen):
    """The latest roll on a table."""

    table: Name
    total: int
    text: Prose


class Books(Frozen):
    round: Annotated[int, Field(ge=0, le=999)] = 0
    """0 until the players begin."""
    active: Side | None = None
    """Whose go it is, if the players keep that."""
    phases: Annotated[tuple[Word, ...], Field(max_length=MOST_PHASES)] = ()
    phase: Annotated[int, Field(ge=0)] = 0
    tracks: Annotated[tuple[Track, ...], Field(max_length=MOST_TRACKS)] = Field(
        default_factory=lambda: (Track(name="Score"), Track(name="Command points"))
    )
    lists: Annotated[tuple[RandomList, ...], Field(max_length=MOST_LISTS)] = ()
    drawn: tuple[Drawn, ...] = ()
    """In the order that they came to their piles. The rest are still to be drawn, in no order."""
    results: tuple[Result, ...] = ()

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        if self.phase >= max(1, len(self.phases)):
            raise ValueError("the round has no such phase")
        sizes = {each.name: len(each.cards) for each in self.lists}
        if any(each.card >= sizes.get(each.deck, 0) for each in self.drawn):
            raise ValueError("a card has been drawn that is in no deck")
        return self

    @property
    def progress(self) -> str:
        """Such as: Round 2 · Shooting · Blue."""
        title = f"Round {self.round}" if self.round else ""
        words = title, *self.phases[self.phase :][:1], self.active or ""
        return " · ".join(capital(word) for word in words if word)

    def drawn_from(self, deck: RandomList) -> list[Drawn]:
        return [each for each in self.drawn if each.deck == deck.name]

    def left_in(self, deck: RandomList) -> list[int]:
        return sorted({*range(len(deck.cards))} - {each.card for each in self.drawn_from(deck)})
