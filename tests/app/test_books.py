import pytest

from battlemap.files.folders import home
from battlemap.model.game.random_lists import RandomList
from battlemap.model.game.things import Note, Sketch
from battlemap.rules.sandbox.tables_and_decks import KeepList
from tests.sandbox import add

SMALL = 1280, 720


def things(user, kind):
    return [thing for thing in user.screen.state.things.values() if isinstance(thing, kind)]


def test_a_round_is_kept_by_key_and_by_mouse(play):
    user = play(blue=[(10, 10)], orange=[(30, 30)], window=SMALL)
    user.press("w")
    assert "Select a model first" in user.reads()
    user.click("Start round 1, and keep score")
    user.click((10, 10))
    user.click("Wounds left")
    user.type("3")
    user.fill("When unhurt", "4")
    user.press("return", "w", "s", "shift+c")
    user.type("Ammo")
    user.fill("Its number, for a counter", "lots")
    user.press("return")
    assert "Type a whole number" in user.reads()
    user.fill("Its number, for a counter", "3")
    user.press("return", "2", "2", "ctrl+1")
    user.click("Ammo: one less")
    user.click("Score for orange")
    user.type("+5")
    user.press("return")
    model, (score, command) = user.screen.state.things["blue-1"], user.screen.state.books.tracks
    assert (model.wounds, model.damage, model.marks, str(*model.tallies)) == (4, 2, ("activated",), "Ammo 2")
    assert (score.counts, command.counts) == ({"orange": 7}, {"blue": 1})
    user.press("ctrl+n", "shift+r")
    assert "Round 2" in user.reads() and len(user.screen.state.models) == 1
    user.click((40, 5), button=3)
    user.click("Trooper (blue 1)")
    model = user.screen.state.things["blue-1"]
    assert model.at == pytest.approx((40, 5), abs=0.1) and not model.marks


def test_the_panel_tells_a_unit_s_strength_and_its_notes_and_who_holds_a_marker(play):
    user = play(window=SMALL)
    for x in (10, 12, 14):
        add(user.screen.match, "blue", (x, 10), unit="Spears", notes="Hits on 4+")
    user.click((10, 10))
    user.press("w")
    user.click((12, 10))
    assert "2 left of 3 models" in user.reads() and "Hits on 4+" in user.reads()
    user.press("k")
    user.click((30, 30))
    user.press("v")
    user.click((30, 30))
    user.click("Orange")
    assert user.screen.state.things["marker-1"].side == "orange"
    user.click("Nobody")
    assert user.screen.state.things["marker-1"].side is None


def test_notes_and_lines_are_made_moved_and_rubbed_out(play):
    user = play(window=SMALL)
    user.press("p")
    user.drag((5, 5), (7, 20), (15, 5))
    user.click("Freehand")
    user.drag((20, 5), (25, 15), (30, 5))
    assert [(len(each.path), each.is_arrow) for each in things(user, Sketch)] == [(2, True), (3, False)]
    user.click((20, 30))
    user.type("Mines")
    user.press("return", "v")
    user.drag((20, 30), (25, 35))
    user.drag((10, 5), (10, 10))
    assert things(user, Sketch)[0].path[-1] == pytest.approx((15, 10), abs=0.1)
    user.click((25, 35), double=True)
    user.type("No mines")
    user.press("return", "c", "p")
    ((at, text),) = [(note.at, note.text) for note in things(user, Note)]
    assert at == pytest.approx((25, 35), abs=0.1) and text == "No mines"
    user.click("Rub out")
    user.click((25, 15))
    assert [each.is_arrow for each in things(user, Sketch)] == [True]


def test_a_pasted_deck_is_drawn_from_and_offered_at_another_table(play):
    user = play(window=SMALL)
    user.press("y")
    user.click("+ Add…")
    user.click("A new deck…")
    user.type("../Ploys")
    user.press("return")
    assert "A deck needs cards" in user.reads()
    user.fill("Lines", "2x Feint\r\n")
    user.click("Keep")
    user.press("return")
    user.click("Discard Feint")
    assert [each.pile for each in user.screen.state.books.drawn] == ["discards"]
    assert [path.name for path in (home() / "decks").iterdir()] == ["ploys.txt"]
    (home() / "decks" / "faulty.txt").write_text("Faulty\n999x Ace", encoding="utf-16")
    other = play(window=SMALL)
    other.press("y")
    other.click("+ Add…")
    other.click("../Ploys")
    assert "2 of 2 left to draw" in other.reads()
    other.click("+ Add…")
    other.click("Faulty")
    assert "200 cards at most" in other.reads()


@pytest.mark.parametrize("how", ["keys", "handle"])
def test_a_rank_pivots_about_its_front_corner(play, how):
    """The front runs from (9.5, 10.5) to (14.5, 10.5), so a quarter turn takes its end 5π/2 = 7.85″."""
    user = play(blue=[(10, 10), (12, 10), (14, 10)], window=SMALL)
    user.press("ctrl+a")
    if how == "keys":
        user.press(*["shift+q"] * 6)
    else:
        out = user.screen.board.size * 0.9 / 2**0.5
        user.down((14.5 + out, 10.5 + out))
        user.point((9.5 - out, 15.5 + out))
        assert "The outer model goes 7.9″ of 4″" in user.reads()
        user.up()
    state = user.screen.state
    assert [n for model in state.models for n in (*model.at, model.facing)] == pytest.approx(
        [10, 11, 180, 10, 13, 180, 10, 15, 180]
    )
    assert next(user.screen.match.log()).text == "3 models are pivoted 90° left, the outer model going 7.9″"
    user.press("ctrl+z")
    assert user.screen.state.models[2].at == (14, 10)


def test_a_secret_hand_shows_only_while_it_is_turned_up_and_the_log_names_a_card_once_it_is_played(play):
    user = play(blue=[(10, 10)], orange=[(30, 30)], window=SMALL)
    user.screen.do(KeepList(RandomList(kind="deck", name="Ploys", text="2x Feint")))
    user.press("y")
    for label in ("Secret hands", "Blue", "Draw"):
        user.click(label)
    assert "Feint" not in user.reads() and "Blue draws from Ploys" in user.reads()
    user.click("Show blue’s cards")
    user.click("Feint")
    user.click("Orange’s hand")
    assert "Feint" not in user.reads() and "A card of blue’s goes to orange" in user.reads()
    user.click("Show orange’s cards")
    user.press("escape", "y")
    assert "Feint" not in user.reads()
    user.click("Show orange’s cards")
    user.click("Discard Feint")
    assert "Feint is discarded" in user.reads()
