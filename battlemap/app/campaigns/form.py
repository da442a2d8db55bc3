"""A dialog that adds an entry to a campaign, with its date."""

import datetime
import re
from typing import TYPE_CHECKING

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.text_field import TextField
from battlemap.campaign.entries import Entry

if TYPE_CHECKING:
    from battlemap.app.campaigns.screen import CampaignScreen


def number_in(field: TextField, *, whole: bool = False) -> float:
    """Blank is 0. A sum such as 120+85+30 is added up, which spares counting the wrecks twice."""
    text, term = (
        "".join(field.text.replace("−", "-").split()) or "0",
        r"[0-9]{1,6}" + r"(?:\.[0-9]+)?" * (not whole),
    )
    if not re.fullmatch(rf"[+-]?{term}(?:[+-]{term})*", text):
        raise ValueError(f"{field.label}: “{field.text}” is not a {'whole ' * whole}number")
    return round(sum(map(float, re.findall(rf"[+-]?{term}", text))), 6)


class Form(Dialog):
    def __init__(
        self, screen: "CampaignScreen", title: str, old: Entry | None = None, index: int | None = None
    ) -> None:
        """`index` is that of the entry which it corrects."""
        super().__init__(screen.window, title)
        self.campaign, self.index, self.note = screen, index, old.note if old else ""
        self.date = TextField("Date", str(old.date if old else datetime.date.today()))

    def dated(self, entry: Entry) -> Entry:
        try:
            day = datetime.date.fromisoformat(self.date.text.strip())
        except ValueError:
            raise ValueError(f"Write the date like {datetime.date.today()}") from None
        return entry.but(date=day, note=entry.note or self.note)

    def finish(self, entry: Entry) -> None:
        self.campaign.enter(self.dated(entry), self.index)
        self.close()
