import pygame
import pytest

from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.library.screen import Library
from battlemap.app.table.screen import TableScreen
from battlemap.files.autosaves import autosaves
from battlemap.files.formats.saves import load_match
from tests.sandbox import DEPOT

pytestmark = pytest.mark.slow


def save_as(user, name):
    user.press("ctrl+s")
    user.fill("File name", name)
    user.press("return")


def export(user, name):
    user.press("ctrl+e")
    user.fill("File name", name)
    user.press("return")
    user.wait()


def test_deleting_two_models_and_undoing_restores_the_same_state_every_time(play):
    user = play(blue=[(10, 10), (12, 10), (14, 10)], orange=[(30, 30)])
    first = user.screen.state
    for _ in range(2):
        user.drag((8, 8), (13, 12))
        user.press("delete")
        assert len(user.screen.state.models) == 2
        user.press("ctrl+z")
        assert user.screen.state == first
        assert list(user.screen.state.things) == list(first.things)


def test_everything_can_be_undone_and_redone(play):
    user = play(DEPOT, blue=[(10, 10)])
    states = [user.screen.state]
    for act in (
        lambda: user.drag((10, 10), (12, 12)),
        lambda: user.press("q"),
        lambda: user.press("ctrl+d"),
        lambda: (user.press("r"), user.click((30, 10))),
        lambda: user.press("d", "return"),
        lambda: (user.press("ctrl+t"), user.click("Bare table")),
    ):
        act()
        assert user.screen.state != states[-1]
        states.append(user.screen.state)
    for state in states[-2::-1]:
        user.click("Undo")
        assert user.screen.state == state
    for state in states[1:]:
        user.click("Redo")
        assert user.screen.state == state


def test_a_saved_table_opens_again_from_the_recent_files(play, launch):
    user = play(DEPOT, blue=[(10, 10)])
    user.drag((10, 10), (12, 12))
    save_as(user, "friday")
    saved = user.screen.state
    user = launch()
    user.click("Open")
    user.click("friday.battlemap")
    assert user.screen.state == saved
    assert user.screen.match.can_undo


def test_a_new_table_is_not_saved_over_the_file_that_was_open(play, tmp_path):
    user = play(DEPOT, blue=[(10, 10)])
    save_as(user, "friday")
    written = (tmp_path / "friday.battlemap").read_bytes()
    user.press("ctrl+t")
    user.click("Bare table")
    user.press("ctrl+s")
    assert isinstance(user.screen, FileDialog)
    assert (tmp_path / "friday.battlemap").read_bytes() == written


def test_closing_the_window_asks_about_a_file_with_changes(play, tmp_path):
    user = play(blue=[(10, 10)])
    save_as(user, "friday")
    user.drag((10, 10), (12, 12))
    user.post(pygame.QUIT)
    assert user.window.is_open
    user.click("Save")
    assert not user.window.is_open
    assert load_match(tmp_path / "friday.battlemap").models[0].at == pytest.approx((12, 12))


def test_a_table_that_was_emptied_before_a_crash_can_be_recovered(play, launch):
    user = play(blue=[(10, 10)], orange=[(30, 30)])
    full = user.screen.state
    user.press("ctrl+a", "delete")
    user.let_time_pass(5)
    user = launch()
    user.click(next(label for label in user.labels if label.startswith("Sandbox, ")))
    user.press("ctrl+z")
    assert user.screen.state == full


@pytest.mark.parametrize("suffix", ["png", "svg"])
def test_an_export_is_the_same_at_any_zoom(play, tmp_path, suffix):
    user = play(DEPOT, blue=[(10, 10)])
    user.press("tab", "l", "g")
    export(user, f"far.{suffix}")
    user.scroll((10, 10), 8)
    export(user, f"near.{suffix}")
    assert (tmp_path / f"far.{suffix}").read_bytes() == (tmp_path / f"near.{suffix}").read_bytes()


def test_a_broken_file_is_explained_and_the_table_stays_open(play, tmp_path):
    user = play(blue=[(10, 10)])
    table = user.screen
    (tmp_path / "torn.battlemap").write_text('{"format": [')
    user.post(pygame.DROPFILE, file="torn.battlemap")
    assert "torn.battlemap" in user.reads()
    user.press("return")
    assert user.screen is table


