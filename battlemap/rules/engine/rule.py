"""What a special rule is: settings, and any of the hooks of seven interfaces."""

from collections.abc import Callable

from battlemap.rules.engine import mechanics
from battlemap.rules.engine.base_rule import BaseRule
from battlemap.rules.engine.hooks.combat import CombatHooks
from battlemap.rules.engine.hooks.display import DisplayHooks
from battlemap.rules.engine.hooks.hints import HintHooks
from battlemap.rules.engine.hooks.positions import PositionHooks
from battlemap.rules.engine.hooks.scoring import ScoringHooks
from battlemap.rules.engine.hooks.setup import SetupHooks
from battlemap.rules.engine.hooks.turn import TurnHooks
from battlemap.rules.engine.registry import overrides


class Rule(SetupHooks, TurnHooks, CombatHooks, ScoringHooks, PositionHooks, HintHooks, DisplayHooks):
    """A rule overrides only the hooks that it needs."""


_IMPLIED: dict[Callable[..., object], str] = {
    Rule.objection_to_placing: mechanics.PLACING,
    Rule.on_the_way: mechanics.PATHS,
    Rule.spotting: mechanics.SPOTTING,
    Rule.cover_save: mechanics.COVER_SAVES,
    Rule.shield_from: mechanics.SHIELDING,
    Rule.absorbs: mechanics.SINGLE_WOUNDS,
}
"""The hooks that only some rulesets call."""


def mechanics_needed(kind: type[BaseRule]) -> list[str]:
    return [*kind.relies_on, *(mechanic for hook, mechanic in _IMPLIED.items() if overrides(kind, hook))]
