import pytest

from battlemap.app.table.screen import TableScreen
from tests.app.user import User
from tests.sandbox import sandbox


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Opens a window, in a folder of the test's own: `launch()` for the library, or `launch(make_screen)`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("typer.launch", lambda path: 0)  # No real text editor opens.
    monkeypatch.setattr("os.startfile", lambda path: None, raising=False)
    # Cards show a blank, as painting them all again for each test is slow. test_real_window paints them.
    monkeypatch.setattr("battlemap.app.ui.thumbnails.thumbnail", lambda *_, **__: [])
    users = []

    def start(first=None, **settings):
        users.append(User(first, **settings))
        return users[-1]

    yield start
    for user in users:
        user.window.display.destroy()


@pytest.fixture
def play(launch):
    """Opens a window on a sandbox, which takes the arguments of `tests.sandbox.sandbox`."""

    def start(*pieces, window=(1600, 960), **setting):
        match = sandbox(*pieces, **setting)
        user = launch(lambda window: TableScreen(window, match), size=window)
        user.wait()
        return user

    return start
