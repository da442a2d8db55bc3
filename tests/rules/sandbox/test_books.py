import math
from collections import Counter

import pytest

from battlemap.draw.core.text_layout import texts_in
from battlemap.draw.maps.whole_table import table_picture
from battlemap.draw.table.book_marks import tally_words
from battlemap.files.errors import BadInput
from battlemap.files.formats.saves import load_match, save_match
from battlemap.geometry.bases import Base
from battlemap.model.game.random_lists import RandomList
from battlemap.model.game.things import Note, Sketch
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.add_and_remove import Change, Put
from battlemap.rules.sandbox.bookkeeping import (
    AddTrack,
    BeginPhase,
    GiveTheGo,
    NamePhases,
    NextRound,
    SetCount,
)
from battlemap.rules.sandbox.model_records import (
    BringBack,
    GiveTally,
    MarkActivated,
    SetAside,
    SetWounds,
    StepTally,
    Wound,
)
from battlemap.rules.sandbox.pivoting import front_of
from battlemap.rules.sandbox.tables_and_decks import DrawCard, KeepList, MoveCard, Reshuffle, RollOn
from tests.sandbox import add, sandbox

DECK = RandomList(kind="deck", name="Tactics", text="2x Ambush\nFeint")
WEATHER = RandomList(kind="table", name="Weather", text="1-2 Rain\n3-6 Clear")


def cards(match):
    deck = match.state.books.lists[0]
    return [(deck.cards[each.card], each.pile) for each in match.state.books.drawn]


def test_the_last_wound_makes_a_casualty_which_comes_back_whole_and_beside_whoever_took_its_place():
    match = sandbox()
    ogre = add(match, "blue", (10, 10), wounds=3)
    match.do(Wound([ogre], 2))
    assert match.models[0].damage == 2 and next(match.log()).text.endswith("2 wounds lost, 1 left")
    match.do(Wound([ogre], 5))
    assert not match.models and match.state.aside[ogre.id].state == "killed"
    assert add(match, "blue", (10, 10)).number == 2
    match.do(BringBack([ogre]))
    back = match.state.things[ogre.id]
    assert back.damage == 0 and math.dist(back.at, (10, 10)) == pytest.approx(1, abs=0.1)


def test_reserves_arrive_in_their_formation_with_their_wounds():
    match = sandbox(blue=[(10, 10), (14, 10)])
    pair = match.models
    match.do(SetWounds(pair, 2, 5))
    match.do(SetAside(pair, "reserve"))
    match.do(BringBack(pair, (30, 40)))
    assert [(model.at, model.damage) for model in match.models] == [((28, 40), 3), ((32, 40), 3)]


def test_a_new_round_readies_even_the_reserves():
    match = sandbox(blue=[(10, 10), (14, 10)])
    match.do(MarkActivated(match.models))
    match.do(SetAside(match.models[:1], "reserve"))
    assert all(model.marks for model in match.state.force("blue"))
    match.do(NextRound())
    assert match.state.books.round == 1 and not any(model.marks for model in match.state.force("blue"))


def test_a_new_round_ends_only_the_conditions_that_lapse_and_starts_at_its_first_phase():
    match = sandbox(blue=[(10, 10)])
    for command in (
        GiveTally(match.models, "Shieldwall", lapses=True),
        GiveTally(match.models, "Ammo", 2),
        NamePhases(["Move", "Shoot"]),
        BeginPhase(1),
        GiveTheGo("orange"),
    ):
        match.do(command)
    assert match.state.books.progress == "Shoot · Orange"
    match.do(NextRound())
    assert match.state.books.progress == "Round 1 · Move · Orange"
    assert [str(tally) for tally in match.models[0].tallies] == ["Ammo 2"]


def test_a_counter_steps_from_each_model_s_own_number_whatever_its_case():
    match = sandbox(blue=[(10, 10), (14, 10)])
    match.do(GiveTally(match.models[:1], "Ammo", 3))
    match.do(StepTally(match.models, "AMMO", -1))
    assert [[tally.count for tally in model.tallies] for model in match.models] == [[2], [-1]]


def test_a_changed_model_keeps_its_records_and_a_wound():
    match = sandbox()
    ogre = add(match, "blue", (10, 10), wounds=5)
    match.do(Wound([ogre], 4))
    match.do(GiveTally([ogre], "Pinned"))
    match.do(Change(ogre, {"side": "green", "wounds": 3}))
    (model,) = match.models
    assert (model.side, model.damage, str(model.tallies[0])) == ("green", 2, "Pinned")


def test_what_a_whole_unit_has_is_said_once():
    match = sandbox()
    unit = [add(match, "blue", (x, 10), unit="Spears") for x in (10, 12, 14)]
    match.do(GiveTally(unit, "Shaken"))
    match.do(GiveTally(unit[2:], "Ammo", 2))
    assert tally_words(match.state) == {"blue-1": ["unit: Shaken"], "blue-3": ["Ammo 2"]}


