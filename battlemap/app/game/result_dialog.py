"""The end of a game: who won, and why."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.game.menus import export_report, replay
from battlemap.app.game.panels.orders import score_sheet
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.widgets import Column
from battlemap.rules.play.status import ending_of

if TYPE_CHECKING:
    from battlemap.app.game.screen import GameScreen


class ResultDialog(Dialog):
    width = 560
    way_out = "Back to the table"

    def __init__(self, screen: "GameScreen") -> None:
        super().__init__(screen.window, screen.score.headline)
        self.screen = screen

    def body(self, column: Column) -> None:
        state, score = self.screen.state, self.screen.score
        column.text(
            ending_of(state),
            theme.BODY,
        )
        column.space(10)
        score_sheet(column, score, "The final score" if score.lines else "Why", most_rows=20)

    def buttons(self) -> Mapping[str, Run]:
        return {
            "Battle report…": self._report,
            "Replay": partial(replay, self.screen),
        }

    def actions(self) -> list[Action]:
        keys = [
            Action("Battle report…", "ctrl+r", self._report),
            Action("Replay", "p", partial(replay, self.screen)),
        ]
        return [*super().actions(), *keys]

    def _report(self) -> None:
        self.close()
        export_report(self.screen)
