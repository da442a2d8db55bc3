"""Cuts a sample force down, or builds it up, to the points of a game."""

from collections.abc import Callable
from itertools import count

from battlemap.model.forces.force import Force, Profile, entries_for

MOST_SAMPLE_MODELS = 60
"""A sample grows no further, since every model must be deployed and moved."""

Allows = Callable[[list[Profile]], bool]


def _parties(models: list[Profile]) -> list[list[Profile]]:
    """Each unit, and each model that is in none."""
    parties: dict[str | int, list[Profile]] = {}
    for number, model in enumerate(models):
        parties.setdefault(model.unit or number, []).append(model)
    return list(parties.values())


def _leading(models: list[Profile], allows: Allows) -> list[Profile]:
    """The leader or, if it may not come, the costliest that may. If none may, the leader after all."""
    ranked = sorted(models, key=lambda model: (not model.leader, -model.cost))
    return [next((model for model in ranked if allows([model])), ranked[0])]


def resized(force: Force, points: float, limits: Allows = lambda _: True) -> Force:
    """The leader, then whatever fits as the list is read, over and over. Units stay whole.

    Only squadrons of ships may sail short, to use up what is left.
    """

    def allows(models: list[Profile]) -> bool:
        is_affordable = sum(model.cost for model in models) <= points and len(models) <= MOST_SAMPLE_MODELS
        return is_affordable and limits(models)

    models = force.profiles()
    is_fleet = all(model.ship for model in models)
    taken = _leading(models, allows if is_fleet else lambda _: True)
    parties = _parties([model for model in models if model is not taken[0] and not model.leader])
    taken = [taken[0].but(leader=True)] if is_fleet else taken
    for copy in count(1):
        before = len(taken)
        for sample in parties:
            party = [m.but(unit=f"{m.unit} ({copy})") if m.unit and copy > 1 else m for m in sample]
            sizes = range(len(party), 0 if is_fleet else len(party) - 1, -1)
            size = next((size for size in sizes if allows([*taken, *party[:size]])), 0)
            taken += party[:size]
        if len(taken) == before:
            break
    how = "trimmed" if points <= force.points else "reinforced"
    return Force(name=f"{force.name}, {how}", system=force.system, models=entries_for(taken))
