"""Commands for the players' own random tables and decks."""

from dataclasses import dataclass

from battlemap.model.dice import Dice
from battlemap.model.frozen import SIDES, Side
from battlemap.model.game.books import MOST_LISTS, Drawn, Pile, Result
from battlemap.model.game.random_lists import ListKind, RandomList
from battlemap.rules.engine.referee import Purpose, Referee, Refusal
from battlemap.rules.sandbox.bookkeeping import enter

LONGEST_LINE = 1000
"""Of a card or a result, in the log."""


def _named(referee: Referee, name: str, kind: ListKind) -> RandomList:
    for each in referee.state.books.lists:
        if (each.name, each.kind) == (name, kind):
            return each
    raise Refusal(f"There is no {kind} called {name}")


def _side_of(pile: Pile) -> Side | None:
    return next((side for side in SIDES if side == pile), None)


@dataclass(frozen=True)
class KeepList:
    """A new one, or in place of another. The cards that a changed deck still has stay where they are."""

    new: RandomList
    in_place_of: str = ""

    def carry_out(self, referee: Referee) -> None:
        books, new = referee.state.books, self.new
        old = next((each for each in books.lists if each.name == self.in_place_of), None)
        if any(each.name.casefold() == new.name.casefold() for each in books.lists if each is not old):
            raise Refusal(f"There is already a table or a deck called {new.name}")
        if not old and len(books.lists) == MOST_LISTS:
            raise Refusal(f"There is room for {MOST_LISTS} tables and decks: remove one first")
        new = new.but(secret_hands=True) if old and old.secret_hands else new
        drawn, free = [], dict(enumerate(new.cards))
        for each in books.drawn:
            if not old or each.deck != old.name:
                drawn.append(each)
            elif alike := [place for place, card in free.items() if card == old.cards[each.card]]:
                place = each.card if each.card in alike else alike[0]
                drawn.append(each.but(deck=new.name, card=place))
                del free[place]
        enter(
            referee,
            f"The {new.kind} {new.name} is {'changed' if old else 'added'}",
            lists=[new if each is old else each for each in books.lists] if old else [*books.lists, new],
            drawn=drawn,
            results=[each for each in books.results if each.table != self.in_place_of or new == old],
        )


@dataclass(frozen=True)
class KeepHandsSecret:
    deck: str
    are_secret: bool = True

    def carry_out(self, referee: Referee) -> None:
        deck, lists = _named(referee, self.deck, "deck"), referee.state.books.lists
        text = f"Hands from {deck.name} are now {'secret' if self.are_secret else 'open'}"
        enter(referee, text, lists=[e.but(secret_hands=self.are_secret) if e is deck else e for e in lists])


@dataclass(frozen=True)
class RemoveList:
    name: str

    def carry_out(self, referee: Referee) -> None:
        books = referee.state.books
        enter(
            referee,
            f"{self.name} is removed",
            lists=[each for each in books.lists if each.name != self.name],
            drawn=[each for each in books.drawn if each.deck != self.name],
            results=[each for each in books.results if each.table != self.name],
        )


@dataclass(frozen=True)
class RollOn:
    table: str
    modifier: int = 0

    def carry_out(self, referee: Referee) -> None:
        table, purpose = _named(referee, self.table, "table"), Purpose(f"table/{self.table}", self.table)
        faces = table.dice.throw(referee.luck_for(purpose))
        rolled = table.dice.total(faces)
        total = rolled + self.modifier
        result = Result(table=table.name, total=total, text=table.result_of(total))
        detail = f"{table.dice} rolls {rolled}" + (
            f", {self.modifier:+} makes {total}" if self.modifier else ""
        )
        referee.record_roll(purpose, table.dice, faces, rolled, result.text[:LONGEST_LINE], detail)
        others = [each for each in referee.state.books.results if each.table != table.name]
        enter(referee, "", results=[*others, result])


@dataclass(frozen=True)
class DrawCard:
    """The card is picked as it is drawn, so a save holds no order to peek at."""

    deck: str
    pile: Pile = "table"

    def carry_out(self, referee: Referee) -> None:
        deck, books, side = _named(referee, self.deck, "deck"), referee.state.books, _side_of(self.pile)
        if not (left := books.left_in(deck)):
            raise Refusal(f"{deck.name} has no cards left: reshuffle it")
        purpose = Purpose(
            f"deck/{deck.name}", f"{side.capitalize()} draws from {deck.name}" if side else deck.name
        )
        die = Dice((max(2, len(left)),))
        (face,) = die.throw(referee.luck_for(purpose))
        card = left[(face - 1) % len(left)]
        words = "" if side and deck.secret_hands else deck.cards[card][:LONGEST_LINE]
        referee.record_roll(purpose, die, [face], face, words, f"{len(left) - 1} left to draw")
        enter(referee, "", drawn=[*books.drawn, Drawn(deck=deck.name, card=card, pile=self.pile)])


@dataclass(frozen=True)
class MoveCard:
    """To another pile or, with none, back into the deck."""

    drawn: Drawn
    pile: Pile | None = "discards"

    def carry_out(self, referee: Referee) -> None:
        books, deck = referee.state.books, _named(referee, self.drawn.deck, "deck")
        if self.drawn not in books.drawn:
            raise Refusal("That card is no longer there")
        words = {None: "goes back into the deck", "discards": "is discarded", "table": "is laid face up"}
        is_face_down = deck.secret_hands and not {self.drawn.pile, self.pile} & {"table", "discards"}
        card = (
            f"A card of {self.drawn.pile}’s" if is_face_down else deck.cards[self.drawn.card][:LONGEST_LINE]
        )
        text = f"{card} {words.get(self.pile, f'goes to {self.pile}')}"
        moved = [self.drawn.but(pile=self.pile)] if self.pile else []
        others = [each for each in books.drawn if each != self.drawn]
        enter(referee, text, side=_side_of(self.drawn.pile), drawn=others + moved)


@dataclass(frozen=True)
class Reshuffle:
    """The discards go back into the deck, or else every card does."""

    deck: str
    takes_all: bool = False

    def carry_out(self, referee: Referee) -> None:
        deck, books = _named(referee, self.deck, "deck"), referee.state.books
        back = [each for each in books.drawn_from(deck) if self.takes_all or each.pile == "discards"]
        if not back:
            raise Refusal(
                f"{deck.name} has no {'cards drawn' if self.takes_all else 'discards'} to shuffle in"
            )
        text = f"{deck.name} is reshuffled, with {'every card' if self.takes_all else 'its discards'}"
        enter(referee, text, drawn=[each for each in books.drawn if each not in back])
