"""What the computer would do in the person's place, and why."""

from collections.abc import Iterator

from battlemap.app.game.animation import duel_in, gist_of
from battlemap.app.game.game_view import GameView
from battlemap.app.game.session.computer_request import ComputerRequest
from battlemap.app.ui import theme
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Shape
from battlemap.draw.table.game_marks import suggested_move, suggested_place
from battlemap.model.game.events import Moved
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import in_units
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.engine.commands import Together
from battlemap.rules.play.activation import Act, acting
from battlemap.rules.play.attacks import Attack
from battlemap.solo.background_player import Thought


class Hint:
    def __init__(self, view: GameView) -> None:
        self.view = view
        self._request = ComputerRequest(view.match)
        self._about: State | None = None
        """A hint lapses as soon as the game moves on from this."""
        self._thought: Thought | None = None
        self._is_following = False
        self._taken: State | None = None
        """The moment for which the person has accepted a hint that is still being thought of."""

    @property
    def is_wanted(self) -> bool:
        return self._about is self.view.match.state

    @property
    def thought(self) -> Thought | None:
        return self._thought if self.is_wanted else None

    def ask(self) -> None:
        if self.view.session.question is None:
            self.view.window.notify("There is nothing for you to decide just now")
            return
        self._about, self._thought = self.view.match.state, None
        self._listen()

    def dismiss(self) -> None:
        self._about, self._taken, self._is_following = None, None, False

    def _listen(self) -> None:
        question = self.view.state.question
        if not (self.is_wanted and question):
            return
        about, self._about = self._about, None  # So that it stays dismissed if the thinking fails.
        self._thought, self._about = self._request.thought(question.who, "hard"), about
        if self._thought is None:
            self.view.window.after(self._request.patience, self, self._listen)
            return
        if model := self._model:
            self.view.selection.set(model)
        if self._taken is about:
            self.take()

    def take(self) -> None:
        """At once, or as soon as it comes."""
        self._taken = None if self.thought else self._about
        if thought := self.thought:
            self.view.do(thought.decision)
            self._is_following = True

    def follow_up(self) -> None:
        """An activation takes several commands, so a hint that was taken leads to the next."""
        was_following, self._is_following = self._is_following, False
        if was_following and acting(self.view.state) and self.view.session.question:
            self.ask()

    @property
    def _model(self) -> Model | None:
        if self._thought is None:
            return None
        movers = (move.id for move in self._moves(self._thought))
        named = getattr(gist_of(self._thought.decision), "model", next(movers, ""))
        found = self.view.state.things.get(named if isinstance(named, str) else named.id)
        return found if isinstance(found, Model) else None

    def _moves(self, thought: Thought) -> list[Moved]:
        return [
            event for event in thought.opening(self.view.session.seats.viewer) if isinstance(event, Moved)
        ]

    def _words(self, thought: Thought) -> str:
        """From the command where the log's words might give away what would come of it."""
        state, command, model = self.view.state, gist_of(thought.decision), self._model
        labels = {choice.id: choice.label for choice in state.question.choices} if state.question else {}
        if isinstance(command, Answer):
            return labels.get(command.choice) or "The place that is marked on the table"
        if isinstance(command, Act) and model:
            offers = (
                offer.label
                for offer in self.view.session.cache.offers_to(model)
                if offer.action == command.action
            )
            return f"{model.title}: {next(offers, command.action)}"
        if isinstance(command, DoItForMe):
            return "Leave it to the referee"
        told = [event.text for event in thought.opening(self.view.session.seats.viewer) if event.text]
        steps = (
            len(thought.decision.command.commands) if isinstance(thought.decision.command, Together) else 1
        )
        return ". ".join(told[:steps]) or f"Leave {model.title if model else 'it'} where it is"

    def panel(self, column: Column) -> None:
        thought, units = self.thought, self.view.units
        column.heading("Hint")
        column.text(in_units(self._words(thought), units) if thought else "Thinking…", colour=theme.GOOD_TEXT)
        column.note(in_units(thought.decision.reason, units) if thought else "")
        column.space(6)
        column.buttons({"Do it": self.take, "No, thanks": self.dismiss}, "Do it")

    def shapes(self, size: float) -> Iterator[Shape]:
        thought, state = self.thought, self.view.state
        match gist_of(thought.decision) if thought else None:
            case Attack() as attack if duel := duel_in(state, attack):
                yield from duel.shapes(size, colour=theme.GOOD)
            case Answer(at=(_, _) as at):
                yield from suggested_place(at, size, theme.GOOD)
            case _ if thought and not isinstance(gist_of(thought.decision), Answer | Act | DoItForMe):
                for move in self._moves(thought):
                    if isinstance(mover := state.things.get(move.id), Model):
                        yield from suggested_move(mover, move, size, theme.GOOD)
