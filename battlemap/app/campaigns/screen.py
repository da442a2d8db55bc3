"""What both campaigns' screens have: the log, undo, printing, and the way to a battle and back."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from battlemap.app.campaigns.battle import BattleScreen, NewBattle
from battlemap.app.campaigns.document import CampaignDocument
from battlemap.app.campaigns.orders import OrdersDialog
from battlemap.app.dialogs.export import export_pdf
from battlemap.app.dialogs.key_help import Keys
from battlemap.app.dialogs.menu import Menu
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.open_file_actions import choose_file
from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Hotspot, Run
from battlemap.app.ui.thumbnails import Thumbnails
from battlemap.app.ui.top_bar import Entry as Button
from battlemap.app.ui.top_bar import top_bar
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.campaign.entries import Entry, OnScreen
from battlemap.campaign.xcam.victory import spell_date
from battlemap.draw.core.shapes import Picture
from battlemap.draw.pages.page import Paper
from battlemap.draw.reports.campaign_standings import orders_pages, standings_pages
from battlemap.files.formats.campaigns import CampaignFile
from battlemap.model.layout import Layout
from battlemap.rules.match import Match

LOG = 340


class CampaignScreen(Screen):
    def __init__(self, window: Window, file: CampaignFile) -> None:
        super().__init__(window)
        self.file = file
        self.page, self.log, self.thumbnails = Scroller(), Scroller(), Thumbnails()
        self.document = CampaignDocument(file, partial(setattr, self.log, "offset", 0))

    @abstractmethod
    def contents(self, column: Column) -> None: ...

    @abstractmethod
    def own_actions(self) -> list[Action]: ...

    @abstractmethod
    def edit(self, entry: Entry, index: int | None = None) -> Run | None:
        """What opens the entry's form, if it has one: to correct entry `index`, or else to add it."""

    def own_buttons(self) -> list[Button]:
        return []

    def undo(self) -> None:
        self.window.notify(self.document.undo())

    def strike_out(self, index: int) -> None:
        campaign = self.file.campaign
        left = campaign.without(index)
        text = "\n".join(campaign.log[n].text for n in campaign.going_with(index))

        def strike() -> None:
            self.document.rewrite(left)
            self.document.taken_back.insert(0, campaign)

        self.window.show(Message(self.window, "Strike out of the log?", text, {"Strike out": strike}))

    # Battles

    def play(self, number: int) -> None:
        """Carries the game on, or begins it."""
        if number in self.file.campaign.saves:
            screen = BattleScreen(self.window, self.document, number, self.file.game(number), self.come_back)
            self.window.show(screen)
            if screen.state.clock.stage == "over":
                screen.show_result()
        else:
            self.prepare(number)

    def prepare(self, number: int) -> None:
        """Whatever comes before the forces are chosen."""
        self.muster(number, self.file.campaign.setup_of(number).scene.layout)

    def muster(self, number: int, layout: Layout) -> None:
        self.window.show(NewBattle(self.window, self.document, number, layout, self.come_back))

    def come_back(self, number: int, match: Match) -> None:
        """From a game that is over, with its result to be confirmed."""
        self.document.catch_up()
        if form := self.edit(self.file.campaign.report(number, match.view())):
            form()

    def show_orders(self, number: int) -> None:
        to_paper = partial(self._print_orders, number)
        self.window.show(OrdersDialog(self.window, self.file.campaign, number, to_paper))

    def battle_menu(self, number: int) -> list[Action]:
        entries = self.file.campaign.record.entries
        games = [
            n for n, entry in enumerate(entries) if isinstance(entry, OnScreen) and entry.battle == number
        ]
        return [
            Action("Print the orders and the map…", "", partial(self._print_orders, number)),
            *(Action("Give up the game on screen…", "", partial(self.strike_out, n)) for n in games[-1:]),
        ]

    # Printing

    def _print_orders(self, number: int) -> None:
        campaign = self.file.campaign
        draw = partial(orders_pages, campaign, number, self.window.settings.units)
        about = "The map, the orders and the briefing, to take to a real table."
        name = f"{campaign.record.name}, {campaign.label(number).lower()}"
        self._export(name, about, draw)

    def _print(self) -> None:
        about = "How the campaign stands, and every battle so far."
        self._export(self.file.campaign.record.name, about, partial(standings_pages, self.file.campaign))

    def _export(self, name: str, about: str, draw: Callable[[Paper], Sequence[Picture]]) -> None:
        export_pdf(self.window, name, about, lambda paper, _: draw(paper))

    # Keys and drawing

    def actions(self) -> list[Action]:
        return [
            *self.own_actions(),
            Action("Undo", "ctrl+z", self.undo),
            Action("Redo", "ctrl+y ctrl+shift+z", self.document.redo),
            Action("Print", "ctrl+p", self._print),
            Action("Open a file", "ctrl+o", partial(choose_file, self.window)),
            *self.page.actions(),
            Action("Back to the library", "escape", self.close),
            Action("These keys", "f1 ?", self._show_keys),
        ]

    def _show_keys(self) -> None:
        own, every = self.own_actions(), self.actions()
        self.window.show(
            Keys(self.window, {self.file.campaign.title: own, "Any campaign": every[len(own) :]})
        )

    def _entry_menu(self, index: int) -> None:
        campaign = self.file.campaign
        entry, choices = campaign.record.entries[index], []
        if form := self.edit(entry, index):
            choices.append(Action("Correct it…", "", form))
        if isinstance(entry, OnScreen):
            save = self.file.path.with_name(entry.save)
            choices.append(Action("Open the game", "", partial(self.window.open_file, save)))
        strike = Action("Strike it out…", "", partial(self.strike_out, index))
        self.window.show(Menu(self.window, [*choices, strike]))

    def _log(self, column: Column) -> None:
        campaign, canvas, day = self.file.campaign, column.canvas, None
        column.heading("Log", "Click an entry to put it right" if campaign.log else "")
        for index, (entry, told) in reversed(
            [*enumerate(zip(campaign.record.entries, campaign.log, strict=True))]
        ):
            if entry.date != day:
                column.text(spell_date(day := entry.date), theme.SMALL, theme.LINK, bold=True)
                column.space(5)
            top = column.y
            column.text(told.text)
            column.note("\n".join(filter(None, (*told.details, entry.note))))
            rect = FRect(column.x - 8, top - 4, column.width + 16, column.y - top + 8)
            if canvas.is_hovered(rect):
                canvas.box(rect, None, edge=theme.FAINT)
            canvas.listen(Hotspot(rect, told.text, click=partial(self._entry_menu, index)))
            column.space(10)
        column.space(8)
        column.text(f"Kept in {self.file.path}", 11, theme.FAINT)

    def draw(self, canvas: Canvas) -> None:
        campaign, whole = self.file.campaign, canvas.rect
        page = FRect(0, theme.TOP_BAR, whole.width - LOG, whole.height - theme.TOP_BAR)
        self.thumbnails.begin()
        with self.page.column(canvas, page, 24) as column:
            column.space(8)
            self.contents(column)
        beside = FRect(page.right, page.y, LOG, page.height)
        canvas.fill(beside, theme.PANEL)
        with self.log.column(canvas, beside, 20) as column:
            self._log(column)
        buttons = [
            *self.own_buttons(),
            ("Undo", self.undo if campaign.log or self.document.past else None, "Ctrl+Z"),
            ("Redo", self.document.redo if self.document.future else None, "Ctrl+Y"),
            ("Print", self._print, "Ctrl+P"),
            ("Help", self._show_keys, "F1"),
        ]
        subtitle = f"The {campaign.title} campaign"
        top_bar(canvas, campaign.record.name, subtitle, buttons, ("‹ Library", self.close, "Esc"))
