"""Whether a force suits a scenario, and what may still join a group such as the sentries."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from battlemap.model.english import joined, words
from battlemap.model.forces.force import Force, Profile
from battlemap.model.frozen import Side, as_word
from battlemap.model.lengths import spell_base, spell_number
from battlemap.model.scenarios.preparation import Limit
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.words.wording import described, trait_name
from battlemap.rules.engine.registry import rules_of
from battlemap.rules.engine.rule import Rule

SLACK = 1e-9


def limits_on(terms: Scenario, side: Side, group: str | None = None) -> list[Limit]:
    """Those on one of the side's groups, or else on its whole force."""
    return [limit for limit in terms.limits if limit.side in (None, side) and limit.group == group]


def _bound_by(limit: Limit, models: Sequence[Profile]) -> list[Profile]:
    return [
        model
        for model in models
        if (not limit.traits or {*limit.traits} & {*model.traits}) and not {*limit.without} & {*model.traits}
    ]


def amount(limit: Limit, models: Sequence[Profile], force_points: float) -> float:
    """What the models come to, in the limit's own measure."""
    bound = _bound_by(limit, models)
    points = sum(model.cost for model in bound)
    if limit.limit == "share":
        return 100 * points / force_points if force_points else 0.0
    if limit.limit == "units":
        return len({model.unit or number for number, model in enumerate(bound)})
    return points if limit.limit == "points" else len(bound)


def is_over(limit: Limit, models: Sequence[Profile], force_points: float) -> bool:
    return limit.most is not None and amount(limit, models, force_points) > limit.most + SLACK


def is_short(limit: Limit, models: Sequence[Profile], force_points: float) -> bool:
    return limit.least is not None and amount(limit, models, force_points) < limit.least - SLACK


def spell_amount(limit: Limit, number: float) -> str:
    """150 points of support models; 2 units."""
    noun = limit.limit if limit.limit == "units" else "models"
    things = described(noun, limit.traits, limit.without)
    if limit.limit == "points":
        return f"{spell_number(number)} points" + (f" of {things}" if things != noun else "")
    if limit.limit == "share":
        return f"{spell_number(number)}% of its points in {things}"
    return f"{spell_number(number)} {things.removesuffix('s') if number == 1 else things}"


def rostered(terms: Scenario, side: Side, models: Sequence[Profile]) -> tuple[list[Profile], list[str]]:
    """The models, each with the group whose roster it fills as a trait, and the places that none fills.

    A roster names a model by a trait or by its name.
    """
    listed, free, lacking = list(models), list(range(len(models))), []
    for limit in (limit for limit in terms.limits if limit.side in (None, side)):
        for kind in limit.roster:
            found = next((n for n in free if kind in (*models[n].traits, as_word(models[n].name))), None)
            if found is None:
                lacking.append(kind)
                continue
            free.remove(found)
            if limit.group:
                listed[found] = models[found].but(traits=(*models[found].traits, limit.group))
    return listed, lacking


def force_faults(
    scenario: Scenario, options: Mapping[str, str] | None, side: Side, force: Force
) -> list[str]:
    """Each way in which the force breaks the scenario's limits. A force under its points breaks none."""
    terms, models = scenario.settled(options), force.profiles()
    allowed = next((p.points for p in scenario.overlay(options).parties() if p.side == side), None)
    faults = []
    if allowed is not None and force.points > allowed + SLACK:
        faults.append(f"It has {spell_number(force.points)} points, and the limit is {spell_number(allowed)}")
    if (leaders := sum(model.leader for model in models)) > 1:
        faults.append(f"It has {leaders} leaders, and may have only one")
    if lacking := Counter(rostered(terms, side, models)[1]):
        faults.append(
            f"It lacks {joined([f'{count} {trait_name(kind)}' for kind, count in lacking.items()])}"
        )
    for limit in terms.limits:
        if limit.side in (None, side) and not limit.roster:
            faults += _breaches(limit, models, force.points)
    faults += _unfilled_groups(terms, side, force)
    judges = rules_of(terms).methods_for(Rule.force_faults)
    return [*faults, *(fault for judge in judges for fault in judge(side, force))]


def _breaches(limit: Limit, models: Sequence[Profile], points: float) -> Iterator[str]:
    if limit.base:
        if names := list(dict.fromkeys(model.name for model in models if model.base != limit.base)):
            base = spell_base(limit.base).replace("mm", " mm")
            yield f"Every base must be {base}, which rules out {joined(names)}"
        return
    has = f"It has {spell_amount(limit, amount(limit, models, points))}"
    if is_short(limit, models, points):
        yield f"{has}, and needs {limit.least:g} or more" + (
            f" for its {words(limit.group)}" if limit.group else ""
        )
    elif not limit.group and is_over(limit, models, points):
        yield f"{has}, and the limit is {limit.most:g}"


def _unfilled_groups(terms: Scenario, side: Side, force: Force) -> Iterator[str]:
    """A step that deploys so many of a group needs that many within the group's limits."""
    cheapest = sorted(force.profiles(), key=lambda model: model.cost)
    for step in terms.setup:
        if step.step == "deploy" and step.group and step.count:
            for limit in limits_on(terms, side, step.group):
                if len(cheapest) < step.count or is_over(limit, cheapest[: step.count], force.points):
                    most = f", within {spell_amount(limit, limit.most)}" if limit.most else ""
                    yield f"It needs at least {step.count} for its {words(step.group)}{most}"
