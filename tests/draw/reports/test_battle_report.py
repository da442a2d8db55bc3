from battlemap import Match, Report, SetUpEverything, sample_forces, scenario
from battlemap.draw.core.text_layout import texts_in
from battlemap.draw.maps.whole_table import ruin_shapes
from battlemap.draw.pages.columns import Run, mixed_rows
from battlemap.draw.reports.battle_report import battle_report
from battlemap.draw.reports.log_passages import passages_of, turns_of
from battlemap.draw.reports.turn_summary import fates, headlines
from battlemap.model.game.events import Noted, Rolled, Set, Tag
from tests.rules.games import Play


def begun(name="sabotage", **settings):
    found = scenario(name)
    match = Match.start(found, forces=sample_forces(found), seed=7, **settings)
    match.do(SetUpEverything())
    return match


def last_turn(match):
    return list(turns_of(match, None))[-1][1]


def told(passage):
    return [" ".join(span.text for span in spans) for spans in passage.paragraphs]


def to_hit(face):
    text, detail = f"To hit Scout (orange 2): {face}, a miss", "d10; needs 7+"
    return Rolled(
        dice="d10", faces=(face,), total=face, key="shot", text=text, detail=detail, target="orange-2"
    )


def test_an_activation_is_one_passage_without_the_computers_reasons():
    match = begun(quick_rules=True, computers={"blue": "easy"})
    match.accept((Set(id="blue-8", values={"name": "Gunner"}), Set(id="orange-2", values={"name": "Scout"})))
    for step in (
        [
            Noted(text="Gunner (blue 8) wants a shot", side="blue", is_reason=True),
            Noted(text="Gunner (blue 8) moves 3″", side="blue", actor="blue-8"),
        ],
        [
            Noted(
                text="Gunner (blue 8) shoots at Scout (orange 2)", detail="Rifle", side="blue", actor="blue-8"
            ),
            to_hit(4),
            to_hit(2),
        ],
    ):
        match.accept(tuple(step))
    assert told(passages_of(last_turn(match))[-1]) == [
        "Gunner (blue 8) moves 3″, shoots at Scout (orange 2) – Rifle",
        "To hit: 4, a miss; 2, a miss – d10; needs 7+",
    ]


def test_a_note_that_is_no_reason_is_kept_though_the_computer_made_it():
    match = begun(quick_rules=True, computers={"blue": "easy"})
    match.accept((Noted(text="The cards are shuffled", side="blue"), Noted(text="Night falls")))
    assert told(passages_of(last_turn(match))[-1]) == ["The cards are shuffled. Night falls"]


def test_an_objective_that_changes_hands_is_news():
    match = begun()
    match.accept((Noted(text="Installation is held by blue", tag=Tag.MISSION),))
    assert ("The mission", "Installation is held by blue", None) in headlines(last_turn(match))


def test_a_persons_notes_are_all_kept():
    match = begun()
    match.accept((Noted(text="Blue passes", side="blue"), Noted(text="Night falls")))
    assert told(passages_of(last_turn(match))[-1]) == ["Blue passes. Night falls"]


def test_a_turn_opens_with_its_losses_and_the_end_has_only_lasting_fates():
    match = begun()
    captain, raider = match.view().force("blue")[:2]
    match.do(Report(raider, "killed"), overrule=True)
    match.accept((Set(id=captain.id, values={"marks": ["rushed", "shocked"]}),))
    assert [line[:2] for line in headlines(last_turn(match))] == [
        ("Blue loses", "Raider"),
        ("Blue on 280", "Friendly models still alive: down from 300 to 280"),
    ]
    assert list(fates(match.view(), "blue"))[:2] == [
        "Captain (no. 1), 50 points: unhurt",
        "Raider (no. 2), 20 points: killed in turn 1",
    ]


def test_a_ship_taken_as_a_prize_is_a_loss():
    match = begun("meeting-engagement")
    match.accept((Set(id="blue-1", values={"state": "prize"}),))
    assert headlines(last_turn(match))[0][:2] == ("Blue loses", "Battleship (taken as a prize)")


def test_a_destroyed_objective_is_news_and_is_drawn_as_a_ruin():
    match = begun()
    assert ruin_shapes(match.view()) == []
    (target,) = (token for token in match.view().tokens if token.type == "marker")
    match.accept(
        (
            Set(id=target.id, values={"marks": ["destroyed"]}),
            Noted(text="The installation falls", tag=Tag.MISSION),
        )
    )
    assert ("The mission", "The installation falls", None) in headlines(last_turn(match))
    summary, set_up, turn = ([text.text for text in texts_in(page.shapes)] for page in battle_report(match))
    assert ["Destroyed" in page for page in (summary, set_up, turn)] == [True, False, True]
    assert ["ATTACKER" in " ".join(page) for page in (summary, set_up, turn)] == [False, True, False]


def test_a_paragraph_wraps_across_a_change_of_type():
    # A digit is 0.572 em wide and a space 0.26: "12 34" and its space take 2.81, and a half-size "5" 0.29.
    rows = mixed_rows([Run("12 34", 1), Run("5 678", 0.5)], 3.2)
    assert [[text.text for text in row.shapes] for row in rows] == [["12 34", "5"], ["678"]]


def test_an_objective_that_changes_hands_is_told_as_the_turn_left_it():
    game = Play("three-sisters").set_up()
    for place in (game["objective-1"].at, (2, 2)):
        game.stage({"blue-1": place})
    told_of = {line.label: line.text for line in headlines(last_turn(game.match))}
    assert told_of["The mission"] == "Objective 1 is unoccupied"
