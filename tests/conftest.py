import os
import sys

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its threads would spin on the cores of the other workers.
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home folder of its own, and none touches the user's."""
    monkeypatch.setenv("BATTLEMAP_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def without_package(monkeypatch):
    """As if the optional wh40kdc were not installed: it cannot be found, and no part of it imported."""
    for name in ["wh40kdc", *(name for name in sys.modules if name.startswith("wh40kdc."))]:
        monkeypatch.setitem(sys.modules, name, None)
