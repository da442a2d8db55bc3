"""The tool that plays the game: it answers what the referee asks, and moves models in between."""

import math
from collections.abc import Iterator
from functools import partial

from battlemap.app.game.aiming import Aiming
from battlemap.app.game.animation import Animation
from battlemap.app.game.computer_turns import ComputerTurns
from battlemap.app.game.game_view import GameView
from battlemap.app.game.hand_over import hand_over, hand_over_advice, hand_over_button
from battlemap.app.game.handling.default import Handling
from battlemap.app.game.hint import Hint
from battlemap.app.game.panels.dice_pad import DicePad
from battlemap.app.game.session.automatic_actions import FOLLOW_ON, has_action_in_hand
from battlemap.app.tools.add_models import ModelAdder
from battlemap.app.tools.drags import Drag
from battlemap.app.tools.move import MoveTool, floor_keys, turn_keys
from battlemap.app.tools.picking import token_at
from battlemap.app.ui.controls import Action, Pointer, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Shape
from battlemap.geometry.plane import Point
from battlemap.model.dice import Dice
from battlemap.model.frozen import Side
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Model, Template, Thing
from battlemap.rules.combat.damage import CASUALTY
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.engine.hooks.turn import allowances_in
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.play.activation import Forgo, acting, has_one_ready, is_ready, side_to_act
from battlemap.rules.play.status_labels import ending_of

HOUSE_ROLL = "roll"
"""The choice that leaves to our house rules what the players would settle by theirs. Enter never makes it."""
TIPS = {
    "Done": "Ends the go of whoever is acting (Enter)",
    "Follow on": "Rolls for one more action, which costs nothing to try (Enter)",
    "Do nothing": "Uses up the go of whoever is selected",
    "Pass": "Lets the other side go first. Yours can all still act",
    "Next phase": "Any of yours that have not acted in this phase lose their go",
    "The rest stay put": "Yours that have not acted do nothing in this turn",
    "End my turn": "Yours do nothing more in this turn, in any phase",
    "Hint": "What the computer would do in your place (I)",
}

NEVER_SUGGESTED = FOLLOW_ON, "put-down"


