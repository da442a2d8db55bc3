"""What the forms offer, tried on the data alone: whatever is added or picked must leave a sound scenario."""

from pathlib import Path

import pytest

from battlemap.app.designer.forms import edits
from battlemap.app.designer.forms.field_types import with_inch_marks
from battlemap.app.designer.forms.form import Entry, Starter
from battlemap.app.designer.forms.pages import PAGES
from battlemap.app.designer.forms.rule_needs import rules_for, ways_to_add
from battlemap.app.designer.forms.sentences import preparation, scoring, triggers
from battlemap.app.designer.forms.sentences.forces import LIMIT
from battlemap.app.designer.forms.written import with_unwritten
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.files.drafts.scenario_patterns import text_for
from battlemap.files.errors import BadInput
from battlemap.model.table import Table
from battlemap.rules.checks.support_check import unrefereed

BLANK = text_for("blank", "Blank", Table(width=48, depth=36))
FULL = """
format: battlemap-scenario/1
name: Full
table: 36x36
options:
  - {id: weather, choices: [{id: clear, roll: 1-4}, {id: fog, roll: 5-6}]}
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: hill, kind: scoring, shape: circle, at: centre, radius: 4}
markers:
  - {kind: crate, at: [[8, 18], [28, 18]], token: true}
  - {kind: console, at: [[18, 10], [18, 26]]}
edges: [{id: out, kind: exit, edge: east}, {id: road, kind: entry, edge: west}]
spots: {id: drop, at: centre, scatter: d6}
vehicles: {id: truck, base: "rect:4x2", at: [30, 10]}
rules: [secret-targets]
"""


def lists_of(draft):
    """Each list of each page, as its owner and its key."""
    for section in (section for page in PAGES for section in page.sections):
        owner = Entry(section.form, with_unwritten(draft.now.data), section.address, draft.now.scenario)
        yield from ((owner, key) for key, gap in section.form.gaps.items() if gap.listing)


def started(owner, key):
    """Each new entry that the list offers, in a copy of the scenario."""
    starters = owner.gap(key).listing.starters
    for starter in starters(owner) if starters else ():
        if isinstance(starter, Starter):
            copy = owner.copy()
            place = edits.add_entry(copy, key, starter)
            yield starter.label, copy.children(key)[place]


def fault_of(draft, entry):
    try:
        scenario = draft.scenario_of(entry.root)
    except BadInput as fault:
        return fault.cause
    entry.form.say and entry.form.say(entry.parsed(), Entry(**vars(entry) | {"scenario": scenario}))
    return " ".join(unrefereed(scenario))


@pytest.mark.slow
@pytest.mark.parametrize("text", [BLANK, FULL], ids=["blank", "full"])
def test_every_new_entry_is_sound_and_refereed(text):
    draft = ScenarioDraft(Path("mine.yaml"), text)
    new = [pair for owner, key in lists_of(draft) for pair in started(owner, key)]
    firsts = {entry.address[0]: entry for _, entry in reversed(new)}.values()
    inner = [(entry, key) for entry in firsts for key, gap in entry.form.gaps.items() if gap.listing]
    new += [pair for entry, key in inner for pair in started(entry, key)]
    assert len(new) > 80
    assert {label: fault for label, entry in new if (fault := fault_of(draft, entry))} == {}


@pytest.mark.slow
def test_every_phrase_and_choice_on_offer_leaves_it_sound():
    draft = ScenarioDraft(Path("mine.yaml"), FULL)
    new = [pair for owner, key in lists_of(draft) for pair in started(owner, key)]
    trigger = next(entry for _, entry in new if entry.form is triggers.TRIGGER)
    faults, seen = {}, set()
    for label, entry in [*new, *started(trigger, "then")]:
        for phrase in entry.phrases:
            if (case := (phrase.text, id(entry.form))) in seen:
                continue
            trial = entry.copy()
            if not entry.shows(phrase):
                if not edits.can_add(entry, phrase):
                    continue
                edits.add_phrase(trial, phrase)
                faults[label, phrase.text] = fault_of(draft, trial)
            seen.add(case)
            for key in (key for key in phrase.gaps if trial.gap(key).choices is not None):
                for value, name in (
                    edits.sound_picks(trial, key, 0)
                    if (key, id(entry.form.gaps.get(key, entry.form))) not in seen
                    else ()
                ):
                    edits.pick(picked := trial.copy(), key, value)
                    faults[label, key, name] = fault_of(draft, picked)
                seen.add((key, id(entry.form.gaps.get(key, entry.form))))
    assert len(faults) > 200
    assert {case: fault for case, fault in faults.items() if fault} == {}


@pytest.mark.parametrize("more", ["", "ruleset: fleet\nmarkers: {kind: buoy, at: centre}"])
def test_every_special_rule_brings_what_it_needs(more):
    draft = ScenarioDraft(Path("mine.yaml"), BLANK + more)
    owner = next(owner for owner, key in lists_of(draft) if key == "rules")
    faults = {}
    for rule in rules_for(draft.now.scenario):
        for label, way in ways_to_add(draft.now.scenario, rule).items():
            edits.add_entry(copy := owner.copy(), "rules", way.starter)
            faults[rule.rule, label] = fault_of(draft, copy.children("rules")[0])
    assert len(faults) > 50
    assert {case: fault for case, fault in faults.items() if fault} == {}


@pytest.mark.parametrize(
    ("form", "elsewhere"),
    [
        (LIMIT, ""),
        (preparation.STEP, "step"),
        (preparation.NEED, "need"),
        (preparation.SCENERY, ""),
        (scoring.HOLDING, ""),
        (scoring.LINE, ""),
        (scoring.ENDING, "all any none most equal"),
        (scoring.VERDICT, ""),
        (triggers.TRIGGER, ""),
        (triggers.RESULT, ""),
        (triggers.ROW, ""),
    ],
)
def test_a_form_has_every_key_of_its_model(form, elsewhere):
    """`elsewhere` are those that are settled as it is added, or by a gap that stands for several."""
    shown = {key.partition(".")[0] for phrase in form.phrases for key in phrase.keys}
    assert form.model.model_fields.keys() - shown == set(elsewhere.split())


def test_a_straight_quote_after_a_number_is_an_inch_mark_unless_it_ends_a_quotation():
    assert (
        with_inch_marks('Within 6" of "Sector 7", or 2.5" of it') == 'Within 6″ of "Sector 7", or 2.5″ of it'
    )
