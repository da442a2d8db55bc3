"""The play screen of a refereed game."""

import math
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from battlemap.app import theme
from battlemap.app.controls import Action
from battlemap.app.dialogs.export import ExportDialog
from battlemap.app.dialogs.keys import Help
from battlemap.app.game.handling import handling_for
from battlemap.app.game.panels import forces, just_now, orders, reminders_of, score_sheet
from battlemap.app.game.players import Players
from battlemap.app.game.replay import Replay
from battlemap.app.game.result import Result
from battlemap.app.game.tool import PlayTool
from battlemap.app.memo import Memo
from battlemap.app.table.inspector import inspect
from battlemap.app.table.roster import log_lines
from battlemap.app.table.screen import TableScreen
from battlemap.app.tools.scatter import ScatterTool
from battlemap.app.tools.trol import TrolTool
from battlemap.app.top_bar import Banner, Entry
from battlemap.app.widgets import Column
from battlemap.draw.colours import SIDE_COLOURS
from battlemap.draw.picture import Shape
from battlemap.draw.play import area_shapes, token_notes
from battlemap.draw.report import battle_report
from battlemap.geometry.plane import Point
from battlemap.model.frozen import Side
from battlemap.model.history import Step
from battlemap.model.state import State
from battlemap.model.things import Marker, Model
from battlemap.rules.activation import inches_left, is_ready, objection_to_activating, offers_to
from battlemap.rules.answers import UseOwnDice
from battlemap.rules.book import rules_in, sight_limit
from battlemap.rules.harm import Condition, Report, Withdraw
from battlemap.rules.match import Match
from battlemap.rules.referee import Command
from battlemap.rules.rule import Offer
from battlemap.rules.score import Score, ending_met, score
from battlemap.rules.status import conditions_of, progress_of
from battlemap.rules.table.moving import Move
from battlemap.rules.turns import EndGame

if TYPE_CHECKING:
    from battlemap.app.window import Window


def screen_for(window: "Window", match: Match, path: Path | None = None) -> TableScreen:
    """A game that is already under way may have two players, so its secrets start hidden."""
    if match.view().clock.stage == "sandbox":
        return TableScreen(window, match, path)
    return GameScreen(window, match, path, are_sharing=match.length > 1)


class Reading:
    """All that the panels say of one state, worked out once and not in every frame."""

    def __init__(self, state: State) -> None:
        self.score: Score = score(state)
        self.ending = ending_met(state) if state.clock.stage == "play" else ""
        self.conditions = {token.id: conditions_of(state, token) for token in state.tokens}
        self.reminders = reminders_of(state)
        self.areas = [area for rule in rules_in(state) for area in rule.areas(state)]
        self.offers: dict[str, list[Offer]] = {}
        self.reaches: dict[tuple[str, int], list[Shape]] = {}


