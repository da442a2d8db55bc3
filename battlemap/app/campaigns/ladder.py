"""The X-Cam's screen: the standings, and the battles that are waiting to be fought."""

import datetime
from functools import partial

from pygame import FRect

from battlemap.app.campaigns.battle_terrain import lay_table
from battlemap.app.campaigns.bidding import ask_use, take_bids
from battlemap.app.campaigns.challenge import ChallengeForm
from battlemap.app.campaigns.player_forms import AdjustForm, JoinForm, RenameForm, StartOverForm
from battlemap.app.campaigns.result import ResultForm
from battlemap.app.campaigns.screen import CampaignScreen
from battlemap.app.campaigns.standings import standings
from battlemap.app.dialogs.menu import Menu
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Hotspot, Run
from battlemap.app.ui.top_bar import Entry as Button
from battlemap.app.ui.widgets import Column, button
from battlemap.campaign.entries import Close, Entry, Join, Result, StartOver
from battlemap.campaign.xcam.battle import Battle
from battlemap.campaign.xcam.battle_text import commodores, roles, summary
from battlemap.campaign.xcam.bids import BID_FOR
from battlemap.campaign.xcam.ladder import XCam
from battlemap.campaign.xcam.players import LadderPlayer
from battlemap.campaign.xcam.renaming import allegiance
from battlemap.draw.core.colours import SIDE_COLOURS
from battlemap.rules.engine.referee import Refusal

MAP, BUTTONS = 168, 290


