import pytest

from tests.app.user import User


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Opens a window, in a folder of the test's own: `launch()` for the library, or `launch(make_screen)`."""
    monkeypatch.chdir(tmp_path)
    users = []

    def start(first=None, **settings):
        users.append(User(first, **settings))
        return users[-1]

    yield start
    for user in users:
        user.window.display.destroy()
