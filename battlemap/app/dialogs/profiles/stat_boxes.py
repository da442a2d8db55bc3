"""A box for each stat that a rulebook gives a model or a weapon. An empty one shows the default."""

from collections.abc import Collection

from battlemap.app.dialogs.dialog import cause_of
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.model.forces.force import Profile, Weapon
from battlemap.model.forces.statlines import as_typed, spell_stat, stat_label
from battlemap.model.rulebooks.profiles import Bearer
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.stat_editing import shown_stats, with_field, with_stat, written_stat

LEAST_WIDTH = 70


class StatBoxes:
    def __init__(self, book: Rulebook | None, *, of_weapon: bool, without: Collection[str] = ()) -> None:
        self.book = book
        defaults = {} if book is None else book.weapon_stats if of_weapon else book.stats
        usual = (Weapon if of_weapon else Profile).model_fields
        twins = shown_stats(book, of_weapon=False) if of_weapon else []
        self.boxes: dict[str, TextField] = {}
        for name in shown_stats(book, of_weapon=of_weapon):
            label = stat_label(name)
            if name in twins:
                label = f"Its {label if label.isupper() else label.lower()}"
            default = defaults[name] if name in defaults else usual[name].default
            if name not in without:
                self.boxes[name] = TextField(
                    "Blast, across" if name == "blast" else label, hint=spell_stat(default)
                )

    def show(self, bearer: Profile | Weapon) -> None:
        for name, box in self.boxes.items():
            box.set(spell_stat(written_stat(bearer, name)))

    def applied(self, bearer: Bearer) -> Bearer:
        """To the one that is shown. Raises `ValueError` if a box makes no sense."""
        for name, box in self.boxes.items():
            if (text := box.text.strip()) != spell_stat(written_stat(bearer, name)):
                try:
                    bearer = (with_stat if self.book else with_field)(
                        bearer, name, as_typed(text) if text else None
                    )
                except ValueError as error:
                    cause = cause_of(error).removeprefix(f"{name.capitalize()}: ")
                    raise ValueError(f"{box.label}: {cause}") from None
        return bearer

    def draw(self, column: Column) -> None:
        """In rows that are as even as may be."""
        boxes = list(self.boxes.values())
        rows = -(-len(boxes) // max(1, int(column.width // LEAST_WIDTH)))
        for row in range(rows):
            column.fields(*boxes[-(-row * len(boxes) // rows) : -(-(row + 1) * len(boxes) // rows)])
