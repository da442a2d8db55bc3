import pytest

from battlemap import BadInput, scenario
from battlemap.files.own_scenarios import text_of
from battlemap.rules.checks.validation import known_states

RELEASED_STATES = """
surviving killed on-table off-table exited fled aboard revealed withdrawn wiped-out retreating
falling-back undamaged damaged immobilised mobile destroyed intact prize safe escaped escorted warped
captured occupied unoccupied contested adjacent-unoccupied adjacent-contested controlled dominated
connected connected-first discovered undiscovered scanned partly-scanned unscanned finished-off claimed
achieved played
"""


def test_every_state_that_a_released_scenario_could_name_is_still_known():
    assert set(RELEASED_STATES.split()) <= set(known_states())


@pytest.mark.parametrize(
    ("name", "right", "wrong", "cure"),
    [
        ("vendetta", "state: killed", "state: kiled", "did you mean killed"),
        ("vendetta", "state: killed", "state: zzz", "use aboard, achieved"),
        ("convoy-duty", "state: exited", "state: exitted", "did you mean exited"),
    ],
)
def test_a_state_that_nothing_gives_is_refused_at_its_line(tmp_path, name, right, wrong, cure):
    text = text_of(scenario(name)).replace(right, wrong, 1)
    (path := tmp_path / "slip.yaml").write_text(text, encoding="utf-8")
    line = text[: text.index(wrong)].count("\n") + 1
    with pytest.raises(BadInput, match=f"line {line}: `state`: .* is not known; {cure}"):
        scenario(path)
