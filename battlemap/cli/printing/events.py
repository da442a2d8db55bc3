"""What `battlemap print` does with an event's file."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.values import one_of
from battlemap.cli.output.text import progress_bar, write_pages
from battlemap.draw.packs.event_print import READERS, EventPrint, event_pages
from battlemap.draw.sheets.print_job import PrintJob
from battlemap.files.errors import BadInput
from battlemap.files.event_folder import tournament_in
from battlemap.files.formats.tournaments import tournament_from
from battlemap.files.storage.documents import read_document
from battlemap.files.storage.overwrite_guard import apparent_kind
from battlemap.model.tournament import Tournament


def event_among(paths: Sequence[Path], given: Sequence[Path], readers: str) -> Tournament | None:
    """A folder that is `given` alone is an event of one round, if one of its packs is asked for."""
    if len(given) == 1 and os.path.isdir(given[0]) and readers != "all":
        note_unused("each table has its layout’s own mission", "--scenario", "--option")
        return tournament_in(given[0])
    events = [path for path in paths if os.path.isfile(path) and apparent_kind(path) == "event"]
    if not events:
        note_unused("only an event has packs", "--for")
        return None
    if paths[1:]:
        raise BadInput("is an event, which is printed on its own", events[0])
    note_unused("an event has missions of its own", "--scenario", "--option")
    return tournament_from(read_document(events[0]))


def print_packs(job: EventPrint, readers: str, output: Path) -> None:
    job = replace(job, readers=one_of("--for", readers, READERS))
    note_unused("the packs have no counters", "--force")
    if job.readers == "players":
        note_unused("it is for the crews' sheets", "--back-page", "--no-zones")
    with progress_bar("Drawing") as progress:
        pages = event_pages(job, progress)
    write_pages(pages, output)
    if job.back_page and job.readers != "players":
        print("Print it on both sides, flipping on the long edge.")


def with_its_tables(job: PrintJob, event: Tournament) -> PrintJob:
    """For true scale: each different table once, however many have it."""
    note_unused("the packs are not at true scale", "--for")
    shows_mission = job.what != "fold-ups"
    scenes = {
        (slot, *scene.options.items()) if shows_mission else slot.layout: scene
        for cell in event.cells
        for slot, scene in [(event.slot(cell), event.scene(*cell))]
    }
    return job.of_scenes([*scenes.values()], event.name)
