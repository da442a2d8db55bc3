from pathlib import Path

import pytest

from tests.app.keys_page import keys_page


@pytest.mark.slow
def test_the_manual_lists_the_keys_that_the_window_has(launch):
    """`python tools/keys_page.py` renews the page."""
    page = Path(__file__).parents[2] / "docs" / "reference" / "keys.md"
    assert page.read_text(encoding="utf-8") == keys_page(launch)
