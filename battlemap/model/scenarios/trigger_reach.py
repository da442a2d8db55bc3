"""The ground round a place that a scenario's triggers reach, for its map."""

from collections.abc import Iterable, Iterator

import shapely

from battlemap.model.scenarios.deployment import Reach
from battlemap.model.scenarios.overlay import Overlay
from battlemap.model.scenarios.triggers import Trigger, results_in


def reaches_of(triggers: Iterable[Trigger], overlay: Overlay) -> Iterator[Reach]:
    """Each as it is in its first turn. What is near a model has no place yet."""
    for trigger in triggers:
        for result in results_in(trigger.then):
            if not (within := result.within):
                continue
            places = [overlay.zone(zone).region for zone in overlay.plan.zones if zone.id in result.near]
            ground = [*places, *(thing for name in result.near for thing in overlay.things(name))]
            ground += [shapely.Point(overlay.table.centre)] * ("centre" in result.near)
            turn = trigger.first_turn or 1
            inches = within.value({"turn": turn})
            region = shapely.union_all(ground).buffer(inches, quad_segs=24).intersection(overlay.table.region)
            if inches > 0 and region.area:
                when = f" in turn {turn}" * bool(within.names) + " on an average roll" * bool(within.dice)
                yield Reach(trigger.name, region, inches, when)
