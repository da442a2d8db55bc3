import pytest

from battlemap import sample_forces
from battlemap.app.designer.found_terms import write_terms
from battlemap.cli.play import _new_match
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.files.errors import BadInput
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario, load_scenario
from battlemap.model.forces.force import Entry, Force, entries_for
from battlemap.model.layout import Layout
from battlemap.model.scenarios.even_terms import EvenTerms
from battlemap.model.scenarios.words.briefing import briefing
from battlemap.model.table import Table
from battlemap.rules.setup.force_trimming import forces_on_terms, trimmed
from battlemap.solo.even_search import AS_WRITTEN, EvenSearch, SearchLimits, next_to_try
from battlemap.solo.simulation import Outcome, Trial
from battlemap.solo.win_rates import Balance
from tests.cli_runner import battlemap
from tests.rules.games import Play, force

GIFT = """\
format: battlemap-scenario/1
name: A Gift
table: 24x24
points: 100
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 4}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 4}
scenery: {method: none}
turns: 1
scoring:
  - {side: orange, points: 12}
"""


@pytest.fixture
def gift(tmp_path):
    def write(more=""):
        (tmp_path / "gift.yaml").write_text(GIFT + more, encoding="utf-8")
        return tmp_path / "gift.yaml"

    return write


def games(margins, is_by_score=True):
    """By how much orange finishes ahead in each."""
    winners = ["orange" if margin > 0 else "blue" if margin < 0 else None for margin in margins]
    return [
        Outcome(0, winner, {"blue": 0, "orange": margin}, 6, True, "", is_by_score=is_by_score)
        for winner, margin in zip(winners, margins, strict=True)
    ]


def searched(play):
    tried = []
    while terms := next_to_try(tried):
        tried.append((terms, play(terms)))
    return [terms.as_written for terms, _ in tried]


def test_a_game_that_is_even_is_played_only_once():
    assert searched(lambda _: games([5] * 6 + [-5] * 4)) == [{"favours": "nobody"}]


def test_the_head_start_lies_between_the_two_middle_margins():
    tried = searched(lambda terms: games([m - terms.head_start for m in (-20, 60, 100, 140, 200, 900)]))
    assert tried[1:] == [{"favours": "orange", "head_start": 120}]


def test_where_a_verdict_decides_the_stronger_force_is_thinned():
    """Orange wins one game in ten for each 5% that it has over 35%."""

    def play(terms):
        wins = min(10, max(0, int(terms.force - 35) // 5))
        return games([1] * wins + [-1] * (10 - wins), is_by_score=False)

    assert [terms.get("force") for terms in searched(play)] == [None, 70, 40, 55]


def test_a_search_that_cannot_succeed_ends():
    assert len(searched(lambda _: games([1] * 10, is_by_score=False))) <= 6


def test_a_search_keeps_to_the_limits_that_it_is_given():
    tried = [(AS_WRITTEN, games([5] * 13 + [-5] * 6 + [-1]))]
    assert next_to_try(tried, SearchLimits(tolerance=0.15)) is None
    assert next_to_try(tried, SearchLimits(batches=1)) is None
    assert next_to_try(tried).side == "orange"


def test_found_terms_replace_only_the_entry_for_their_options(gift):
    path = gift("""\
options: [{id: hour, choices: [day, dusk, night]}]
even_terms:
  - {favours: blue, force: 50, when: {hour: day}, agreed: true}
  - {favours: nobody, when: {hour: dusk}}
""")
    draft = ScenarioDraft(path, path.read_text("utf-8"))
    write_terms(draft, {}, EvenTerms(favours="orange", head_start=7))
    write_terms(draft, {"hour": "night"}, EvenTerms(favours="orange", force=80))
    assert draft.now.data["even_terms"] == [
        {"favours": "orange", "head_start": 7, "when": {"hour": "day"}, "agreed": True},
        {"favours": "nobody", "when": {"hour": "dusk"}},
        {"favours": "orange", "force": 80, "when": {"hour": "night"}},
    ]


def test_play_thins_a_force_for_terms_that_the_file_has_agreed(gift, tmp_path):
    scenario = load_scenario(gift("even_terms: {favours: orange, force: 60, agreed: true}"))
    five = tmp_path / "five.yaml"
    five.write_text("format: battlemap-force/1\nmodels: [{name: Grunt, cost: 20, count: 5}]", "utf-8")
    match = _new_match(scenario, None, [f"blue={five}", f"orange={five}"], None, 1, False, *[None] * 3, False)
    assert [len(match.view(side).force(side)) for side in ("blue", "orange")] == [5, 3]


def test_like_models_share_a_line_of_a_list():
    grunt, dog = Force(models=[Entry(name="Grunt", cost=20), Entry(name="Dog", cost=10)]).profiles()
    assert [(each.name, each.count) for each in entries_for([grunt, dog, grunt])] == [
        ("Grunt", 2),
        ("Dog", 1),
    ]


def test_terms_change_nothing_until_they_are_agreed(gift):
    scenario = load_scenario(gift("even_terms: {favours: Orange, head_start: 12, force: 60}"))
    agreed = scenario.on_terms(scenario.terms_on_offer())
    assert Play(scenario).set_up().totals == {"blue": 0, "orange": 12}
    assert Play(agreed).set_up().totals == {"blue": 12, "orange": 12}
    assert [party.points for party in agreed.settled().deployment().sides] == [100, 60]
    [offer] = next(part for part in briefing(scenario) if part.title == "Even terms").paragraphs
    assert "Blue has a head start of 12 points and orange brings only 60% of its force" in offer


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{favours: blue}", "needs a `head_start`"),
        ("{favours: nobody, force: 50}", "takes no"),
        ("{favours: green, head_start: 5}", "green"),
    ],
)
def test_terms_that_make_no_sense_are_refused_with_their_line(gift, line, cause):
    with pytest.raises(BadInput, match=cause) as fault:
        load_scenario(gift(f"even_terms: {line}"))
    assert "line 12" in str(fault.value)


