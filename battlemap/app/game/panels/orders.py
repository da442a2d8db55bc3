"""The selected model in a game: its profile, its orders, and what may be reported of it."""

from functools import partial

from battlemap.app.game.aiming import Aiming
from battlemap.app.game.game_view import GameView
from battlemap.app.game.handling.default import Handling
from battlemap.app.game.session.automatic_actions import FOLLOW_ON
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.widgets import GAP, Column, Style, button
from battlemap.model.english import capital, words
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import in_units
from battlemap.rules.engine.attempts import Harming
from battlemap.rules.engine.hooks.turn import objection_to
from battlemap.rules.play.activation import Act, objection_to_activating
from battlemap.rules.play.harm import Report


def orders(column: Column, view: GameView, handling: Handling, aiming: Aiming, token: Model | Marker) -> None:
    state = view.state
    column.space(4)
    column.text(token.title, theme.LARGE, bold=True)
    is_untouchable = bool(objection_to(state, Harming(token)))
    if isinstance(token, Model) and not (token.from_scenario or is_untouchable):
        handling.profile(column, token)
    column.text(", ".join(view.session.cache.conditions[token.id]), colour=theme.WARNING)
    for name, condition in state.scene.rulebook.conditions.items() if state.scene.rulebook else ():
        if condition.text and name in token.marks:
            column.note(in_units(f"{capital(words(name))}: {condition.text}", view.units))
    column.space(6)
    if state.clock.stage != "play":
        return
    if isinstance(token, Model) and (token.from_scenario or token.side not in state.clock.computers):
        _actions(column, view, handling, aiming, token)
    if not state.clock.quick_rules:
        _reports(column, view, handling, token, is_untouchable)
    elif state.scene.rulebook and token.wounds and not is_untouchable:
        tip = "Wounds and conditions, for a rule that the players apply themselves"
        column.row("Report by hand…", partial(_report_menu, view, handling, token), tip=tip)


def _report_menu(view: GameView, handling: Handling, token: Model | Marker) -> None:
    reports = {"Wounded": Report(token, "wounded"), "Killed": Report(token, "killed")}
    reports |= {"Healed": Report(token, "healed")} if token.damage else {}
    known = view.state.scene.book.conditions
    for name in () if token.from_scenario else handling.conditions:
        counts, title = name in known and known[name].counts, capital(words(name))
        if counts or name not in token.marks:
            reports[title + ": one more" * counts] = Report(token, name)
        if name in token.marks:
            reports[f"{title}: one less" if counts else f"No longer {words(name)}"] = Report(
                token, name, False
            )
    entries = (Action(label, "", partial(view.do, each, True)) for label, each in reports.items())
    view.menu([token.title, *entries])


def _reports(
    column: Column, view: GameView, handling: Handling, token: Model | Marker, is_untouchable: bool
) -> None:
    if token.wounds and not (is_untouchable and isinstance(token, Model)):
        column.note("By your own rules, it is")
        column.space(3)
        reports: dict[str, Run | None] = (
            {"Wounded": partial(view.do, Report(token, "wounded"))} if token.wounds > 1 else {}
        )
        reports["Killed"] = partial(view.do, Report(token, "killed"))
        if token.damage:
            reports["Healed"] = partial(view.do, Report(token, "healed"))
        column.buttons(reports)
    if isinstance(token, Model) and not (token.from_scenario or is_untouchable):
        names = {condition: condition.capitalize() for condition in handling.conditions}
        column.chips(names, token.marks.__contains__, partial(flip_condition, view, token))


def _actions(column: Column, view: GameView, handling: Handling, aiming: Aiming, model: Model) -> None:
    state, offers = view.state, view.session.cache.offers_to(model)
    aiming.panel(column, handling.tips)
    for offer in offers:
        if offer.action == FOLLOW_ON and state.clock.quick_rules:
            continue  # It is the blue button, when it may be tried.
        take = partial(view.do, Act(model, offer.action, offer.target))
        style: Style = "plain" if offer.objection else "inviting"
        label = in_units(offer.label, view.units)
        tip = in_units(handling.tips.get(offer.action, offer.tip), view.units)
        button(column.canvas, column.take(theme.BUTTON, GAP), label, take, style, tip)
        if offer.objection:
            column.note(in_units(offer.objection, view.units))
            column.space(GAP)
    if not (model.from_scenario or state.clock.has_finished(model.id)):
        if state.clock.computers and (reason := objection_to_activating(state, model)):
            column.note(f"{reason}.")
            return
        handling.orders(column, model)


def flip_condition(view: GameView, token: Model | Marker, condition: str) -> None:
    view.do(Report(token, condition, condition not in token.marks))
