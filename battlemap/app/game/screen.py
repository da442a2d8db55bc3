"""The play screen of a refereed game."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from battlemap.app.dialogs.key_help import Help
from battlemap.app.dialogs.message import Objection
from battlemap.app.game.aiming import Aiming
from battlemap.app.game.animation import Animation
from battlemap.app.game.computer_turns import ComputerTurns
from battlemap.app.game.first_game import Coach
from battlemap.app.game.hand_over import Players
from battlemap.app.game.handling.default import handling_for
from battlemap.app.game.hint import Hint
from battlemap.app.game.menus import game_keys, game_menu
from battlemap.app.game.panels.orders import forces, game_panel, pace
from battlemap.app.game.play_tool import PlayTool
from battlemap.app.game.result_dialog import ResultDialog
from battlemap.app.game.session.view_cache import ViewCache
from battlemap.app.table.screen import TableScreen
from battlemap.app.tools.scatter import ScatterTool
from battlemap.app.tools.trol import TrolTool
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.top_bar import Banner, Entry
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import SIDE_COLOURS
from battlemap.draw.table.game_marks import area_shapes, condition_labels, token_notes
from battlemap.geometry.plane import Point
from battlemap.model.frozen import Side
from battlemap.model.game.history import Step
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import in_units
from battlemap.rules.engine.actions import Offer
from battlemap.rules.engine.commands import Command
from battlemap.rules.engine.hooks.turn import allowances_in, sight_limit
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.match import Match, wording_of
from battlemap.rules.play.activation import acting, inches_left, is_ready, objection_to_activating, offers_to
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move
from battlemap.rules.play.status import progress_of
from battlemap.rules.scoring.score import Score
from battlemap.rules.table.conditions import Condition

if TYPE_CHECKING:
    from battlemap.app.shell.window import Window


def screen_for(window: "Window", match: Match, path: Path | None = None) -> TableScreen:
    """A game that is already under way may have two players, so its secrets start hidden."""
    if match.view().clock.stage == "sandbox":
        return TableScreen(window, match, path)
    return GameScreen(window, match, path, are_sharing=match.length > 1)


class GameScreen(TableScreen):
    def __init__(
        self, window: "Window", match: Match, path: Path | None = None, *, are_sharing: bool = False
    ) -> None:
        self.players = Players(window, match, are_sharing)
        self._cache: Memo[ViewCache] = Memo()
        super().__init__(window, match, path)
        self.animation, self.aiming, self.hint = Animation(self), Aiming(self), Hint(self)
        self.computer, self.handling, self.coach = ComputerTurns(self), handling_for(self), Coach(self)
        self.tool = self.mover = self.play = PlayTool(self)
        self.tools = [
            self.play,
            *(tool for tool in self.tools[1:] if not isinstance(tool, ScatterTool | TrolTool)),
        ]
        self.is_deploying = False
        inches, arc = sight_limit(self.state) or 0.0, allowances_in(self.state).front_arc or 0.0
        self.sight.looking = replace(self.sight.looking, max_range=inches, front_arc=arc)

    @property
    def viewer(self) -> Side | None:
        return self.players.viewer

    @property
    def cache(self) -> ViewCache:
        state = self.state
        return self._cache.get((id(state), state), partial(ViewCache, state))

    @property
    def score(self) -> Score:
        return self.cache.score

    @property
    def conditions(self) -> dict[str, list[str]]:
        return self.cache.conditions

    @property
    def actor(self) -> Model | None:
        """The one selected model, if a person may act with it now."""
        match self.selected:
            case [Model() as model] if self.tool is self.play and not self.animation.is_playing:
                return model if self.may_activate(model) else None
        return None

    def may_activate(self, model: Model) -> bool:
        is_a_persons = model.side not in self.state.clock.computers
        return bool(is_a_persons and self.play.question) and not objection_to_activating(self.state, model)

    def offers_to(self, model: Model) -> list[Offer]:
        if model.id not in self.cache.offers:
            self.cache.offers[model.id] = offers_to(self.state, model)
        return self.cache.offers[model.id]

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
            self.computer.note_step(is_by_hand=True)
        return step

    def undo(self) -> None:
        self._wind(self.computer.undo, "Undone")

    def redo(self) -> None:
        self._wind(self.computer.redo, "Redone")

    def _wind(self, wind: Callable[[], Step], verb: str) -> None:
        self.tool.cancel()
        self.animation.clear()
        self.hint.dismiss()
        wording = wording_of(wind())
        self.window.notify(in_units(f"{verb}: {wording}" if wording else verb, self.units))
        self.work.touch()

    def resume(self) -> None:
        self.computer.wake()

    @property
    def _is_solo(self) -> bool:
        return bool(self.state.clock.computers or self.state.scene.hexes)

    def await_person(self) -> None:
        """The game has come to rest. Whatever the person is likely to want next is put in hand."""
        clock, question = self.state.clock, self.play.question
        if clock.stage == "over":
            self.window.prefer(is_newcomer=False)
            self.show_result()
        elif self._is_solo and question and question.kind == "activate":
            is_in_hand = self.actor is not None and (self.actor.id in clock.acting or not clock.acting)
            if not is_in_hand:
                self.select_next()
        self.hint.follow_up()

    def escape(self) -> None:
        self.hint.dismiss()
        super().escape()

    def typed(self, text: str) -> None:
        if self.tool is self.play:
            self.play.typed(text)

    def pick(self, model: Model) -> None:
        """From the list: to place it, or to select it."""
        self.play.placer.chosen = model.id
        self.select(model)

    def select_next(self) -> None:
        state, question = self.state, self.play.question
        waiting = (
            [
                model
                for model in state.force(question.who)
                if model.id in state.things and is_ready(state, model)
            ]
            if question
            else []
        )
        unit = acting(state) if self._is_solo and question else []
        is_in_hand = any(model.id in self.selection for model in unit)
        ready = unit if unit and (state.clock.computers or not is_in_hand) else waiting
        after = max((index for index, model in enumerate(ready) if model.id in self.selection), default=-1)
        self.select(*(ready[after + 1 :] + ready)[:1])

    def _own(self, model: Model) -> Model:
        if model.side in self.state.clock.computers:
            raise Refusal(f"The computer plays {model.side}")
        return model

    def nudge(self, way: Point, inches: float) -> None:
        match self.selected:
            case [Model() as model]:
                self.handling.nudge(self._own(model), (way[0] * inches, way[1] * inches))
            case _:
                super().nudge(way, inches)

    def turn(self, degrees: float) -> None:
        match self.selected:
            case [Model() as model]:
                self.handling.turn(self._own(model), degrees)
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

    # Menus

    def show_result(self) -> None:
        self.window.show(ResultDialog(self))

    def help(self) -> Help:
        return game_keys(self, super().help())

    def bar_entries(self) -> list[Entry]:
        return [
            ("Game", partial(game_menu, self), "Rules, players, dice, replay, the battle report"),
            super().bar_entries()[-1],
        ]

    # Drawing

    def banner(self) -> Banner:
        question = self.state.question
        if question is None:
            return progress_of(self.state), theme.SLATE
        verb = (
            "to act" if question.kind == "activate" else "to roll" if question.kind == "dice" else "to choose"
        )
        return f"{progress_of(self.state)} · {question.who.capitalize()} {verb}", SIDE_COLOURS[question.who]

    def paint_notes(self, state: State) -> None:
        tags = self.animation.unsaid(self.handling.tags(self.cache.tags))
        labels = condition_labels(state, tags, self.board.size)
        self.board.paint(token_notes(state, labels, self.board.size))
        self.board.paint(self.animation.over(self.board.size, labels))
        self.board.paint(self.handling.over(state))

    def paint_ground(self, state: State) -> None:
        if areas := self.cache.areas:
            self.board.paint_layer(
                "areas",
                (areas, self.units),
                partial(area_shapes, areas, state.scene.table, self.board.size, self.units),
            )
        if ruins := self.cache.ruins:
            self.board.paint_layer("ruins", ruins, lambda: ruins)
        self._paint_reach()
        self.board.paint(self.animation.under(self.board.size))
        self.board.paint(self.handling.under(state))
        super().paint_ground(state)

    def _paint_reach(self) -> None:
        model, reaches = self.actor, self.cache.reaches
        if model is None or self.reach.is_on:
            return
        key = model.id, round(math.log(self.board.size, 1.5))
        if key not in reaches and (shapes := self.handling.reach(model)) is not None:
            reaches[key] = list(shapes)
        if key in reaches:
            self.board.paint_layer("moves", reaches[key], lambda: reaches[key])

    def draw_beside_board(self, canvas: Canvas, room: FRect) -> FRect:
        return self.handling.beside_board(canvas, self.coach.draw(canvas, room))

    def left_panel(self, column: Column) -> None:
        self.handling.lenses(column)
        pace(column, self)
        forces(column, self)

    def right_panel(self, column: Column) -> None:
        game_panel(column, self)
