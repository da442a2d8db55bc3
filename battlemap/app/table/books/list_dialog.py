"""Writes, pastes or changes a random table or a deck."""

from collections.abc import Callable, Mapping

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.tools.option_widgets import flipper
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_box import LONGEST, TextBox
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.files.own_lists import keep_list, own_lists
from battlemap.model.english import counted
from battlemap.model.game.random_lists import ListKind, RandomList, cards_in, table_in

HOW = {
    "table": "A result on each line, such as “1-2 Rain” and “3+ Clear”. With no numbers, all are as likely. "
    "A first line may name the dice, such as 2d6.",
    "deck": "A card on each line. “3x Ambush” is three of them.",
}


class ListDialog(Dialog):
    width = 620

    def __init__(
        self,
        window: Window,
        kind: ListKind,
        accept: Callable[[RandomList], object],
        name: str = "",
        text: str = "",
    ) -> None:
        super().__init__(window, "A random table" if kind == "table" else "A deck")
        self.kind, self.accept = kind, accept
        self.name = self.first_field = TextField("Name", name, longest=60)
        self.lines = TextBox("Lines", text, "Type them, or paste them")
        self.lines.longest = 4 * LONGEST  # So that a paste which is too long is refused, and not cut short.
        self.keeps_copy = True
        self._own = dict(own_lists(kind))

    def _reading(self) -> str:
        try:
            if self.kind == "deck":
                return counted(len(cards_in(self.lines.text)), "card")
            dice, rows = table_in(self.lines.text)
        except ValueError:
            return ""
        return f"{len(rows)} results on {dice}"

    def body(self, column: Column) -> None:
        column.fields(self.name)
        column.note(HOW[self.kind])
        column.space(6)
        self.lines.draw(column.canvas, column.take(252, 4))
        column.pair("Read as", self._reading() or "nothing yet")
        is_known = self.name.text.strip() in self._own
        label = "Update my copy for other games" if is_known else "Keep a copy for other games"
        column.switch(label, self.keeps_copy, flipper(self, "keeps_copy"))

    def buttons(self) -> Mapping[str, Run]:
        return {"Keep": self._finish}

    def check(self) -> RandomList:
        if not self.name.text.strip():
            raise ValueError("Give it a name.")
        if len(self.lines.text) > LONGEST:
            raise ValueError(f"That is too long: there is room for {LONGEST:,} letters.")
        return RandomList(kind=self.kind, name=self.name.text, text=self.lines.text)

    def _finish(self) -> None:
        made = self.check()
        self.accept(made)
        self.close()
        if self.keeps_copy:
            keep_list(made)
