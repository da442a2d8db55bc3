"""Which deployment zones have done their job, so that the table need no longer show them boldly."""

import json

from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.scenarios.references import names_in_play


def zones_for_set_up_only(scene: Scene) -> dict[str, str | None]:
    """The side of each deployment zone that nothing scores by and no rule names, by the zone's id."""
    if not ((plan := scene.terms) and scene.deployment):
        return {}
    named = names_in_play(plan)
    # What a special rule does is in its code, so one that scores is taken at its word.
    if named & {"own", "enemy"} or any(rule.counts and "zone" in rule.text for rule in plan.rules):
        return {}
    settings = json.dumps([rule.settings for rule in plan.rules], ensure_ascii=False)
    return {
        zone.id: zone.side
        for zone in scene.deployment.zones
        if zone.kind == "deployment" and zone.id not in named and f'"{zone.id}"' not in settings
    }


def spent_zones(state: State, for_set_up: dict[str, str | None]) -> frozenset[str]:
    """Those of them that are done with: play has begun, and their side has nobody still to come on."""
    if state.clock.stage == "set-up" or (state.clock.stage == "sandbox" and not state.books.round):
        return frozenset()
    waiting = {token.side for token in state.tokens if token.type == "model" and token.state == "reserve"}
    return frozenset(zone for zone, side in for_set_up.items() if not (side in waiting if side else waiting))
