"""Hides the selection, or a whole side, at one go, and says who did not fit."""

from collections import Counter
from functools import partial

from battlemap.app.dialogs.message import Message, first_few
from battlemap.app.dialogs.progress import Progress
from battlemap.app.shell.background_worker import Report
from battlemap.app.tools.table_view import TableView
from battlemap.model.english import counted
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.hide_models import Hide, Hiding, find_hiding, outcome_of, to_hide
from battlemap.rules.table.sight import Looking

MOST_NAMED = 8


def can_hide(view: TableView) -> bool:
    return view.state.clock.stage == "sandbox" and view.state.scene.board.is_measured


def hide(view: TableView, looking: Looking) -> None:
    if not can_hide(view):
        raise Refusal("Models are put out of sight only on a free table")
    state = view.state
    models = to_hide(state, looking, view.selection.models)
    worker = view.window.worker  # It also rings the models, so neither job repeats the other's verdicts.

    def search(report: Report) -> Hiding:
        return find_hiding(worker.own(state), looking, models, report)

    done = partial(_take_places, view, looking)
    stages = [f"Placing {counted(len(models), 'model')}"]
    view.window.show(Progress(view.window, "Looking for places out of sight", search, done, stages, worker))


def _take_places(view: TableView, looking: Looking, hiding: Hiding) -> None:
    has_moved = any(model != view.state.things[model.id] for model in hiding.models)
    if has_moved:
        view.do(Hide(hiding, looking))
    if not hiding.exposed:
        view.window.notify(outcome_of(hiding))
        return
    names = [f"{count} × {name}" for name, count in Counter(m.name for m in hiding.exposed).most_common()]
    listed = first_few(names, MOST_NAMED)
    text = (
        f"There is no hidden place left for these where they may deploy:\n\n{listed}\n\n"
        "They are ringed in red. Units keep together, and the leader and the costliest have first choice. "
        "To put others first, select them and hide again. "
    ) + ("Ctrl+Z puts everyone back." if has_moved else "Nobody has moved.")
    view.window.show(Message(view.window, outcome_of(hiding), text))
