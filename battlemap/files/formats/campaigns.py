"""A campaign's file, and the saves of its battles, which lie beside it."""

import re
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

from battlemap.campaign.campaign import Campaign, WrongEntry
from battlemap.campaign.entries import Entry, Kind, OnScreen, Record
from battlemap.campaign.oznamderf import Oznamderf
from battlemap.campaign.xcam.ladder import XCam
from battlemap.files.errors import BadInput
from battlemap.files.folders import YAML_SUFFIXES, home, yaml_files
from battlemap.files.formats.saves import SUFFIX, load_match, save_history
from battlemap.files.formats.scenarios import bundled_scenarios
from battlemap.files.storage.change_detection import has_changed, last_seen
from battlemap.files.storage.documents import Document, as_yaml, read_document
from battlemap.files.storage.locking import locked
from battlemap.files.storage.reading import read_text
from battlemap.files.storage.writing import file_name_for, make_folder, unused_path, write_file
from battlemap.files.storage.yaml_text import LARGEST_YAML, parse
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.match import Match

KINDS: dict[Kind, type[Campaign]] = {"x-cam": XCam, "oznamderf": Oznamderf}


def _bundled(name: str) -> Scenario:
    return next(scenario for scenario in bundled_scenarios() if scenario.id == name)


def new_campaign(kind: Kind, name: str, seed: int | None = None) -> Campaign:
    seed = secrets.randbelow(10**6) if seed is None else seed
    return KINDS[kind](Record(name=name, campaign=kind, seed=seed), _bundled)


def campaign_from(document: Document) -> Campaign:
    record = document.to("campaign", Record)
    try:
        return KINDS[record.campaign](record, _bundled)
    except WrongEntry as wrong:
        raise document.fault(wrong.reason, "entries", wrong.index) from None


def _line(entry: Entry) -> dict[str, Any]:
    fields = entry.model_dump(mode="json", exclude_defaults=True, exclude={"date", "note"})
    note = {"note": entry.note} if entry.note else {}
    # A copy, since YAML would write a date that it has met before as a reference to the first.
    return {"date": entry.date.replace(), "entry": entry.entry, **fields, **note}


def save_campaign(campaign: Campaign, path: Path) -> None:
    record = campaign.record
    head = record.model_dump(mode="json", exclude={"entries"})
    text = as_yaml("campaign", head | {"entries": [_line(entry) for entry in record.entries]})
    if len(text.encode()) > LARGEST_YAML:
        raise BadInput("would grow too long to be opened again", path)
    write_file(path, text, "campaign")


def own_campaigns() -> dict[Path, str]:
    """Those begun in the window, with their names: the one last written first."""
    present = (path for path in yaml_files(home() / "campaigns") if path.is_file())
    return {path: _name_in(path) for path in sorted(present, key=lambda path: -path.stat().st_mtime)}


def _name_in(path: Path) -> str:
    """From the head alone, which is quick. A damaged file is still listed, so that opening it says why."""
    try:
        head = parse(read_text(path).partition("\nentries:")[0], path).data
        return Record(name=head["name"], campaign=head["campaign"]).name
    except (BadInput, ValueError, LookupError, TypeError):
        return file_name_for(path.stem)


def add_to_own_campaigns(campaign: Campaign) -> Path:
    folder = home() / "campaigns"
    make_folder(folder)
    with locked(folder):
        path = unused_path(folder, file_name_for(campaign.record.name), ".yaml")
        save_campaign(campaign, path)
    return path


class CampaignFile:
    """Each change is written at once, on top of whatever another program has written since."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._read()

    def _read(self) -> None:
        with locked(self.path):  # Windows will not let another replace it while it is being read.
            self.campaign = campaign_from(read_document(self.path))
        self._version = last_seen(self.path).version

    def refresh(self) -> bool:
        """Whether it had been changed from outside. If it has gone, the next change writes it anew."""
        with locked(self.path):
            if is_changed := has_changed(self.path, self._version):
                self._read()
        return is_changed

    def change(self, how: Callable[[Campaign], Campaign]) -> None:
        with locked(self.path):
            self.refresh()
            changed = how(self.campaign)
            save_campaign(changed, self.path)
        self.campaign, self._version = changed, last_seen(self.path).version

    def add(self, *entries: Entry) -> None:
        self.change(lambda campaign: campaign.after(*entries))

    def save_of(self, number: int) -> Path | None:
        name = self.campaign.saves.get(number)
        return self.path.with_name(name) if name else None

    def game(self, number: int) -> Match:
        """The battle as it was left on screen."""
        path = self.save_of(number)
        if path is None:
            raise BadInput(f"{self.campaign.label(number)} has not been begun on screen", self.path)
        return load_match(path)

    def begin(self, number: int, match: Match) -> Path:
        """Keeps a new game for the battle. No earlier save is ever written over."""
        with locked(self.path):
            self.refresh()
            self.campaign.check_waiting(number)
            stem = re.sub(r"[\\:]", "-", self.path.stem)
            path = unused_path(self.path.parent, f"{stem}.battle-{number}", SUFFIX)
            entry = OnScreen(battle=number, save=path.name)
            self.campaign.after(entry)
            save_history(match.history, path)
            self.add(entry)
        return path


def battle_kept_in(save: Path) -> tuple[CampaignFile, int] | None:
    """The campaign and the battle that are waiting on this save, if any are."""
    stem, is_named_so, _ = save.name.rpartition(".battle-")
    for path in (save.with_name(stem + suffix) for suffix in YAML_SUFFIXES if is_named_so):
        try:
            file = CampaignFile(path)
        except BadInput:
            continue
        for number in file.campaign.waiting:
            if file.campaign.saves.get(number) == save.name:
                return file, number
    return None
