"""The Game menu, and the keys of a game."""

from dataclasses import dataclass
from functools import partial

from battlemap.app.dialogs.key_help import Help
from battlemap.app.dialogs.menu import Menu
from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.default import Handling
from battlemap.app.game.panels.orders import flip_condition
from battlemap.app.game.result_dialog import export_report, replay
from battlemap.app.rulebooks.rules_page import RulesPage
from battlemap.app.table.terrain_and_scenario import TerrainAndScenario
from battlemap.app.ui.controls import Action, Run
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.answer_commands import ChooseCasualties, Delegate, UseOwnDice
from battlemap.rules.play.harm import Report, Withdraw
from battlemap.rules.play.turns import EndGame

PLAYERS: dict[Level | None, str] = {None: "A person", "easy": "Easy", "normal": "Normal", "hard": "Hard"}


def player_name(level: Level | None) -> str:
    return f"the computer, {level}" if level else "a person"


@dataclass(frozen=True)
class GameMenus:
    view: GameView
    handling: Handling
    setting: TerrainAndScenario
    ask_for_hint: Run

    def _actions(self) -> list[Action]:
        view, own_dice, window = self.view, self.view.state.clock.own_dice, self.view.window
        dice = "Let the referee roll" if own_dice else "Type in real dice"
        return [
            Action("Read the briefing", "b", self.setting.show_briefing),
            Action(
                "Read the rulebook" if view.state.scene.rulebook else "Read the quick rules",
                "f2",
                lambda: window.show(RulesPage.of_scene(window, view.state.scene)),
            ),
            Action("A hint", "i", self.ask_for_hint),
            Action(dice, "y", partial(view.do, UseOwnDice(not own_dice))),
            Action("Replay", "p", partial(replay, view)),
            Action("Battle report…", "ctrl+r", partial(export_report, view)),
            Action("Print sheets, terrain or tokens…", "ctrl+p", self.setting.print),
        ]

    def _casualties(self) -> list[Action]:
        state = self.view.state
        is_on, scenario = state.clock.chooses_casualties, state.scene.scenario
        label = "Let the referee choose the casualties" if is_on else "Choose the casualties yourselves"
        has_units = bool(scenario and scenario.ruleset == "squads")
        return [Action(label, "", partial(self.view.do, ChooseCasualties(not is_on)))] * has_units

    def _report(self, what: str | None) -> None:
        for token in self.view.selection.things:
            if isinstance(token, Model | Marker):
                flip_condition(self.view, token, what) if what else self.view.do(Report(token, "wounded"))

    def keys(self, shared: Help, attack: Run, pause: Run) -> Help:
        """Under their headings, with those of a plain table that still apply."""
        game: list[Action | tuple[str, str]] = [
            ("The blue button", "Enter"),
            *self.handling.actions(),
            Action("Attack the likeliest target", "a", attack),
            Action("Pause the computer, or let it go on", "f3", pause),
            Action("Wounded", "w", partial(self._report, None)),
            *(
                Action(f"{name.capitalize()}, or no longer", key, partial(self._report, name))
                for name, key in (("shocked", "s"), ("panicked", "n"))
                if name in self.handling.conditions
            ),
            ("Killed", "Delete"),
            *self._actions(),
        ]
        models = [
            entry for entry in shared["Models"] if not (isinstance(entry, Action) and entry.keys == "a")
        ]
        return {"The game": game} | {k: v for k, v in shared.items() if k != "Table"} | {"Models": models}

    def _choose_player(self, side: Side) -> None:
        view, labels = self.view, {level: player_name(level).capitalize() for level in PLAYERS}
        entries = [Action(labels[level], "", partial(view.do, Delegate(side, level))) for level in PLAYERS]
        chosen = player_name(view.state.clock.computers.get(side)).capitalize()
        view.window.show(Menu(view.window, [f"Who plays {side}", *entries], chosen))

    def open(self) -> None:
        view, state, seats = self.view, self.view.state, self.view.session.seats
        units = [self.setting.units_action()] if state.scene.board.is_measured else []
        entries: list[Action | str] = [*self._actions(), *self._casualties(), *units, "Players"]
        sides = state.scene.sides[: 1 if self.handling.is_solitaire else None]
        for side in sides:
            label = f"{side.capitalize()}: {player_name(state.clock.computers.get(side))}…"
            entries.append(Action(label, "", partial(self._choose_player, side)))
        if seats.has_secrets:
            label = "One of us plays every side" if seats.are_sharing else "We share the screen: keep secrets"
            entries.append(Action(label, "", seats.flip_sharing))
        if state.clock.stage == "play":
            entries += ["Overrule the referee", Action("End the game now", "", partial(view.do, EndGame()))]
            entries += [
                Action(f"{s.capitalize()} withdraws", "", partial(view.do, Withdraw(s))) for s in sides
            ]
        view.menu(entries)
