"""Writes docs/reference/keys.md from what F1 shows on each screen."""

import os
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.update(SDL_VIDEODRIVER="dummy", BATTLEMAP_HOME=tempfile.mkdtemp())

from tests.app.keys_page import keys_page  # noqa: E402
from tests.app.user import User  # noqa: E402

if __name__ == "__main__":
    (ROOT / "docs" / "reference" / "keys.md").write_text(keys_page(User), encoding="utf-8")
