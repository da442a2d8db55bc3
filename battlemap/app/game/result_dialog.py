"""The end of a game: who won and why, the replay, the battle report, and the next game."""

from collections.abc import Mapping
from functools import partial

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.export import export_pdf
from battlemap.app.game.first_game import FAREWELL
from battlemap.app.game.game_view import GameView
from battlemap.app.game.panels.score_sheet import score_sheet
from battlemap.app.game.replay import Replay
from battlemap.app.shell.window import Again
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.widgets import Column
from battlemap.draw.reports.battle_report import battle_report
from battlemap.rules.match import Match
from battlemap.rules.play.status_labels import ending_of
from battlemap.rules.scoring.score import verdict_met


def replay(view: GameView) -> None:
    view.window.show(Replay(view.window, view.match, view.session.seats.viewer))


def export_report(view: GameView) -> None:
    about = "The result, and a map and the log of every turn. It holds no secret that is still being kept."
    draw = partial(battle_report, Match(view.match.history), None, view.units)
    name = f"{view.state.scene.title} report"
    export_pdf(view.window, name, about, draw)


class ResultDialog(Dialog):
    width = 560
    way_out, way_on = "Back to the table", "Leave the game"

    def __init__(self, view: GameView, ways_on: Mapping[str, Again], go_back: Run) -> None:
        super().__init__(view.window, view.session.cache.score.headline)
        self.view, self.ways_on, self.go_back = view, ways_on, go_back

    def body(self, column: Column) -> None:
        state, score = self.view.state, self.view.session.cache.score
        is_by_score = bool(score.lines) and not verdict_met(state)
        column.text(ending_of(state) + " The points decide who wins." * is_by_score, theme.BODY)
        column.space(10)
        if self.ways_on:
            column.heading("Play again", "with the same forces and rules")
            again = self.window.play_again
            column.buttons({label: self.closing(partial(again, how)) for label, how in self.ways_on.items()})
            column.space(4)
        score_sheet(column, score, "The final score" if score.lines else "Why")

    def buttons(self) -> Mapping[str, Run]:
        return {
            "Battle report…": self._report,
            "Replay": partial(replay, self.view),
            self.way_on: self.closing(self.go_back),
        }

    def actions(self) -> list[Action]:
        keys = [
            Action("Battle report…", "ctrl+r", self._report),
            Action("Replay", "p", partial(replay, self.view)),
        ]
        return [*super().actions(), *keys]

    def _report(self) -> None:
        self.close()
        export_report(self.view)


class FirstGameResult(ResultDialog):
    """It leads on to the library, since these forces are too few for another mission."""

    def body(self, column: Column) -> None:
        super().body(column)
        column.space(10)
        column.text(FAREWELL)

    def buttons(self) -> Mapping[str, Run]:
        return {
            "Choose a scenario": self.closing(self.go_back),
            "Play this again": self.closing(partial(self.window.play_again, "same")),
        }
