"""The forces that a game began with, read back from its first step."""

from itertools import groupby

from battlemap.model.forces.force import Entry, Force, Profile
from battlemap.model.frozen import Side
from battlemap.model.game.events import Placed
from battlemap.model.game.history import History
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.rulebooks.profiles import fitted
from battlemap.rules.play.status_labels import FORCE_NAME
from battlemap.rules.special.dystopian_wars.extra_models import AUXILIARY
from battlemap.rules.special.urban_war.hidden_setup import COUNTERS


def _entry(profile: Profile, scene: Scene) -> Entry:
    """Without the group that a roster put it in, and with any stat that the rulebook would take otherwise."""
    groups = {limit.group for limit in scene.terms.limits if limit.roster} if scene.terms else set()
    if profile.traits and profile.traits[-1] in groups:
        profile = profile.but(traits=profile.traits[:-1])
    entry = Entry.like(profile)
    taken = fitted(entry, scene.rulebook) if scene.rulebook else entry
    return entry.but(**{name: own for name, own in profile.stats.items() if own != getattr(taken, name)})


def forces_in(history: History) -> dict[Side, Force]:
    """With what was secret, so they are for a game that is over."""
    scene, step = history.opening, history.steps[0]
    state, forces = State(scene).after(step), dict[Side, Force]()
    enlisted: dict[Side, list[Profile]] = {}
    models = (e.thing if isinstance(e, Placed) and isinstance(e.thing, Model) else None for e in step)
    for side, run in groupby(models, lambda model: model.side if model and not model.from_scenario else None):
        if side:  # A rule may add more later.
            enlisted.setdefault(side, [model for model in run if model and AUXILIARY not in model.traits])
    for side in scene.sides:
        hidden = [
            Profile.model_validate(e) for e in state.fact(COUNTERS.of(side)).values() if isinstance(e, dict)
        ]
        profiles = sorted(hidden, key=lambda each: (not each.leader, each.name)) or enlisted.get(side, [])
        lines = groupby(_entry(profile, scene) for profile in profiles)
        if entries := tuple(entry.but(count=len([*alike])) for entry, alike in lines):
            forces[side] = Force(name=state.fact(FORCE_NAME.of(side)), models=entries)
    return forces
