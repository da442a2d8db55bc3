"""The table that is open in the editor, and what it may take from the collection."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.studio.draft import Draft
from battlemap.app.ui.controls import Run
from battlemap.app.ui.memo import Memo
from battlemap.files.default_set_up import scene_for
from battlemap.model.collection import Collection, identity
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.terrain import Piece
from battlemap.terrain.generation.event_layouts import left_by, scenarios_own


class OpenTable:
    def __init__(self, draft: Draft, catalogue: PieceCatalogue, on_turn: Run) -> None:
        """`on_turn` is run whenever another table comes to be shown."""
        self.window, self.catalogue, self.on_turn, self.shown = draft.window, catalogue, on_turn, draft
        self.copies = 1
        """How many of an event's tables have this layout at once."""
        self.others: Sequence[Scene] = ()
        """The event's other tables that stand then."""
        self._left: Memo[dict[Piece, int]] = Memo()

    @property
    def drafts(self) -> Sequence[Draft]:
        return [self.shown]

    # The collection

    def _left_after(self, limit: Collection, layout: Layout) -> dict[Piece, int]:
        layouts = [*(scene.layout for scene in self.others), *[layout] * self.copies]
        return limit.left_after(layouts, scenarios_own([*self.others, self.shown.scene]))

    @property
    def left(self) -> dict[Piece, int] | None:
        """How many of each piece stay in the collection, if that is kept to."""
        limit, scene = self.catalogue.limit, self.shown.scene
        return (
            self._left.get((limit, scene), lambda: self._left_after(limit, scene.layout)) if limit else None
        )

    @property
    def share(self) -> Collection | None:
        """All that this layout may have."""
        limit = self.catalogue.limit
        return limit and left_by(limit, self.others).divided(self.copies)

    def further_short(self, layout: Layout) -> dict[Piece, int]:
        """The owned or catalogued pieces that would be shorter than now, with this on the editor's table."""
        limit = self.catalogue.limit
        if limit is None:
            return {}
        before = {identity(piece): count for piece, count in (self.left or {}).items()}
        return {
            p: -n
            for p, n in self._left_after(limit, layout).items()
            if n < min(0, before.get(identity(p), 0)) and (p.piece or limit.count_of(p))
        }

    # Another table

    def _turn_to(self, draft: Draft) -> None:
        self.shown = draft
        self.on_turn()

    def start_afresh(self) -> None:
        scene = self.shown.scene
        layout = scene.layout.but(name="", terrain=(), seed=None, event="", picture=None, tracing=None)
        bare = scene.but(layout=layout)
        self.ask_before_dropping(partial(self._turn_to, Draft(self.window, bare)))

    def open_layout(self, layout: Layout, path: Path) -> None:
        shown, turn = self.shown, partial(self._turn_to, Draft(self.window, scene_for(layout), path))
        if shown.is_changed and shown.path and shown.path.resolve() == path.resolve():
            text = f"{path.name} has unsaved changes."
            self.window.show(Message(self.window, "Open it again?", text, {"Discard the changes": turn}))
        else:
            self.ask_before_dropping(turn)

    def ask_before_dropping(self, then: Run) -> None:
        draft = self.shown
        if draft.is_changed and not (draft.is_blank or draft.is_as_resumed):
            draft.leave(then, always_ask=True)
        else:
            draft.keep()
            then()
