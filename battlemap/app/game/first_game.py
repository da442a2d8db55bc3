"""The guided first game: a small real one, with a coach under the table who teaches one thing at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.widgets import Column, button
from battlemap.files.folders import ASSETS
from battlemap.files.formats.forces import load_force
from battlemap.files.formats.layouts import load_layout
from battlemap.files.formats.scenarios import load_scenario
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Activation
from battlemap.model.game.state import State
from battlemap.rules.engine.answer_commands import Answer, Delegate
from battlemap.rules.match import Match

FOLDER, SCENARIO = ASSETS / "first-game", "battlemap/first-game"
PLACES: dict[Side, list[tuple[float, float]]] = {
    "blue": [(15, 4), (10, 4), (20, 4)],
    "orange": [(8, 22), (15, 22.5), (22, 22)],
}
SEED = 3
"""With this one, blue has the initiative in the first turn."""
HEIGHT = 104


class Lesson(NamedTuple):
    title: str
    text: str
    is_learnt: Callable[[State], bool]


def _deeds(state: State) -> list[Activation]:
    return [state.clock.activation(model.id) for model in state.force("blue")]


LESSONS: Sequence[Lesson] = (
    Lesson(
        "Move a model",
        "You are blue, and you are after the supplies in the middle. Drag a blue model towards them. "
        "In the inner ring it can still shoot; the outer ring is a rush, with no shot.",
        lambda state: any(deed.moved for deed in _deeds(state)),
    ),
    Lesson(
        "Take a shot",
        "With one of yours selected, each enemy that it can hit shows the chance of a wound. Point at "
        "one for the working, and click it to fire. With no target, press Enter and try the next model.",
        lambda state: any(deed.has_acted and not deed.rushed for deed in _deeds(state)),
    ),
    Lesson(
        "Take turns",
        "You and the computer take turns, one model each. If yours has nothing more to do, press Done or "
        "Enter. Point at any button to see what it does. Ctrl+Z takes a decision back.",
        lambda state: state.clock.turn > 1,
    ),
    Lesson(
        "Fetch the supplies",
        "Drag a model until it touches the supplies, then press “Pick up” on the right. "
        "Scroll to zoom in, and press F to see the whole table again.",
        lambda state: any(c.startswith("blue") for loot in state.markers("loot") for c in loot.carriers),
    ),
    Lesson(
        "Bring them home",
        "The supplies are worth 50 points in the blue zone. The score is at the top right, beside “Next”. "
        "Whenever you are unsure, press I for a hint.",
        lambda state: False,
    ),
)
FAREWELL = (
    "That was a whole game, and every scenario plays like it: click one, and press Set up everything. "
    "F1 lists the keys of any screen, and a game that you leave is kept for next time."
)


def first_game() -> Match:
    """Set up, and waiting for blue's first move."""
    match = Match.start(
        load_scenario(FOLDER / "scenario.yaml"),
        forces={side: load_force(FOLDER / f"{side}.yaml") for side in PLACES},
        layout=load_layout(FOLDER / "table.yaml"),
        seed=SEED,
        quick_rules=True,
    )
    places = {side: iter(each) for side, each in PLACES.items()}
    while (question := match.question) and question.kind == "place":
        match.do(Answer(question.about[0], at=next(places[question.who])))
    match.do(Delegate("orange", "easy"))
    return Match(match.history.but(steps=(sum(match.history.steps, ()),)))  # So that Undo stops here.


class Coach:
    """It reads the match to see what has been learnt, so it picks up again in a game that was saved."""

    def __init__(self, match: Match) -> None:
        self.match, scenario = match, match.view().scene.scenario
        self.is_wanted = self.is_first_game = bool(scenario and scenario.id == SCENARIO)
        self._number = 0

    @property
    def lesson(self) -> Lesson:
        match = self.match
        past = [match.view(None, steps) for steps in range(1, match.length + 1)]
        while any(map(LESSONS[self._number].is_learnt, past)):
            self._number += 1
        return LESSONS[self._number]

    def _skip(self) -> None:
        self.is_wanted = self.lesson in LESSONS[:-1]
        self._number += self.is_wanted

    def draw(self, canvas: Canvas, room: FRect) -> FRect:
        """Returns the room that it leaves."""
        if not self.is_wanted or self.match.view().clock.stage == "over":
            return room
        lesson, card = self.lesson, FRect(room.x, room.bottom - HEIGHT, room.width, HEIGHT).inflate(-24, -12)
        canvas.box(card, theme.CARD, 8, theme.ACCENT, 2)
        words = Column(canvas, FRect(card.x + 16, card.y + 8, card.width - 32, 0))
        words.text(f"{self._number + 1} of {len(LESSONS)} · {lesson.title}", theme.LARGE, bold=True)
        words.space(4)
        words.text(lesson.text)
        label = "Skip" if lesson in LESSONS[:-1] else "Hide"
        button(canvas, FRect(card.right - 66, card.y + 7, 58, 24), label, self._skip)
        return FRect(room.x, room.y, room.width, room.height - HEIGHT)
