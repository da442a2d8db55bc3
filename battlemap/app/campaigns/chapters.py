"""The Oznam’derf campaign's screen, with a form for typing in each of its chapters."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from pygame import FRect

from battlemap.app.board.briefing_panel import show_briefing
from battlemap.app.campaigns.document import CampaignDocument
from battlemap.app.campaigns.form import EntryForm
from battlemap.app.campaigns.screen import CampaignScreen
from battlemap.app.dialogs.menu import Menu
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.widgets import Column, row
from battlemap.campaign.campaign import BattleSetup
from battlemap.campaign.entries import ChapterOne, ChapterTwo, Entry
from battlemap.campaign.oznamderf import CHAPTERS, UNITS, Oznamderf, carried_by, unit_name
from battlemap.model.english import capital
from battlemap.rules.engine.referee import Refusal

MOST_OF_A_KIND = 4


class ChaptersScreen(CampaignScreen):
    @property
    def story(self) -> Oznamderf:
        assert isinstance(self.file.campaign, Oznamderf)
        return self.file.campaign

    @property
    def current(self) -> int:
        if not self.story.waiting:
            raise Refusal("The campaign is over")
        return self.story.waiting[0]

    def own_actions(self) -> list[Action]:
        return [
            Action("Play the chapter on screen", "p return", lambda: self.play(self.current)),
            Action("Type in its result", "r", self._type_in),
            Action("Read its orders", "o", lambda: self.show_orders(self.current)),
        ]

    def _type_in(self) -> None:
        earlier = [each for each in self.document.taken_back if isinstance(each, Oznamderf)]
        if self.current == 1:
            first = next((each.first for each in earlier if each.first), None)
            self.window.show(FirstForm(self.window, self.document, first).offering_again(first))
        else:
            second = next((each.second for each in earlier if each.second), None)
            self.window.show(SecondForm(self.window, self.document, second).offering_again(second))

    def edit(self, entry: Entry, index: int | None = None) -> Run | None:
        match entry:
            case ChapterOne():
                return lambda: self.window.show(FirstForm(self.window, self.document, entry, index))
            case ChapterTwo():
                return lambda: self.window.show(SecondForm(self.window, self.document, entry, index))
            case _:
                return None

    def _more(self, number: int) -> None:
        read = Action("Read the orders and the briefing", "o", partial(self.show_orders, number))
        self.window.show(Menu(self.window, [read, *self.battle_menu(number)]))

    def _chapter(self, column: Column, rect: FRect, number: int) -> None:
        canvas, story, scenario = column.canvas, self.story, self.story.scenario(number)
        is_now = number in story.waiting
        canvas.box(rect, theme.PANEL, 8, theme.ACCENT if is_now else theme.RULE)
        inner = Column(canvas, rect.inflate(-28, -24))
        inner.text(f"Chapter {number}: {scenario.name}", theme.LARGE, bold=True)
        inner.space(6)
        self.thumbnails.draw(canvas, inner.take(210, 10), number, lambda: BattleSetup(number, scenario).scene)
        if is_now:
            play = "Play on" if number in story.saves else "Play on screen"
            runs: dict[str, Run] = {play: partial(self.play, number), "Type in the result": self._type_in}
            inner.buttons({**runs, "More": partial(self._more, number)}, play)
        elif number > max(story.waiting, default=len(CHAPTERS)):
            inner.text("It is set up by how chapter 1 ends.", colour=theme.QUIET)
        else:
            inner.text(
                story.second.result if story.second and number > 1 else "Played", 15, theme.WARNING, bold=True
            )

    def contents(self, column: Column) -> None:
        story = self.story
        column.text(story.headline, 18, theme.WARNING if story.second else theme.TEXT, bold=True)
        column.space(10)
        for number, rect in zip(CHAPTERS, column.grid(2, column.width / 2 - 12, 304), strict=True):
            self._chapter(column, rect, number)
        show_briefing(column, story.orders(self.current) if story.waiting else story.account())


class FirstForm(EntryForm):
    width = 640

    def __init__(
        self,
        window: Window,
        campaign: CampaignDocument,
        old: ChapterOne | None = None,
        index: int | None = None,
    ) -> None:
        super().__init__(window, campaign, "How chapter 1 ended", old, index)
        self.exited, self.lost = Counter(old.exited if old else ()), Counter(old.lost if old else ())

    @property
    def entry(self) -> ChapterOne:
        return ChapterOne(exited=tuple(self.exited.elements()), lost=tuple(self.lost.elements()))

    def body(self, column: Column) -> None:
        canvas, top = column.canvas, column.y
        for index, kind in enumerate(UNITS):
            canvas.text(unit_name(kind), (column.x, top + 39 + 32 * index))
        for left, title, counts in (
            (150, "Left by the east edge", self.exited),
            (380, "Paralyzed or eliminated", self.lost),
        ):
            inner = Column(canvas, FRect(column.x + left, top, 220, 0))
            inner.heading(title)
            for kind in UNITS:
                numbers = {count: str(count) for count in range(max(MOST_OF_A_KIND, counts[kind]) + 1)}
                inner.chips(numbers, counts[kind].__eq__, partial(counts.__setitem__, kind))
            column.y = inner.y
        column.space(4)
        column.heading("Carried into chapter 2")
        bottom = column.y + 22 * 7  # The form keeps its height as the list grows.
        for gain in carried_by(self.entry).lines:
            column.bullet(gain)
        column.y = max(column.y, bottom)

    def buttons(self) -> Mapping[str, Run]:
        return {"Record it": lambda: self.finish(self.entry)}


class SecondForm(EntryForm):
    width = 680

    def __init__(
        self,
        window: Window,
        campaign: CampaignDocument,
        old: ChapterTwo | None = None,
        index: int | None = None,
    ) -> None:
        super().__init__(window, campaign, "How chapter 2 ended", old, index)
        assert isinstance(campaign.file.campaign, Oznamderf)
        self.results, self.result = campaign.file.campaign.results, old.result if old else ""

    def body(self, column: Column) -> None:
        column.note("The result is the first of these that holds.")
        for name, terms in self.results.items():
            column.space(4)
            pick = partial(setattr, self, "result", name)
            row(column.canvas, column.take(26).inflate(16, 0), name, pick, chosen=name == self.result)
            column.text(capital(terms.removeprefix(f"{name}: ")), theme.SMALL, theme.QUIET, indent=2)

    def buttons(self) -> Mapping[str, Run]:
        return {"Record it": self._record}

    def _record(self) -> None:
        if not self.result:
            raise ValueError("Choose the result")
        self.finish(ChapterTwo(result=self.result))
