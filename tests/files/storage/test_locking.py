import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from battlemap.files.errors import BadInput
from battlemap.files.storage.locking import locked


def enter(path):
    with locked(path):
        return "entered"


def test_a_lock_may_be_nested_keeps_others_out_under_any_name_and_leaves_no_litter(tmp_path, monkeypatch):
    monkeypatch.setattr("battlemap.files.storage.locking.PATIENCE", 0)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with ThreadPoolExecutor(1) as other:
        with locked(tmp_path / "club.yaml"):
            enter(tmp_path / "club.yaml")
            with pytest.raises(BadInput, match="is being changed by another battlemap"):
                other.submit(enter, tmp_path / "old" / ".." / "CLUB.yaml").result()
            assert other.submit(enter, tmp_path / "league.yaml").result() == "entered"
        assert other.submit(enter, tmp_path / "club.yaml").result() == "entered"
    assert list(tmp_path.iterdir()) == []


def test_no_change_is_lost_though_the_lock_is_deleted_under_those_who_wait(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tally := tmp_path / "tally").write_text("0")

    def add_one(_):
        with locked(tally):
            count = int(tally.read_text())
            time.sleep(0.001)
            tally.write_text(str(count + 1))

    with ThreadPoolExecutor(4) as others:
        list(others.map(add_one, range(40)))
    assert (tally.read_text(), list(tmp_path.iterdir())) == ("40", [tally])
