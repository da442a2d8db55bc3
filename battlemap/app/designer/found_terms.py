"""Writes the even terms that a simulation found into a scenario's file."""

from collections.abc import Mapping

from battlemap.app.designer.forms.written import append, write
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.model.scenarios.even_terms import EvenTerms

TERMS_KEPT = "The briefing now has the even terms, and a new game offers them"


def write_terms(draft: ScenarioDraft, options: Mapping[str, str], terms: EvenTerms) -> None:
    """Into the entry that applies under these options, or a new one. Those for other options stay."""
    known, chosen = draft.now.scenario.even_terms, draft.now.scenario.choices(options)
    place = next((number for number, each in enumerate(known) if each.applies(chosen)), None)
    with draft.changing() as data:
        if place is not None:
            for key in ("favours", "head_start", "force"):
                write(data, ("even_terms", place, key), terms.as_written.get(key))
        elif known:
            when = {option: chosen[option] for each in known for option in each.when}
            append(data, ("even_terms",), terms.as_written | {"when": when})
        else:
            write(data, ("even_terms",), terms.as_written)
