"""The dice tray."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from textwrap import shorten

from battlemap.app.dialogs.prompt import Prompt
from battlemap.app.tools.picking import spot_on_table
from battlemap.app.tools.table_tool import TableTool
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Hotspot, Pointer
from battlemap.app.ui.dice_faces import Die, dice_of, draw_die, places_for
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.arrows import broad_arrow
from battlemap.draw.core.colours import INK
from battlemap.draw.core.shapes import Shape
from battlemap.files.formats.settings import MOST_FAVOURITES
from battlemap.geometry.plane import Point, polar
from battlemap.model.dice import Dice
from battlemap.model.english import counted
from battlemap.model.game.events import FAILED, Rolled
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.hand_rolls import Reroll, Roll, dice_in, is_by_hand

USUAL = ("d6", "2d6", "2d6-2", "d10", "2d10", "3d10", "d20", "d66", "direction")
NOTATION = "10d6 5+ counts passes. 4d6kh3 keeps the highest three. 6d6r1 rolls ones again. 3d6! explodes."
LONGEST_WORKING = 120
"""More would push the controls out of sight. The log has it all."""
LARGEST_LISTED = 12
"""A die with more faces gets no chip for each."""


class DiceTool(TableTool):
    name, key = "Dice", "d"
    modifiers = "Enter: roll the same again · Click the table: roll the direction die there"

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.field = TextField(
            "Any other roll, then Enter", hint="Such as 4d6+1 or 10d6>=5", submit=self.roll
        )
        self.dice = "2d6"
        self.spot: Point | None = None
        """Where the direction die lies."""
        self._picked: tuple[Rolled | None, frozenset[int]] = None, frozenset()

    @property
    def _latest(self) -> Rolled | None:
        return next((event for event in islice(self.view.match.log(), 50) if isinstance(event, Rolled)), None)

    def advice(self) -> tuple[str, str]:
        latest = self._latest
        return (
            (
                latest.text,
                shorten(latest.detail, LONGEST_WORKING, placeholder=" …") or "Enter rolls it again.",
            )
            if latest
            else ("Pick some dice", "Every roll goes in the log.")
        )

    def actions(self) -> list[Action]:
        return [Action("Roll again", "return", lambda: self.roll(self.dice))]

    def roll(self, dice: str) -> None:
        self.view.do(Roll(dice))
        self.dice = str(dice_in(dice))

    def press(self, at: Point, pointer: Pointer) -> None:
        if spot_on_table(self.view):
            self.spot = at
            self.roll("direction")

    @property
    def picked(self) -> frozenset[int]:
        """The places of those of the latest roll's dice that the player has picked up."""
        roll, places = self._picked
        return places if roll == self._latest else frozenset()

    def _pick(self, places: frozenset[int]) -> None:
        """Or puts them down, if all are in hand."""
        picked = self.picked
        self._picked = self._latest, picked - places if places <= picked else picked | places

    def _flip_favourite(self) -> None:
        kept = self.view.window.settings.favourite_dice
        if self.dice not in kept and len(kept) >= MOST_FAVOURITES:
            raise Refusal(f"There is room for {MOST_FAVOURITES} favourites. Roll one, and forget it")
        others = tuple(each for each in kept if each != self.dice)
        self.view.window.prefer(favourite_dice=others if self.dice in kept else (*kept, self.dice))

    def panel(self, column: Column) -> None:
        favourites, latest = self.view.window.settings.favourite_dice, self._latest
        column.chips({dice: dice for dice in (*favourites, *USUAL)}, favourites.__contains__, self.roll)
        column.fields(self.field)
        if latest is None or not is_by_hand(latest):
            column.note(NOTATION)
        elif self.dice in favourites:
            column.buttons({f"Forget {self.dice}": self._flip_favourite})
        elif self.dice not in USUAL:
            column.buttons({f"Keep {self.dice} as a favourite": self._flip_favourite})
        if latest and latest.dice != "direction" and latest.faces:
            self._faces(column, latest)
            if is_by_hand(latest):
                self._what_next(column, latest)

    def _faces(self, column: Column, roll: Rolled) -> None:
        dice, canvas, picked = dice_of(roll), column.canvas, self.picked
        column.space(6)
        places = list(places_for(len(dice), column.take(0), 32 if len(dice) <= 32 else 20))
        for die, rect in zip(dice, places, strict=True):
            draw_die(canvas, rect.inflate(-6, -6) if die.place in picked else rect, die)
            if die.place in picked:
                canvas.box(rect.inflate(2, 2), None, 8, theme.LINK, 2)
            if is_by_hand(roll):
                canvas.listen(
                    Hotspot(rect, f"Die {die.place + 1}", click=partial(self._pick, frozenset([die.place])))
                )
        column.y = places[-1].bottom + 8

    def _what_next(self, column: Column, roll: Rolled) -> None:
        dice, thrown, picked = dice_in(roll.dice), dice_of(roll), self.picked
        if dice.caution:
            column.text(dice.caution, theme.SMALL, theme.WARNING)
        column.chips(_groups(dice, thrown), picked.issuperset, self._pick)
        if picked:
            label = f"Roll {counted(len(picked), 'die', 'dice')} again"
            column.buttons({label: lambda: self.view.do(Reroll(roll, picked))})
        else:
            column.note("Click dice to roll them again, or to send them on.")
        if count := len(picked) or roll.total * dice.is_count:
            self._onward(column, dice, count, f"the {count} {'picked' if picked else 'that passed'}")

    def _onward(self, column: Column, dice: Dice, count: int, which: str) -> None:
        size, is_under = abs(dice.faces[0]), bool(dice.target and dice.target.is_under)
        listed = range(2, size + 1) if size <= LARGEST_LISTED else ()
        rolls = {
            f"d{size}<={n - 1}" if is_under else f"d{size}>={n}": f"≤{n - 1}" if is_under else f"{n}+"
            for n in listed
        }

        def send(each: str) -> None:
            if each.strip()[:1].lower() != "d" or each.strip().lower().startswith("dir"):
                raise ValueError("Write the roll for one die, such as d6 4+ or d10<=7.")
            self.roll(f"{count}{each.strip()}")

        def choose(each: str) -> None:
            if each:
                send(each)
            else:
                window = self.view.window
                window.show(Prompt(window, f"Roll {which} as", "Such as d6r1>=4 or d20<=12", send))

        column.choice(f"Send {which} on to a roll of", rolls | {"": "Other…"}, "none", choose)

    def shapes(self) -> Iterator[Shape]:
        if (latest := self._latest) and latest.dice == "direction":
            length, start = self.size * 6, self.spot or self.state.scene.table.centre
            yield broad_arrow(polar(start, latest.total, length / 2), latest.total, length, INK)


def _groups(dice: Dice, thrown: list[Die]) -> dict[frozenset[int], str]:
    """Dice that can be picked up together, with how many they are: those of each face, and the failures."""
    tally = Counter(sorted((die.face for die in thrown), reverse=True))
    groups = {
        frozenset(die.place for die in thrown if die.face == face): f"{face}s: {count}"
        for face, count in (tally.items() if len(thrown) > 3 and len(tally) <= LARGEST_LISTED else ())
    }
    failed = frozenset(die.place for die in thrown if die.grade == FAILED and dice.is_count)
    return ({failed: f"Failed: {len(failed)}"} if failed else {}) | groups
