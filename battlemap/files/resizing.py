"""Cuts a sample force down, or builds it up, to the points of a game."""

from collections import Counter
from itertools import count

from battlemap.model.force import Entry, Force, Profile

MOST_SAMPLE_MODELS = 60
"""A sample grows no further, since every model must be deployed and moved."""


def _parties(models: list[Profile]) -> list[list[Profile]]:
    """Each unit, and each model that is in none."""
    parties: dict[str | int, list[Profile]] = {}
    for number, model in enumerate(models):
        parties.setdefault(model.unit or number, []).append(model)
    return list(parties.values())


def resized(force: Force, points: float) -> Force:
    """The leader, then whatever fits as the list is read, over and over. Units stay whole."""
    models = force.profiles()
    leader = max(models, key=lambda model: (model.leader, model.cost))
    parties = _parties([model for model in models if model is not leader])
    taken = [leader]
    for copy in count(1):
        before = len(taken)
        for party in parties:
            grown = [*taken, *party]
            if sum(model.cost for model in grown) <= points and len(grown) <= MOST_SAMPLE_MODELS:
                taken += [m.but(unit=f"{m.unit} ({copy})") if m.unit and copy > 1 else m for m in party]
        if len(taken) == before:
            break
    entries = [Entry(**model.stats, count=number) for model, number in Counter(taken).items()]
    how = "trimmed" if points < force.points else "reinforced"
    return Force(name=f"{force.name}, {how}", system=force.system, models=tuple(entries))
