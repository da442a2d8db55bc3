"""The ready layout and the sample forces that suit a scenario, so that a first table is never bare."""

from collections.abc import Mapping
from functools import partial

import shapely

from battlemap.files.errors import BadInput
from battlemap.files.force_resizing import resized
from battlemap.files.formats.forces import sample_forces
from battlemap.files.formats.layouts import bundled_layouts, bundled_pieces, ready_layout
from battlemap.files.formats.scenarios import library
from battlemap.files.own_rulebooks import forces_suited_to
from battlemap.model.forces.force import Force, Profile
from battlemap.model.frozen import Side, as_word
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.preparation import Limit
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import Table
from battlemap.rules.setup.force_limits import force_faults, is_over, limits_on
from battlemap.terrain.analysis.hex_map_checks import wrong_ground

READY_SEED = 1
"""For a table that no ready layout fits, so that a scenario always opens on the same one."""
NEARLY_FULL = 0.9
"""A sample with this share of a side's points is as good as one with all of them."""


def layouts_for(table: Table) -> list[Layout]:
    """The ready layouts of that size, those on the same surface first."""
    fitting = (layout for layout in bundled_layouts() if layout.table.size == table.size)
    return sorted(fitting, key=lambda layout: (layout.table.surface == "sea") != (table.surface == "sea"))


def own_layout(scenario: Scenario, options: Mapping[str, str] | None = None) -> Layout | None:
    """The ready layout that the scenario names, unless an option has changed the size of its table."""
    layout = ready_layout(scenario.scenery.layout) if scenario.scenery.layout else None
    return layout if layout and layout.table.size == scenario.table_for(options).size else None


def is_bare(layout: Layout) -> bool:
    return layout.board.takes_terrain and not (layout.terrain or layout.picture or layout.tracing)


def scene_for(
    layout: Layout, scenario: Scenario | None = None, options: Mapping[str, str] | None = None
) -> Scene:
    """Under the scenario's map, or else under that of the scenario that the layout was made for."""
    scenario = scenario or next((s for s in library().scenarios if s.id == layout.scenario), None)
    if scenario is None:
        return Scene(layout=layout)
    if scenario.hexes and is_bare(layout):
        layout = layout.but(hexes=scenario.hexes, table=scenario.table_for(options))
    if fault := wrong_ground(scenario, layout):
        raise BadInput(fault)
    layout = layout.but(scenario=scenario.id)
    if options is None:
        # A layout does not record the options, but its size gives away one that chooses the table.
        sized = ({o.id: c.id} for o in scenario.options for c in o.choices if c.table)
        options = next((each for each in sized if scenario.table_for(each).size == layout.table.size), {})
    return Scene(layout=layout, scenario=scenario, options=scenario.choices(options))


def own_map(layout: Layout) -> Scenario | None:
    """The scenario whose zones go with a layout that has objectives of its own, as a published one has."""
    if not any(piece.objective for piece in layout.terrain):
        return None
    return next((each for each in library().scenarios if each.id == layout.scenario), None)


def layout_for(scenario: Scenario, options: Mapping[str, str]) -> Layout:
    """One made for the scenario, or else the one that clashes least with its markers and terrain.

    If none is of its size, or the scenario's terrain is rolled for or a tournament's, one is generated.
    """
    if own := own_layout(scenario, options):
        return own
    deployment = scenario.deployment(options)
    bare = Layout(table=deployment.table)
    if not deployment.board.takes_terrain or scenario.settled(options).scenery.method == "none":
        return bare

    def clashes(layout: Layout) -> tuple[bool, int]:
        kept = [piece for piece in deployment.furnish(layout) if piece in layout.terrain]
        solid = [piece.region for piece in kept if piece.nature.form == "solid"]
        buried = sum(
            shapely.intersects_xy(region, *marker.at) for region in solid for marker in deployment.markers
        )
        is_wet = layout.table.surface == "sea"
        return is_wet != (bare.table.surface == "sea"), len(layout.terrain) - len(kept) + 3 * int(buried)

    fitting = layouts_for(bare.table)
    made_for_it = [layout for layout in fitting if layout.scenario and layout.scenario == scenario.id]
    is_special = scenario.scenery.method == "x-cam" or any("tournament" in t for t in scenario.scenery.themes)
    if ready := made_for_it or [each for each in fitting if not each.scenario and not is_special]:
        return min(ready, key=clashes)
    from battlemap.terrain.generation.generator import generate  # Slow to import, and seldom needed here.

    return generate(scenario, pieces=bundled_pieces(), seed=READY_SEED, options=options).layout


