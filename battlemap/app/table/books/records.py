"""The keys and controls for what is recorded of the selected models."""

from collections.abc import Mapping
from functools import partial

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.table.books.counting import SIGN, ask_for_count, sign, stepper_line, whole_number
from battlemap.app.tools.option_widgets import flipper
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.model.frozen import Side
from battlemap.model.game.things import ACTIVATED, Marker, Model, Tally
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.add_and_remove import name_all
from battlemap.rules.sandbox.bookkeeping import Claim, sides_at
from battlemap.rules.sandbox.model_records import (
    Away,
    ClearTally,
    GiveTally,
    MarkActivated,
    SetAside,
    SetWounds,
    StepTally,
    Wound,
    name_group,
    unit_of,
)

MOST_OFFERED = 6


class WoundsDialog(Dialog):
    def __init__(self, view: TableView, models: list[Model]) -> None:
        super().__init__(view.window, name_all(models))
        self.view, self.models, first = view, models, models[0]
        self.left = self.first_field = TextField("Wounds left", str(first.wounds - first.damage))
        self.most = TextField("When unhurt", str(first.wounds))

    def body(self, column: Column) -> None:
        column.fields(self.left, self.most)

    def buttons(self) -> Mapping[str, Run]:
        return {"Set": self._finish}

    def _finish(self) -> None:
        """Each model keeps its own full number, unless another is typed."""
        left, most = whole_number(self.left.text), whole_number(self.most.text)
        self.view.do(SetWounds(self.models, left, None if most == self.models[0].wounds else most))
        self.close()


class TallyDialog(Dialog):
    def __init__(self, view: TableView, models: list[Model]) -> None:
        super().__init__(view.window, f"Mark {name_group(view.state, models)}")
        self.view, self.models = view, models
        self.name = self.first_field = TextField("Condition or counter", hint="Such as Pinned, or Ammo")
        self.count = TextField("Its number, for a counter", hint="None")
        self.lapses = False

    def body(self, column: Column) -> None:
        column.fields(self.name, self.count)
        column.switch("It ends with the round", self.lapses, flipper(self, "lapses"))

    def buttons(self) -> Mapping[str, Run]:
        return {"Mark": self._finish}

    def _finish(self) -> None:
        count = whole_number(self.count.text) if self.count.text.strip() else None
        self.view.do(GiveTally(self.models, self.name.text, count, self.lapses))
        self.close()


def _span(numbers: list[int]) -> str:
    return f"{min(numbers)}" + f"–{max(numbers)}" * (min(numbers) != max(numbers))


class Records:
    def __init__(self, view: TableView) -> None:
        self.view = view
        self._known: dict[str, Tally] = {}
        """One of each that has been in use, the newest last."""

    @property
    def _models(self) -> list[Model]:
        if not (models := self.view.selection.models):
            raise Refusal("Select a model first")
        return models

    def actions(self) -> list[Action]:
        return [
            Action("Lose a wound", "w", partial(self._heal, -1)),
            Action("Heal a wound", "shift+w", partial(self._heal, 1)),
            Action("Activated, or ready again", "s", self._activate),
            Action("A condition or counter…", "shift+c", self._ask_for_tally),
            Action("To the casualties", "shift+k", partial(self._set_aside, "killed")),
            Action("Into reserve", "shift+r", partial(self._set_aside, "reserve")),
        ]

    def _heal(self, wounds: int) -> None:
        models = self._models
        self.view.do(Wound(models, -wounds))
        if fallen := [model for model in models if model.id in self.view.state.aside]:
            self.view.window.notify(f"{name_all(fallen)}: no wounds left, and off to the casualties")

    def _activate(self) -> None:
        self.view.do(MarkActivated(self._models))

    def _set_aside(self, where: Away) -> None:
        self.view.do(SetAside(self._models, where))
        self.view.selection.clear()

    def _ask_for_tally(self) -> None:
        self.view.window.show(TallyDialog(self.view, self._models))

    def _ask_for_wounds(self) -> None:
        self.view.window.show(WoundsDialog(self.view, self._models))

    def _offered(self, models: list[Model]) -> list[Tally]:
        """Those that these have, and the newest others."""
        for model in self.view.state.tokens:
            for tally in getattr(model, "tallies", ()):
                self._known[tally.name.casefold()] = tally
        held = {tally.name.casefold() for model in models for tally in model.tallies}
        newest = list(self._known)[-MOST_OFFERED:]
        return [tally for key, tally in self._known.items() if key in held or key in newest]

    def panel(self, column: Column) -> None:
        view = self.view
        match view.selection.things:
            case [Marker() as marker]:
                sides: dict[Side | None, str] = {side: side.capitalize() for side in sides_at(view.state)}
                column.choice(
                    "Held by",
                    {None: "Nobody", **sides},
                    marker.side,
                    lambda side: view.do(Claim(marker, side)),
                )
        if not (models := view.selection.models):
            return
        if unit := unit_of(view.state, models):
            column.pair(
                unit[0].unit, f"{sum(model.state != 'killed' for model in unit)} left of {len(unit)} models"
            )
        left = _span([model.wounds - model.damage for model in models])
        lost = _span([model.damage for model in models])
        shown = left if lost == "0" else f"{left} ({lost} lost)"
        name = "Wounds left" + ", each" * (len(models) > 1)
        stepper_line(column, name, shown, self._heal, self._ask_for_wounds)

        chips: list[Tally] = []
        for tally in self._offered(models):
            if any(_count(model, tally.name) is not None for model in models):
                self._counter_line(column, models, tally)
            else:
                chips.append(tally)
        column.space(2)
        self._chips(column, models, chips)

    def _chips(self, column: Column, models: list[Model], tallies: list[Tally]) -> None:
        activated = Action("Activated", "", self._activate)
        more = Action("+ Condition…", "", self._ask_for_tally)
        lit = [activated] * all(ACTIVATED in model.marks for model in models)
        tips = {activated: "Until the next round (S)"}
        for tally in tallies:
            is_on = all(model.tally(tally.name) for model in models)
            give = GiveTally(models, tally.name, None if tally.count is None else 1, tally.lapses)
            chip = Action(
                tally.name, "", partial(self.view.do, ClearTally(models, tally.name) if is_on else give)
            )
            tips[chip] = "It ends with the round" * tally.lapses
            lit += [chip] * is_on
        tips[more] = "Name a condition or a counter (Shift+C)"
        column.chips({chip: chip.label for chip in tips}, lit.__contains__, lambda chip: chip.run(), tips)

    def buttons(self) -> dict[str, Run]:
        places: dict[str, Away] = {"Casualty": "killed", "Reserve": "reserve"}
        ways: dict[str, Run] = {label: partial(self._set_aside, where) for label, where in places.items()}
        return ways if self.view.selection.models else {}

    def _counter_line(self, column: Column, models: list[Model], tally: Tally) -> None:
        view, name = self.view, tally.name
        counts = [_count(model, name) or 0 for model in models]

        def take(count: int) -> None:
            view.do(GiveTally(models, name, count, tally.lapses))

        ask = partial(ask_for_count, view.window, name, counts[0], take)
        spare = stepper_line(
            column, name, _span(counts), lambda by: view.do(StepTally(models, name, by)), ask, SIGN
        )
        sign(column.canvas, spare, "×", f"Take off {name}", partial(view.do, ClearTally(models, name)))


def _count(model: Model, name: str) -> int | None:
    return tally.count if (tally := model.tally(name)) else None
