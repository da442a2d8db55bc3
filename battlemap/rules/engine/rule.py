"""What a special rule is: settings, and any of the hooks of seven interfaces."""

from collections.abc import Callable

from battlemap.model.game.things import Marker
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.base_rule import BaseRule
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.combat import CombatHooks
from battlemap.rules.engine.hooks.display import DisplayHooks
from battlemap.rules.engine.hooks.hints import HintHooks
from battlemap.rules.engine.hooks.positions import PositionHooks
from battlemap.rules.engine.hooks.scoring import ScoringHooks
from battlemap.rules.engine.hooks.setup import SetupHooks
from battlemap.rules.engine.hooks.turn import TurnHooks
from battlemap.rules.engine.registry import overrides
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.tasks import Moment, runs_at


class Rule(SetupHooks, TurnHooks, CombatHooks, ScoringHooks, PositionHooks, HintHooks, DisplayHooks):
    """A rule overrides only the hooks that it needs."""


_IMPLIED: dict[Callable[..., object], str] = {
    Rule.objection_to_placing: mechanics.PLACING,
    Rule.on_the_way: mechanics.PATHS,
    Rule.spotting: mechanics.SPOTTING,
    Rule.shelter: mechanics.COVER_SAVES,
    Rule.shield_from: mechanics.SHIELDING,
    Rule.absorbs: mechanics.SINGLE_WOUNDS,
}
"""The hooks that only some rulesets call."""


def mechanics_needed(kind: type[BaseRule]) -> list[str]:
    return [*kind.relies_on, *(mechanic for hook, mechanic in _IMPLIED.items() if overrides(kind, hook))]


class SelfStartingRule(Rule):
    """Its `set_up` comes before the first step, unless a step names it."""

    @runs_at(Moment.PREPARATION)
    def set_up_without_a_step(self, game: Game) -> None:
        if not any(step.rule == self.id for step in game.terms.setup):
            self.set_up(game, 0)


class MarkerRule(Rule):
    """A rule about the markers of one kind."""

    marker: MarkerKind

    def is_marker(self, token: object) -> bool:
        return isinstance(token, Marker) and token.kind == self.marker
