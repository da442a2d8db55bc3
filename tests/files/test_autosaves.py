import os
import time

from battlemap.files.autosaves import autosaves, generations, is_autosave, new_autosave, write_generation
from battlemap.files.session_lock import SessionLock, left_by_crashes


def write_at(path, minute):
    def write(path):
        path.write_text(str(minute))
        os.utime(path, (1e9 + 60 * minute,) * 2)

    write_generation(path, write)


def test_generations_keep_the_last_write_but_one_and_reach_well_back():
    path = new_autosave("Friday", ".battlemap")
    for minute in range(60):
        write_at(path, minute)
    latest, before, *older = [int(kept.path.read_text()) for kept in generations(path)]
    assert (latest, before, len(older)) == (59, 58, 3)
    assert older[0] - older[1] == older[1] - older[2] == 5
    assert [kept.path for kept in autosaves()] == [path]
    assert all(is_autosave(kept.path) for kept in generations(path))


def test_many_new_tables_push_out_only_autosaves_that_are_weeks_old(home):
    ancient, last_night = new_autosave("Ancient", ".battlemap"), new_autosave("Last night", ".battlemap")
    write_at(ancient, 0)
    write_at(ancient, 1)
    last_night.touch()
    os.utime(last_night, (time.time() - 86_400,) * 2)
    for number in range(30):
        new_autosave(f"Table {number}", ".battlemap").touch()
    assert autosaves()[-1].title == "Last Night"
    assert list(home.rglob("ancient*")) == []


def test_only_work_that_was_open_in_a_window_that_died_is_offered_and_only_once():
    sittings = {title: SessionLock() for title in ("Running", "Closed", "Died", "Saved and Died")}
    for title, sitting in sittings.items():
        write_at(path := new_autosave(title, ".battlemap"), 0)
        sitting.hold(path)
    sittings["Closed"].end()
    sittings["Saved and Died"].let_go(path)
    for title in ("Died", "Saved and Died"):
        sittings[title]._lock.release()  # As the system does when a program ends.
    assert [kept.title for kept in left_by_crashes()] == ["Died"]
    assert left_by_crashes() == []
    sittings["Running"].end()
