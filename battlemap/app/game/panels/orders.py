"""The side panels of a game: the forces, the selected model's orders, and the score."""

from collections.abc import Sequence
from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING

from pygame import FRect

from battlemap.app.dialogs.menu import Menu
from battlemap.app.game.animation import BEATS
from battlemap.app.game.session.automatic_actions import FOLLOW_ON
from battlemap.app.table.inspector import inspect
from battlemap.app.table.roster import log_lines
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Hotspot, Run
from battlemap.app.ui.widgets import GAP, Column, Style, button
from battlemap.model.game.events import Event, Moved, Rolled, Scored, Set
from battlemap.model.game.history import Step
from battlemap.model.game.state import CLOCK
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Units, in_units, spell_number
from battlemap.rules.engine.attempts import Harming
from battlemap.rules.engine.hooks.turn import objection_to
from battlemap.rules.play.activation import Act, objection_to_activating
from battlemap.rules.play.harm import Report
from battlemap.rules.scoring.score import Score
from battlemap.rules.table.conditions import CONDITIONS, Condition, has_withdrawn

if TYPE_CHECKING:
    from battlemap.app.game.screen import GameScreen

MOST_TOLD, MOST_STEPS = 6, 30


def forces(column: Column, screen: "GameScreen") -> None:
    state = screen.state
    parties = state.scene.deployment.sides if state.scene.deployment else ()
    for party in sorted(
        parties, key=lambda party: party.side in state.clock.computers and not state.scene.hexes
    ):
        column.space(8)
        column.heading(
            " · ".join(filter(None, [party.side, party.role])),
            ("withdrawn" if has_withdrawn(state, party.side) else "")
            or state.clock.computers.get(party.side, ""),
        )
        for reminder in screen.cache.reminders[party.side]:
            column.note(in_units(reminder, screen.units))
        if screen.players.has_secrets and screen.players.are_sharing and party.side in screen.players.people:
            is_shown = screen.players.holder == party.side
            flip = screen.players.hide if is_shown else partial(screen.players.hand_to, party.side)
            column.switch(f"{party.side.capitalize()}’s secrets", is_shown, flip)
        for model in screen.handling.roster(party.side):
            _row(column, screen, model)


def pace(column: Column, screen: "GameScreen") -> None:
    clock, window = screen.state.clock, screen.window
    if clock.computers or clock.quick_rules:
        paces = [Action(each.capitalize(), "", partial(window.prefer, pace=each)) for each in BEATS]
        entries: list[Action | str] = ["Show moves and shots", *paces]

        def menu() -> None:
            window.show(Menu(window, entries, window.settings.pace.capitalize()))

        column.row(
            "Pace", menu, note=window.settings.pace.capitalize(), tip="How fast moves and shots are shown"
        )


def _row(column: Column, screen: "GameScreen", model: Model) -> None:
    canvas, rect = column.canvas, column.take(26).inflate(16, 0)
    if not canvas.visible(rect).height:
        return
    words, has_acted = screen.conditions[model.id], screen.state.clock.has_finished(model.id)
    if model.id in screen.selection or canvas.is_hovered(rect):
        canvas.box(rect, theme.CHOSEN if model.id in screen.selection else theme.CONTROL)
    canvas.image(screen.handling.icon(model, canvas.scale), (rect.x + 19, rect.centery))
    is_out = model.state != "table"
    shown = words[1:] if model.state == "reserve" and words[1:] else words
    if has_acted and not is_out:
        shown = screen.cache.tags[model.id]
    note, colour = (
        (shown[0], theme.QUIET if is_out else theme.WARNING)
        if shown
        else ("has acted" if has_acted else "", theme.QUIET)
    )
    used = canvas.text(note, (rect.right - 8, rect.centery), 11, colour, anchor="end", room=104)
    ink = theme.FAINT if is_out and model.state != "reserve" else theme.QUIET if has_acted else theme.TEXT
    canvas.text(model.name, (rect.x + 38, rect.centery), colour=ink, room=rect.width - 50 - used)
    canvas.listen(Hotspot(rect, model.title, ", ".join(words), partial(screen.pick, model)))


def game_panel(column: Column, screen: "GameScreen") -> None:
    state = screen.tool.preview(screen.state)
    if screen.cache.ending:
        column.text(f"As things stand, this turn is the last. {screen.cache.ending}", colour=theme.WARNING)
    is_solo = bool(state.clock.computers)
    if not is_solo:
        just_now(column, screen.match.steps(screen.viewer, -1), screen.units)
    is_watching = screen.computer.is_computers_go and not screen.computer.is_paused
    if screen.tool is screen.play and not (screen.players.is_handing_over or is_watching):
        match screen.selected:
            case [Model() | Marker() as token] if isinstance(token, Model) or token.from_scenario:
                orders(column, screen, token)
            case _:
                inspect(column, screen, state)
    screen.handling.panel(column)
    if is_solo:
        just_now(column, screen.match.steps(screen.viewer, screen.computer.last_decision), screen.units)
    column.space(8)
    if state.clock.stage != "set-up":
        score_sheet(column, screen.score, "Final score" if state.clock.stage == "over" else "If it ended now")
    screen.sight.panel(column, state)
    screen.reach.panel(column)
    if state.scene.scenario and state.clock.turn < 2:
        column.heading("Mission")
        column.text(state.scene.scenario.summary)
        column.space(6)
        column.buttons({"Read the briefing": screen.setting.show_briefing})
    log_lines(column, screen.match.log(screen.viewer), screen.units)


