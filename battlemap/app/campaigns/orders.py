"""A battle's orders and briefing, to read or to print."""

from collections.abc import Mapping

from battlemap.app.board.briefing_panel import show_briefing
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.campaign.campaign import Campaign


class OrdersDialog(Dialog):
    width = 720
    way_out = "Close"
    enter_backs_out = True

    def __init__(self, window: Window, campaign: Campaign, number: int, to_paper: Run) -> None:
        super().__init__(window, f"{campaign.label(number)}: {campaign.setup_of(number).scenario.name}")
        self.sections, self.to_paper = campaign.orders_and_briefing(number, window.settings.units), to_paper

    def body(self, column: Column) -> None:
        show_briefing(column, self.sections)

    def buttons(self) -> Mapping[str, Run]:
        return {"Print with the map…": self.closing(self.to_paper)}