def test_a_deck_deals_each_card_once_and_a_reshuffle_leaves_the_hands_alone():
    match = sandbox()
    match.do(KeepList(DECK))
    for _ in range(3):
        match.do(DrawCard("Tactics", "blue"))
    assert sorted(cards(match)) == [("Ambush", "blue"), ("Ambush", "blue"), ("Feint", "blue")]
    with pytest.raises(Refusal, match="no cards left"):
        match.do(DrawCard("Tactics"))
    match.do(MoveCard(next(each for each in match.state.books.drawn if each.card == 2)))
    match.do(Reshuffle("Tactics"))
    match.do(DrawCard("Tactics", "orange"))
    assert cards(match) == [("Ambush", "blue"), ("Ambush", "blue"), ("Feint", "orange")]
    match.do(KeepList(DECK.but(name="Ploys", text="Rally\nFeint\nAmbush"), in_place_of="Tactics"))
    assert cards(match) == [("Ambush", "blue"), ("Feint", "orange")]


def test_draws_and_rolls_are_fair_and_undo_does_not_change_them():
    match, seen = sandbox(), Counter()
    match.do(KeepList(DECK))
    match.do(KeepList(WEATHER))
    for _ in range(300):
        match.do(DrawCard("Tactics"))
        first = cards(match)
        match.undo()
        match.do(DrawCard("Tactics"))
        assert cards(match) == first
        match.do(Reshuffle("Tactics", takes_all=True))
        match.do(RollOn("Weather"))
        seen.update([first[0][0], match.state.books.results[0].text])
    assert abs(seen["Feint"] - 100) < 25 and abs(seen["Rain"] - 100) < 25  # Three standard deviations.
    match.do(RollOn("Weather", -6))
    assert match.state.books.results[0].text == "Rain"


@pytest.fixture
def kept():
    """A table with one of everything, and its state before each step."""
    match = sandbox(blue=[(10, 10), (14, 10)], orange=[(30, 30)])
    one, two, foe = match.models
    states = []
    for command in (
        NextRound(),
        SetWounds([one], 2, 3),
        GiveTally([one], "<b>Pinned & {x}"),
        MarkActivated([one]),
        SetAside([two], "reserve"),
        Wound([foe]),
        AddTrack("Fate"),
        SetCount("Fate", "orange", 4),
        Put(Note(id="note", at=(20, 20), text="Hold <here>")),
        Put(Sketch(id="sketch", at=(5, 5), points=[(3, 4)], is_arrow=True)),
        KeepList(DECK),
        DrawCard("Tactics", "blue"),
    ):
        states.append(match.state)
        match.do(command)
    return match, states


def test_everything_saves_and_then_undoes_step_by_step(kept, tmp_path):
    match, states = kept
    save_match(match, tmp_path / "books.battlemap")
    opened = load_match(tmp_path / "books.battlemap")
    assert opened.state == match.state
    for before in reversed(states):
        opened.undo()
        assert opened.state == before


def test_a_save_with_a_card_that_is_in_no_deck_is_called_damaged(kept, tmp_path):
    path = tmp_path / "books.battlemap"
    save_match(kept[0], path)
    path.write_text(path.read_text(encoding="utf-8").replace('"card": ', '"card": 9'), encoding="utf-8")
    with pytest.raises(BadInput, match="is damaged"):
        load_match(path)


def test_an_export_holds_the_books(kept):
    words = " ".join(text.text for text in texts_in(table_picture(kept[0].state).shapes))
    wanted = "<b>Pinned & {x}", "Hold <here>", "Round 1", "Fate: blue 0, orange 4", "In reserve: blue 1"
    assert all(each in words for each in (*wanted, "Casualties: orange 1", "Activated"))


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda models: GiveTally(models, " "), "needs a name"),
        (lambda models: GiveTally(models, "x" * 31), "up to 30 letters"),
        (lambda models: GiveTally(models, "Ammo", 10**6), "up to 99,999"),
        (lambda models: SetWounds(models, 4, 3), "no more than those"),
        (lambda models: SetWounds(models, 100), "1 to 99"),
        (lambda models: AddTrack("score"), "already count"),
        (lambda models: BringBack(models), "nobody"),
        (lambda models: RollOn("Weather"), "no table called"),
    ],
)
def test_what_will_not_do_is_refused(make, reason):
    match = sandbox(blue=[(10, 10)])
    with pytest.raises(Refusal, match=reason):
        match.do(make(match.models))


@pytest.mark.parametrize(
    ("facing", "left", "right"), [(90, (9, 10.5), (14.5, 10.5)), (0, (14.5, 10.5), (14.5, 9.5))]
)
def test_the_front_is_that_of_the_bases(facing, left, right):
    match = sandbox()
    add(match, "blue", (10, 10), facing, base=Base("rect", 1, 2) if facing else Base("rect", 2, 1))
    add(match, "blue", (14, 10), facing)
    front = front_of(match.models)
    assert front.left == pytest.approx(left) and front.right == pytest.approx(right)
