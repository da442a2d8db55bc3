import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from battlemap.files.errors import BadInput
from battlemap.files.formats.forces import save_force
from battlemap.files.formats.saves import load_match, save_match
from battlemap.files.formats.settings import Settings, load_settings, save_settings
from battlemap.model.forces.force import Entry, Force
from battlemap.rules.match import Match
from tests.cli_runner import battlemap

OLD, NEW = 1, 2


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


def filling_up_at(step):
    """Stands in for `Path.open`, with a disk that takes half of the bytes."""
    real_open = Path.open

    @contextmanager
    def opened(path, mode):
        with real_open(path, mode) as file:

            class Full:
                fileno, read = file.fileno, file.read
                flush = failing(errno.ENOSPC) if step == "flush" else file.flush

                def write(self, content):
                    file.write(content[: len(content) // 2])
                    if step == "write":
                        failing(errno.ENOSPC)()

            yield Full()
        if mode != "rb":
            failing(errno.ENOSPC)()

    return opened


@pytest.fixture
def path(tmp_path):
    save_match(Match.sandbox(seed=OLD), tmp_path / "friday.battlemap")
    return tmp_path / "friday.battlemap"


def save_with(path, step, stand_in):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(step, stand_in)
        save_match(Match.sandbox(seed=NEW), path)


STEPS = {
    "finding the file": ("pathlib.Path.resolve", failing(errno.EIO), os.strerror(errno.EIO)),
    "a read-only file": ("os.access", lambda *_: False, "read-only"),
    "a read-only folder": ("pathlib.Path.open", failing(errno.EACCES), "Permission denied"),
    "writing": ("pathlib.Path.open", filling_up_at("write"), "No space left"),
    "flushing": ("pathlib.Path.open", filling_up_at("flush"), "No space left"),
    "reaching the disk": ("os.fsync", failing(errno.ENOSPC), "No space left"),
    "closing": ("pathlib.Path.open", filling_up_at("close"), "No space left"),
    "renaming": ("pathlib.Path.replace", failing(errno.EACCES), "Permission denied"),
}


@pytest.mark.parametrize("step", STEPS)
def test_a_save_that_fails_at_any_step_says_why_and_leaves_the_old_file_and_no_litter(path, step):
    name, stand_in, cause = STEPS[step]
    with pytest.raises(BadInput, match=rf"friday\.battlemap: cannot be written: .*{cause}"):
        save_with(path, name, stand_in)
    assert load_match(path).history.seed == OLD
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("step", ["shutil.copymode", "os.open"])
def test_a_disk_that_keeps_no_permissions_or_cannot_flush_a_folder_still_takes_a_save(path, step):
    save_with(path, step, failing(errno.EPERM))
    assert load_match(path).history.seed == NEW


def test_a_file_too_large_to_open_again_is_not_written(path, monkeypatch):
    for module in ("documents", "yaml_text"):
        monkeypatch.setattr(f"battlemap.files.storage.{module}.LARGEST_YAML", 50)
    with pytest.raises(BadInput, match="could not be opened again"):
        save_force(Force(models=[Entry(name="A" * 100)]), path)
    assert load_match(path).history.seed == OLD


def test_settings_that_cannot_be_read_are_set_aside_and_not_written_over(home):
    home.mkdir()
    (home / "settings.yaml").write_text("format: battlemap-settings/9")
    assert load_settings() == Settings()
    save_settings(Settings(units="cm"))
    assert (home / "settings-unreadable.yaml").read_text() == "format: battlemap-settings/9"


def test_generate_does_not_replace_a_scenario_that_was_asked_for_by_name(home):
    text = "format: battlemap-scenario/1\nname: Mine\ntable: 24x24\n"
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "mine.yaml").write_text(text)
    assert "is a scenario" in battlemap("generate", "mine", "-o", home / "scenarios" / "mine.yaml").err
    assert (home / "scenarios" / "mine.yaml").read_text() == text
