"""Everything that is settled before set-up: the forces, who is playing, and any extra rules."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.message import Message
from battlemap.app.game.menus import PLAYERS
from battlemap.app.game.quick_rules_page import QuickRulesPage
from battlemap.app.game.registry import handling_of
from battlemap.app.game.screen import GameScreen
from battlemap.app.game.setup.force_chooser import ForceChooser
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.files.optional_rules import optional_rules, with_rule
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario, SpecialRule
from battlemap.rules.engine.registry import SPECIAL_RULES
from battlemap.rules.match import Match
from battlemap.solo.background_player import background_player

LABELS = 64


class NewGame(Dialog):
    width = 720

    def __init__(
        self, window: Window, scenario: Scenario, options: Mapping[str, str], layout: Layout
    ) -> None:
        super().__init__(window, f"Play {scenario.name}")
        self.scenario, self.options, self.layout = scenario, options, layout
        self.chooser = ForceChooser(window, scenario, options, layout.table)
        self.parties, self.forces = self.chooser.parties, self.chooser.forces
        self.handling = handling_of(scenario)
        opponent = None if window.settings.opponent == "person" else window.settings.opponent
        self.players: dict[Side, Level | None] = {
            party.side: opponent if index and not self.handling.is_solitaire else None
            for index, party in enumerate(self.parties)
        }
        self.quick_rules = window.settings.quick_rules
        self.are_sharing = self.own_dice = self.phases = False
        self.optional = optional_rules(scenario)
        self.added: dict[tuple[str, Side | None], SpecialRule] = {}
        background_player()  # It gets ready while the player reads.

    def _player(self, column: Column, side: Side) -> None:
        if self.handling.is_solitaire and side != self.parties[0].side:
            column.text("They run themselves, by their cards.")
            column.space(13)
            return
        column.chips(
            PLAYERS, lambda level: level == self.players[side], partial(self.players.__setitem__, side)
        )

    def _setting(self, column: Column, label: str, name: str, choices: dict[bool, str]) -> None:
        column.canvas.text(label, (column.x, column.y + 13), theme.SMALL, theme.QUIET)
        inner = Column(column.canvas, FRect(column.x + LABELS, column.y, column.width - LABELS, 0))
        inner.chips(choices, lambda value: value == getattr(self, name), partial(setattr, self, name))
        column.y = inner.y

    def body(self, column: Column) -> None:
        column.note("Each side is played by a person, or by the computer at one of three levels.")
        self.chooser.draw(column, self._player)
        column.space(4)
        self._setting(column, "Rules", "quick_rules", {True: "Quick rules", False: "My own rules"})
        about = (
            "Short house rules: the referee settles every attack, and shows you the odds first."
            if self.quick_rules
            else "You bring the combat rules. The referee measures, runs the scenario and keeps the score."
        )
        column.text(about, theme.SMALL, theme.QUIET, indent=LABELS)
        column.space(8)
        dice = {False: "The referee rolls", True: "We roll real dice, and type them in"}
        self._setting(column, "Dice", "own_dice", dice)
        if self.handling.has_phases:
            phases = {False: "Any order of models", True: "Overwatch, Snap-fire and Lock-fire phases"}
            self._setting(column, "Turns", "phases", phases)
        if [*self.players.values()].count(None) > 1 and not self.handling.is_solitaire:
            sharing = {False: "One of us moves every side", True: "We share the screen, and keep secrets"}
            self._setting(column, "People", "are_sharing", sharing)
        extras = self._extras()
        if extras:
            column.note("Add a common rule")
            column.space(3)
            names = {key: rule.name + (f": {key[1]}" if key[1] else "") for key, rule in extras.items()}
            column.chips(
                names,
                self.added.__contains__,
                lambda key: self.added.pop(key, None) or self.added.setdefault(key, extras[key]),
            )

    def _extras(self) -> dict[tuple[str, Side | None], SpecialRule]:
        def takers(rule: SpecialRule) -> list[Side | None]:
            kind = SPECIAL_RULES.get(rule.rule)
            return [party.side for party in self.parties] if kind and kind.is_for_one_side else [None]

        return {(rule.rule, side): rule for rule in self.optional for side in takers(rule)}

    def buttons(self) -> Mapping[str, Run]:
        return {
            "Set up everything": partial(self._check, True),
            "Set up step by step": partial(self._check, False),
            "The quick rules…": lambda: self.window.show(
                QuickRulesPage(
                    self.window,
                    Scene(layout=Layout(table=self.scenario.table_for(None)), scenario=self.scenario),
                )
            ),
        }

    def _check(self, at_once: bool) -> None:
        faults = [
            f"{side.capitalize()}: {fault}"
            for side, force in self.forces.items()
            for fault in self.chooser.faults(side, force)
        ]
        if faults:
            anyway = {"Play anyway": partial(self._start, at_once)}
            self.window.show(Message(self.window, "The referee objects", "\n".join(faults), anyway))
        else:
            self._start(at_once)

    def _remember_choices(self) -> None:
        """A solitaire game has no opponent to choose, and so leaves the last one as it was."""
        level = next(filter(None, self.players.values()), "person")
        opponent = self.window.settings.opponent if self.handling.is_solitaire else level
        self.window.prefer(quick_rules=self.quick_rules, opponent=opponent)

    def screen_of(self, match: Match) -> GameScreen:
        return GameScreen(self.window, match, are_sharing=self.are_sharing)

    def _start(self, at_once: bool) -> None:
        scenario = self.scenario
        for (_, side), rule in self.added.items():
            scenario = with_rule(scenario, rule, side)
        match = Match.start(
            scenario,
            forces=self.forces,
            layout=self.layout,
            options=self.options,
            own_dice=self.own_dice,
            phases=self.phases,
            quick_rules=self.quick_rules,
            computers={side: level for side, level in self.players.items() if level},
            overrule=True,
        )
        self._remember_choices()
        self.close()
        screen = self.screen_of(match)
        screen.work.count_as_new()
        self.window.show(screen)
        if at_once and match.view().clock.stage == "set-up":
            screen.computer.set_up_everything()
