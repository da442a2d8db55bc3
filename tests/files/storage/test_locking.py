from concurrent.futures import ThreadPoolExecutor

import pytest

from battlemap.files.errors import BadInput
from battlemap.files.storage.locking import locked


def enter(path):
    with locked(path):
        return "entered"


def test_a_lock_may_be_nested_keeps_others_out_under_any_name_and_leaves_no_litter(tmp_path, monkeypatch):
    monkeypatch.setattr("battlemap.files.storage.locking.PATIENCE", 0)
    with ThreadPoolExecutor(1) as other:
        with locked(tmp_path / "club.yaml"), locked(tmp_path / "club.yaml"):
            with pytest.raises(BadInput, match="is being changed by another battlemap"):
                other.submit(enter, tmp_path / "old" / ".." / "CLUB.yaml").result()
            assert other.submit(enter, tmp_path / "league.yaml").result() == "entered"
        assert other.submit(enter, tmp_path / "club.yaml").result() == "entered"
    assert list(tmp_path.iterdir()) == []
