"""The keys of the play screen, and the menu under the pointer."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from battlemap.app.dialogs.key_help import Help
from battlemap.app.table.hiding import can_hide, hide
from battlemap.app.ui.controls import Action
from battlemap.geometry.plane import Point
from battlemap.model.game.things import Model

if TYPE_CHECKING:
    from battlemap.app.table.screen import TableScreen

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


def arrow_keys(nudge: Callable[[Point, float], object], plain: float, shifted: float) -> list[Action]:
    """They nudge by the first length, or with Shift by the second."""
    return [
        Action("", modifier + arrow, partial(nudge, way, inches))
        for arrow, way in ARROWS.items()
        for modifier, inches in (("", plain), ("shift+", shifted))
    ]


def _selection_actions(screen: "TableScreen") -> list[Action]:
    return [
        Action("Turn left", "q", partial(screen.turn, 15)),
        Action("Turn right", "e", partial(screen.turn, -15)),
        Action("Up a floor", "pageup ]", partial(screen.climb, 1)),
        Action("Down a floor", "pagedown [", partial(screen.climb, -1)),
        Action("Copy", "ctrl+d", screen.adder.duplicate),
        Action("Remove", "delete backspace", screen.remove),
    ]


def _hiding(screen: "TableScreen") -> list[Action]:
    return [Action("Put out of sight", "shift+l", partial(hide, screen))] if can_hide(screen) else []


def table_keys(screen: "TableScreen", shared: Help) -> Help:
    """Under their headings, with those that every workbench has."""
    nudges = arrow_keys(screen.nudge, 0.1, 1.0)
    clear = Action("Clear tapes, rings and templates", "c", screen.clear_aids)
    if screen.state.scene.hexes:
        picking = Action("Select the next", "tab", screen.select_next)
        counters: list[Action | tuple[str, str]] = [
            picking,
            ("Move a hex", "Arrows"),
            *nudges,
            _selection_actions(screen)[-1],
        ]
        return {
            "Models": [*counters, clear],
            "Table": [*screen.setting.actions(), *screen.plans.actions()],
            **shared,
        }
    return {
        "Tools": shared["Tools"],
        "Models": [
            Action("Add a model", "a", screen.adder.ask_for_model),
            ("Select several", "Drag a box"),
            ("Add to the selection", "Shift+click"),
            Action("Select all", "ctrl+a", lambda: screen.select(*screen.state.models)),
            Action("Select the next", "tab", screen.select_next),
            (f"Nudge {screen.spell(0.1, 2)}", "Arrows"),
            (f"Nudge {screen.spell(1, 2)}", "Shift+arrows"),
            *nudges,
            *_selection_actions(screen),
            *_hiding(screen),
            ("Edit", "Double-click"),
        ],
        "While dragging": [
            ("Add a waypoint", "Space"),
            ("Do not snap to contact", "Shift"),
            ("Lift over everything", "Ctrl"),
            ("Aim for another floor", "PgUp, PgDn"),
        ],
        "Show": [
            Action("Sight", "l", screen.sight.flip),
            Action("Reach", "g", screen.reach.flip),
            Action("Threat", "h", screen.reach.flip_threat),
            Action("Bases out of their zones", "z", screen.flip_deploying),
            clear,
        ],
        "Table": [*screen.setting.actions(), *screen.plans.actions()],
        **shared,
    }


def menu_at(screen: "TableScreen", at: Point) -> None:
    """For a right click."""
    thing = screen.mover.thing_at(at)
    if thing is None:
        add = partial(screen.adder.ask_for_model, screen.state.scene.table.nearest(at))
        screen.menu(
            [
                Action("Add a model here…", "", add),
                *(_hiding(screen) if screen.sight.is_on else ()),
                Action("Clear tapes, rings and templates", "c", screen.clear_aids),
            ]
        )
        return
    if thing not in screen.selected:
        screen.select(thing)
    edit = [Action("Edit…", "", partial(screen.adder.edit, thing))] if isinstance(thing, Model) else []
    screen.menu(
        [*edit, *(_hiding(screen) if edit else ()), *_selection_actions(screen)[None if edit else -1 :]]
    )
