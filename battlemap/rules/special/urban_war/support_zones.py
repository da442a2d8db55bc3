"""Support weapons deploy in zones of their own, with some in each."""

from collections.abc import Iterable

from battlemap.model.english import words
from battlemap.model.forces.force import Force, Profile, Stat
from battlemap.model.frozen import Id, Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import ZoneIds
from battlemap.rules.table.map_features import zones_named


class SupportZones(Rule):
    trait: Id = "support"
    zones: ZoneIds = ()
    least: Stat = 1

    def weapons(self, models: Iterable[Profile]) -> set[str | int]:
        """A team is one weapon, however many crew it has."""
        return {model.unit or number for number, model in enumerate(models) if self.trait in model.traits}

    def force_faults(self, side: Side, force: Force) -> Iterable[str]:
        has, needs = len(self.weapons(force.profiles())), self.least * len(self.zones)
        if self.side in (None, side) and has < needs:
            yield f"It needs {needs} {words(self.trait)} weapons, {self.least} for each zone, and has {has}"

    def objection_to_placing(self, state: State, token: Model | Marker) -> str:
        if not isinstance(token, Model) or token.from_scenario or self.side not in (None, token.side):
            return ""
        zones = [zone for zone in zones_named(state, self.zones) if zone.side in (None, token.side)]
        if not zones or state.clock.stage != "set-up":
            return ""
        force, called = state.force(token.side), f"{words(self.trait)} weapon"
        team = [model for model in force if token.unit and model.unit == token.unit] or [token]
        here = next((zone for zone in zones if zone.contains(token.figure)), None)
        if not self.weapons(team):
            return f"Only {called}s deploy in “{here.name}”" if here else ""
        if here is None:
            return f"{token.title} is a {called}, and deploys in “{zones[0].name}”"
        if any(model.state == "table" and model.id != token.id for model in team):
            return ""
        troops = state.troops(token.side)
        lacking = {
            zone.id: max(0, self.least - len(self.weapons(m for m in troops if zone.contains(m.figure))))
            for zone in zones
        }
        left = len(self.weapons(model for model in force if model.state == "reserve"))
        if not lacking[here.id] and 0 < left <= sum(lacking.values()):
            return f"Each “{here.name}” needs at least {self.least}, so this {called} must go in another"
        return ""
