"""Writes the even terms that a simulation found into a scenario's file, and notices when they go stale."""

from collections.abc import Mapping

from battlemap.app.designer.forms.written import append, write
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.model.scenarios.even_terms import EvenTerms
from battlemap.model.scenarios.scenario import Scenario

TERMS_KEPT = "The briefing now has the even terms, and a new game offers them"
ONLY_WORDS = {"id", "name", "system", "game", "group", "summary", "story", "credit", "rulings"}


def are_stale(found_for: Scenario, now: Scenario) -> bool:
    """Whether the game has changed, and its terms have not."""
    if now.even_terms != found_for.even_terms or not any(terms.side for terms in now.even_terms):
        return False
    return any(value != getattr(found_for, key) for key, value in now if key not in ONLY_WORDS)


def mark_if_stale(draft: ScenarioDraft, found_for: Scenario) -> None:
    """So that the warning outlasts the editor."""
    if are_stale(found_for, now := draft.now.scenario) and not draft.now.fault:
        with draft.changing() as data:
            for place in (place for place, terms in enumerate(now.even_terms) if terms.side):
                write(data, ("even_terms", place, "stale"), True)


def write_terms(draft: ScenarioDraft, options: Mapping[str, str], terms: EvenTerms) -> None:
    """Into the entry that applies under these options, or a new one. Those for other options stay."""
    known, chosen = draft.now.scenario.even_terms, draft.now.scenario.choices(options)
    place = next((number for number, each in enumerate(known) if each.applies(chosen)), None)
    with draft.changing() as data:
        if place is not None:
            for key in ("favours", "head_start", "force", "stale"):
                write(data, ("even_terms", place, key), terms.as_written.get(key))
        elif known:
            when = {option: chosen[option] for each in known for option in each.when}
            append(data, ("even_terms",), terms.as_written | {"when": when})
        else:
            write(data, ("even_terms",), terms.as_written)
