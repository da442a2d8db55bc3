"""The play screen of a refereed game."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from battlemap.app.board.tool import Tool
from battlemap.app.dialogs.key_help import Help
from battlemap.app.dialogs.message import Objection
from battlemap.app.game.aiming import Aiming
from battlemap.app.game.animation import Animation
from battlemap.app.game.computer_turns import ComputerTurns
from battlemap.app.game.dice_tray import arrange, draw_tray
from battlemap.app.game.first_game import Coach
from battlemap.app.game.hint import Hint
from battlemap.app.game.menus import GameMenus
from battlemap.app.game.panels.forces import forces, pace
from battlemap.app.game.panels.news import just_now, steps_since
from battlemap.app.game.panels.orders import orders
from battlemap.app.game.panels.score_sheet import running_score, totals_of
from battlemap.app.game.play_tool import PlayTool
from battlemap.app.game.registry import handling_of
from battlemap.app.game.result_dialog import FirstGameResult, ResultDialog
from battlemap.app.game.selection_commands import GameCommands
from battlemap.app.game.session.automatic_actions import busy_groups
from battlemap.app.game.session.session import Session
from battlemap.app.shell.window import Again, Window
from battlemap.app.table.inspector import inspect
from battlemap.app.table.roster import log_lines
from battlemap.app.table.screen import TableScreen
from battlemap.app.tools.picking import hovered_model, token_at
from battlemap.app.tools.scatter import ScatterTool
from battlemap.app.tools.trol import TrolTool
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.top_bar import Banner, Entry
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import SIDE_COLOURS
from battlemap.draw.core.shapes import Box
from battlemap.draw.core.text_layout import pill_boxes
from battlemap.draw.table.game_marks import Label, area_labels, area_shapes, condition_labels, token_notes
from battlemap.geometry.plane import Point
from battlemap.model.frozen import Side
from battlemap.model.game.history import Step
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import in_units
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.engine.commands import Command
from battlemap.rules.engine.hooks.turn import allowances_in, sight_limit
from battlemap.rules.match import Match, wording_of
from battlemap.rules.play.activation import inches_left
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.harm import Report
from battlemap.rules.play.status_labels import progress_of
from battlemap.rules.scoring.score import Score
from battlemap.solo.background_player import Thought


def screen_for(window: Window, match: Match, path: Path | None = None) -> TableScreen:
    """A game that is already under way may have two players, so its secrets start hidden."""
    if match.view().clock.stage == "sandbox":
        return TableScreen(window, match, path)
    return GameScreen(window, match, path, are_sharing=match.length > 1)


class GameScreen(TableScreen):
    def __init__(
        self, window: Window, match: Match, path: Path | None = None, *, are_sharing: bool = False
    ) -> None:
        self.session = Session(match, are_sharing)
        super().__init__(window, match, path)
        self.handling = handling_of(self.state.scene.scenario)(self)
        self.commands: GameCommands = GameCommands(self, self.handling)
        self.animation, self.aiming, self.hint, self.coach = (
            Animation(self),
            Aiming(self),
            Hint(self),
            Coach(match),
        )
        self.computer = ComputerTurns(
            self, self.animation, self.handling.can_move, lambda: self.work.touch(), self.await_person
        )
        self.game_menus = GameMenus(self, self.handling, self.setting, self.hint.ask)
        parts = self.adder, self.handling, self.aiming, self.animation, self.hint, self.computer
        self.play = PlayTool(
            self, *parts, show_result=self.show_result, choose_terrain=self.setting.choose_terrain
        )
        self.tool = self.mover = self.play
        self.tools = [
            self.play,
            *(tool for tool in self.tools[1:] if not isinstance(tool, ScatterTool | TrolTool)),
        ]
        self.is_deploying = False
        self._area_labels: Memo[list[Label]] = Memo()
        self._label_boxes: list[Box] = []
        self._tray_rects: list[FRect] = []
        inches, arc = sight_limit(self.state) or 0.0, allowances_in(self.state).front_arc or 0.0
        self.sight.looking = replace(self.sight.looking, max_range=inches, front_arc=arc)

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def viewer(self) -> Side | None:
        return self.session.seats.viewer

    @property
    def score(self) -> Score:
        return self.session.cache.score

    @property
    def actor(self) -> Model | None:
        model, is_free = self.selection.model, self.tool is self.play and not self.animation.is_playing
        return model if model and is_free and self.session.may_activate(model) else None

    @property
    def is_aiming(self) -> bool:
        clock = self.state.clock
        return clock.quick_rules or bool(clock.computers) or self.handling.aims_by_own_rules

    @property
    def suggestion(self) -> Thought | None:
        return self.hint.thought

    @property
    def _is_asking(self) -> bool:
        """Whether there is a question that is answered in the panel."""
        question = self.session.question
        return question is not None and question.kind in ("choice", "dice")

    @property
    def wants_panel(self) -> bool:
        return (
            super().wants_panel
            or self._is_asking
            or self.session.seats.is_handing_over
            or self.hint.is_wanted
        )

    @property
    def is_pointing_at_target(self) -> bool:
        return self.sight.is_on and self.aiming.wants(hovered_model(self))

    def move_of(self, model: Model) -> float:
        return inches_left(self.state, model)

    # Commands

    def do(self, command: Command, overrule: bool = False) -> Step:
        """For what a person has chosen."""
        before = self.state
        if isinstance(command, Report) and before.clock.quick_rules and not overrule:
            words = "By the quick rules, it is the referee that says what happens to a model."
            self.window.show(Objection(self.window, words, partial(self.do, command, True)))
            return ()
        step = super().do(command, overrule)
        if step:
            self.animation.show(before, command, is_by_hand=True)
            if before.clock.stage != "over" or self.state.clock.stage != "over":
                self.computer.note_step()
            if isinstance(command, Attack):
                self.aiming.note(command)
            if isinstance(command, Answer | DoItForMe) and not self._is_asking and self.tool is not self.play:
                self.put_tool_down()
        return step

    def submit(self, command: Command, overrule: bool) -> Step:
        return self.session.submit(command, overrule)

    def undo(self) -> None:
        self._wind(self.session.undo, "Undone")
        self.window.forget(self.computer)

    def redo(self) -> None:
        self._wind(self.session.redo, "Redone")
        self.computer.wake()

    def _wind(self, wind: Callable[[], Step], verb: str) -> None:
        self.tool.cancel()
        self.animation.clear()
        self.hint.dismiss()
        wording = wording_of(wind())
        self.window.notify(in_units(f"{verb}: {wording}" if wording else verb, self.units))
        self.work.touch()

    def resume(self) -> None:
        self.computer.wake()

    def await_person(self) -> None:
        """The game has come to rest. Whatever the person is likely to want next is put in hand."""
        clock, question = self.state.clock, self.session.question
        if clock.stage == "over":
            self.window.prefer(is_newcomer=False)
            self.show_result()
        elif self.commands.is_solo and question and question.kind == "activate":
            is_in_hand = self.actor is not None and (self.actor.id in clock.acting or not clock.acting)
            if self.state.scene.rulebook and is_in_hand and not clock.acting:
                busy = busy_groups(self.state, question.who, self.handling.can_move)
                is_in_hand = any(self.actor in group for group in busy)
            if not is_in_hand:
                self.commands.select_next()
        self.hint.follow_up()

    def escape(self) -> None:
        self.hint.dismiss()
        super().escape()

    def typed(self, text: str) -> None:
        if self.tool is self.play:
            self.play.typed(text)

    # Menus

    def context_menu(self, at: Point) -> None:
        if (target := token_at(self, at)) and self.aiming.wants(target):
            self.aiming.attack(target, asks_how=True)
        else:
            super().context_menu(at)

    def show_result(self) -> None:
        if self.coach.is_first_game:
            self.window.show(FirstGameResult(self, {}, self.go_back))
            return
        ways_on: dict[str, Again] = {"Rematch": "same", "Swap sides": "swap", "Another mission…": "mission"}
        if self.handling.is_solitaire:
            del ways_on["Swap sides"]
        self.window.show(ResultDialog(self, ways_on, self.go_back))

    def help(self) -> Help:
        return self.game_menus.keys(super().help(), self.aiming.attack_best, self.computer.flip_pause)

    def bar_entries(self) -> list[Entry]:
        return [
            ("Game", self.game_menus.open, "Rules, players, dice, replay, the battle report"),
            super().bar_entries()[-1],
        ]

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        tray, rolled = self.animation.tray, self.animation.rolled
        is_in_the_way = self.tool is not self.play or self.is_dragging or self.session.seats.is_handing_over
        self._tray_rects = []
        if tray and rolled is not None and not is_in_the_way:
            place = arrange(canvas, tray, self.board.camera, self.state.troops())
            draw_tray(canvas, place, tray, rolled, self.animation.put_dice_away)
            self._tray_rects = [place.rect]

    def kept_clear(self) -> list[FRect]:
        return [*super().kept_clear(), *self._tray_rects]

    def titles(self) -> tuple[str, str]:
        (title, subtitle), book = super().titles(), self.state.scene.rulebook
        return title, f"By {book.name} · {subtitle}" if book and book.name not in subtitle else subtitle

    def banner(self) -> Banner:
        question = self.state.question
        if question is None or self.session.is_setting_up:
            return progress_of(self.state), theme.SLATE
        verb = (
            "to act" if question.kind == "activate" else "to roll" if question.kind == "dice" else "to choose"
        )
        return f"{progress_of(self.state)} · {question.who.capitalize()} {verb}", SIDE_COLOURS[question.who]

    def paint_notes(self, state: State) -> None:
        tags = self.animation.unsaid(self.handling.tags(self.session.cache.tags))
        size, areas, units = self.board.size, self.session.cache.areas, self.units
        key = (areas, self.state, size, units) if areas else None
        labels = self._area_labels.get(key, partial(area_labels, areas, self.state, size, units))
        grips = self.mover.grips()
        labels = [*labels, *condition_labels(state, tags, size, [*grips, *(label.box for label in labels)])]
        self.board.paint(token_notes(state, labels, size))
        taken = [label.box for label in (*labels, *self.aiming.labels(self.state, labels))]
        told = list(self.animation.over(size, [*taken, *grips]))
        self.board.paint(told)
        self._label_boxes = [*taken, *pill_boxes(told)]
        self.board.paint(self.handling.over(state))

    def label_boxes(self) -> list[Box]:
        return self._label_boxes

    def paint_ground(self, state: State) -> None:
        if areas := self.session.cache.areas:
            shapes = partial(area_shapes, areas, state.scene.table, self.board.size)
            self.board.paint_layer("areas", areas, shapes)
        if objectives := self.session.cache.objectives:
            self.board.paint_layer("objectives", objectives, lambda: objectives)
        self._paint_reach()
        self.board.paint(self.animation.under(self.board.size))
        self.board.paint(self.handling.under(state))
        super().paint_ground(state)

    def _paint_reach(self) -> None:
        model, reaches = self.actor, self.session.cache.reaches
        if model is None or self.reach.is_on:
            return
        key = model.id, round(math.log(self.board.size, 1.5))
        if key not in reaches and (shapes := self.handling.reach(model)) is not None:
            reaches[key] = list(shapes)
        if key in reaches:
            self.board.paint_layer("moves", reaches[key], lambda: reaches[key])

    def draw_beside_board(self, canvas: Canvas, room: FRect) -> FRect:
        return self.handling.beside_board(canvas, self.coach.draw(canvas, room))

    def overlay_switches(self) -> list[tuple[Action, bool]]:
        return self.handling.overlay_switches() or super().overlay_switches()

    def tool_list(self, column: Column) -> None:
        """Small, since a game seldom needs them and its forces need the room."""
        names = {tool: tool.name for tool in self.offered_tools}
        column.chips(names, lambda tool: tool is self.tool, self.use, {t: t.key.upper() for t in names})

    def left_panel(self, column: Column) -> None:
        self.show_switches(column)
        pace(column, self)
        if self.state.clock.computers:
            column.row(
                "Pause the computer", self.computer.flip_pause, chosen=self.session.is_paused, key="F3"
            )
        with self.session.one_step_back(self.animation.is_rolling):
            forces(column, self, self.handling)

    def tool_panel(self, column: Column, tool: Tool, heading: str = "Next", aside: str = "") -> None:
        """The totals head it. A question stays in view while the dice or the tape are used to answer it."""
        with self.session.one_step_back(self.animation.is_rolling):
            aside = "" if self.state.clock.stage == "set-up" else totals_of(self.score)
        if tool is not self.play and self._is_asking:
            super().tool_panel(column, self.play, aside=aside)
            heading, aside = tool.name, ""
        super().tool_panel(column, tool, heading, aside)

    def right_panel(self, column: Column) -> None:
        with self.session.one_step_back(self.animation.is_rolling):
            self._right_panel(column)

    def _right_panel(self, column: Column) -> None:
        state, session, units = self.tool.preview(self.state), self.session, self.units
        if ending := session.cache.ending:
            column.text(f"As things stand, this turn is the last. {ending}", colour=theme.WARNING)
        news = steps_since(self.match, self.viewer, session.last_decision)
        news = news[:-1] if self.animation.is_rolling else news
        if not state.clock.computers:
            just_now(column, news, units)
        is_watching = session.is_computers_go and not session.is_paused
        if self.tool is self.play and not (session.seats.is_handing_over or is_watching):
            match self.selection.things:
                case [Model() | Marker() as token] if isinstance(token, Model) or token.from_scenario:
                    orders(column, self, self.handling, self.aiming, token)
                case _:
                    inspect(column, self, self.commands, self.adder, self.sight.is_on)
        self.handling.panel(column)
        if state.clock.computers:
            just_now(column, news, units)
        column.space(8)
        if state.clock.stage != "set-up":
            running_score(column, self.state, self.score)
        self.sight.panel(column, state)
        self.reach.panel(column)
        if state.scene.scenario and state.clock.turn < 2:
            column.heading("Mission")
            column.text(state.scene.scenario.summary)
            column.space(6)
            column.buttons({"Read the briefing": self.setting.show_briefing})
        log_lines(column, self.match.log(self.viewer, session.steps_shown), units)
