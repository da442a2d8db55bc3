import pytest

from battlemap.app.studio.draft import Draft
from battlemap.app.studio.editor import Editor
from battlemap.files.default_set_up import scene_for
from battlemap.files.formats.scenarios import find_scenario
from tests.app.studio.tables import layout_of


@pytest.fixture
def edit(launch):
    """Opens the editor on a 4′ table with these pieces, and returns its user."""

    def start(*pieces, scenario=None, table="48x48"):
        scene = scene_for(layout_of(*pieces, table=table), scenario and find_scenario(scenario))
        return launch(lambda window: Editor(window, Draft(window, scene)), size=(1280, 720))

    return start