def run_briefly(user):
    """In the real loop, which is what catches a fault. Returns what the window then shows."""
    shown = []

    def look():
        shown.append((user.window.screens[-2], user.reads()))
        user.window.is_open = False

    user.window.after(0, "wait", lambda: user.window.after(0, "look", look))
    user.window.run()
    return shown[0]


def test_closing_the_window_asks_about_work_that_has_no_file(play):
    user = play(blue=[(10, 10)])
    user.drag((10, 10), (12, 12))
    user.post(pygame.QUIT)
    assert user.window.is_open
    assert "waiting in the library" in user.reads()
    user.click("Quit")
    assert not user.window.is_open
    assert load_match(autosaves()[0].path).models[0].at == pytest.approx((12, 12))


def carried_on(launch, start, end):
    user = launch()
    user.window.open_file(autosaves()[0].path)
    user.window.draw()
    user.drag(start, end)
    return user


def test_work_that_is_carried_on_stays_one_entry_in_the_library(play, launch):
    user = play(blue=[(10, 10)])
    user.drag((10, 10), (12, 12))
    user.click("‹ Library")
    carried_on(launch, (12, 12), (14, 14)).click("‹ Library")
    assert [load_match(each.path).models[0].at for each in autosaves()] == [pytest.approx((14, 14))]


def test_two_windows_that_carry_on_the_same_work_do_not_write_over_each_other(play, launch):
    user = play(blue=[(10, 10)])
    user.drag((10, 10), (12, 12))
    user.click("‹ Library")
    users = [carried_on(launch, (12, 12), (x, 14)) for x in (14, 20)]
    for user in users:
        user.screen.work.keep()
    assert {round(load_match(each.path).models[0].at[0]) for each in autosaves()} == {14, 20}


def test_the_notice_of_an_export_opens_it(play, monkeypatch):
    user, opened = play(blue=[(10, 10)]), []
    monkeypatch.setattr("typer.launch", opened.append)
    monkeypatch.setattr("os.startfile", opened.append)
    export(user, "table.svg")
    user.click("The notice")
    assert [str(path).endswith("table.svg") for path in opened] == [True]
    assert "The notice" not in user.labels


def test_after_a_crash_the_work_is_offered_and_an_earlier_generation_stands_in_for_a_bad_one(play, launch):
    user = play(blue=[(10, 10)])
    for start, end in (((10, 10), (12, 12)), ((12, 12), (14, 14))):
        user.drag(start, end)
        user.let_time_pass(5)
    user.window.session_lock._lock.release()  # As the system does when a program dies.
    autosaves()[0].path.write_text("{")
    user = launch()
    user.window.offer_lost_work()
    user.press("return")
    assert "is damaged" in user.reads()
    user.click(next(label for label in user.labels if label.replace(":", "").isdigit()))
    assert user.screen.state.models[0].at == pytest.approx((12, 12))


def test_a_letter_that_no_font_has_is_spoken_of(launch):
    user = launch()
    user.type("\U0001f9cc")
    assert "No font here has the letter “troll”" in user.reads()


def fail(*_):
    raise ZeroDivisionError("a fault of our own")


def test_a_fault_in_a_command_autosaves_and_says_so(play, home, monkeypatch):
    user = play(blue=[(10, 10)])
    user.drag((10, 10), (12, 12))
    monkeypatch.setattr("battlemap.app.table.selection_commands.SelectionCommands.remove", fail)
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_DELETE, mod=0))
    beneath, words = run_briefly(user)
    assert isinstance(beneath, TableScreen)
    assert "Your work is autosaved as" in words
    assert autosaves()[0].path.name in words.replace(" ", "")
    assert "a fault of our own" in (home / "last-fault.txt").read_text()
    assert load_match(autosaves()[0].path).models[0].at == pytest.approx((12, 12))


def test_a_table_that_cannot_be_drawn_is_autosaved_and_closed(play, monkeypatch):
    user = play(blue=[(10, 10)])
    user.drag((10, 10), (12, 12))
    monkeypatch.setattr(TableScreen, "paint_board", fail)
    beneath, words = run_briefly(user)
    assert isinstance(beneath, Library)
    assert "Its autosave is in the library" in words
    assert load_match(beneath.unfinished[0].path).models[0].at == pytest.approx((12, 12))
