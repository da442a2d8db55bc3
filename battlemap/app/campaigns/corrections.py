"""Offers the ways on, when a later entry rests on the one that is being corrected."""

from collections.abc import Iterator
from functools import partial

from battlemap.app.campaigns.document import CampaignDocument
from battlemap.app.dialogs.message import Message
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.campaign.campaign import Campaign, LaterEntryRefused
from battlemap.campaign.entries import Entry
from battlemap.campaign.xcam.corrections import made_up
from battlemap.campaign.xcam.ladder import XCam
from battlemap.campaign.xcam.missions import Points
from battlemap.model.english import joined

MOST_NAMED = 6


def _ways_on(campaign: Campaign, index: int, entry: Entry) -> Iterator[tuple[str, str, Campaign]]:
    """Each with its button and what it does, the gentlest first."""
    if isinstance(campaign, XCam) and (found := made_up(campaign, index, entry)):
        gifts = [f"{gift.player} {Points(gift.recon, gift.strategy).spell()}" for gift in found[1]]
        yield "Give the points", f"give {joined(gifts)}, so that all that followed stands.", found[0]
    left, struck = campaign.corrected_striking_out(index, entry)
    lines = "\n".join(campaign.log[n].text for n in struck[:MOST_NAMED])
    more = f"\nand {len(struck) - MOST_NAMED} more" if len(struck) > MOST_NAMED else ""
    yield "Strike out", f"strike out what rests on it:\n{lines}{more}", left


def offer_amends(
    window: Window, document: CampaignDocument, index: int, entry: Entry, why: LaterEntryRefused, done: Run
) -> None:
    def take(campaign: Campaign) -> None:
        document.rewrite(campaign)
        done()

    ways = list(_ways_on(document.file.campaign, index, entry))
    text = f"{why.reason}.\n\nYou can correct it and " + "\n\nOr correct it and ".join(way[1] for way in ways)
    choices = {label: partial(take, campaign) for label, _, campaign in ways}
    offer = Message(window, "The correction changes what followed", text, choices)
    offer.enter_backs_out = True
    window.show(offer)
