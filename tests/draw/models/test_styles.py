from battlemap.draw.core.shapes import Disc
from battlemap.draw.models.hex_counters import Counter
from battlemap.draw.models.ships import Hull
from battlemap.draw.models.styles import STYLES, ModelStyle, style_in
from battlemap.draw.models.troopers import Trooper
from battlemap.draw.reports.turn_summary import fates
from battlemap.draw.table.things import all_things
from battlemap.model.forces.force import Entry, Force
from tests.sandbox import sandbox

ONE = {"blue": Force(models=(Entry(name="Scout"),))}


def test_the_ruleset_decides_how_one_and_the_same_model_looks():
    for scenario, kind in {"pillage": Trooper, "convoy-duty": Hull, "a-path-to-victory": Counter}.items():
        state = sandbox(scenario=scenario, forces=ONE).state
        assert type(style_in(state).appearance(state, state.force("blue")[0])) is kind


def test_an_entry_in_the_registry_changes_the_picture_and_the_wording(monkeypatch):
    class Ghosts(ModelStyle):
        def remains(self, state):
            return [Disc((1, 2), 3)]

        def harm(self, state, model):
            return "fading"

    monkeypatch.setitem(STYLES, "skirmish", Ghosts())
    state = sandbox(scenario="pillage", forces=ONE).state
    state.things["blue-1"] = state.things["blue-1"].but(damage=1)
    assert Disc((1, 2), 3) in all_things(state, 1, "in")
    assert list(fates(state, "blue")) == ["Scout (no. 1): fading"]
