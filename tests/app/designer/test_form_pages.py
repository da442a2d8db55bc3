"""Filling in a scenario's forms in the window."""

from pathlib import Path

import pytest
from pygame import FRect

from battlemap.app.designer.forms.pages import PAGES
from battlemap.app.designer.found_terms import write_terms
from battlemap.app.designer.screen import Designer
from battlemap.app.ui.widgets import Column
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario, load_scenario
from battlemap.files.own_scenarios import text_of
from battlemap.model.scenarios.even_terms import EvenTerms
from battlemap.model.scenarios.warnings import TERMS_STALE, warnings_about
from battlemap.model.scenarios.words.briefing import briefing

pytestmark = pytest.mark.slow

MAP = """format: battlemap-scenario/1
name: Raid  # for Tuesday
table: 36x36
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: core, kind: forbidden, name: Core, shape: circle, at: centre, radius: 2}
markers:
  - {kind: console, at: [[6, 18], [30, 18]]}
"""


@pytest.fixture
def edit(launch, tmp_path):
    def start(tab, more="", text=MAP):
        (tmp_path / "raid.yaml").write_text(text + more, "utf-8")
        user = launch(lambda window: Designer(window, tmp_path / "raid.yaml"), size=(1280, 1400))
        user.draft = user.screen.draft
        user.click(f"{tab} tab")
        return user

    return start


def click(user, *beginnings):
    for each in beginnings:
        user.click(each if each in user.labels else next(n for n in user.labels if n.startswith(each)))


def enter(user, label, text):
    user.fill(label, text)
    user.press("return")


def added(user):
    assert user.draft.now.fault is None
    return user.draft.now.text.removeprefix(MAP)


class AllOpen(dict):
    def get(self, *_):
        return self

    def __eq__(self, place):
        return True


def test_every_bundled_scenario_opens_in_every_page_unchanged_and_in_the_briefings_words(launch):
    canvas = (window := launch().window).canvas
    for scenario in bundled_scenarios():
        draft = ScenarioDraft(Path("copy.yaml"), text := text_of(scenario))
        spots = []
        canvas.listen = spots.append
        for page in (kind(window, draft) for kind in PAGES):
            page.view.does.opened = AllOpen()
            with canvas.clipped(FRect()):
                page.draw(Column(canvas, FRect(0, 0, 800, 0)))
            page.finish()
        assert draft.now.text == text
        shown = {spot.label.partition(" (Only with")[0] for spot in spots}
        sections = (each for each in briefing(scenario) if each.title in ("Forces", "Set-up", "Scoring"))
        assert {bullet for section in sections for bullet in section.bullets} - shown == set(), scenario.id


def test_a_story_is_worded_as_it_is_typed_and_is_one_step_for_undo(edit):
    user = edit("Story")
    user.click("Story")
    user.type("It began at dawn.")
    user.let_time_pass(1)
    assert user.reads().count("It began at dawn.") == 2
    user.press("return")
    user.type("Nobody: came # back.")
    user.press("ctrl+s")
    assert load_scenario(user.draft.path).story == "It began at dawn.\nNobody: came # back."
    user.click("Story")
    user.press("ctrl+z")
    assert (user.draft.now.text, user.draft.can_undo) == (MAP, False)
    assert "dawn" not in user.reads()


def test_what_will_not_do_is_refused_in_plain_words_and_the_value_stays(edit):
    user = edit("Scoring", "turns: 5\n")
    enter(user, "Turns", "five")
    assert "Turns: should be a whole number, not “five”" in user.reads()
    assert added(user) == "turns: 5\n"
    user.fill("Turns", "")
    user.press("backspace", "return")
    assert added(user) == ""


def test_a_change_keeps_how_the_file_was_typed_and_the_keys_that_no_form_shows(edit):
    typed = "Scoring: {Each: Model, State: Killed, Points: 2}  # blood\nRULES: fog\n"
    wave = "triggers: {name: W, moment: dies, then: {do: bring-on, models: {name: A, size: 3}}}\n"
    user = edit("Scoring", typed + wave)
    click(user, "Each side scores")
    enter(user, "Points", "3")
    click(user, "Rules tab", "W. ")
    enter(user, "Cost", "7")
    click(user, "Fog of war. ")
    user.window.switch_units()
    enter(user, "Range", "30")
    assert added(user) == (
        "Scoring: {Each: Model, State: Killed, Points: 3}  # blood\n"
        "RULES: {rule: fog, settings: {range: 30cm}}\n" + wave.replace("size: 3", "size: 3, cost: 7")
    )