class PlayTool(MoveTool):
    name = "Play"
    view: GameView

    def __init__(
        self,
        view: GameView,
        adder: ModelAdder,
        handling: Handling,
        aiming: Aiming,
        animation: Animation,
        hint: Hint,
        computer: ComputerTurns,
        *,
        show_result: Run,
        choose_terrain: Run,
    ) -> None:
        super().__init__(view, adder)
        self.session, self.handling, self.placer = view.session, handling, handling.placer
        self.aiming, self.animation, self.hint, self.computer = aiming, animation, hint, computer
        self._show_result, self._choose_terrain = show_result, choose_terrain
        self.pad = DicePad(view)
        self.words = TextField("", submit=self._worded)
        self._warned: State | None = None

    @property
    def _on_table(self) -> Question | None:
        """The question, if a click on the table answers it."""
        question = self.session.question
        return question if question and question.kind in ("place", "point") else None

    @property
    def _casualties(self) -> tuple[str, ...]:
        """The models among which the player is to choose one."""
        question = self.session.question
        return question.about if question and question.id == CASUALTY else ()

    @property
    def modifiers(self) -> str:
        if self._casualties:
            return "Click a ringed model: it takes the wound · Enter: choose the rest for me"
        if self._on_table:
            return "Click: place · Q, E: turn · PgUp, PgDn: floor · Shift: no snapping · Enter: do it for me"
        if self.drag:
            return super().modifiers
        if self.session.is_waiting and self.session.is_paused:
            return "Enter: let the computer go on · F1: all keys"
        if self.session.is_waiting:
            return "Enter: skip a move · F3: pause the computer · F1: all keys"
        if self.state.clock.stage == "over":
            return "Ctrl+R: battle report · P: replay · F1: all keys"
        if self.handling.key_hints:
            return self.handling.key_hints
        if self.aiming.attacker or self.state.clock.quick_rules:
            return "Drag: move · Click a target: attack · Tab: next to act · I: hint · F1: all keys"
        return "Drag: move · Enter: done · Tab: next to act · W: wound · F1: all keys"

    def advice(self) -> tuple[str, str]:
        if self.drag:
            return self.drag.advice()
        if self.session.seats.is_handing_over:
            return hand_over_advice(self.session.seats)
        if self.session.is_waiting:
            return self.session.advice()
        if self.animation.is_rolling:
            return "The dice are rolling", "Click them to see at once how they fall."
        if (question := self.session.question) is None:
            return self.session.cache.score.headline, ending_of(self.state)
        title, words = self.handling.prompt(question)
        if question.kind == "activate" and question.about and (offer := self._offer()):
            words += f" Or press “{offer}”."
        if self._default()[0] == "Follow on":
            words += " Follow on rolls for another action."
        if question.kind == "dice" and not question.count:
            roll = f"Roll {'a direction die' if question.dice == 'direction' else question.dice}"
            words = f"{roll}: {words}." if words else f"{roll}."
        return title, "\n".join([words, *question.so_far, *self._turning(question.who)])

    def _turning(self, side: Side) -> Iterator[str]:
        """Until the side first acts, how the map differs from the one that the game began with."""
        clock, scene = self.state.clock, self.state.scene
        if not scene.terms or clock.turn != 1:
            return
        if any(model.id in clock.activations for model in self.state.force(side)):
            return
        before = self.view.match.view(None, 0).scene.options
        for option in (each for each in scene.terms.options if each.effect == "turn"):
            now = scene.options[option.id]
            if now != before.get(option.id, now):
                yield f"Set-up turned the map. {option.name}: {option.choice(now).name.lower()}."

    def _offer(self) -> str:
        """The first thing that the scenario or the rulebook lets the selected model do where it stands."""
        offers = self.session.cache.offers_to(self.view.actor) if self.view.actor else []
        wanted = (each for each in offers if not each.objection and each.action not in NEVER_SUGGESTED)
        return next((each.label for each in wanted), "")

    def _default(self) -> tuple[str, Run | None]:
        """The button that Enter presses."""
        question = self.session.question
        if self.session.seats.is_handing_over:
            return hand_over_button(self.view.window, self.session.seats)
        if self.session.is_waiting:
            return (
                ("Go on", self.computer.flip_pause) if self.session.is_paused else ("", self.animation.skip)
            )
        if question is None:
            return "See the result", self._show_result
        if self.hint.is_wanted:
            return "", self.hint.take
        clock = self.state.clock
        is_theirs = clock.stage == "play" and (self.state.scene.rulebook or not clock.quick_rules)
        if is_theirs and any(choice.id == HOUSE_ROLL for choice in question.choices):
            return "", None
        if self._casualties:
            return question.choices[-1].label, partial(self.view.do, DoItForMe())
        if question.kind != "activate" and (question.kind, len(question.choices)) != ("choice", 1):
            label = "Roll for me" if question.kind == "dice" else "Do it for me"
            return label, partial(self.view.do, DoItForMe())
        if follow_on := self.session.cache.follow_on:
            label = "Next action" if allowances_in(self.state).actions > 1 else "Follow on"
            return label, partial(self.view.do, follow_on)
        first = question.choices[0]
        is_early = first.id == "end-turn" and has_one_ready(self.state, question.who)
        if first.id in ("pass", "next-phase") or is_early:
            return "", None
        return first.label, partial(self.view.do, Answer(first.id))

    def _answers(self, question: Question) -> tuple[dict[str, Run | None], dict[str, Run | None]]:
        """Its choices, and apart from them the buttons that come last in an activation."""
        clock, is_activation = self.state.clock, question.kind == "activate"
        answers: dict[str, Run | None] = {}
        last: dict[str, Run | None] = {}
        for choice in question.choices:
            ends_turn = is_activation and choice.id == "end-turn"
            if ends_turn and self.session.cache.must_wait_for_others:
                is_whole_side = ruleset_in(self.state).turn_in(self.state).order == "sides"
                last["End my turn" if is_whole_side else "The rest stay put"] = self.computer.stand_fast
            else:
                (last if ends_turn else answers)[choice.label] = partial(self.view.do, Answer(choice.id))
        if is_activation and self.state.scene.rulebook:
            actor = None if clock.acting else self.view.actor
            forgo = partial(self.view.do, Forgo(actor.id)) if actor else None
            answers = {"Done": None, "Do nothing": forgo, **answers}
        if is_activation and (clock.computers or clock.quick_rules) and not self.hint.is_wanted:
            last["Hint"] = self.hint.ask
        return answers, last

    def panel(self, column: Column) -> None:
        question, (default, run) = self.session.question, self._default()
        if self.session.is_waiting:
            # Pause is elsewhere, or a second click on Done would land on it.
            column.buttons({default: run} if default else {}, default)
            return
        if self.hint.is_wanted:
            self.hint.panel(column)
        answers, last = self._answers(question) if question else ({}, {})
        if question and question.kind == "activate":
            # Ending the turn never takes the place of a button that may be clicked twice.
            first = ({default: last.pop(default, run)} if default else {}) | answers or {"Done": None}
            is_apart = self.handling.ends_turn_in_own_row or self.state.scene.rulebook or len(first) > 1
            for row in (first, last) if is_apart else (first | last,):
                column.buttons(row, default, TIPS)
            return
        if not self._casualties:
            column.buttons({label: run for label, run in answers.items() if label != default})
        if question and question.kind == "dice":
            self.pad.draw(column, Dice.parse(question.dice), question.count)
        elif question and question.or_typed:
            self.words.label = f"{question.or_typed}, then Enter"
            column.fields(self.words)
        elif self._on_table:
            self.placer.panel(column, self._on_table)
        seats = self.session.seats
        if self._on_table and seats.has_secrets and seats.are_sharing and not seats.holder:
            who = self._on_table.who
            column.buttons({f"Show {who} which is which": partial(hand_over, self.view.window, seats, who)})
        buttons = {default: run} if default else {}
        if question and self.state.clock.stage == "set-up":
            buttons["Set up everything"] = self.computer.set_up_everything
        column.buttons(buttons, default if self.view.tool is self else "")
        if question and self.state.clock.stage == "set-up" and not self.state.troops():
            column.buttons({"Change the terrain…": self._choose_terrain})

    def _worded(self, text: str) -> None:
        if self.view.do(Answer(text.strip())):
            self.words.set("")
            self.view.window.canvas.focus = None

    def typed(self, text: str) -> None:
        """A digit at a roll goes in the box, so that the Enter which follows does not roll instead."""
        if text.isdecimal() and self.session.question and self.session.question.kind == "dice":
            self.pad.type(text)

    def _explain_enter(self) -> None:
        """It never gives up a go that has not begun, nor chooses a house rule."""
        question = self.session.question
        if question and question.kind == "activate":
            self.view.window.notify("There is no go to end yet. Move, attack or press a button")
        else:
            self.view.window.notify("Enter does not choose this for you. Press one of the buttons")

    def actions(self) -> list[Action]:
        if self.drag:
            return super().actions()
        label, run = self._default()
        run = self.animation.skip if self.animation.is_playing else run
        actions = [Action(label, "return", run or self._explain_enter)]
        if question := self._on_table:
            actions += [*turn_keys(partial(self.placer.turn, question), 45), *floor_keys(self.placer.climb)]
        return actions

    def press(self, at: Point, pointer: Pointer) -> None:
        self.animation.skip()
        thing = token_at(self.view, at)
        if question := self._on_table:
            self.placer.click(question, at)
        elif thing and thing.id in self._casualties:
            self.view.do(Answer(thing.id))
        elif not pointer.shift and self.aiming.wants(thing):
            self._pressed = at, thing  # The attacker stays selected.
        elif not self.session.seats.is_handing_over:
            super().press(at, pointer)

    def move(self, at: Point, pointer: Pointer) -> None:
        """What the computer plays cannot be dragged, and a target that is pressed on stays a target."""
        held = self._pressed[1] if self._pressed else None
        is_computers = isinstance(held, Model) and held.side in self.state.clock.computers
        if self.drag or not (is_computers or self.aiming.wants(held) or self._must_wait(held)):
            super().move(at, pointer)
        elif self._pressed and self._must_wait(held) and math.dist(at, self._pressed[0]) > self.size:
            self.cancel()
            self._give_way()

    def _give_way(self) -> None:
        """A shot, or an action that was won with a roll, is given up only at the second time of asking."""
        state, notify = self.state, self.view.window.notify
        unit = acting(state) if self.session.question else []
        if (
            model := next((m for m in unit if has_action_in_hand(state, m)), None)
        ) and self._warned is not state:
            self._warned = state
            self.view.selection.set(model)
            words = f"{model.title} can still act. Press Done to end its go, and the computer will take one"
            notify(words, is_true=lambda: self.state is state)
            return
        if unit:
            self.view.do(Answer("done"))
        notify("The computer has the next go", is_true=lambda: self.session.is_waiting)

    def _must_wait(self, held: Thing | None) -> bool:
        """Whether it may act only after the computer. To drag it ends the activation that is under way."""
        state = self.state
        if not (isinstance(held, Model) and held.side not in state.clock.computers and is_ready(state, held)):
            return False
        is_answering = self.session.question is not None and self.session.question.kind != "activate"
        return not is_answering and (self.session.is_waiting or side_to_act(state) in state.clock.computers)

    def _handle(self) -> tuple[Model | Template, Point] | None:
        """The quick rules make nothing of which way a round base faces."""
        handle = super()._handle()
        is_idle = handle and isinstance(handle[0], Model) and handle[0].base.is_round and not handle[0].ship
        return None if is_idle and self.state.clock.quick_rules else handle

    def begin_drag(self, start: Point, held: Thing | None) -> Drag:
        if isinstance(held, Model) and not held.from_scenario:
            self.view.selection.set(held)
            self.animation.clear()
            return self.handling.drag(start, held)
        return super().begin_drag(start, held)

    def _click(self, at: Point, thing: Thing | None, pointer: Pointer) -> None:
        if thing and self.aiming.wants(thing):
            if token_at(self.view, at) == thing:
                self.aiming.attack(thing)
        elif isinstance(thing, Model) and self.state.clock.computers and pointer.clicks > 1:
            self.view.selection.set(thing)  # A hasty second click on a target must not open its editor.
        elif not self.handling.click(at, pointer):
            super()._click(at, thing, pointer)

    def preview(self, state: State) -> State:
        return super().preview(state) if self.drag else self.animation.staged(state)

    def paint_under(self) -> None:
        if question := self._on_table:
            self.placer.paint_under(question)

    def shapes(self) -> Iterator[Shape]:
        at = self.view.pointing_at
        target = None if self.drag else token_at(self.view, at)
        self.aiming.point_at(target)
        aimed_at = target if not self._on_table and self.aiming.wants(target) else None
        if aimed_at:  # First, so that its line passes under the odds.
            yield from self.aiming.odds(aimed_at)
        yield from self.aiming.rings(self.state)
        yield from self.hint.shapes(self.size)
        if self._on_table:
            yield from self.placer.shapes(self._on_table)
        elif not (aimed_at or self.animation.is_playing):
            yield from super().shapes()
