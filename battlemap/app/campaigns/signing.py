"""The forms about one player: joining, starting over, and points from the organiser."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from battlemap.app import theme
from battlemap.app.campaigns.form import Form, number_in
from battlemap.app.controls import Action, Run
from battlemap.app.text_field import TextField
from battlemap.app.widgets import Column
from battlemap.campaign.entries import Adjust, Join, StartOver
from battlemap.campaign.xcam.players import Standing
from battlemap.model.words import joined

if TYPE_CHECKING:
    from battlemap.app.campaigns.ladder import LadderScreen


def _filled(field: TextField) -> str:
    if not field.text.strip():
        raise ValueError(f"Fill in “{field.label}”")
    return field.text


class JoinForm(Form):
    """It stays open, so that a whole club can be signed up without the mouse."""

    width = 520
    way_out = "Done"

    def __init__(self, screen: "LadderScreen") -> None:
        super().__init__(screen, "Add players")
        self.ladder = screen
        self.name = self.first_field = TextField("Name")
        self.power = TextField("Power served", hint="Such as Britannia")

    @property
    def is_blank(self) -> bool:
        return not (self.name.text + self.power.text).strip()

    def body(self, column: Column) -> None:
        self.way_out = "Done" if self.is_blank else "Discard"
        column.fields(self.name, self.power)
        column.note("Players who serve the same power are still rivals. Anyone may join at any time.")
        if names := [player.name for player in self.ladder.xcam.players.values()]:
            column.space(6)
            column.text(f"Signed up: {joined(names)}", colour=theme.GOOD_TEXT)

    def actions(self) -> list[Action]:
        return [Action("Done", "return escape", self.close)] if self.is_blank else super().actions()

    def buttons(self) -> Mapping[str, Run]:
        return {"Add": self._add, "Done": self._done}

    def _done(self) -> None:
        if not self.is_blank:
            self._add()
        self.close()

    def _add(self) -> None:
        self.campaign.enter(Join(player=_filled(self.name), power=_filled(self.power)))
        self.name.set("")
        self.power.set("")
        self.first_field, self.error, self.passed = self.name, "", set()


class StartOverForm(Form):
    def __init__(self, screen: "LadderScreen", player: Standing) -> None:
        super().__init__(screen, f"{player.name} starts over")
        self.player = player
        self.power = self.first_field = TextField("Power served from now on", player.power)

    def body(self, column: Column) -> None:
        column.text(f"Every point is given up: {self.player.points.spell()}.")
        column.space(6)
        column.fields(self.power)

    def buttons(self) -> Mapping[str, Run]:
        return {
            "Start over": lambda: self.finish(StartOver(player=self.player.name, power=_filled(self.power)))
        }


class AdjustForm(Form):
    def __init__(self, screen: "LadderScreen", player: Standing) -> None:
        super().__init__(screen, f"{player.name}’s points")
        self.player = player
        self.amounts = [TextField(kind, hint="0") for kind in ("Recon", "Strategy", "Control")]
        self.first_field, self.why = self.amounts[0], TextField("Why", hint="Brought forward from paper")

    def body(self, column: Column) -> None:
        column.text(
            f"{self.player.name} has {self.player.points.spell()}. Give more, or with a minus take some."
        )
        column.space(6)
        column.fields(*self.amounts)
        column.fields(self.why)

    def buttons(self) -> Mapping[str, Run]:
        return {"Adjust": self._adjust}

    def _adjust(self) -> None:
        recon, strategy, control = (int(number_in(field, whole=True)) for field in self.amounts)
        name, why = self.player.name, self.why.text
        self.finish(Adjust(player=name, recon=recon, strategy=strategy, control=control, note=why))