def test_the_usual_steps_are_written_out_only_when_they_are_changed(edit):
    user = edit("Set-up")
    click(user, "Roll off")
    enter(user, "Dice", "d6")
    assert added(user) == ""
    click(user, "Move up: Roll off", "Add a step", "Place: console")
    steps = [(each.step, *each.what) for each in user.draft.now.scenario.setup]
    assert steps == [("roll-off",), ("terrain",), ("place", "console"), ("deploy",)]
    click(user, "Remove: Roll off")
    assert user.reads().count("needs a") == 2  # Under the step that has lost it, and beside the briefing.


def test_a_rule_is_searched_for_and_offers_what_it_needs_as_one_step(edit):
    user = edit("Rules")
    click(user, "Add a special rule")
    user.type("LOOT")
    user.press("return")
    assert "A marker, “Loot”, at the centre" in user.reads()
    user.press("return")
    assert added(user) == "  - {kind: loot, at: centre, token: true}\nrules:\n  - {rule: loot}\n"
    user.press("ctrl+z")
    click(user, "Add a special rule")
    user.type("loot")
    click(user, "Loot", "Use “Console”", "Add a special rule")
    user.type("sandstorm")
    user.press("return")
    user.fill("Text", "No running.")
    user.press("escape")
    assert added(user) == (
        "rules:\n  - {rule: loot, settings: {marker: console}}\n"
        "  - {rule: sandstorm, name: Sandstorm, text: No running.}\n"
    )


def test_a_choice_takes_along_what_depended_on_the_last(edit):
    user = edit(
        "Scoring", "scoring:\n  - {each: model, state: killed, points: 2, every_turn: true, turn_cap: 4}\n"
    )
    click(user, "At the end", "When", "As the game ends", "What", "console")
    assert (
        added(user)
        == "holding:\n  - {of: console}\nscoring:\n  - {each: console, state: occupied, points: 2}\n"
    )


def test_options_are_renamed_and_removed_wherever_they_are_used(edit):
    user = edit(
        "Set-up",
        "options: [{id: sky, choices: [clear, fog]}]\nsetup: [{step: choose, option: sky}, {step: deploy}]\n"
        "rules: [{rule: fog, when: {sky: fog}}, {rule: break-point, when: {sky: clear}}]\n",
    )
    click(user, "Sky: ")
    enter(user, "Name", "The weather")
    scenario = user.draft.now.scenario
    assert (scenario.setup[0].option, scenario.rules[0].when) == ("the-weather", {"the-weather": ("fog",)})
    click(user, "Remove: The weather")
    assert added(user) == "setup: [{step: deploy}]\nrules: [{rule: break-point}]\n"


def test_a_tables_rows_share_its_rolls(edit):
    user = edit("Rules")
    click(user, "Add a trigger", "Roll on a table", "Add a row", "Add something that happens", "End the game")
    (table,) = user.draft.now.scenario.triggers[0].then
    assert [(row.roll, len(row.then)) for row in table.rows] == [("1-2", 0), ("3-4", 0), ("5-6", 1)]
    enter(user, "Roll", "2d6")
    assert [row.roll for row in user.draft.now.scenario.triggers[0].then[0].rows] == ["2-4", "5-8", "9-12"]


def test_meltdown_is_made_as_the_manual_writes_it(edit):
    user = edit("Rules")
    click(user, "Add a trigger", "A hazard")
    user.type("Meltdown")
    click(user, "+ from turn")
    user.type("3")
    user.press("tab", "tab")
    user.type("2 * turn")
    user.press("return")
    assert (
        "Meltdown. At the end of every turn from turn 3: each model within 2″ × the turn number of “Core” "
        "takes a Strength 5 hit."
    ) in user.labels


