"""What a handling, a drag or a panel may use of the screen of a game."""

from typing import Protocol

from battlemap.app.game.session.session import Session
from battlemap.app.tools.move import MoveTool
from battlemap.app.tools.table_view import TableView
from battlemap.model.game.things import Model
from battlemap.solo.background_player import Thought


class GameView(TableView, Protocol):
    session: Session
    mover: MoveTool

    @property
    def is_on_top(self) -> bool: ...

    @property
    def actor(self) -> Model | None:
        """The one selected model, if a person may act with it now."""

    @property
    def is_aiming(self) -> bool:
        """Whether attacks are made by pointing at their targets."""

    @property
    def suggestion(self) -> Thought | None:
        """The hint on show."""
