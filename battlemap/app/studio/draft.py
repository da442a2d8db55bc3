"""One table that is open in the editor."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from battlemap.app.board.document import Format, OpenDocument
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.files.default_set_up import is_bare, scene_for
from battlemap.files.errors import BadInput
from battlemap.files.formats.layouts import load_layout, save_layout
from battlemap.files.storage.change_detection import last_seen
from battlemap.model.game.events import Placed, Set
from battlemap.model.game.history import History, Step
from battlemap.model.game.scene import Scene
from battlemap.model.game.things import Marker, Model
from battlemap.model.layout import MOST_PIECES, Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.terrain import Piece
from battlemap.rules.engine.commands import Together
from battlemap.rules.match import Match
from battlemap.rules.sandbox.terrain_changes import LayTerrain, SetScenario
from battlemap.terrain.generation.drafting.scenario_requirements import is_same_piece

STEPS_KEPT = 20
LAYOUT = Format(
    "layout", "layout", (".yaml", ".yml"), lambda match, path: save_layout(match.state.scene.layout, path)
)


def is_scenarios_own(scene: Scene, piece: Piece) -> bool:
    deployment = scene.deployment
    return deployment is not None and (
        deployment.replaces(piece) or any(is_same_piece(piece, own) for own in deployment.terrain)
    )


def is_terrain_only(match: Match) -> bool:
    """Whether nothing was ever put on its table but terrain and a scenario's own tokens, as in the editor."""
    placed = (event.thing for step in match.history.steps for event in step if isinstance(event, Placed))
    return match.state.clock.stage == "sandbox" and all(
        isinstance(thing, Model | Marker) and thing.from_scenario for thing in placed
    )


def _only_lays_terrain(step: Step) -> bool:
    return all(isinstance(event, Set) and event.values.keys() <= {"layout", "swung_doors"} for event in step)


class Draft(OpenDocument):
    def __init__(
        self, window: Window, start: Scene | Match, path: Path | None = None, is_new: bool = False
    ) -> None:
        """`is_new` says that it is worth saving as it stands, like a table that has just been generated."""
        if isinstance(start, Scene):
            start = Match.sandbox(start.scenario, layout=start.layout, options=start.options)
        super().__init__(window, start, LAYOUT, path)
        self.is_new = is_new
        self._remarks: tuple[Layout | None, Sequence[str], Sequence[str]] = None, (), ()

    @property
    def scene(self) -> Scene:
        return self.match.state.scene

    @property
    def title(self) -> str:
        return self.scene.layout.name or "Untitled table"

    @property
    def is_changed(self) -> bool:
        return super().is_changed or (self.is_new and not self.path)

    @property
    def is_edited(self) -> bool:
        return self.match.can_undo

    @property
    def is_as_resumed(self) -> bool:
        """Whether it came from an autosave that still holds all of it, so that closing it loses nothing."""
        return self._autosave is not None and not self.path and not super().is_changed

    @property
    def is_blank(self) -> bool:
        return not self.path and is_bare(self.scene.layout)

    @property
    def status(self) -> str:
        return super().status or ("Not saved" if self.is_changed else "")

    def remark(self, unmet: Sequence[str], notes: Sequence[str]) -> None:
        """What the generator said of the table as it now is."""
        self._remarks = self.scene.layout, unmet, notes

    @property
    def remarks(self) -> tuple[Sequence[str], Sequence[str]]:
        """The unmet wishes and the notes, for as long as this is the table that they were said of."""
        layout, unmet, notes = self._remarks
        return (unmet, notes) if layout and layout.seed == self.scene.layout.seed else ((), ())

    @property
    def unmet_as_generated(self) -> Sequence[str] | None:
        (was, unmet, _), now = self._remarks, self.scene.layout
        is_same = was and (was.terrain, was.table, was.scenario) == (now.terrain, now.table, now.scenario)
        return unmet if is_same else None

    def overlay(self, scenario: Scenario | None, options: Mapping[str, str] | None = None) -> None:
        """Changes the scenario, whose own pieces go with it. A bare table takes the new one's size."""
        was = self.scene
        layout = was.layout.but(scenario=None)
        if scenario and is_bare(layout) and (options is None or self.has_own_size):
            layout = layout.but(table=scenario.table_for(options))
        now = scene_for(layout, scenario, options)
        terrain = tuple(p for p in layout.terrain if is_scenarios_own(now, p) or not is_scenarios_own(was, p))
        if now.deployment and any(map(now.deployment.replaces, terrain)):
            own = (piece.as_scenarios_own() for piece in now.deployment.terrain)
            terrain = (*own, *(piece for piece in terrain if not is_scenarios_own(now, piece)))[:MOST_PIECES]
        self.match.do(
            Together([SetScenario(scenario, now.options), LayTerrain(now.layout.but(terrain=terrain))])
        )
        self.touch()

    @property
    def has_own_size(self) -> bool:
        """Whether the table is the size that its scenario asks for."""
        scene = self.scene
        return scene.scenario is None or scene.scenario.table_for(scene.options).size == scene.table.size

    @property
    def autosave_title(self) -> str:
        """It is named for the table, to tell it from a game of the same scenario."""
        scene = self.scene
        return f"Editing {scene.layout.name or (scene.scenario.name if scene.scenario else self.title)}"

    def keep(self) -> bool:
        if self.is_blank and is_bare(self._saved.scene.layout) and not self._autosave:
            return True  # Choosing a scenario for a bare table is not work to carry on.
        return super().keep()

    def worth_keeping(self) -> History:
        """Each edit holds a whole layout, so the older ones can go, which keeps the autosave quick."""
        history = self.match.history
        old, recent = history.steps[1:-STEPS_KEPT], history.steps[1:][-STEPS_KEPT:]
        steps = (history.steps[0], *(step for step in old if not _only_lays_terrain(step)), *recent)
        return history.model_copy(update={"steps": steps, "undone": history.undone[-STEPS_KEPT:]})

    def _write(self, path: Path) -> None:
        """The autosave would bring the table back as a stranger to its file."""
        super()._write(path)
        self.drop_autosave()

    def _take_theirs(self, path: Path, then: Run) -> None:
        """As one step, so that undo brings mine back."""
        layout, was = load_layout(path), self.scene
        if layout.board.takes_terrain != was.layout.board.takes_terrain:
            raise BadInput("is now another sort of map: save a copy of yours, and then open it", path)
        is_same_map = layout.scenario in (None, was.layout.scenario)
        now = scene_for(layout, was.scenario, was.options) if is_same_map else scene_for(layout)
        for screen in self.window.screens:
            screen.calm_down()
        self.match.do(Together([SetScenario(now.scenario, now.options), LayTerrain(now.layout)]))
        self._saved, self._version = self.match.state, last_seen(path).version
        self.drop_autosave()
        self.window.notify(f"This is now {path.name} as it is on disk. Undo brings yours back")
        then()
