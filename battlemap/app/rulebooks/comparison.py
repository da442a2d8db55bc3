"""Any two units, and how one attacks the other: the controls, and the chart of the odds."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from battlemap.app.dialogs.drop_down import drop_box, drop_row, menu_box, worded
from battlemap.app.dialogs.export import write_pages
from battlemap.app.dialogs.imports.any_file import force_sources
from battlemap.app.dialogs.menu import Menu
from battlemap.app.shell.window import Window
from battlemap.app.tools.option_widgets import flipper
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column, Scroller, beside_label
from battlemap.draw.backends.screen.painting import rendered
from battlemap.draw.core.shapes import Picture, rectangle
from battlemap.draw.reports.odds_chart import odds_chart
from battlemap.files.default_set_up import samples_for
from battlemap.files.own_rulebooks import forces_suited_to
from battlemap.files.user_library import own_forces
from battlemap.model.forces.force import Entry, Force, Weapon
from battlemap.model.lengths import Units, parse_length, spell_length
from battlemap.model.rulebooks.matchups import USUAL_RANGE, Matchup, Unit, units_of
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.rules.setup.rulebook_fit import unread_in

PLAIN = "Default stats"
LARGEST_CHART = 125
"""In points to an inch of it."""


def _plain_force(book: Rulebook) -> Force:
    arms = {} if book.default_weapon else {"weapons": (Weapon(name="A default weapon"),)}
    count = 5 if book.turn.activates == "unit" else 1
    return Force(name=PLAIN, models=(Entry(name="Model", unit=PLAIN, count=count).but(**arms),))


@dataclass
class Pick:
    force: Force | None = None
    """None for models with the rulebook's default stats, whatever those become."""
    unit: int = 0

    def units(self, book: Rulebook) -> list[Unit]:
        return units_of(self.force or _plain_force(book), book)