def test_a_force_is_thinned_from_its_most_numerous_and_keeps_its_leader():
    models = [Entry(name="Chief", cost=50, leader=True), Entry(name="Grunt", cost=20, count=5)]
    whole = Force(models=[*models, Entry(name="Dog", cost=10, count=2)])
    assert [(each.name, each.count) for each in trimmed(whole, 120).models] == [
        ("Chief", 1),
        ("Grunt", 3),
        ("Dog", 1),
    ]
    assert [each.name for each in trimmed(whole, 5).models] == ["Chief"]
    assert trimmed(whole, 170) is whole


def test_a_force_that_is_already_small_enough_is_left_alone():
    scenario = find_scenario("vendetta").on_terms(EvenTerms(favours="blue", force=50))
    assert forces_on_terms(scenario, {}, {"blue": force(50, 50, 50)})["blue"].points == 150
    assert forces_on_terms(scenario, {}, {"blue": force(*[50] * 12)})["blue"].points == 300


@pytest.mark.slow
def test_a_search_says_if_it_was_cut_short_or_its_games_were_few(gift):
    forces = dict.fromkeys(("blue", "orange"), force(20))
    trial = Trial(
        load_scenario(gift()),
        forces,
        dict.fromkeys(forces, "random"),
        Layout(table=Table(width=24, depth=24)),
    )
    search = EvenSearch(trial, 2, 1, 1)
    assert search.verdict == "It was stopped before it had found even terms."
    while not search.collect(1):
        pass
    assert search.verdict.startswith("As written it favours orange, but 2 games cannot rule out luck.")


@pytest.mark.parametrize(
    ("wins", "losses", "words"),
    [
        (6, 4, "a side may yet win 83%"),
        (24, 16, "a side may yet win 74%"),
        (20, 20, "A Gift is even already"),
        (232, 168, "A Gift leans to orange"),
    ],
)
def test_a_scenario_is_not_called_even_while_a_side_may_lead(gift, wins, losses, words):
    """Wilson's intervals: 31% to 83%, 45% to 74%, 35% to 65%, and 53% to 63%."""
    forces = dict.fromkeys(("blue", "orange"), force(20))
    trial = Trial(load_scenario(gift()), forces, dict.fromkeys(forces, "random"))
    search = EvenSearch(trial, wins + losses, 1, 1)
    search.stop()
    search.tried.append((AS_WRITTEN, Balance(trial, 1, games([5] * wins + [-5] * losses))))
    assert words in search.verdict


@pytest.mark.slow
def test_the_command_finds_terms_and_then_plays_on_them(gift):
    quickly = (
        "--games",
        2,
        "--seed",
        1,
        "--jobs",
        1,
        "--player=blue=random",
        "--player=orange=random",
        "--json",
    )
    found = battlemap("simulate", gift(), "--find-even", *quickly).json
    assert found["even_terms"] == {"favours": "orange", "head_start": 12}
    assert [each["wins"]["orange"] for each in found["tried"]] == [2, 0]
    played = battlemap("simulate", gift("even_terms: {favours: orange, head_start: 13}"), "--even", *quickly)
    assert played.json["wins"] == {"blue": 2, "orange": 0}
    assert played.json["points"]["blue"] == {"The head start of our even terms": 13}
    assert [each["reason"] for each in played.json["endings"]] == ["Turn 1 was the last."]


def test_a_side_is_offered_the_sample_that_its_scenario_names_and_keeps_it(gift):
    scenario = load_scenario(gift("sides: [{side: blue, sample: Rough Riders}, {side: orange}]"))
    forces = sample_forces(scenario)
    assert forces["blue"].name == "Rough Riders, trimmed"
    assert Trial(scenario, forces, shares_forces=True).line_ups() == [forces]
    with pytest.raises(BadInput, match="no sample force “ruff-riders”: try rough-riders"):
        load_scenario(gift("sides: [{side: blue, sample: ruff-riders}, {side: orange}]"))


def test_every_sample_that_a_bundled_scenario_names_is_the_one_offered():
    for scenario in bundled_scenarios():
        for plan in (plan for plan in scenario.sides if plan.sample):
            assert sample_forces(scenario)[plan.side].name.lower().startswith(plan.sample.replace("-", " "))