class LadderScreen(CampaignScreen):
    chosen = 0
    """The battle that the keys are for, if it is not the first."""
    _must_show = False

    def choose(self, number: int) -> None:
        """And scrolls to it."""
        self.chosen, self._must_show = number, True

    @property
    def xcam(self) -> XCam:
        return self.document.xcam

    @property
    def current(self) -> int:
        waiting = self.xcam.waiting
        return self.chosen if self.chosen in waiting else next(iter(waiting), 0)

    def own_actions(self) -> list[Action]:
        return [
            Action("Add players", "a", self._join),
            Action("Make a challenge", "c", self._challenge),
            Action("Choose the next battle", "tab", self._next),
            Action("Bid", "b", partial(self._for_current, "Bid")),
            Action("Type in its result", "r", partial(self._for_current, "Type in")),
            Action("Play it on screen", "p", partial(self._for_current, "Play")),
            Action("Read its orders", "o", partial(self._for_current, "Orders")),
        ]

    def own_buttons(self) -> list[Button]:
        return [("Add players", self._join, "A")]

    def _join(self) -> None:
        self.window.show(JoinForm(self.window, self.document))

    def _challenge(self, challenger: str = "") -> None:
        if len(self.xcam.players) < 2:
            raise Refusal("A challenge takes two players: add them first")
        self.window.show(ChallengeForm(self.window, self.document, challenger, self.choose))

    def _next(self) -> None:
        self.choose(next((number for number in self.xcam.waiting if number > self.current), 0))

    def _for_current(self, verb: str) -> None:
        if not self.current:
            raise Refusal("No battle is waiting: make a challenge first")
        runs = self._buttons(self.xcam.battle(self.current))
        if not (run := next(run for label, run in runs.items() if label.startswith(verb))):
            raise Refusal(f"Battle {self.current} has no bids to be made")
        run()

    def edit(self, entry: Entry, index: int | None = None) -> Run | None:
        if isinstance(entry, Join | StartOver) and index is not None:
            return lambda: self.window.show(RenameForm(self.window, self.document, entry, index))
        if not isinstance(entry, Result):
            return None
        return lambda: self.window.show(self._result_form(self.xcam.battles[entry.battle], entry, index))

    def _result_form(self, battle: Battle, old: Result | None, index: int | None = None) -> ResultForm:
        to_top = partial(setattr, self.page, "offset", 0)
        return ResultForm(self.window, self.document, battle, old, index, to_top)

    def _type_in(self, battle: Battle) -> None:
        earlier = (
            each.battles.get(battle.number) for each in self.document.taken_back if isinstance(each, XCam)
        )
        same = (each for each in earlier if each and each.challenge == battle.challenge)
        undone = next((each.result for each in same if each.result), None)
        self.window.show(self._result_form(battle, undone).offering_again(undone))

    def prepare(self, number: int) -> None:
        self._bid(number, lambda: lay_table(self.window, self.xcam, number, partial(self.muster, number)))

    def _bid(self, number: int, then: Run = lambda: None) -> None:
        take_bids(
            self.window, self.document, number, partial(ask_use, self.window, self.document, number, then)
        )

    def _rename(self, player: LadderPlayer) -> None:
        index = allegiance(self.xcam, player.name)
        if form := self.edit(self.xcam.record.entries[index], index):
            form()

    def _player_menu(self, player: LadderPlayer) -> None:
        def show(form: type[StartOverForm | AdjustForm]) -> None:
            self.window.show(form(self.window, self.document, player))

        entries: list[Action | str] = [
            player.name,
            Action("Make a challenge…", "", partial(self._challenge, player.name)),
            Action("Rename…", "", partial(self._rename, player)),
            Action("Start over…", "", partial(show, StartOverForm)),
            Action("Give or take points…", "", partial(show, AdjustForm)),
        ]
        self.window.show(Menu(self.window, entries))

    def _more(self, battle: Battle) -> None:
        off = partial(self.strike_out, self.xcam.record.entries.index(battle.challenge))
        self.window.show(
            Menu(self.window, [*self.battle_menu(battle.number), Action("Call it off…", "", off)])
        )

    def _buttons(self, battle: Battle) -> dict[str, Run | None]:
        number, advantage = battle.number, battle.advantage
        may_bid = self.xcam.round_due(number) or (advantage and not advantage.use)
        return {
            "Type in the result": partial(self._type_in, battle),
            "Play on" if number in self.xcam.saves else "Play on screen": partial(self.play, number),
            "Bid": partial(self._bid, number) if may_bid else None,
            "Orders": partial(self.show_orders, number),
            "More": partial(self._more, battle),
        }

    def _battle(self, column: Column, battle: Battle) -> None:
        canvas, due = column.canvas, self.xcam.round_due(battle.number)
        bids = f"Bids for {BID_FOR[due]} are open." if due else ""
        notes = f"{commodores(battle)} {f'{battle.advantage}.' if battle.advantage else bids}".strip()
        room = column.width - MAP - BUTTONS - 56
        lines = len(canvas.wrap(notes, room, theme.SMALL)) if notes else 0
        rect = column.take(max(68 + 20 * len(battle.players) + 17 * lines, 124), 10)
        if self._must_show and battle.number == self.current:
            below, above = rect.bottom + 12 - canvas.rect.bottom, rect.y - 12 - theme.TOP_BAR
            self.page.offset += max(0, below) + min(0, above)
            self._must_show, canvas.is_stale = False, True
        is_marked = battle.number == self.current and len(self.xcam.waiting) > 1
        canvas.box(rect, theme.PANEL, 8, theme.ACCENT if is_marked else theme.RULE)
        canvas.listen(Hotspot(rect, battle.title, click=partial(self.choose, battle.number)))
        key = battle.scenario.id, len(battle.players), battle.challenge.table
        place = FRect(rect.x + 12, rect.y + 10, MAP - 12, 104)
        self.thumbnails.draw(canvas, place, key, lambda: self.xcam.setup_of(battle.number).scene)
        words = Column(canvas, FRect(rect.x + MAP + 16, rect.y + 10, room, 0))
        words.text(battle.title, theme.LARGE, bold=True)
        words.note(summary(battle))
        words.space(6)
        for (side, name), role in zip(battle.sides.items(), roles(battle).values(), strict=True):
            line = words.take(20)
            canvas.box(FRect(line.x, line.centery - 5, 10, 10), SIDE_COLOURS[side], 5)
            used = canvas.text(name, (line.x + 18, line.centery), 13, bold=True, room=room / 2) + 26
            canvas.text(role, (line.x + used, line.centery), 13, theme.QUIET, room=room - used)
        words.space(3)
        words.note(notes)
        buttons = Column(canvas, FRect(rect.right - BUTTONS - 14, rect.y + 14, BUTTONS, 0))
        runs = list(self._buttons(battle).items())
        primary = "Bid" if due else runs[battle.number in self.xcam.saves][0]
        buttons.buttons(dict(runs[:2]), primary)
        buttons.buttons(dict(runs[2:]), primary)

    def _next_step(self) -> tuple[str, dict[str, Run]]:
        """Advice, and the buttons that go with it, the likeliest first."""
        race, today = self.xcam.race, datetime.date.today()
        challenge: dict[str, Run] = {"Make a challenge": self._challenge}
        if len(self.xcam.players) < 2:
            return "Sign up the players, each with the power that they serve.", {"Sign up": self._join}
        if race.winner(today):
            return "Print the final standings, for the wall.", {}
        if len(race.contenders) > 1:
            return "The loser is out. A draw is fought again.", {"Grudge Match": self._challenge}
        if race.contenders:
            close = {"End it now": partial(self.document.enter, Close())}
            return "Anyone who does forces a Grudge Match.", challenge | close
        advice = "Recon missions are free, and pay for Strategic ones. Those pay for Control missions."
        return advice, challenge

    def _banner(self, column: Column) -> None:
        canvas, (advice, runs), headline = column.canvas, self._next_step(), self.xcam.headline
        widths = dict(zip(runs, (150, 100), strict=False))
        room = column.width - sum(widths.values()) - 56
        rect = column.take(49 + 23 * len(canvas.wrap(headline, room, theme.LARGE, True)), 10)
        has_winner = self.xcam.race.winner(datetime.date.today())
        canvas.box(rect, theme.CARD, 8, theme.WARNING if has_winner else None)
        words = Column(canvas, FRect(rect.x + 16, rect.y + 14, room, 0))
        words.text(headline, theme.LARGE, bold=True)
        words.text(advice, colour=theme.QUIET)
        right = rect.right - 16
        for index, (label, width) in enumerate(widths.items()):
            at = FRect(right - width, rect.centery - 17, width, 34)
            button(canvas, at, label, runs[label], "plain" if index or self.xcam.waiting else "primary")
            right -= width + 8

    def contents(self, column: Column) -> None:
        self._banner(column)
        standings(column, self.xcam.players.values(), self._player_menu)
        if waiting := self.xcam.waiting:
            column.space(8)
            column.heading("To be fought", "Tab chooses the battle for the keys" if len(waiting) > 1 else "")
            for number in waiting:
                self._battle(column, self.xcam.battle(number))
