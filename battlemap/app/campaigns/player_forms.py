"""The forms about one player: joining, renaming, starting over, and points from the organiser."""

from collections.abc import Mapping

from battlemap.app.campaigns.document import CampaignDocument
from battlemap.app.campaigns.form import EntryForm, FormField, WrongField, number_in
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.widgets import Column
from battlemap.campaign.entries import Adjust, Join, StartOver
from battlemap.campaign.xcam.players import LadderPlayer
from battlemap.campaign.xcam.renaming import renamed
from battlemap.model.english import joined


def _filled(field: FormField) -> str:
    if not field.text.strip():
        raise WrongField(field, f"Fill in “{field.label}”")
    return field.text


class JoinForm(EntryForm):
    """It stays open, so that a whole club can be signed up without the mouse."""

    width = 520
    way_out = "Done"

    def __init__(self, window: Window, campaign: CampaignDocument) -> None:
        super().__init__(window, campaign, "Add players")
        self.name = self.first_field = FormField("Name")
        self.power = FormField("Power served", hint="Such as Britannia")

    @property
    def is_blank(self) -> bool:
        return not (self.name.text + self.power.text).strip()

    def body(self, column: Column) -> None:
        self.way_out = "Done" if self.is_blank else "Discard"
        column.fields(self.name, self.power)
        column.note("Players who serve the same power are still rivals. Anyone may join at any time.")
        if names := [player.name for player in self.campaign.xcam.players.values()]:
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


class RenameForm(EntryForm):
    width = 520

    def __init__(
        self, window: Window, campaign: CampaignDocument, entry: Join | StartOver, index: int
    ) -> None:
        """The power is the one that this entry names."""
        self.xcam, self.player = campaign.xcam, campaign.xcam.player(entry.player).name
        super().__init__(window, campaign, f"Rename {self.player}", entry, index)
        self.name = self.first_field = FormField("Name", self.player)
        self.power = FormField("Power served", entry.power)

    def body(self, column: Column) -> None:
        column.fields(self.name, self.power)
        column.note("The spelling is put right all through the log, and every point is kept.")
        column.note("A player who goes over to another power must start over instead.")

    def buttons(self) -> Mapping[str, Run]:
        return {"Rename": self._rename}

    def _rename(self) -> None:
        name, power = _filled(self.name), _filled(self.power)
        self.campaign.rewrite(renamed(self.xcam, self.player, name, power, self.index))
        self.close()


class StartOverForm(EntryForm):
    def __init__(self, window: Window, campaign: CampaignDocument, player: LadderPlayer) -> None:
        super().__init__(window, campaign, f"{player.name} starts over")
        self.player = player
        self.power = self.first_field = FormField("Power served from now on", player.power)

    def body(self, column: Column) -> None:
        column.text(f"Every point is given up: {self.player.points.spell()}.")
        column.space(6)
        column.fields(self.power)

    def buttons(self) -> Mapping[str, Run]:
        return {
            "Start over": lambda: self.finish(StartOver(player=self.player.name, power=_filled(self.power)))
        }


class AdjustForm(EntryForm):
    def __init__(self, window: Window, campaign: CampaignDocument, player: LadderPlayer) -> None:
        super().__init__(window, campaign, f"{player.name}’s points")
        self.player = player
        self.amounts = [FormField(kind, hint="0") for kind in ("Recon", "Strategy", "Control")]
        self.first_field, self.why = self.amounts[0], FormField("Why", hint="Brought forward from paper")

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