class Comparison:
    """What has been chosen outlasts a change to the rulebook, as far as it still makes sense."""

    def __init__(self, window: Window, book: Rulebook, sample: Matchup | None) -> None:
        self.window, self.book = window, book
        self.attacker, self.target = Pick(), Pick()
        self.attack, self.weapon, self.cover = sample.attack if sample else "", "", False
        self.range = TextField("Range", spell_length(sample.range if sample else USUAL_RANGE, self._units))
        if sample:
            self.attacker, self.target = self._pick_of(sample.attacker), self._pick_of(sample.target)
        self._scroller = Scroller()
        self._found: Memo[tuple[Matchup, Picture] | str] = Memo()
        self._lists: Memo[list[list[Unit]]] = Memo()
        self._unread: Memo[list[str]] = Memo()
        self._image: Memo[pygame.Surface] = Memo()

    @property
    def _units(self) -> Units:
        return self.window.settings.units

    def _pick_of(self, unit: Unit) -> Pick:
        listed = ((force, units_of(force, self.book)) for force in forces_suited_to(self.book))
        return next((Pick(force, units.index(unit)) for force, units in listed if unit in units), Pick())

    @property
    def _unit_lists(self) -> list[list[Unit]]:
        """The attacker's and the target's. One that the rulebook cannot read is empty."""

        def listed(pick: Pick) -> list[Unit]:
            with suppress(ValueError):
                return pick.units(self.book)
            return []

        picks = self.attacker, self.target
        return self._lists.get((self.book, [p.force for p in picks]), lambda: [listed(p) for p in picks])

    @property
    def _attack(self) -> str:
        return self.attack if self.attack in self.book.attacks else next(iter(self.book.attacks), "")

    @property
    def _is_close(self) -> bool:
        return self.book.attacks[self._attack].is_close

    @property
    def _weapons(self) -> list[str]:
        """The attacker's, of those that suit the attack."""
        units = self._unit_lists[0][self.attacker.unit :][:1]
        arms = (weapon for unit in units for model in unit.models for weapon in model.arms)
        return [*dict.fromkeys(weapon.name for weapon in arms if bool(weapon.range) != self._is_close)]

    @property
    def _weapon(self) -> str:
        return self.weapon if self.weapon in self._weapons else ""

    def _work_out(self) -> tuple[Matchup, Picture] | str:
        if not self._attack:
            return f"{self.book.name} has no attacks yet."
        try:
            inches = 0 if self._is_close else parse_length(self.range.text, self._units)
            if inches < 0:
                return "A range cannot be less than 0."
            attacker, target = (pick.units(self.book)[pick.unit] for pick in (self.attacker, self.target))
            cover = self.cover and not self._is_close
            matchup = Matchup(self.book, self._attack, attacker, target, inches, cover, self._weapon)
            return matchup, odds_chart(matchup, self._units)
        except ValueError as error:
            return f"No odds: {error}."

    @property
    def found(self) -> tuple[Matchup, Picture] | str:
        """The attack and its chart, or why there is none."""
        picks = [(pick.force, pick.unit) for pick in (self.attacker, self.target)]
        key = self.book, picks, self.attack, self.weapon, self.range.text, self.cover, self._units
        return self._found.get(key, self._work_out)

    # The controls

    def _force_menu(self, pick: Pick) -> None:
        def take(force: Force | None) -> None:
            pick.force, pick.unit = force, 0

        entries: list[Action | str] = [
            *force_sources(self.window, take, self.book),
            Action(PLAIN, "", partial(take, None)),
        ]
        own = own_forces()
        samples = [force for force in samples_for(None, None, self.book) if force not in own]
        for title, forces in (("Your own", own), ("Samples", samples)):
            entries += [title] if forces else []
            entries += [Action(force.name, "", partial(take, force)) for force in forces]
        self.window.show(Menu(self.window, entries, pick.force.name if pick.force else PLAIN))

    def swap(self) -> None:
        self.attacker, self.target = self.target, self.attacker

    def export(self) -> None:
        if not isinstance(found := self.found, str):
            write_pages(self.window, found[0].title, (".png", ".svg", ".pdf"), lambda *_: [found[1]])

    def _side(self, column: Column, role: str, pick: Pick, units: list[Unit]) -> None:
        name = (pick.force.name or "A force") if pick.force else PLAIN
        menu_box(column.canvas, beside_label(column, role), role, name, partial(self._force_menu, pick))
        names = {n: f"{len(unit.models)} × {unit.name}".removeprefix("1 × ") for n, unit in enumerate(units)}
        rect = beside_label(column, "")
        drop_box(self.window, rect, f"{role}’s unit", names, pick.unit, partial(setattr, pick, "unit"))

    def panel(self, column: Column) -> None:
        if not self._attack:
            return
        window, (attackers, targets) = self.window, self._unit_lists
        column.heading("Compare two units")
        self._side(column, "Attacker", self.attacker, attackers)
        self._side(column, "Target", self.target, targets)
        forces = [pick.force for pick in (self.attacker, self.target) if pick.force]
        if unread := self._unread.get((self.book, forces), partial(unread_in, forces, self.book)):
            column.text(" ".join([*unread, "The odds use its defaults."]), theme.SMALL, theme.WARNING)
            column.space(6)
        attacks = worded(*self.book.attacks)
        drop_row(window, column, "Attack", attacks, self._attack, partial(setattr, self, "attack"))
        weapons = {"": "As the rulebook chooses"} | {name: name for name in self._weapons}
        drop_row(window, column, "Weapon", weapons, self._weapon, partial(setattr, self, "weapon"))
        if not self._is_close:
            self.range.draw(column.canvas, beside_label(column, "Range"))
            column.switch("The target is in cover", self.cover, flipper(self, "cover"))
        column.space(4)
        export = None if isinstance(self.found, str) else self.export
        column.buttons({"Swap them": self.swap, "Export the chart…": export})

    def draw_chart(self, canvas: Canvas, rect: FRect) -> None:
        with self._scroller.column(canvas, rect, 20) as column:
            column.space(8)
            if isinstance(found := self.found, str):
                column.text(found, theme.BODY, theme.QUIET)
                return
            chart = found[1]
            scale = min(column.width / chart.width, LARGEST_CHART) * canvas.scale
            shapes = [rectangle(chart.box, chart.background), *chart.shapes]
            image = self._image.get((id(chart), chart, scale), partial(rendered, shapes, chart.box, scale))
            canvas.image(image, column.take(image.height / canvas.scale).center)
