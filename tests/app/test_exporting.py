import json
from pathlib import Path

import pytest
from PIL import Image

from tests.sandbox import HUT, block

pytestmark = pytest.mark.slow


def test_one_dialog_takes_the_format_the_scale_and_the_name(play):
    user = play(HUT, block("woods", 2, 2, 9, 9), blue=[(20, 10)], window=(1280, 720))
    user.press("ctrl+e")
    user.fill("File name", "friday.png")
    user.click("Virtual tabletop map")
    assert "1 piece of woods or smoke" in user.reads() and "The models are left out" in user.reads()
    user.fill("Pixels to the inch", "900")
    user.click("Export")
    assert "1 to 186 pixels an inch" in user.reads() and not Path("friday.dd2vtt").exists()
    user.fill("Pixels to the inch", "3")
    user.click("Export")
    user.wait()
    assert len(json.loads(Path("friday.dd2vtt").read_text())["portals"]) == 1
    user.press("ctrl+e")
    user.click("Bare picture")
    user.fill("Pixels to the inch", "2")
    user.press("return")
    user.wait()
    assert Image.open("sandbox.png").size == (96, 96)
