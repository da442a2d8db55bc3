"""What is recorded of a file other than a save: by the release that wrote it, and again by the tests."""

from battlemap.files.formats.any_file import load_any
from tests.cli_runner import battlemap
from tests.released.kept import as_json

OUR_WORDS = {"general_rulings": True, "rules": {"__all__": {"text"}}}
"""A scenario takes these from the release that opens it."""


def content_of(path):
    kind, opened = load_any(path)
    if kind == "campaign":
        standings = battlemap("campaign", "show", path, "--json").json
        content = {"record": opened.record.model_dump(mode="json"), "standings": standings}
    elif kind == "position":
        tokens = [token.model_dump(mode="json") for token in opened.tokens]
        content = {"tokens": tokens, "score": battlemap("score", path, "--json").json}
    else:
        content = opened.model_dump(mode="json", exclude=OUR_WORDS if kind == "scenario" else None)
    return as_json({"kind": kind, "content": content})
