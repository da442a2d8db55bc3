"""Where each public name comes from. `battlemap/__init__.py` lists them."""

from collections.abc import Mapping

from battlemap.files.default_set_up import forces_for
from battlemap.files.errors import BadInput as BadInput
from battlemap.files.formats.forces import load_force as load_force
from battlemap.files.formats.layouts import load_layout as load_layout
from battlemap.files.formats.rulebooks import load_rulebook as load_rulebook
from battlemap.files.formats.rulebooks import rulebook_of
from battlemap.files.formats.saves import load_match as load_match
from battlemap.files.formats.saves import save_match as save_match
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Force
from battlemap.model.forces.force import Profile as Profile
from battlemap.model.frozen import Side
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.engine.answer_commands import Answer as Answer
from battlemap.rules.engine.answer_commands import DoItForMe as DoItForMe
from battlemap.rules.engine.answer_commands import SetUpEverything as SetUpEverything
from battlemap.rules.engine.referee import Refusal as Refusal
from battlemap.rules.match import Match as Match
from battlemap.rules.play.activation import Act as Act
from battlemap.rules.play.attacks import Attack as Attack
from battlemap.rules.play.harm import Report as Report
from battlemap.rules.play.moving import Move as Move
from battlemap.rules.sandbox.add_and_remove import AddModel as AddModel
from battlemap.solo.playing import play_out as play_out

scenario = find_scenario


def sample_forces(
    scenario: Scenario, options: Mapping[str, str] | None = None, *, rulebook: Rulebook | None = None
) -> dict[Side, Force]:
    """One that fits for each side."""
    sides = tuple(party.side for party in scenario.deployment(options).sides)
    return forces_for(scenario, sides, options=options, rulebook=rulebook or rulebook_of(scenario))
