"""The left-hand panel of a game: the pace, and each side's models."""

from functools import partial

from battlemap.app.dialogs.menu import Menu
from battlemap.app.game.animation import BEATS
from battlemap.app.game.game_view import GameView
from battlemap.app.game.hand_over import hand_over
from battlemap.app.game.handling.default import Handling
from battlemap.app.table.roster import model_row
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Hotspot
from battlemap.app.ui.widgets import Column
from battlemap.model.game.things import Model
from battlemap.model.lengths import in_units
from battlemap.rules.table.conditions import has_withdrawn


def forces(column: Column, view: GameView, handling: Handling) -> None:
    state, seats = view.state, view.session.seats
    parties = state.scene.deployment.sides if state.scene.deployment else ()
    listed_last = {} if handling.is_solitaire else state.clock.computers
    for party in sorted(parties, key=lambda party: party.side in listed_last):
        column.space(8)
        note = "withdrawn" if has_withdrawn(state, party.side) else state.clock.computers.get(party.side, "")
        column.heading(" · ".join(filter(None, [party.side, party.role])), note)
        for reminder in view.session.cache.reminders[party.side]:
            column.note(in_units(reminder, view.units))
        if seats.has_secrets and seats.are_sharing and party.side in seats.people:
            is_shown = seats.holder == party.side
            flip = seats.hide if is_shown else partial(hand_over, view.window, seats, party.side)
            column.switch(f"{party.side.capitalize()}’s secrets", is_shown, flip)
        for model in handling.roster(party.side):
            _row(column, view, handling, model)


def pace(column: Column, view: GameView) -> None:
    clock, window = view.state.clock, view.window
    if clock.computers or clock.quick_rules:
        paces = [Action(each.capitalize(), "", partial(window.prefer, pace=each)) for each in BEATS]
        entries: list[Action | str] = ["Show moves and shots", *paces]

        def menu() -> None:
            window.show(Menu(window, entries, window.settings.pace.capitalize()))

        column.row(
            "Pace", menu, note=window.settings.pace.capitalize(), tip="How fast moves and shots are shown"
        )


def _row(column: Column, view: GameView, handling: Handling, model: Model) -> None:
    def pick() -> None:
        handling.placer.chosen = model.id
        view.selection.set(model)

    if (rect := model_row(column, handling.is_picked(model), partial(handling.icon, model))) is None:
        return
    canvas, words = column.canvas, view.session.cache.conditions[model.id]
    has_acted = view.state.clock.has_finished(model.id)
    is_out = model.state != "table"
    shown = words[1:] if model.state == "reserve" and words[1:] else words
    if has_acted and not is_out:
        shown = view.session.cache.tags[model.id]
    is_idle = model.id in view.session.cache.passed_over
    note = shown[0] if shown else "has acted" if has_acted else "sits out" if is_idle else ""
    colour = theme.WARNING if shown and not is_out else theme.QUIET
    used = canvas.text(note, (rect.right - 8, rect.centery), 11, colour, anchor="end", room=104)
    ink = theme.FAINT if is_out and model.state != "reserve" else theme.QUIET if has_acted else theme.TEXT
    canvas.text(model.name, (rect.x + 38, rect.centery), colour=ink, room=rect.width - 50 - used)
    canvas.listen(Hotspot(rect, model.title, ", ".join(words), pick))
