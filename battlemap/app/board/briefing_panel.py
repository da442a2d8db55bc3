"""A scenario's briefing and options, as the preview and the play screen show them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.widgets import Column
from battlemap.model.scenarios.options import Option
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.words.briefing import TextSection, briefing

SETTING_UP = "Forces", "Table", "Map", "Set-up"


def show_briefing(column: Column, sections: Sequence[TextSection]) -> None:
    for section in sections:
        colour = theme.TEXT if section.kind == "scenario" else theme.QUIET
        column.space(8)
        column.heading(section.title)
        for paragraph in section.paragraphs:
            column.text(paragraph, colour=colour)
            column.space(5)
        for number, bullet in enumerate(section.bullets, 1):
            column.bullet(bullet, colour, f"{number}." if section.numbered else "•")


def show_options(
    column: Column, scenario: Scenario, chosen: Mapping[str, str], choose: Callable[[dict[str, str]], object]
) -> None:
    def pick(option: str, choice: str) -> None:
        choose({**chosen, option: choice})

    for option in scenario.options:
        show_option(column, scenario, option, chosen[option.id], partial(pick, option.id))


def show_option(
    column: Column, scenario: Scenario, option: Option, chosen: str, choose: Callable[[str], object]
) -> None:
    in_order = sorted(option.choices, key=lambda choice: int(choice.id) if option.effect == "points" else 0)
    is_in_set_up = any(step.option == option.id for step in scenario.setup)
    label = option.name + (" · in a game, set-up settles this" if is_in_set_up else "")
    column.choice(label, {choice.id: choice.name for choice in in_order}, chosen, choose)


class BriefingDialog(Dialog):
    width = 720
    way_out = "Close"

    def __init__(
        self, window: Window, scenario: Scenario, options: Mapping[str, str], is_set_up: bool = False
    ) -> None:
        """Once a game `is_set_up`, how to win it comes before how to lay it out."""
        super().__init__(window, scenario.name)
        self.sections = sorted(
            briefing(scenario, options, window.settings.units),
            key=lambda each: (each.kind != "scenario", is_set_up and each.title in SETTING_UP),
        )

    def body(self, column: Column) -> None:
        show_briefing(column, self.sections)
