"""Everything that is settled before set-up: the forces, who is playing, and any extra rules."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from battlemap.app import theme
from battlemap.app.controls import Action, Run
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.files import FileDialog
from battlemap.app.dialogs.menu import Menu
from battlemap.app.dialogs.message import Message
from battlemap.app.game.force_editor import ForceEditor, show_faults
from battlemap.app.game.screen import GameScreen
from battlemap.app.widgets import Column
from battlemap.files.common_rules import optional_rules, with_rule
from battlemap.files.forces import load_force, sample_forces
from battlemap.files.ready import forces_for
from battlemap.model.force import Force
from battlemap.model.frozen import Side
from battlemap.model.layout import Layout
from battlemap.model.lengths import spell_number
from battlemap.model.scenarios.scenario import Scenario, SpecialRule
from battlemap.rules.answers import SetUpEverything
from battlemap.rules.book import kind_of
from battlemap.rules.match import Match
from battlemap.rules.setup.limits import force_faults

if TYPE_CHECKING:
    from battlemap.app.window import Window


class NewGame(Dialog):
    width = 720

    def __init__(
        self, window: "Window", scenario: Scenario, options: Mapping[str, str], layout: Layout
    ) -> None:
        super().__init__(window, f"Play {scenario.name}")
        self.scenario, self.options, self.layout = scenario, options, layout
        self.parties = scenario.deployment(options).sides
        self.forces = forces_for(scenario, tuple(party.side for party in self.parties), options=options)
        self.are_sharing = self.own_dice = self.phases = False
        self.optional = optional_rules(scenario)
        self.added: dict[tuple[str, Side | None], SpecialRule] = {}

    def _faults(self, side: Side, force: Force) -> list[str]:
        return force_faults(self.scenario, self.options, side, force)

    def body(self, column: Column) -> None:
        column.note(
            "You bring the combat rules. The referee measures, rolls, runs the scenario and keeps the score."
        )
        half = column.width / 2 - 12
        for first in range(0, len(self.parties), 2):
            top = column.y + 4
            for index, party in enumerate(self.parties[first : first + 2]):
                inner = Column(column.canvas, FRect(column.x + index * (half + 24), top, half, 0))
                self._side(inner, party.side, party.role, party.points)
                column.y = max(column.y, inner.y)
        column.space(4)
        rows: tuple[tuple[str, str, dict[bool, str]], ...] = (
            (
                "Players",
                "are_sharing",
                {False: "One of us moves every side", True: "We share the screen, and keep secrets"},
            ),
            ("Dice", "own_dice", {False: "The referee rolls", True: "We roll real dice, and type them in"}),
            (
                "Turns",
                "phases",
                {False: "Any order of models", True: "Overwatch, Snap-fire and Lock-fire phases"},
            ),
        )
        for label, name, choices in rows:
            column.choice(label, choices, getattr(self, name), partial(setattr, self, name))
        extras = self._extras()
        if extras:
            column.note("Add a common rule")
            column.space(3)
            names = {key: rule.name + f": {key[1]}" * bool(key[1]) for key, rule in extras.items()}
            column.chips(
                names,
                self.added.__contains__,
                lambda key: self.added.pop(key, None) or self.added.setdefault(key, extras[key]),
            )

    def _extras(self) -> dict[tuple[str, Side | None], SpecialRule]:
        def takers(rule: SpecialRule) -> list[Side | None]:
            kind = kind_of(rule.rule)
            return [party.side for party in self.parties] if kind and kind.is_for_one_side else [None]

        return {(rule.rule, side): rule for rule in self.optional for side in takers(rule)}

    def _side(self, column: Column, side: Side, role: str, points: float | None) -> None:
        force = self.forces[side]
        column.heading(
            " · ".join(filter(None, [side, role])), f"up to {spell_number(points)} points" if points else ""
        )
        column.text(force.name or "A force", theme.LARGE, bold=True)
        column.note(f"{force.size} models, {spell_number(force.points)} points")
        show_faults(column, self.window, self._faults(side, force))
        column.space(6)
        column.buttons(
            {f"Choose {side}’s…": partial(self._choose, side), f"Edit {side}’s…": partial(self._edit, side)}
        )

    def _choose(self, side: Side) -> None:
        take = partial(self.forces.__setitem__, side)
        browse = FileDialog(
            self.window, "Open a force", (".yaml", ".yml"), lambda path: take(load_force(path))
        )
        entries: list[Action | str] = [Action("From a file…", "", partial(self.window.show, browse))]
        for title, fits in (("Samples that fit", True), ("Other samples", False)):
            forces = [
                force
                for force in sample_forces(self.scenario.system)
                if bool(self._faults(side, force)) != fits
            ]
            entries += [title] * bool(forces)
            entries += [
                Action(f"{f.name}, {spell_number(f.points)} points", "", partial(take, f)) for f in forces
            ]
        self.window.show(Menu(self.window, entries))

    def _edit(self, side: Side) -> None:
        self.window.show(
            ForceEditor(
                self.window,
                self.forces[side],
                partial(self._faults, side),
                partial(self.forces.__setitem__, side),
            )
        )

    def buttons(self) -> Mapping[str, Run]:
        return {
            "Set up everything": partial(self._check, True),
            "Set up step by step": partial(self._check, False),
        }

    def _check(self, at_once: bool) -> None:
        faults = [
            f"{side.capitalize()}: {fault}"
            for side, force in self.forces.items()
            for fault in self._faults(side, force)
        ]
        if faults:
            anyway = {"Play anyway": partial(self._start, at_once)}
            self.window.show(Message(self.window, "The referee objects", "\n".join(faults), anyway))
        else:
            self._start(at_once)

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
            overrule=True,
        )
        if at_once and match.view().clock.stage == "set-up":
            match.do(SetUpEverything())
        self.close()
        screen = GameScreen(self.window, match, are_sharing=self.are_sharing)
        screen.work.count_as_new()
        self.window.show(screen)
