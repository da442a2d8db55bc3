"""Our own quick rules, which a game falls back on when it has no other rulebook."""

from functools import cache

from ruamel.yaml import YAML

from battlemap.bundled_data import DATA
from battlemap.model.rulebooks.rulebook import Rulebook

HOUSE_RULESETS = ("skirmish", "squads")
"""The rulesets that rulebooks play. Each has a bundled one of the same name."""


@cache
def house_rulebook(ruleset: str) -> Rulebook:
    written = YAML(typ="safe").load(DATA / "assets" / "rulebooks" / f"{ruleset}.yaml")
    del written["format"]
    return Rulebook.model_validate(written)
