"""The tool for the players' own random tables and decks."""

from collections.abc import Iterator
from functools import partial

from battlemap.app.table.books.counting import SIGN, ask_for_count, sign, stepper_line
from battlemap.app.table.books.list_dialog import ListDialog
from battlemap.app.tools.option_widgets import setter
from battlemap.app.tools.table_tool import TableTool
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Hotspot
from battlemap.app.ui.widgets import Column
from battlemap.files.own_lists import own_lists
from battlemap.model.game.books import Drawn, Pile
from battlemap.model.game.random_lists import ListKind, RandomList
from battlemap.rules.engine.commands import Command
from battlemap.rules.sandbox.bookkeeping import checked_count, sides_at
from battlemap.rules.sandbox.tables_and_decks import (
    DrawCard,
    KeepHandsSecret,
    KeepList,
    MoveCard,
    RemoveList,
    Reshuffle,
    RollOn,
)

KINDS: tuple[ListKind, ...] = ("table", "deck")


class ListTool(TableTool):
    name, key = "Tables and decks", "y"
    modifiers = "Enter: roll or draw · Esc: put the tool down"

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.chosen = ""
        self.pile: Pile = "table"
        self.modifiers_by_table: dict[str, int] = {}
        self.looking: Pile | None = None
        """Whose secret hand is turned up."""

    def cancel(self) -> None:
        self.looking = None

    @property
    def _list(self) -> RandomList | None:
        lists = self.state.books.lists
        return next((each for each in lists if each.name == self.chosen), lists[0] if lists else None)

    def advice(self) -> tuple[str, str]:
        books, chosen = self.state.books, self._list
        if chosen is None:
            return "Make a table or a deck", "Type it, or paste it. It is saved with this game."
        if chosen.kind == "deck":
            return chosen.name, f"{len(books.left_in(chosen))} of {len(chosen.cards)} left to draw."
        result = next((each for each in books.results if each.table == chosen.name), None)
        return (
            (f"{chosen.name}: {result.total}", result.text) if result else (chosen.name, "Enter rolls on it.")
        )

    def actions(self) -> list[Action]:
        return [Action("Roll or draw", "return", self._use)]

    def _use(self) -> None:
        if chosen := self._list:
            modifier = self.modifiers_by_table.get(chosen.name, 0)
            self.view.do(
                DrawCard(chosen.name, self.pile) if chosen.kind == "deck" else RollOn(chosen.name, modifier)
            )

    def _keep(self, in_place_of: str, new: RandomList) -> None:
        self.view.do(KeepList(new, in_place_of))
        self.chosen = new.name

    def _write(self, kind: ListKind, name: str = "", text: str = "", in_place_of: str = "") -> None:
        self.view.window.show(
            ListDialog(self.view.window, kind, partial(self._keep, in_place_of), name, text)
        )

    def _add_own(self, kind: ListKind, name: str, text: str) -> None:
        try:
            self._keep("", RandomList(kind=kind, name=name, text=text))
        except ValueError:
            dialog = ListDialog(self.view.window, kind, partial(self._keep, ""), name, text)
            self.view.window.show(dialog)
            dialog.attempt(dialog.check)

    def _additions(self) -> Iterator[Action | str]:
        yield from (Action(f"A new {kind}…", "", partial(self._write, kind)) for kind in KINDS)
        for kind in KINDS:
            if own := own_lists(kind):
                yield f"Your {kind}s"
                yield from (Action(name, "", partial(self._add_own, kind, name, text)) for name, text in own)

    def panel(self, column: Column) -> None:
        chosen, view = self._list, self.view
        names = {each.name: each.name for each in self.state.books.lists} | {"": "+ Add…"}

        def pick(name: str) -> None:
            if name:
                self.chosen = name
            else:
                view.menu(list(self._additions()))

        column.chips(names, lambda name: bool(chosen and name == chosen.name), pick)
        if chosen is None:
            return
        more = [
            Action(
                "Change it…", "", partial(self._write, chosen.kind, chosen.name, chosen.text, chosen.name)
            ),
            self._offer("Remove it from this game", RemoveList(chosen.name)),
        ]
        if chosen.kind == "deck":
            self._deck(column, chosen, more)
        else:
            self._table(column, chosen, more)
        column.space(8)

    def _offer(self, label: str, command: Command) -> Action:
        return Action(label, "", partial(self.view.do, command))

    def _table(self, column: Column, table: RandomList, more: list[Action]) -> None:
        now = self.modifiers_by_table.get(table.name, 0)

        def take(modifier: int) -> None:
            self.modifiers_by_table[table.name] = checked_count(modifier)

        ask = partial(ask_for_count, self.view.window, "Add to the roll", now, take)
        stepper_line(column, "Add to the roll", f"{now:+}", lambda by: take(now + by), ask)
        roll = f"Roll {table.dice}"
        column.buttons({roll: self._use, "Options…": partial(self.view.menu, more)}, roll)

    @property
    def _piles(self) -> dict[Pile, str]:
        piles: dict[Pile, str] = {"table": "Face up"}
        return piles | {side: f"{side.capitalize()}’s hand" for side in sides_at(self.state)}

    def _deck(self, column: Column, deck: RandomList, more: list[Action]) -> None:
        view, piles, drawn = self.view, self._piles, self.state.books.drawn_from(deck)
        short = {pile: name.removesuffix("’s hand") for pile, name in piles.items()}
        column.choice("Draw to", short, self.pile, setter(self, "pile"))
        flip = partial(view.do, KeepHandsSecret(deck.name, not deck.secret_hands))
        column.switch("Secret hands", deck.secret_hands, flip)
        options = [self._offer("Reshuffle every card", Reshuffle(deck.name, takes_all=True)), *more]
        column.buttons(
            {
                "Draw": self._use,
                "Reshuffle": partial(view.do, Reshuffle(deck.name)),
                "Options…": partial(view.menu, options),
            },
            "Draw",
        )
        for pile, title in piles.items():
            if cards := [each for each in drawn if each.pile == pile]:
                column.heading(title, str(len(cards)))
                is_secret, is_up = deck.secret_hands and pile != "table", self.looking == pile
                if is_secret:
                    turn = partial(setattr, self, "looking", None if is_up else pile)
                    column.switch(f"Show {pile}’s cards", is_up, turn)
                for each in cards if is_up or not is_secret else ():
                    self._card(column, deck.cards[each.card], each)
        if discards := [each for each in drawn if each.pile == "discards"]:
            entries = [
                Action(deck.cards[each.card], "", partial(self._move, each)) for each in discards[::-1]
            ]
            column.row("Discards…", partial(view.menu, entries), note=str(len(discards)))

    def _card(self, column: Column, words: str, drawn: Drawn) -> None:
        canvas = column.canvas
        rect = column.take(19 * len(canvas.wrap(words, column.width - SIGN - 22, 13)) + 12, 4)
        canvas.box(rect, theme.CARD)
        canvas.listen(Hotspot(rect, words, "Click to pass it on, or put it back", partial(self._move, drawn)))
        Column(canvas, rect.inflate(-SIGN - 22, -12).move(-SIGN / 2 - 3, 0)).text(words)
        corner = rect.move_to(size=(SIGN, SIGN), topright=(rect.right - 4, rect.y + 4))
        sign(canvas, corner, "×", f"Discard {words[:40]}", partial(self.view.do, MoveCard(drawn)))

    def _move(self, drawn: Drawn) -> None:
        piles: dict[Pile | None, str] = dict(self._piles.items())
        piles |= {"discards": "The discards", None: "The deck"}
        ways = (
            self._offer(name, MoveCard(drawn, pile)) for pile, name in piles.items() if pile != drawn.pile
        )
        self.view.menu(["Move it to", *ways])
