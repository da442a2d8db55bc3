"""The files that the manual shows an owner of the published game."""

import re
from pathlib import Path

from battlemap.files.formats.any_file import load_any
from battlemap.files.formats.forces import load_force
from battlemap.files.formats.scenarios import load_scenario
from battlemap.rules.match import Match
from battlemap.rules.scoring.score import score
from battlemap.solo.playing import play_out
from tests.rules.rulesets.hexes.maps import samples

PAGE = Path(__file__).parents[4] / "docs" / "games" / "dimension-x.md"


def test_its_scenario_is_played_with_its_force_and_its_position_is_a_major_victory(tmp_path):
    scenario, force, position = (tmp_path / f"{name}.yaml" for name in ("scenario", "force", "position"))
    examples = re.findall(r"```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    for file, text in zip((scenario, force, position), examples, strict=True):
        file.write_text(text, encoding="utf-8")
    forces = samples() | {"blue": load_force(force)}
    match = Match.start(
        load_scenario(scenario), forces=forces, seed=1, quick_rules=True, computers={"blue": "hard"}
    )
    play_out(match)
    assert (match.state.clock.stage, match.state.clock.turn) == ("over", 2)
    assert score(load_any(position)[1]).level == "Major Victory"
