"""What a model counts for in holding an objective."""

from collections.abc import Iterable, Sequence

from battlemap.model.dice import Dice
from battlemap.model.forces.force import Profile
from battlemap.model.frozen import as_key
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.rulebooks.profiles import stat_of
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.holding import Holding
from battlemap.model.scenarios.scenario import Scenario


def _stat(profile: Profile, name: str, rulebook: Rulebook | None) -> float | None:
    """Dice count as their average, and words as no stat at all."""
    try:
        value = stat_of(profile, as_key(name), rulebook)
    except ValueError:
        return None
    return value.mean if isinstance(value, Dice) else value


def _any_has(profiles: Iterable[Profile], name: str, rulebook: Rulebook | None) -> bool:
    return any(_stat(profile, name, rulebook) is not None for profile in profiles)


def weights(state: State, holding: Holding, models: Iterable[Model]) -> list[tuple[Model, float]]:
    """Those that count for something. If no model in the game has the stat, each counts as 1."""
    able = [
        model
        for model in models
        if (not holding.traits or {*holding.traits} & {*model.traits})
        and not {*holding.without} & {*model.traits}
        and not {*holding.unless} & {*model.marks}
    ]
    stat, rulebook = holding.stat, state.scene.rulebook
    everyone = (model for side in state.scene.sides for model in state.force(side))
    if not (able and stat and _any_has(everyone, stat, rulebook)):
        return [(model, 1.0) for model in able]
    return [(model, weight) for model in able if (weight := _stat(model, stat, rulebook) or 0) > 0]


def missing_stats(terms: Scenario, profiles: Sequence[Profile], rulebook: Rulebook | None) -> list[str]:
    """Those by which objectives are held, and which none of the models has."""
    stats = dict.fromkeys(holding.stat for holding in terms.holding if holding.stat and profiles)
    return [stat for stat in stats if not _any_has(profiles, stat, rulebook)]
