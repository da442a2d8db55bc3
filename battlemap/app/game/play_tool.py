"""The tool that plays the game: it answers what the referee asks, and moves models in between."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from battlemap.app.game.panels.dice_pad import DicePad
from battlemap.app.game.session.automatic_actions import has_action_in_hand
from battlemap.app.tools.drags import Drag
from battlemap.app.tools.move import MoveTool
from battlemap.app.ui.controls import Action, Pointer, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Shape
from battlemap.geometry.plane import Point
from battlemap.model.dice import Dice
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Model, Template, Thing
from battlemap.rules.engine.answers import Answer, DoItForMe
from battlemap.rules.engine.hooks.turn import allowances_in
from battlemap.rules.play.activation import acting, has_one_ready, is_ready, side_to_act
from battlemap.rules.play.status import ending_of

if TYPE_CHECKING:
    from battlemap.app.game.screen import GameScreen

LAST = "End the turn", "End my turn", "Hint"


class PlayTool(MoveTool):
    name = "Play"
    screen: "GameScreen"

    def __init__(self, screen: "GameScreen") -> None:
        super().__init__(screen)
        self.placer = screen.handling.placer()
        self.pad = DicePad(screen)
        self.words = TextField("", submit=self._worded)
        self._warned: State | None = None

    @property
    def question(self) -> Question | None:
        """If it is for a person, and the screen need not change hands first."""
        screen = self.screen
        is_anothers = screen.computer.is_computers_go or screen.computer.is_setting_up
        return None if is_anothers or screen.players.is_handing_over else self.state.question

    @property
    def _is_waiting(self) -> bool:
        """For the computer, or for the rest of set-up."""
        return bool(self.state.question) and not (self.question or self.screen.players.is_handing_over)

    @property
    def _on_table(self) -> Question | None:
        """The question, if a click on the table answers it."""
        return self.question if self.question and self.question.kind in ("place", "point") else None

    @property
    def modifiers(self) -> str:
        if self._on_table:
            return "Click: place · Q, E: turn · PgUp, PgDn: floor · Shift: no snapping · Enter: do it for me"
        if self.drag:
            return super().modifiers
        if self._is_waiting:
            return "Enter: skip a move · F3: pause the computer · F1: all keys"
        if self.state.clock.stage == "over":
            return "Ctrl+R: battle report · P: replay · F1: all keys"
        if self.state.scene.hexes:
            return "Click a lit hex: move · Click an alien: fire · Tab: next to act · I: hint · F1: all keys"
        if self.screen.aiming.attacker or self.state.clock.quick_rules:
            return "Drag: move · Click a target: attack · Tab: next to act · I: hint · F1: all keys"
        return "Drag: move · Enter: done · Tab: next to act · W: wound · F1: all keys"

    def advice(self) -> tuple[str, str]:
        if self.drag:
            return self.drag.advice()
        if self.screen.players.is_handing_over:
            return self.screen.players.advice()
        if self._is_waiting:
            return self.screen.computer.advice()
        if self.question is None:
            return self.screen.score.headline, ending_of(self.state)
        question = self.question
        roll = (
            f"Roll {'a direction die' if question.dice == 'direction' else question.dice}"
            if question.kind == "dice"
            else ""
        )
        words = ": ".join(filter(None, [roll, question.detail])) + ("." if roll else "")
        return question.what, "\n".join([words, *question.so_far])

    def _default(self) -> tuple[str, Run | None]:
        """The button that Enter presses."""
        question = self.question
        if self.screen.players.is_handing_over:
            return self.screen.players.button()
        if self._is_waiting:
            computer = self.screen.computer
            return ("Go on", computer.flip_pause) if computer.is_paused else ("", self.screen.animation.skip)
        if question is None:
            return "See the result", self.screen.show_result
        if self.screen.hint.is_wanted:
            return "", self.screen.hint.take
        if question.kind != "activate" and (question.kind, len(question.choices)) != ("choice", 1):
            return "Roll for me" if question.kind == "dice" else "Do it for me", partial(
                self.screen.do, DoItForMe()
            )
        if follow_on := self.screen.cache.follow_on:
            return "Next action" if allowances_in(self.state).actions > 1 else "Follow on", partial(
                self.screen.do, follow_on
            )
        first = question.choices[0]
        is_early = first.id == "end-turn" and has_one_ready(self.state, question.who)
        if first.id in ("pass", "next-phase") or is_early:
            return "", None
        return first.label, partial(self.screen.do, Answer(first.id))

    def _answers(self, question: Question) -> dict[str, Run | None]:
        screen, is_solo = self.screen, bool(self.state.clock.computers)
        answers: dict[str, Run | None] = {}
        for choice in question.choices:
            if question.kind == "activate" and choice.id == "end-turn" and screen.cache.must_wait_for_others:
                answers["End my turn"] = screen.computer.stand_fast
            else:
                answers[choice.label] = partial(screen.do, Answer(choice.id))
        has_hints = is_solo or self.state.clock.quick_rules
        if question.kind == "activate" and has_hints and not screen.hint.is_wanted:
            answers["Hint"] = screen.hint.ask
        return answers

    def panel(self, column: Column) -> None:
        question, (default, run) = self.question, self._default()
        if self._is_waiting:
            computer = self.screen.computer
            column.buttons({default or "Pause": computer.flip_pause}, default)
            return
        if self.screen.hint.is_wanted:
            self.screen.hint.panel(column)
        answers = self._answers(question) if question else {}
        if question and question.kind == "activate":
            self._activation_buttons(column, {default: run, **answers} if default else answers, default)
            return
        column.buttons({label: run for label, run in answers.items() if label != default})
        if question and question.kind == "dice":
            self.pad.draw(column, Dice.parse(question.dice))
        elif question and question.or_typed:
            self.words.label = f"{question.or_typed}, then Enter"
            column.fields(self.words)
        elif self._on_table:
            self.placer.panel(column, self._on_table)
        players = self.screen.players
        if self._on_table and players.has_secrets and players.are_sharing and not players.holder:
            who = self._on_table.who
            column.buttons({f"Show {who} which is which": partial(players.hand_to, who)})
        buttons = {default: run} if default else {}
        if question and self.state.clock.stage == "set-up":
            buttons["Set up everything"] = self.screen.computer.set_up_everything
        column.buttons(buttons, default)
        if question and self.state.clock.stage == "set-up" and not self.state.troops():
            column.buttons({"Change the terrain…": self.screen.setting.choose_terrain})

    def _activation_buttons(self, column: Column, buttons: dict[str, Run | None], default: str) -> None:
        """Ending the turn never takes the place of a button that may be clicked twice."""
        last = {label: run for label, run in buttons.items() if label in LAST and label != default}
        first = {label: run for label, run in buttons.items() if label not in last} or {"Done": None}
        for row in (first, last) if self.state.scene.hexes else (first | last,):
            column.buttons(row, default)

    def _worded(self, text: str) -> None:
        if self.screen.do(Answer(text.strip())):
            self.words.set("")
            self.screen.window.canvas.focus = None

    def typed(self, text: str) -> None:
        """A digit at a roll goes in the box, so that the Enter which follows does not roll instead."""
        if text.isdecimal() and self.question and self.question.kind == "dice":
            self.pad.type(text)

    def actions(self) -> list[Action]:
        if self.drag:
            return super().actions()
        label, run = self._default()
        run = self.screen.animation.skip if self.screen.animation.is_playing else run
        actions = [Action(label, "return", run)] if run else []
        if question := self._on_table:
            actions += [
                Action("Turn left", "q", partial(self.placer.turn, question, 45)),
                Action("Turn right", "e", partial(self.placer.turn, question, -45)),
                Action("Up a floor", "pageup ]", partial(self.placer.climb, 1)),
                Action("Down a floor", "pagedown [", partial(self.placer.climb, -1)),
            ]
        return actions

    def press(self, at: Point, pointer: Pointer) -> None:
        self.screen.animation.skip()
        thing = self.token_at(at)
        if question := self._on_table:
            self.placer.click(question, at)
        elif not pointer.shift and self.screen.aiming.wants(thing):
            self._pressed = at, thing  # The attacker stays selected.
        elif not self.screen.players.is_handing_over:
            super().press(at, pointer)

    def move(self, at: Point, pointer: Pointer) -> None:
        """What the computer plays cannot be dragged, and a target that is pressed on stays a target."""
        held = self._pressed[1] if self._pressed else None
        is_computers = isinstance(held, Model) and held.side in self.state.clock.computers
        if self.drag or not (is_computers or self.screen.aiming.wants(held) or self._must_wait(held)):
            super().move(at, pointer)
        elif self._pressed and self._must_wait(held) and math.dist(at, self._pressed[0]) > self.size:
            self.cancel()
            self._give_way()

    def _give_way(self) -> None:
        """A shot, or an action that was won with a roll, is given up only at the second time of asking."""
        state, notify = self.state, self.screen.window.notify
        unit = acting(state) if self.question else []
        if (
            model := next((m for m in unit if has_action_in_hand(state, m)), None)
        ) and self._warned is not state:
            self._warned = state
            self.screen.select(model)
            notify(f"{model.title} can still act. Press Done to end its go, and the computer will take one")
            return
        if unit:
            self.screen.do(Answer("done"))
        notify("The computer has the next go")

    def _must_wait(self, held: Thing | None) -> bool:
        """Whether it may act only after the computer. To drag it ends the activation that is under way."""
        state = self.state
        if not (isinstance(held, Model) and held.side not in state.clock.computers and is_ready(state, held)):
            return False
        is_answering = self.question is not None and self.question.kind != "activate"
        return not is_answering and (self._is_waiting or side_to_act(state) in state.clock.computers)

    def _handle(self) -> tuple[Model | Template, Point] | None:
        """The quick rules make nothing of which way a round base faces."""
        handle = super()._handle()
        is_idle = handle and isinstance(handle[0], Model) and handle[0].base.is_round and not handle[0].ship
        return None if is_idle and self.state.clock.quick_rules else handle

    def begin_drag(self, start: Point, held: Thing | None) -> Drag:
        if isinstance(held, Model) and not held.from_scenario:
            self.screen.select(held)
            self.screen.animation.clear()
            return self.screen.handling.drag(start, held)
        return super().begin_drag(start, held)

    def _click(self, at: Point, thing: Thing | None, pointer: Pointer) -> None:
        if thing and self.screen.aiming.wants(thing):
            if self.token_at(at) == thing:
                self.screen.aiming.attack(thing)
        elif isinstance(thing, Model) and self.state.clock.computers and pointer.clicks > 1:
            self.screen.select(thing)  # A hasty second click on a target must not open its editor.
        elif not self.screen.handling.click(at, pointer):
            super()._click(at, thing, pointer)

    def preview(self, state: State) -> State:
        return super().preview(state) if self.drag else self.screen.animation.staged(state)

    def paint_under(self) -> None:
        if question := self._on_table:
            self.placer.paint_under(question)

    def shapes(self) -> Iterator[Shape]:
        screen, at = self.screen, self.screen.pointing_at
        yield from screen.aiming.rings(self.state)
        yield from screen.hint.shapes(self.size)
        target = self.token_at(at) if at and not self.drag else None
        screen.aiming.point_at(target)
        if self._on_table:
            yield from self.placer.shapes(self._on_table)
        elif target and screen.aiming.wants(target):
            yield from screen.aiming.odds(target)
        elif not screen.animation.is_playing:
            yield from super().shapes()
