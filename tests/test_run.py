"""What `run.py` says when it cannot install. The outputs are pip's and venv's own words."""

import sys
from types import SimpleNamespace

import pytest

import run

NO_PIP = "The virtual environment was not created successfully because ensurepip is not available."
NO_WHEEL = "ERROR: No matching distribution found for pygame-ce>=2.5.6"
OFFLINE = f"WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'\n{NO_WHEEL}"


@pytest.mark.parametrize(
    ("platform", "output", "advice"),
    [
        ("linux", NO_PIP, "python3-venv"),
        ("darwin", NO_PIP, "python.org"),
        ("win32", NO_WHEEL, "64-bit Python 3.11 to 3.15, for Windows"),
        ("darwin", NO_WHEEL, "for macOS"),
        ("linux", OFFLINE, "Check your connection"),
        ("win32", "Error: [WinError 5] Access is denied: 'C:\\\\Program Files'", "BATTLEMAP_VENV"),
        ("linux", "OSError: [Errno 28] No space left on device", "Free some space"),
    ],
)
def test_the_advice_fits_the_system_and_the_cause(monkeypatch, platform, output, advice):
    monkeypatch.setattr(run, "sys", SimpleNamespace(platform=platform))
    assert advice in run.advice(output)
    assert ("Debian" in run.advice(output)) == (advice == "python3-venv")


def test_a_failure_of_unknown_cause_is_shown_with_no_guess():
    with pytest.raises(SystemExit) as stop:
        run.run_python(sys.executable, "-c", "raise SystemExit('Out of cheese')")
    assert stop.value.code == "Out of cheese\n\nThe installation failed, for the reason above."
