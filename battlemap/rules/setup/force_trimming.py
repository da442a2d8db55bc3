"""Thins the favoured side's force, for a game on even terms."""

from collections import Counter
from collections.abc import Callable, Mapping

from battlemap.model.forces.force import Force, Profile, entries_for
from battlemap.model.frozen import Side
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.setup.force_limits import SLACK, force_faults


def _force_of(force: Force, models: list[Profile]) -> Force:
    name = f"{force.name or 'A force'}, trimmed"[:80]
    return force.but(name=name, description="", models=entries_for(models))


def trimmed(force: Force, points: float, is_allowed: Callable[[Force], bool] = lambda _: True) -> Force:
    """Leaves out one model at a time, of the most numerous kind, and last of all the one that wastes least.

    The leader stays, and so does any model without which the force would not be allowed.
    """
    models = force.profiles()
    while len(models) > 1 and (over := sum(model.cost for model in models) - points) > SLACK:
        counts = Counter(model for model in models if model.cost and not model.leader)
        ranked = sorted(counts, key=lambda kind: (-counts[kind], kind.cost))
        if ranked and ranked[0].cost >= over:
            ranked.sort(key=lambda kind: (kind.cost < over, kind.cost))
        lasts = (len(models) - 1 - models[::-1].index(kind) for kind in ranked)
        ways = ([*models[:last], *models[last + 1 :]] for last in lasts)
        if not (fewer := next((way for way in ways if is_allowed(_force_of(force, way))), None)):
            break
        models = fewer
    return force if len(models) == len(force.profiles()) else _force_of(force, models)


def forces_on_terms(
    scenario: Scenario, options: Mapping[str, str], forces: Mapping[Side, Force]
) -> dict[Side, Force]:
    """From those for the scenario as written. One that is over its limit keeps its share of what it has."""
    terms = scenario.terms_on_offer(options)
    if not (terms and terms.agreed and (side := terms.side) and terms.force < 100):
        return dict(forces)
    force, written = forces[side], scenario.before_terms
    limit = next(party.points for party in written.overlay(options).parties() if party.side == side)
    faults = len(force_faults(written, options, side, force))
    points = max(limit or 0, force.points) * terms.force / 100
    thinned = trimmed(force, points, lambda each: len(force_faults(written, options, side, each)) <= faults)
    return {**forces, side: thinned}