def test_pillage_gets_its_ending_and_scoring_from_the_menus(edit):
    pillage = find_scenario("pillage")
    user = edit("Scoring", text=text_of(pillage).partition("turns:")[0])
    for starter, worth in (("Survivors", "1"), ("Enemies killed, by", "0.5"), ("Bringing home", "50")):
        click(user, starter)
        user.type(worth)
    click(user, "All are brought home", "A force withdraws")
    made = user.draft.now.scenario
    assert (made.scoring, made.endings) == (pillage.scoring, pillage.endings)


@pytest.mark.parametrize(
    "junk",
    [
        "scoring: [5, {when: 3, given: x}]",
        "rules: [{rule: fog, settings: [1]}, 7]",
        "options: {effect: turn}",
    ],
)
def test_a_faulty_text_from_elsewhere_is_shown_as_such(edit, junk):
    user = edit("Scoring")
    user.draft.take(MAP + junk)
    for page in user.screen.pages:
        page.view.does.opened = AllOpen()
        user.click(f"{page.title} tab")
    assert "Not saved" in user.reads()


def test_the_briefing_keeps_to_the_part_that_is_worked_on(edit):
    user = edit("Story", text=text_of(find_scenario("pillage")))
    user.window.display.size = 1280, 720
    canvas, heights = user.window.canvas, {}
    write = canvas.text

    def note(text, at, *rest, **more):
        heights[text] = at[1]  # The briefing is drawn after the form.
        return write(text, at, *rest, **more)

    canvas.text = note
    for tab, heading in (("Scoring", "SCORING"), ("Forces", "FORCES")):
        user.click(f"{tab} tab")
        user.window.draw()
        assert 270 < heights[heading] < 500


def test_a_new_side_deploys_and_one_with_a_zone_stays(edit):
    user = edit("Forces", "setup: {step: deploy, into: [blue, orange]}\n")
    click(user, "Add a side", "Green")
    assert [step.by for step in user.draft.now.scenario.setup] == [None, "green"]
    click(user, "Remove: Orange")
    assert "First remove what orange has on the map" in user.reads()
    click(user, "Remove: Green", "Set-up tab", "Remove: The sides take turns")
    assert "add a step that deploys them, on the Set-up tab" in user.reads()


def test_even_terms_are_doubted_once_the_game_changes_and_can_be_removed(edit):
    scoring = "turns: 4\nscoring: [{points: 1, each: model, state: killed}]\n"
    user = edit("Story", scoring + "even_terms: {favours: blue, head_start: 2}\n")
    enter(user, "Name", "Night raid")
    assert "found before a change" not in user.reads()
    user.click("Scoring tab")
    enter(user, "Turns", "5")
    assert "found before a change" in user.reads()
    user.click("Remove: Orange has a head start of 2 points.")
    assert "even_terms" not in user.draft.now.text and "found before a change" not in user.reads()


@pytest.mark.parametrize("way_out", ["done", "quit"])
def test_stale_even_terms_stay_so_in_the_file_until_they_are_found_again(edit, way_out):
    scoring = "turns: 4\nscoring: [{points: 1, each: model, state: killed}]\n"
    user = edit("Scoring", scoring + "even_terms: {favours: blue, head_start: 2}\n")
    enter(user, "Turns", "5")
    draft = user.draft
    user.click("‹ Done") if way_out == "done" else user.screen.keep_work()
    assert warnings_about(load_scenario(draft.path)) == [TERMS_STALE]
    write_terms(draft, {}, EvenTerms(favours="blue", head_start=2))
    assert warnings_about(draft.now.scenario) == []


def test_a_zone_with_no_name_is_scored_by_its_name_on_the_map(edit):
    zone = "  - {id: scoring, kind: scoring, shape: circle, at: centre, radius: 5}\nmarkers:"
    user = edit("Scoring", text=MAP.replace("markers:", zone))
    user.click("Holding: Scoring area")
    assert "occupies the scoring area" in user.reads()


def test_a_notice_leaves_the_tabs_in_sight(edit):
    user = edit("Story", "")
    user.window.notify("Kept", on_click=lambda: None)
    assert user.pixel("The notice")[1] > user.pixel("Scoring tab")[1] + 100
