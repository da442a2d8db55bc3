"""The command that lifts things to new places, with no route."""

from collections.abc import Sequence
from dataclasses import dataclass

from battlemap.geometry.plane import Point
from battlemap.model.game.events import Moved
from battlemap.model.game.things import Model, Movable
from battlemap.rules.engine.attempts import Turning
from battlemap.rules.engine.hooks.turn import objection_to
from battlemap.rules.engine.referee import Referee
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.sandbox.add_and_remove import is_in_play, name_all, require_on_table
from battlemap.rules.table.free_space import require_room


def _place_of(thing: object) -> tuple[object, object]:
    return getattr(thing, "at", None), getattr(thing, "level", None)


@dataclass(frozen=True)
class Arrange:
    """Lifts things, all at once, to the places, facings and levels that these copies of them have."""

    things: Sequence[Movable]
    verb: str = "moved"
    via: Sequence[Point] = ()
    """Waypoints, if there is one thing."""

    def carry_out(self, referee: Referee) -> None:
        changed = [thing for thing in self.things if thing != referee.thing(thing)]
        text = f"{name_all(changed)} {'is' if len(changed) == 1 else 'are'} {self.verb}"
        if any(
            is_in_play(thing) and _place_of(thing) != _place_of(referee.thing(thing)) for thing in changed
        ):
            referee.object_in_a_game("In a game, models walk and the scenario’s markers move by its rules")
        elif referee.state.clock.stage == "play" and not ruleset_in(referee.state).turns_freely:
            for model in (thing for thing in changed if isinstance(thing, Model)):
                referee.object(f"{model.title} turns only as it moves")
        for model in (thing for thing in changed if isinstance(thing, Model)):
            if reason := objection_to(referee.state, Turning(model)):
                referee.object(reason)
        for thing in changed:
            start = getattr(referee.thing(thing), "at", thing.at)
            facing, level, side = (getattr(thing, name, None) for name in ("facing", "level", "side"))
            path = (start, *self.via, thing.at)
            referee.record(Moved(id=thing.id, path=path, facing=facing, level=level, side=side, text=text))
            text = ""
        for thing in changed:
            if isinstance(thing, Model):
                require_room(referee, thing)
            else:
                require_on_table(referee, thing)
