"""Face-down counters, some of them devices, that one side may look at and the other must search.

They lie where a model can follow. A `rule` step shows `count` of them to the side in `by`. Each device is
`destroyed` or `intact`.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Annotated, ClassVar

import shapely
from pydantic import Field, NonNegativeInt

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import STEP
from battlemap.geometry.ranges import in_contact
from battlemap.model.frozen import Side
from battlemap.model.game.events import Revealed
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import TROOPER_BASE, TROOPER_HEIGHT, spell_length
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields, TypedFact
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.rule import MarkerRule
from battlemap.rules.engine.setting_types import MarkerKind
from battlemap.rules.engine.shuffling import shuffled
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.play.activation import finish_activation, note_activation
from battlemap.rules.scoring.goal_values import gain, supposing
from battlemap.rules.table.conditions import hindrance

ARE_LODGED = Fact[bool]("counters-lodged", False)
IS_DEVICE = Fact[bool | None]("device", None)
"""By counter, for whoever has looked."""
DEVICE_COUNT = Fact[int | None]("device-count", None)
DEVICES = Fact[Sequence[str]]("devices", ())
"""Their ids, which only the referee knows."""
DESTROYED, BLANK = "destroyed", "blank"
LEEWAY = 4
"""How many inches a counter may go from its place to get above the ground."""


class ListeningDevices(MarkerRule):
    marker: MarkerKind = "counter"
    real: Annotated[int, Field(ge=1, le=100)] = 5
    blank: Annotated[int, Field(ge=0, le=100)] = 4

    keeps_secrets: ClassVar[bool] = True

    @runs_at(Moment.PREPARATION)
    def shuffle_devices(self, game: Game) -> None:
        """With more or fewer counters than it expects, the rule keeps the share that are devices."""
        counters = [counter.id for counter in game.state.markers(self.marker, anywhere=True)]
        count = math.ceil(len(counters) * self.real / (self.real + self.blank))
        game.remember(DEVICES, sorted(shuffled(game, counters, "devices")[:count]), seen_by=[])
        game.remember(DEVICE_COUNT, count)

    def set_up(self, game: Game, step: int) -> None:
        if not game.state.knows(ARE_LODGED):
            game.remember(ARE_LODGED, True)
            self._lodge(game)
        entry, sides = game.terms.setup[step], game.state.scene.sides
        side = next((side for side in sides if side == entry.by), sides[-1])
        game.later(self.look, side, entry.count or self.real + self.blank)

    def _lodge(self, game: Game) -> None:
        """Moves each counter up off the ground if it can, and always to where a model can walk."""
        field = game.state.scene.field
        homes = [zone.region for zone in game.map.zones if zone.kind == "deployment"]
        if not field.parts or not homes:
            return
        moves = field.ground.moves_from_region(TROOPER_BASE, shapely.union_all(homes))
        for counter in game.state.markers(self.marker):
            places = _places_near(game.state, counter)
            place = next((place for place in places if moves.route_to(place.at, place.level)), None)
            if place and (place.at, place.level) != (counter.at, counter.level):
                where = (
                    f"{spell_length(place.level)} up" if place.level > STEP else "where a model can reach it"
                )
                text = f"{counter.title} is put {where}"
                game.shift(counter, (place.at,), place.level, text)

    @rule_task("look")
    def look(self, game: Game, side: Side, left: int) -> None:
        unseen = {
            c.id: c for c in game.state.markers(self.marker) if not game.state.knows(IS_DEVICE.of(c.id))
        }
        if not unseen or not left:
            return
        key = next(iter(unseen))
        if len(unseen) > left:
            what = f"{side.capitalize()} looks at a counter ({left} to go)"
            choices = {counter.id: counter.title for counter in unseen.values()}
            key = game.choose(side, what, choices, "It goes back face down.", about=tuple(unseen))
        counter, is_real = unseen[key], key in game.state.fact(DEVICES)
        game.note(f"{side.capitalize()} looks at {counter.title}", side=side)
        game.remember(IS_DEVICE.of(key), is_real, seen_by=[side])
        text = f"{counter.title} is {'a listening device' if is_real else 'a blank'}"
        game.record(Revealed(thing=counter, side=side, seen_by=(side,), text=text))
        game.later(self.look, side, left - 1)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        if model.side not in self.sides(state) or model.from_scenario:
            return
        done = state.clock.activation(model.id)
        objection = hindrance(state, model, "panicked", "engaged")
        if done.moved or done.follow_ons or done.order not in (None, "overwatch"):
            objection = f"{model.title} must begin its activation touching the counter, and give all of it up"
        elif state.clock.phase not in (None, "overwatch"):
            objection = "An inspection is declared in the Overwatch phase"
        for counter in state.markers(self.marker):
            if in_contact(model.figure, counter.figure):
                yield Offer(
                    f"Inspect {counter.title}", self.inspect, counter.id, objection, takes_action=True
                )

    @rule_task("inspect")
    def inspect(self, game: Game, model: str, counter: str) -> None:
        searcher, found = game.model(model), game.token(counter)
        is_real = counter in game.state.fact(DEVICES)
        text = (
            f"{searcher.title} inspects {found.title}: {'a device, now destroyed' if is_real else 'a blank'}"
        )
        shown = found.but(state=DESTROYED if is_real else BLANK)
        game.record(Revealed(thing=shown, side=searcher.side, text=text, detail="It gives up its activation"))
        note_activation(game, searcher, order=None)
        finish_activation(game)

    @runs_at(Moment.GAME_ENDS)
    def show_the_devices(self, game: Game) -> None:
        devices = game.state.fact(DEVICES)
        for counter in game.state.markers(self.marker):
            game.remember(IS_DEVICE.of(counter.id), counter.id in devices)
            if counter.id in devices:
                game.record(Revealed(thing=counter, text=f"{counter.title} was a listening device"))

    def _tally(self, state: State) -> tuple[int, int]:
        """How many devices are destroyed, and out of how many."""
        destroyed = sum(counter.state == DESTROYED for counter in state.markers(self.marker, anywhere=True))
        count = state.fact(DEVICE_COUNT)
        return destroyed, self.real if count is None else count

    def items(self, state: State, what: str) -> list[Item] | None:
        if what != "device":
            return None
        destroyed, count = self._tally(state)
        return [Item("Device", frozenset([DESTROYED if n < destroyed else "intact"])) for n in range(count)]

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        counters = state.markers(self.marker) if side in self.sides(state) else []
        known = {counter.id: state.fact(IS_DEVICE.of(counter.id)) for counter in counters}
        destroyed, count = self._tally(state)
        odds = (count - destroyed - [*known.values()].count(True)) / max(1, [*known.values()].count(None))
        for counter in counters:
            chance = odds if known[counter.id] is None else known[counter.id] or 0
            worth = chance * gain(state, side, supposing(state, counter, state=DESTROYED))
            purpose = f"inspect {counter.title}"
            yield Goal(purpose, counter.figure, worth, action="inspect", target=counter.id, then_turns=1)

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {word: {"state": word} for word in (DESTROYED, BLANK) if self.is_marker(token)}

    def typed_facts(self, state: State) -> dict[str, TypedFact]:
        return {"devices_destroyed": TypedFact(NonNegativeInt, self._destroy)}

    def _destroy(self, game: Game, count: int) -> None:
        for counter in game.state.markers(self.marker)[: max(0, count - self._tally(game.state)[0])]:
            game.change(counter, state=DESTROYED)
        if self._tally(game.state)[0] != count:
            raise ValueError("does not agree with the counters")

    def accept_position(self, game: Game) -> None:
        if (destroyed := self._tally(game.state)[0]) > self.real:
            raise ValueError(f"{destroyed} counters are destroyed, and only {self.real} are devices")

    def badge(self, state: State, token: Model | Marker) -> str:
        if not self.is_marker(token) or token.state != "table":
            return ""
        return {None: "", True: "device", False: BLANK}[state.fact(IS_DEVICE.of(token.id))]

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state):
            yield "{} of {} devices destroyed".format(*self._tally(state))


def _places_near(state: State, counter: Marker) -> Iterator[Figure]:
    """Where a model could stand: above the ground within the leeway, then anywhere. Nearest first."""
    field, (x, y) = state.scene.field, counter.at
    for reach, lowest in ((LEEWAY, STEP), (3 * LEEWAY, -1.0)):
        offsets = product([n / 2 for n in range(-2 * reach, 2 * reach + 1)], repeat=2)
        for dx, dy in sorted((o for o in offsets if math.hypot(*o) <= reach), key=lambda o: math.hypot(*o)):
            figure = Figure(TROOPER_BASE, (x + dx, y + dy), height=TROOPER_HEIGHT)
            raised = (replace(figure, level=level) for level in field.levels.at(figure) if level > lowest)
            yield from filter(field.open_ground.fits, raised)
