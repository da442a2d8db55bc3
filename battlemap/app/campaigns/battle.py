"""A campaign's battle on screen. It is kept beside the campaign's file, and reports back when it ends."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from battlemap.app.board.document import OpenDocument
from battlemap.app.campaigns.document import CampaignDocument
from battlemap.app.game.result_dialog import ResultDialog
from battlemap.app.game.screen import GameScreen
from battlemap.app.game.setup.new_game import NewGame
from battlemap.app.shell.window import Window
from battlemap.app.table.screen import SAVE
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.files.campaign_battles import earlier_game, veterans
from battlemap.files.errors import BadInput
from battlemap.files.storage.change_detection import has_changed
from battlemap.files.storage.locking import locked
from battlemap.model.layout import Layout
from battlemap.rules.match import Match

ReportBack = Callable[[int, Match], object]
"""Takes the number of a battle that is over, and its game."""


class NewBattle(NewGame):
    remembers_forces = False

    def __init__(
        self, window: Window, campaign: CampaignDocument, number: int, layout: Layout, report: ReportBack
    ) -> None:
        setup = campaign.file.campaign.setup_of(number)
        super().__init__(window, setup.scenario, setup.scene.options, layout)
        self.campaign, self.number, self.report = campaign, number, report
        self.title = f"{campaign.file.campaign.label(setup.number)}: {setup.scenario.name}"
        settled = {*setup.options, *(step.option for step in self.scenario.setup)}
        self.variants = tuple(option for option in self.scenario.options if option.id not in settled)
        self.earlier = earlier_game(campaign.file, setup)
        self.forces.update(veterans(self.earlier))
        if names := setup.players:
            self.players, self.are_sharing = dict.fromkeys(names), True
            self.chooser.parties = tuple(
                replace(party, role=" · ".join(filter(None, [party.role, names[party.side]])))
                for party in self.chooser.parties
            )

    def _terms(self, column: Column) -> None:
        """A campaign sets its own."""

    def body(self, column: Column) -> None:
        super().body(column)
        for option in self.variants:
            names = {choice.id: choice.name for choice in option.choices}
            column.choice(option.name, names, self.options[option.id], partial(self._vary, option.id))

    def _vary(self, option: str, choice: str) -> None:
        self.options = {**self.options, option: choice}

    def _start(self, at_once: bool) -> None:
        self.chooser.scenario = self.campaign.file.campaign.scenario_for(
            self.number, self.forces, self.earlier
        )
        super()._start(at_once)

    def screen_of(self, match: Match) -> GameScreen:
        self.campaign.alter(partial(self.campaign.file.begin, self.number, match))
        return BattleScreen(self.window, self.campaign, self.number, match, self.report, self.are_sharing)


class BattleWork(OpenDocument):
    """It is saved after every change, so the campaign always finds the latest of it.

    If its file has changed on disk or cannot be written, it is autosaved like any other work.
    """

    def __init__(self, window: Window, match: Match, kept_in: Path) -> None:
        super().__init__(window, match, SAVE, kept_in)
        self.kept_in = kept_in

    def keep(self) -> bool:
        self.path = self.path or self.kept_in  # New terrain does not make it another battle.
        if self.is_changed and self.path == self.kept_in:
            try:
                with locked(self.kept_in):
                    if has_changed(self.kept_in, self._version):
                        raise BadInput("has changed on disk: save, and choose which to keep", self.kept_in)
                    self._write(self.kept_in)
            except BadInput as error:
                self.window.notify(f"Could not save the battle. {error}", theme.BAD)
        return not self.is_changed or super().keep()

    def _write(self, path: Path) -> None:
        """After a copy has been saved, the battle goes on in its own file unless that is another's now."""
        version = self._version
        super()._write(path)
        if path != self.kept_in and not has_changed(self.kept_in, version):
            with suppress(BadInput):
                super()._write(self.kept_in)


class BattleScreen(GameScreen):
    def __init__(
        self,
        window: Window,
        campaign: CampaignDocument,
        number: int,
        match: Match,
        report: ReportBack,
        are_sharing: bool = True,
    ) -> None:
        super().__init__(window, match, are_sharing=are_sharing)
        self._report_back, self.number, file = report, number, campaign.file
        self.work = BattleWork(self.window, match, file.path.with_name(file.campaign.saves[number]))
        self.label, self.names = file.campaign.label(number), file.campaign.setup_of(number).players

    def back_label(self) -> str:
        return "‹ Campaign"

    def titles(self) -> tuple[str, str]:
        sides = ", ".join(f"{name} is {side}" for side, name in self.names.items())
        return self.state.scene.title, sides or self.label

    def show_result(self) -> None:
        self.work.keep()
        self.window.show(_BattleResult(self))

    def go_back(self) -> None:
        self.leave(self._come_back)

    def _come_back(self) -> None:
        self.close()
        if self.state.clock.stage == "over":
            self._report_back(self.number, self.match)


class _BattleResult(ResultDialog):
    width, way_on = 640, "On to the campaign"

    def __init__(self, screen: BattleScreen) -> None:
        super().__init__(screen, {}, screen.go_back)
        winner = screen.score.winner
        if winner and screen.names:
            self.title = f"{screen.names[winner]} wins, as {winner}"
        elif screen.score.level:
            self.title = screen.score.level

    def buttons(self) -> Mapping[str, Run]:
        return {self.way_on: self.closing(self.go_back), **super().buttons()}