def news_in(steps: Sequence[Step]) -> list[Event]:
    """The few lines most worth reading: harm and scores, then talk, then moves and early rolls."""
    ranked: list[tuple[int, int, Event]] = []
    for step in steps:
        rolls = [event for event in step if isinstance(event, Rolled)]
        for event in (event for event in step if event.text):
            is_slight = isinstance(event, Moved) or any(event is roll for roll in rolls[:-1])
            is_weighty = isinstance(event, Scored) or (isinstance(event, Set) and event.id != CLOCK)
            ranked.append((is_weighty - is_slight, len(ranked), event))
    return [event for *_, event in sorted(sorted(ranked)[-MOST_TOLD:], key=itemgetter(1))]


def just_now(column: Column, steps: Sequence[Step], units: Units) -> None:
    """What has just happened, since the log may be out of sight below."""
    told, shown = [event for step in steps for event in step if event.text], news_in(steps[-MOST_STEPS:])
    if len(told) < 2 and not any(isinstance(event, Rolled) for event in told):
        return
    column.heading("Just now", "more in the log" if len(shown) < len(told) else "")
    for event in shown:
        colour = theme.SIDE_TEXT[event.side] if event.side else theme.QUIET
        column.text(in_units(event.text, units), theme.SMALL, colour)


def orders(column: Column, screen: "GameScreen", token: Model | Marker) -> None:
    state = screen.state
    column.space(4)
    column.text(token.title, theme.LARGE, bold=True)
    is_untouchable = bool(objection_to(state, Harming(token)))
    if isinstance(token, Model) and not (token.from_scenario or is_untouchable):
        screen.handling.profile(column, token)
    column.text(", ".join(screen.conditions[token.id]), colour=theme.WARNING)
    column.space(6)
    if state.clock.stage != "play":
        return
    if isinstance(token, Model) and (token.from_scenario or token.side not in state.clock.computers):
        _actions(column, screen, token)
    if not state.clock.quick_rules:
        _reports(column, screen, token, is_untouchable)


def _reports(column: Column, screen: "GameScreen", token: Model | Marker, is_untouchable: bool) -> None:
    if token.wounds and not (is_untouchable and isinstance(token, Model)):
        column.note("By your own rules, it is")
        column.space(3)
        reports: dict[str, Run | None] = (
            {"Wounded": partial(screen.do, Report(token, "wounded"))} if token.wounds > 1 else {}
        )
        reports["Killed"] = partial(screen.do, Report(token, "killed"))
        if token.damage:
            reports["Healed"] = partial(screen.do, Report(token, "healed"))
        column.buttons(reports)
    if isinstance(token, Model) and not (token.from_scenario or is_untouchable or screen.state.scene.hexes):
        names: dict[Condition, str] = {condition: condition.capitalize() for condition in CONDITIONS}
        column.chips(names, token.marks.__contains__, partial(screen.flip_condition, token))


def _actions(column: Column, screen: "GameScreen", model: Model) -> None:
    state, offers = screen.state, screen.offers_to(model)
    screen.aiming.panel(column)
    for offer in offers:
        if offer.action == FOLLOW_ON and state.clock.quick_rules:
            continue  # It is the blue button, when it may be tried.
        take = partial(screen.do, Act(model, offer.action, offer.target))
        style: Style = "plain" if offer.objection else "inviting"
        button(
            column.canvas, column.take(theme.BUTTON, GAP), in_units(offer.label, screen.units), take, style
        )
        column.note(in_units(offer.objection, screen.units))
    if not (model.from_scenario or state.clock.has_finished(model.id)):
        if state.clock.computers and (reason := objection_to_activating(state, model)):
            column.note(f"{reason}.")
            return
        screen.handling.orders(column, model)


def score_sheet(column: Column, score: Score, title: str, most_rows: int = 3) -> None:
    """A row for each reason and a column for each side. Pointing at a figure says who earned it.

    Past `most_rows`, those that have earned nothing are left out.
    """
    canvas, sides = column.canvas, list(score.totals)
    width = 54 if len(sides) < 3 else 42
    rights = {side: column.x + column.width - width * (len(sides) - 1 - n) for n, side in enumerate(sides)}
    room = column.width - width * len(sides)
    top = column.take(26)
    canvas.text(title.upper(), top.midleft, 11, theme.QUIET, bold=True, room=room + 6)
    for side in sides if score.lines else ():
        colour = theme.SIDE_TEXT[side]
        canvas.text(side.capitalize(), (rights[side], top.centery), 11, colour, bold=True, anchor="end")
    reasons = list(dict.fromkeys(line.reason for line in score.lines))
    if len(reasons) > most_rows:
        reasons = list(dict.fromkeys(line.reason for line in score.lines if line.points))
    for reason in reasons:
        words = Column(canvas, FRect(column.x, column.y, room, 0))
        words.text(reason, theme.SMALL if len(reason) > 40 else 13)
        row = column.take(words.y - column.y, 4)
        for side in sides:
            if lines := [line for line in score.lines if (line.side, line.reason) == (side, reason)]:
                canvas.text(
                    spell_number(sum(line.points for line in lines), 2),
                    (rights[side], row.y + 9.5),
                    13,
                    anchor="end",
                )
                canvas.listen(
                    Hotspot(FRect(rights[side] - width, row.y, width, row.height), tip=lines[0].detail)
                )
    if score.lines:
        row = column.take(24)
        canvas.text("Total", row.midleft, bold=True)
        for side, total in score.totals.items():
            canvas.text(spell_number(total, 2), (rights[side], row.centery), bold=True, anchor="end")
    column.note(score.reason)
