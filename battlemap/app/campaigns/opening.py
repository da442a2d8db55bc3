"""The ways into a campaign: beginning one, opening its file, and opening one of its battles."""

from collections.abc import Mapping
from functools import partial

from battlemap.app.board.workbench import Workbench
from battlemap.app.campaigns.chapters import ChaptersScreen
from battlemap.app.campaigns.ladder import LadderScreen
from battlemap.app.campaigns.screen import CampaignScreen
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.campaign.entries import Kind
from battlemap.campaign.xcam.ladder import XCam
from battlemap.files.formats.campaigns import (
    KINDS,
    CampaignFile,
    add_to_own_campaigns,
    battle_kept_in,
    new_campaign,
)
from battlemap.files.storage.documents import Document

ABOUT: dict[Kind, str] = {
    "x-cam": "A Dystopian Wars ladder for a club. Small battles pay for large ones, until someone wins.",
    "oznamderf": "Two hex games for one player. Whoever gets through the first fights on in the second.",
}


def screen_of(window: Window, file: CampaignFile) -> CampaignScreen:
    return (LadderScreen if isinstance(file.campaign, XCam) else ChaptersScreen)(window, file)


def campaign_in(document: Document) -> tuple[CampaignFile, int | None] | None:
    """For a campaign's file, or for the save of a battle that a campaign is waiting on."""
    if document.kind == "campaign":
        return CampaignFile(document.path), None
    return battle_kept_in(document.path) if document.kind == "save" else None


def open_campaign(window: Window, file: CampaignFile, battle: int | None = None) -> None:
    """In place of any table or campaign that is open, and perhaps with a battle carried on over it."""
    if open_now := [each for each in window.screens if isinstance(each, CampaignScreen | Workbench)]:

        def go_on() -> None:
            open_now[-1].close()
            open_campaign(window, file, battle)

        open_now[-1].leave(go_on)
        return
    screen = screen_of(window, file)
    window.show(screen)
    window.add_recent(file.path)
    if battle:
        screen.play(battle)


class NewCampaign(Dialog):
    width = 520

    def __init__(self, window: Window, kind: Kind = "x-cam") -> None:
        super().__init__(window, "A new campaign")
        self.kind = kind
        self.name = self.first_field = TextField("Its name")

    def body(self, column: Column) -> None:
        names = {kind: campaign.title for kind, campaign in KINDS.items()}
        column.chips(names, self.kind.__eq__, partial(setattr, self, "kind"))
        column.text(ABOUT[self.kind])
        column.space(8)
        self.name.hint = names[self.kind]
        column.fields(self.name)
        column.note("It is saved as you go, and the library lists it.")

    def buttons(self) -> Mapping[str, Run]:
        return {"Begin": self._begin}

    def _begin(self) -> None:
        campaign = new_campaign(self.kind, self.name.text.strip() or self.name.hint)
        path = add_to_own_campaigns(campaign)
        self.close()
        open_campaign(self.window, CampaignFile(path))