class GameScreen(TableScreen):
    def __init__(
        self, window: "Window", match: Match, path: Path | None = None, *, are_sharing: bool = False
    ) -> None:
        self.players = Players(window, match, are_sharing)
        self._reading: Memo[Reading] = Memo()
        super().__init__(window, match, path)
        self.handling = handling_for(self)
        self.tool = self.mover = self.play = PlayTool(self)
        self.tools = [
            self.play,
            *(tool for tool in self.tools[1:] if not isinstance(tool, ScatterTool | TrolTool)),
        ]
        self.is_deploying = False
        self.sight.looking = replace(self.sight.looking, max_range=sight_limit(self.state) or 0.0)

    @property
    def viewer(self) -> Side | None:
        return self.players.viewer

    @property
    def reading(self) -> Reading:
        state = self.state
        return self._reading.get((id(state), state), partial(Reading, state))

    @property
    def score(self) -> Score:
        return self.reading.score

    @property
    def conditions(self) -> dict[str, list[str]]:
        return self.reading.conditions

    @property
    def reminders(self) -> dict[Side, list[str]]:
        return self.reading.reminders

    @property
    def actor(self) -> Model | None:
        """The one selected model, if the player may act with it now."""
        match self.selected:
            case [Model() as model] if self.tool is self.play and self.play.question:
                return None if objection_to_activating(self.state, model) else model
        return None

    def offers_to(self, model: Model) -> list[Offer]:
        if model.id not in self.reading.offers:
            self.reading.offers[model.id] = offers_to(self.state, model)
        return self.reading.offers[model.id]

    def move_of(self, model: Model) -> float:
        return inches_left(self.state, model)

    # Commands

    def do(self, command: Command, overrule: bool = False) -> Step:
        was_over = self.state.clock.stage == "over"
        events = super().do(command, overrule)
        if self.state.clock.stage == "over" and not was_over:
            self.show_result()
        return events

    def typed(self, text: str) -> None:
        if self.tool is self.play:
            self.play.typed(text)

    def pick(self, model: Model) -> None:
        """From the list: to place it, or to select it."""
        self.play.placer.chosen = model.id
        self.select(model)

    def select_next(self) -> None:
        question = self.state.question
        ready = (
            [model for model in self.state.troops(question.who) if is_ready(self.state, model)]
            if question
            else []
        )
        after = max((index for index, model in enumerate(ready) if model.id in self.selection), default=-1)
        self.select(*(ready[after + 1 :] + ready)[:1])

    def nudge(self, way: Point, inches: float) -> None:
        match self.selected:
            case [Model() as model]:
                self.handling.nudge(model, (way[0] * inches, way[1] * inches))
            case _:
                super().nudge(way, inches)

    def turn(self, degrees: float) -> None:
        match self.selected:
            case [Model() as model]:
                self.handling.turn(model, degrees)
            case _:
                super().turn(degrees)

    def stand_on(self, level: float) -> None:
        for model in self.selected:
            if isinstance(model, Model):
                self.do(Move(model, model.at, level=level))

    def remove(self) -> None:
        match self.selected:
            case [Model() | Marker() as token] if token.wounds and self.state.clock.stage == "play":
                self.do(Report(token, "killed"))
            case _:
                super().remove()

    def flip_condition(self, token: Model | Marker, condition: Condition) -> None:
        self.do(Report(token, condition, condition not in token.marks))

    def _report(self, what: "Condition | None") -> None:
        for token in self.selected:
            if isinstance(token, Model | Marker):
                self.flip_condition(token, what) if what else self.do(Report(token, "wounded"))

    # Menus

    def show_result(self) -> None:
        self.window.show(Result(self))

    def replay(self) -> None:
        self.window.show(Replay(self.window, self.match, self.viewer))

    def export_report(self) -> None:
        about = (
            "The result, and a map and the log of every turn. It holds no secret that is still being kept."
        )
        draw = partial(battle_report, Match(self.match.history), None, self.units)
        name = f"{self.state.scene.title} report"
        self.window.show(
            ExportDialog(self.window, name, about, lambda paper, report: draw(paper or "a4", report), ["pdf"])
        )

    def _game_actions(self) -> list[Action]:
        own_dice = self.state.clock.own_dice
        return [
            Action(
                "Let the referee roll" if own_dice else "Type in real dice",
                "y",
                partial(self.do, UseOwnDice(not own_dice)),
            ),
            Action("Replay", "p", self.replay),
            Action("Battle report…", "ctrl+r", self.export_report),
            Action("Print a placement sheet…", "ctrl+p", self.setting.print),
        ]

    def _game_menu(self) -> None:
        entries: list[Action | str] = [
            *self._game_actions(),
            Action("Read the briefing", "b", self.setting.show_briefing),
        ]
        if self.players.has_secrets:
            label = (
                "One of us plays every side"
                if self.players.are_sharing
                else "We share the screen: keep secrets"
            )
            entries.append(Action(label, "", self.players.flip_sharing))
        other = "centimetres" if self.units == "in" else "inches"
        entries.append(Action(f"Measure in {other}", "u", self.window.switch_units))
        if self.state.clock.stage == "play":
            entries += ["Overrule the referee", Action("End the game now", "", partial(self.do, EndGame()))]
            entries += [
                Action(f"{s.capitalize()} withdraws", "", partial(self.do, Withdraw(s)))
                for s in self.state.scene.sides
            ]
        self.menu(entries)

    def help(self) -> Help:
        shared = super().help()
        game: list[Action | tuple[str, str]] = [
            ("The blue button", "Enter"),
            *self.handling.actions(),
            Action("Wounded", "w", partial(self._report, None)),
            Action("Shocked, or no longer", "s", partial(self._report, "shocked")),
            Action("Panicked, or no longer", "n", partial(self._report, "panicked")),
            ("Killed", "Delete"),
            *self._game_actions(),
            Action("Read the briefing", "b", self.setting.show_briefing),
        ]
        return {"The game": game} | {title: entries for title, entries in shared.items() if title != "Table"}

    def bar_entries(self) -> list[Entry]:
        return [("Game", self._game_menu, "Dice, replay, the battle report"), *super().bar_entries()[1:]]

    # Drawing

    def banner(self) -> Banner:
        question = self.state.question
        if question is None:
            return progress_of(self.state), theme.CONTROL
        verb = (
            "to act" if question.kind == "activate" else "to roll" if question.kind == "dice" else "to choose"
        )
        return f"{progress_of(self.state)} · {question.who.capitalize()} {verb}", SIDE_COLOURS[question.who]

    def paint_notes(self, state: State) -> None:
        self.board.paint(token_notes(state, self.conditions, self.board.size))
        self.board.paint(self.handling.over(state))

    def paint_ground(self, state: State) -> None:
        if areas := self.reading.areas:
            self.board.paint_layer(
                "areas",
                (areas, self.units),
                partial(area_shapes, areas, state.scene.table, self.board.size, self.units),
            )
        self._paint_reach()
        self.board.paint(self.handling.under(state))
        super().paint_ground(state)

    def _paint_reach(self) -> None:
        model, reaches = self.actor, self.reading.reaches
        if model is None or self.reach.is_on:
            return
        key = model.id, round(math.log(self.board.size, 1.5))
        if key not in reaches and (shapes := self.handling.reach(model)) is not None:
            reaches[key] = list(shapes)
        if key in reaches:
            self.board.paint_layer("moves", reaches[key], lambda: reaches[key])

    def left_panel(self, column: Column) -> None:
        self.lenses(column)
        forces(column, self)

    def right_panel(self, column: Column) -> None:
        state = self.tool.preview(self.state)
        just_now(column, self.match.steps(self.viewer, -1)[0], self.units)
        if self.reading.ending:
            column.text(
                f"As things stand, this turn is the last. {self.reading.ending}", colour=theme.WARNING
            )
        if self.tool is self.play and not self.players.is_handing_over:
            match self.selected:
                case [Model() | Marker() as token] if isinstance(token, Model) or token.from_scenario:
                    orders(column, self, token)
                case _:
                    inspect(column, self, state)
        self.handling.panel(column)
        column.space(8)
        if state.clock.stage != "set-up":
            score_sheet(
                column, self.score, "Final score" if state.clock.stage == "over" else "If it ended now"
            )
        self.sight.panel(column, state)
        self.reach.panel(column)
        if state.scene.scenario and state.clock.turn < 2:
            column.heading("Mission")
            column.text(state.scene.scenario.summary)
            column.space(6)
            column.buttons({"Read the briefing": self.setting.show_briefing})
        log_lines(column, self.match.log(self.viewer), self.units)
