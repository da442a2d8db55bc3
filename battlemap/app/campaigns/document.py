"""A campaign that is open: every change to its file, and undo. It knows no widget."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from battlemap.campaign.campaign import Campaign
from battlemap.campaign.entries import Entry
from battlemap.campaign.xcam.ladder import XCam
from battlemap.files.formats.campaigns import CampaignFile
from battlemap.files.storage.locking import locked
from battlemap.rules.engine.referee import Refusal


class CampaignDocument:
    def __init__(self, file: CampaignFile, on_change: Callable[[], object]) -> None:
        self.file, self.on_change = file, on_change
        self.past: list[Campaign] = []
        self.future: list[Campaign] = []
        self.taken_back: list[Campaign] = []
        """As it stood before each undo or striking out, the latest first. Forms offer its results again."""

    @property
    def xcam(self) -> XCam:
        """For the forms that only an X-Cam has."""
        assert isinstance(self.file.campaign, XCam)
        return self.file.campaign

    def catch_up(self) -> bool:
        if is_changed := self.file.refresh():
            self.past, self.future = [], []
        return is_changed

    @contextmanager
    def _as_shown(self) -> Iterator[None]:
        """For a change that could take away another program's entries before anyone here has seen them."""
        with locked(self.file.path):
            if self.catch_up():
                raise Refusal("The file has been changed from outside: look at the log again first")
            yield

    def alter(self, run: Callable[[], object]) -> None:
        """Runs something that changes the file, as one step for undo."""
        with locked(self.file.path):
            self.catch_up()
            before = self.file.campaign
            run()
        self.past.append(before)
        self.future = []
        self.on_change()

    def change(self, how: Callable[[Campaign], Campaign]) -> None:
        self.alter(partial(self.file.change, how))

    def enter(self, entry: Entry, index: int | None = None) -> None:
        """As a new entry, or in place of the one at `index`."""
        if index is None:
            self.change(lambda now: now.after(entry))
        else:
            self.rewrite(self.file.campaign.corrected(index, entry))

    def rewrite(self, campaign: Campaign) -> None:
        with self._as_shown():
            self.change(lambda _: campaign)

    def undo(self) -> str:
        """Back through what was done here, and then through earlier entries. Says what went."""
        with self._as_shown():
            now = self.file.campaign
            before = self.past[-1] if self.past else now.without(len(now.log) - 1)
            self.file.change(lambda _: before)
        self.past, self.future = self.past[:-1], [*self.future, now]
        self.taken_back.insert(0, now)
        is_latest = now.record.entries[:-1] == before.record.entries and now.log
        return f"Undone: {now.log[-1].text}" if is_latest else "Undone"

    def redo(self) -> None:
        with self._as_shown():
            if self.future:
                now = self.file.campaign
                self.file.change(lambda _: self.future[-1])
                self.past, self.future = [*self.past, now], self.future[:-1]
