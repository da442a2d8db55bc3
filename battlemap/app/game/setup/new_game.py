"""Everything that is settled before set-up: the forces, who is playing, and any extra rules."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from textwrap import shorten

from pygame import FRect

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.open_file_actions import paste_action
from battlemap.app.game.menus import PLAYERS
from battlemap.app.game.registry import handling_of
from battlemap.app.game.screen import GameScreen
from battlemap.app.game.setup.added_rules import AddedRules
from battlemap.app.game.setup.force_chooser import ForceChooser
from battlemap.app.rulebooks.rules_page import RulesPage
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.files.errors import BadInput
from battlemap.model.english import joined
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.lengths import in_units
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.checks.support_check import has_order_phases
from battlemap.rules.engine.answer_commands import ChooseCasualties
from battlemap.rules.match import Match
from battlemap.solo.background_player import background_player

LABELS = 64
LONGEST_ABOUT = 200
ABOUT = {
    "quick": "Short house rules: the referee settles every attack, and shows you the odds first.",
    "own": "You say what came of each attack. The referee measures, runs the scenario and keeps the score.",
    "rulebook": "A game described in a file: the referee and the computer play by it, with exact odds.",
}


class NewGame(Dialog):
    width = 720
    remembers_forces = True

    def __init__(
        self, window: Window, scenario: Scenario, options: Mapping[str, str], layout: Layout
    ) -> None:
        super().__init__(window, f"Play {scenario.name}")
        self.options, self.layout = options, layout
        self.chooser = ForceChooser(window, scenario, options, layout.table, remembers=self.remembers_forces)
        self.parties, self.forces = self.chooser.parties, self.chooser.forces
        self.handling, self.rules = handling_of(scenario), self.chooser.rules
        opponent = None if window.settings.opponent == "person" else window.settings.opponent
        self.players: dict[Side, Level | None] = {
            party.side: opponent if index and not self.handling.is_solitaire else None
            for index, party in enumerate(self.parties)
        }
        self.quick_rules, self.chooses_casualties = (
            window.settings.quick_rules,
            window.settings.chooses_casualties,
        )
        self.are_sharing = self.own_dice = self.phases = self._shows_more = False
        self.added = AddedRules(scenario, options)
        self._with_added: Memo[Scenario] = Memo()
        background_player()  # It gets ready while the player reads.

    @property
    def scenario(self) -> Scenario:
        return self.chooser.scenario

    def _terms(self, column: Column) -> None:
        if not (terms := self.scenario.terms_on_offer(self.options)) or not terms.side:
            return
        inner, kinds = self._beside(column, "Terms"), {False: "As written", True: "Even, by our terms"}
        inner.chips(kinds, terms.agreed.__eq__, partial(self.chooser.play_on, terms))
        told = f"As written it favours {terms.side}. Even: {terms.spell(self.scenario.sides)}."
        told += " The scenario has been changed since that was found." if terms.stale else ""
        inner.note(
            told
            + (" We found that by other rules." if self.rules.book and not self.scenario.rulebook else "")
        )
        column.y = inner.y + 6

    def _player(self, column: Column, side: Side) -> None:
        if self.handling.is_solitaire and side != self.parties[0].side:
            column.text("They run themselves, by their cards.")
            column.space(13)
            return
        column.note(f"The computer plays {side}" if self.players[side] else f"A person plays {side}")
        column.space(3)
        column.chips(
            PLAYERS, lambda level: level == self.players[side], partial(self.players.__setitem__, side)
        )

    def _beside(self, column: Column, label: str) -> Column:
        column.canvas.text(label, (column.x, column.y + 13), theme.SMALL, theme.QUIET)
        return Column(column.canvas, FRect(column.x + LABELS, column.y, column.width - LABELS, 0))

    def _setting(self, column: Column, label: str, name: str, choices: dict[bool, str]) -> None:
        inner = self._beside(column, label)
        inner.chips(choices, lambda value: value == getattr(self, name), partial(setattr, self, name))
        column.y = inner.y

    def _choose_rules(self, kind: str) -> None:
        if kind == "rulebook":
            self.rules.menu()
        else:
            self.quick_rules = kind == "quick"
            self.rules.choose("")

    def _rules(self, column: Column) -> None:
        book, inner = self.rules.book, self._beside(column, "Rules")
        rulebook = {"rulebook": self.rules.label} if self.rules.is_open else {}
        kinds = {"quick": "Quick rules", **rulebook, "own": "Attacks by hand"}
        chosen = "rulebook" if book else "quick" if self.quick_rules else "own"
        inner.chips(kinds, chosen.__eq__, self._choose_rules, ABOUT)
        about = shorten(book.description, LONGEST_ABOUT, placeholder=" …") if book else ""
        inner.note(in_units(about or ABOUT[chosen], self.window.settings.units))
        with_them = partial(self.added.scenario_with_them, self.scenario, as_typed=False)
        for warning in self.chooser.warnings(self._with_added.get([*self.added.chosen], with_them)):
            inner.text(warning.replace("`", ""), theme.SMALL, theme.WARNING)
        column.y = inner.y + 8

    @property
    def _has_phases(self) -> bool:
        book = self.rules.book
        return book.ruleset == "skirmish" and has_order_phases(book) if book else self.handling.has_phases

    @property
    def _has_casualties(self) -> bool:
        """Whether wounds fall on units, so that there is a choice of who takes them."""
        return (self.rules.book or self.scenario).ruleset == "squads"

    def resume(self) -> None:
        with suppress(BadInput):  # It is told when the game is started.
            self.rules.catch_up()

    def body(self, column: Column) -> None:
        column.text(in_units(self.scenario.summary, self.window.settings.units))
        column.space(4)
        self.chooser.draw(column, self._player)
        column.space(4)
        self._terms(column)
        self._rules(column)
        if [*self.players.values()].count(None) > 1 and not self.handling.is_solitaire:
            sharing = {False: "One of us moves every side", True: "We share the screen, and keep secrets"}
            self._setting(column, "People", "are_sharing", sharing)
        self._shows_more |= self.own_dice or self.phases or (self.chooses_casualties and self._has_casualties)
        if self._shows_more:
            self._more(column)
        else:
            more = ["real dice"] + ["casualties"] * self._has_casualties + ["phases"] * self._has_phases
            inner, show = self._beside(column, ""), partial(setattr, self, "_shows_more")
            inner.chips({True: "More choices…"}, lambda _: False, show)
            inner.note("For " + joined(more + ["added rules"] * bool(self.added.offered)))
            column.y = inner.y

    def _more(self, column: Column) -> None:
        dice = {False: "The referee rolls", True: "We roll real dice, and type them in"}
        self._setting(column, "Dice", "own_dice", dice)
        if self._has_casualties:
            losses = {False: "The cheapest models fall first", True: "We choose the casualties"}
            self._setting(column, "Losses", "chooses_casualties", losses)
        if self._has_phases:
            phases = {False: "Any order of models", True: "Overwatch, Snap-fire and Lock-fire phases"}
            self._setting(column, "Turns", "phases", phases)
        self.added.draw(column)

    def actions(self) -> list[Action]:
        return [*super().actions(), paste_action(self.window)]

    def buttons(self) -> Mapping[str, Run]:
        return {
            "Set up everything": partial(self._check, True),
            "Set up step by step": partial(self._check, False),
            "The rulebook…" if self.rules.book else "The quick rules…": self._show_rules,
        }

    def _show_rules(self) -> None:
        scene = Scene(layout=Layout(table=self.scenario.table_for(None)), scenario=self.scenario)
        self.window.show(RulesPage.of_scene(self.window, scene.but(rulebook=self.rules.book)))

    def _check(self, at_once: bool) -> None:
        self.rules.catch_up()
        self.added.scenario_with_them(
            self.scenario
        )  # A worth that is no number is told before any objection.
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
        """What this game had no choice of stays as it was, and a scenario's rulebook is only for that."""
        level = next(filter(None, self.players.values()), "person")
        opponent = self.window.settings.opponent if self.handling.is_solitaire else level
        is_chosen = self.rules.is_open and not self.scenario.rulebook
        is_chosen &= bool(self.rules.name) or not self.rules.book  # One from a save may be in no file.
        self.chooser.remember([side for side, level in self.players.items() if level])
        self.window.prefer(
            quick_rules=self.quick_rules,
            opponent=opponent,
            rulebook=self.rules.name if is_chosen else self.window.settings.rulebook,
            chooses_casualties=self.chooses_casualties,
        )

    def screen_of(self, match: Match) -> GameScreen:
        return GameScreen(self.window, match, are_sharing=self.are_sharing)

    def _start(self, at_once: bool) -> None:
        match = Match.start(
            self.added.scenario_with_them(self.scenario),
            forces=self.forces,
            layout=self.layout,
            options=self.options,
            own_dice=self.own_dice,
            phases=self.phases and self._has_phases,
            quick_rules=self.quick_rules,
            computers={side: level for side, level in self.players.items() if level},
            overrule=True,
            rulebook=self.rules.book,
        )
        if self.chooses_casualties and self._has_casualties:
            match.do(ChooseCasualties())
            match = Match(match.history.but(steps=(sum(match.history.steps, ()),)))  # Undo stops here.
        self._remember_choices()
        self.close()
        screen = self.screen_of(match)
        screen.work.count_as_new()
        self.window.show(screen)
        if at_once and match.view().clock.stage == "set-up":
            screen.computer.set_up_everything()