def samples_for(scenario: Scenario | None, table: Table | None, rulebook: Rulebook | None) -> list[Force]:
    """All of one game, so that ships never meet troopers, with no tanks at sea and no ships ashore."""
    samples = sample_forces(scenario.system if scenario else "urban-war")
    if rulebook and (suited := forces_suited_to(rulebook)):
        samples = [force for force in suited if force in sample_forces(rulebook.system)] or suited
    elif rulebook and any(model.statline for model in samples[0].models):  # They are another rulebook's.
        samples = sample_forces("warhammer-40k" if rulebook.ruleset == "squads" else "urban-war")
    unfit = "land" if table and table.surface == "sea" else "naval"
    own = [force for force in samples if force.system == samples[0].system]
    return [force for force in own if all(unfit not in model.traits for model in force.models)] or own


def _needs_forts(scenario: Scenario | None, side: Side) -> bool:
    return bool(scenario and any("fortification" in limit.traits for limit in limits_on(scenario, side)))


def _sample_of(force: Force) -> str:
    """Whether or not it has been trimmed or reinforced."""
    return as_word(force.name.partition(",")[0])


def _is_within(limits: list[Limit], models: list[Profile]) -> bool:
    return not any(is_over(limit, models, 0) for limit in limits)


def forces_for(
    scenario: Scenario | None,
    sides: tuple[Side, ...],
    *,
    options: Mapping[str, str] | None = None,
    table: Table | None = None,
    rulebook: Rulebook | None = None,
) -> dict[Side, Force]:
    """For each side, the sample that best fits its limits, and a different one wherever several do.

    Its `sample` comes first, or one named for its role, as the Marines are. They are trimmed or reinforced
    where none comes near the side's points. `table` is the one to be played on, if not the scenario's.
    A `rulebook` brings its own game's samples, or with none of those, the user's forces for that game.
    """
    samples = samples_for(scenario, table or (scenario.table if scenario else None), rulebook)
    parties = list(scenario.overlay(options).parties()) if scenario else []
    allowed = {party.side: party.points for party in parties}
    roles = {party.side: set(party.role.lower().split()) for party in parties}
    named = {plan.side: plan.sample for plan in scenario.settled(options).sides} if scenario else {}
    picked: dict[Side, Force] = {}

    def misfit(side: Side, force: Force) -> tuple[float, ...]:
        faults = force_faults(scenario, options, side, force) if scenario else []
        wanted = NEARLY_FULL * (allowed.get(side) or max(sample.points for sample in samples))
        gap = force.points if faults else max(0, wanted - force.points)
        is_named_for_it = bool(roles.get(side, set()) & set(force.name.lower().split()))
        return (
            not is_named_for_it,
            len(faults),
            _sample_of(force) != named.get(side),
            any("fortification" in m.traits for m in force.models) and not _needs_forts(scenario, side),
            gap,
            [*map(_sample_of, picked.values())].count(_sample_of(force)),
            force not in samples,
            -force.points,
        )

    for side in sides:
        points = allowed.get(side)
        caps = limits_on(scenario.settled(options), side) if scenario else []
        limits = partial(_is_within, [cap for cap in caps if cap.limit in ("models", "units")])
        unfit = (each for each in samples if each.points != points or not limits(each.profiles()))
        made = [resized(sample, points, limits) for sample in unfit if points]
        picked[side] = min([*samples, *made], key=partial(misfit, side))
    return picked
