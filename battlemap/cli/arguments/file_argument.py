"""What a command's first argument can name: a scenario, a layout, a save or an event."""

import os
from pathlib import Path

from battlemap.files.errors import BadInput
from battlemap.files.event_folder import tournament_in
from battlemap.files.formats.layouts import layout_from, load_layout, names_ready_layout
from battlemap.files.formats.saves import SUFFIX, match_from
from battlemap.files.formats.scenarios import find_scenario, scenario_from
from battlemap.files.formats.tournaments import tournament_from
from battlemap.files.storage.documents import read_document
from battlemap.model.english import with_article
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.tournament import Tournament
from battlemap.rules.match import Match


def subject_named(name: str) -> Scenario | Layout | Match | Tournament:
    if names_ready_layout(name):
        return load_layout(name)
    if not (os.path.isfile(name) or name.endswith(SUFFIX)):
        return _scenario_or_folder(name)
    document = read_document(Path(name))
    match document.kind:
        case "scenario":
            return scenario_from(document)
        case "layout":
            return layout_from(document)
        case "save":
            return match_from(document)
        case "event":
            return tournament_from(document)
    raise document.fault(
        f"is {with_article(document.kind)}: give a scenario, a layout, a save or an event", "format"
    )


def _scenario_or_folder(name: str) -> Scenario | Tournament:
    """The scenario comes first, since a folder of tables is often named after theirs."""
    try:
        return find_scenario(name)
    except BadInput:
        if os.path.isdir(name):
            return tournament_in(Path(name))
        raise
