"""Carries out what a trigger does. Each result is a task, found again by its address in the scenario."""

import math
from collections.abc import Sequence

import shapely

from battlemap.geometry.plane import Point, bearing, offset, polar, shifted
from battlemap.model.dice import Dice
from battlemap.model.english import capital, counted, words
from battlemap.model.forces.force import MOST_MODELS
from battlemap.model.frozen import Side
from battlemap.model.game.events import Placed, Scored, Tag
from battlemap.model.game.facts import Fact
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_length, spell_number
from battlemap.model.rulebooks.expressions import Expression
from battlemap.model.rulebooks.profiles import fitted
from battlemap.model.scenarios.triggers import Result, Row
from battlemap.model.scenarios.zone_changes import ZoneChange
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import settle
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.tasks import task
from battlemap.rules.placement.bringing_on import bring_on, reserves, zone_for
from battlemap.rules.placement.map_tokens import change_scene
from battlemap.rules.placement.placing import Placing, standing_at
from battlemap.rules.play.harm import hit, kill, wound
from battlemap.rules.play.turns import end_game
from battlemap.rules.special.triggers.picking import Occasion, picked, regions_of, sides_meant
from battlemap.rules.table.map_features import zones_named

MOST_WORK = 1000
"""Results in one turn, with each model or marker that one touches. So no chain of triggers is endless."""
ZONE_WORK = 20
"""What a change to a zone counts as, since the map is drawn up again."""
MOST_AT_ONCE = 50
MOST_MARKERS = 200
MOST_TROOPS = MOST_MODELS // 5
"""That a side has on the table, after which no more are made for it."""

WORK = Fact[Sequence[int]]("trigger-work", (0, 0))
"""The turn, and how much has been done in it."""
DRAWN = Fact[Sequence[int]]("drawn", ())
"""By the address of a deck: the cards that are out of it."""

Address = list[int]
"""A trigger, one of its results, and then in turn a row and one of that row's results."""


def has_room_for(game: Game, work: int) -> bool:
    turn, done = game.state.fact(WORK)
    done *= turn == game.turn
    if done <= MOST_WORK < done + work:
        game.note("The triggers rest until the next turn", f"They do {MOST_WORK:,} things a turn at most")
    if done <= MOST_WORK:
        game.remember(WORK, (game.turn, done + work))
    return done + work <= MOST_WORK


def queue(game: Game, address: Address, results: Sequence[Result], occasion: Occasion) -> None:
    for index in range(len(results)):
        game.later(take_result, [*address, index], *occasion)


@task("take_result")
def take_result(game: Game, address: Address, side: Side, model: str, marker: str) -> None:
    trigger = game.terms.triggers[address[0]]
    result = trigger.then[address[1]]
    for row, index in zip(address[2::2], address[3::2], strict=True):
        result = result.rows[row].then[index]
    is_gone = model and model not in game.state.things and model not in game.state.aside
    if game.state.clock.stage != "over" and not is_gone and has_room_for(game, 1):
        _Doing(game, trigger.name, address, result, Occasion(side, model, marker)).carry_out()


class _Doing:
    def __init__(self, game: Game, name: str, address: Address, result: Result, occasion: Occasion) -> None:
        self.game, self.name, self.address, self.result, self.occasion = game, name, address, result, occasion

    def _purpose(self, what: str) -> Purpose:
        key = "/".join(map(str, self.address))
        return Purpose("trigger", f"{self.name}, {what}", self.occasion.side, f"trigger/{key}")

    def _amount(self, amount: Expression | None, what: str, usual: float = 0.0) -> float:
        def throw(dice: Dice) -> int:
            return self.game.throw(str(dice), self._purpose(what))

        return usual if amount is None else amount.value({"turn": self.game.turn}, throw)

    def _count(self) -> int:
        return max(0, min(MOST_AT_ONCE, int(self._amount(self.result.count, "how many", 1))))

    def _note(self, text: str, actor: str | None = None) -> None:
        self.game.note(text, self.name, actor=actor, tag=Tag.MISSION)

    def carry_out(self) -> None:
        match self.result.do:
            case "score":
                self._score()
            case "place":
                self._place()
            case "bring-on":
                self._bring_on()
            case "resize" | "move" if self.result.zone:
                self._change_zone(self.result.zone)
            case "move":
                self._move_markers()
            case "table" | "draw":
                self._look_up()
            case "say":
                tell(self.game, self.name, self.result.text, self.occasion.side)
            case "end":
                if self.game.state.clock.stage == "play":
                    end_game(self.game, f"{self.name} ends it.")
            case _:
                self._befall()

    def _score(self) -> None:
        points = self._amount(self.result.points, "the points")
        for side in sides_meant(self.game.state, self.result.side, self.occasion.side) if points else ():
            text = f"{side.capitalize()} {'scores' if points > 0 else 'loses'} {spell_number(abs(points))}"
            self.game.record(Scored(side=side, points=points, reason=self.name, text=text, detail=self.name))

    def _befall(self) -> None:
        game, result = self.game, self.result
        tokens = picked(game.state, result, self.occasion, self._amount(result.within, "how far"))
        if not (tokens and has_room_for(game, len(tokens))):
            return
        strength = max(0, min(99, round(self._amount(result.strength, "the Strength"))))
        count, mark = self._count(), result.mark or ""
        for token in tokens:
            if result.do == "hit":
                game.later(hit, token.id, strength, self.name)
            elif result.do == "wound" and token.wounds and count:
                self._note(f"{token.title} loses {counted(count, 'wound')}", token.id)
                wound(game, token, count)
            elif result.do == "kill" and token.wounds:
                kill(game, token, self.name)
            elif result.do in ("kill", "remove"):
                state = "destroyed" if result.do == "kill" else "removed"
                game.change(token, f"{token.title} is {state}", self.name, state=state)
            elif mark:
                is_on = result.do == "mark"
                game.mark(token, mark, is_on, f"{token.title} is {'no longer ' * (not is_on)}{words(mark)}")

    def _random_place(self, zone: str) -> Point:
        region = shapely.union_all([each.region for each in zones_named(self.game.state, [zone])])
        luck, (west, south, east, north) = self.game.luck_for(self._purpose("")), region.bounds
        self.game.record_roll(self._purpose("")._replace(text=""), Dice((100,)), (), 0)
        tries = ((luck.uniform(west, east), luck.uniform(south, north)) for _ in range(200))
        inside = region.point_on_surface()
        return next((at for at in tries if shapely.contains_xy(region, *at)), (inside.x, inside.y))

    def _place(self) -> None:
        game, result, kind = self.game, self.result, self.result.marker or ""
        plan = next((each for each in game.terms.markers if each.kind == kind), None)
        room = MOST_MARKERS - sum(isinstance(thing, Marker) for thing in game.state.things.values())
        for _ in range(min(room, self._count())):
            at = result.at or (self._random_place(result.into) if result.into else None)
            (key, number), at = game.new_id(kind), at or game.token(self.occasion.model).at
            name = f"{(plan and plan.name) or capital(words(kind))} {number}"
            marker = Marker(id=key, kind=kind, name=name, label=str(number), at=at, from_scenario=True)
            marker = standing_at(game.state, marker.but(diameter=plan.diameter) if plan else marker, at)
            game.record(Placed(thing=marker, text=f"{name} appears", detail=self.name, tag=Tag.MISSION))

    def _recruits(self, side: Side) -> list[str]:
        game, book, keys = self.game, self.game.state.scene.rulebook, list[str]()
        for _ in range(self._count()):
            first = max((model.number for model in game.state.force(side)), default=0) + 1
            entries = (entry for entry in self.result.models for _ in range(entry.count))
            for number, entry in enumerate(entries, first):
                if len(game.state.troops(side)) + len(keys) >= MOST_TROOPS or number > MOST_MODELS:
                    return keys
                stats = (fitted(entry, book) if book else entry).stats
                stats["unit"] = entry.unit and f"{entry.unit[:50]} {first}"  # Each wave is a unit of its own.
                model = Model(id=f"{side}-{number}", side=side, number=number, at=(0, 0), **stats)
                game.record(Placed(thing=model.but(state="reserve")))
                keys.append(model.id)
        return keys

    def _bring_on(self) -> None:
        game, result = self.game, self.result
        for side in sides_meant(game.state, result.side, self.occasion.side):
            if result.models:
                keys = self._recruits(side)
            else:
                waiting = [
                    m.id for m in reserves(game.state, side) if not result.group or result.group in m.traits
                ]
                keys = waiting[: self._count()] if result.count else waiting
            if keys and has_room_for(game, len(keys)):
                self._note(f"{side.capitalize()} brings on {counted(len(keys), 'model')}")
                game.later(arrive, side, keys, result.into or "", self.name, "")

    def _step(self, start: Point) -> Point:
        """No further than to the place that it heads for."""
        result, inches = self.result, self._amount(self.result.by, "how far")
        if not result.towards:
            return offset(
                start, polar(start, self.game.throw("direction", self._purpose("which way")), inches)
            )
        goals = [region.centroid for region in regions_of(self.game.state, [result.towards], self.occasion)]
        goal = min(((each.x, each.y) for each in goals), key=lambda at: math.dist(at, start), default=start)
        return offset(start, polar(start, bearing(start, goal), min(inches, math.dist(start, goal))))

    def _change_zone(self, key: str) -> None:
        game = self.game
        if not has_room_for(game, ZONE_WORK):
            return
        zone, changes = zones_named(game.state, [key])[0], dict(game.state.scene.zone_changes)
        was = changes.get(key, ZoneChange())
        if self.result.do == "resize":
            by = self._amount(self.result.by, "how much")
            changes[key] = was.but(growth=max(-1000, min(1000, was.growth + by)))
            text = f"{zone.name} {'grows' if by > 0 else 'shrinks'} by {spell_length(abs(by))}"
        else:
            start = zone.ring.centre if zone.ring else (zone.region.centroid.x, zone.region.centroid.y)
            step = offset(start, game.state.scene.table.nearest(shifted(start, self._step(start))))
            changes[key] = was.but(shift=shifted(was.shift, step))
            text = f"{zone.name} moves {spell_length(math.hypot(*step))}"
        change_scene(
            game, zone_changes={name: each.model_dump(mode="json") for name, each in changes.items()}
        )
        self._note(text)
        game.later(settle)

    def _move_markers(self) -> None:
        game = self.game
        loose = [marker for marker in game.state.markers(self.result.marker or "") if not marker.carriers]
        for marker in loose if has_room_for(game, len(loose)) else ():
            end = standing_at(
                game.state, marker, game.state.scene.table.nearest(shifted(marker.at, self._step(marker.at)))
            )
            text = f"{marker.title} moves {spell_length(math.dist(marker.at, end.at))}"
            game.shift(marker, (marker.at, end.at), end.level, text, self.name)

    def _card(self, cards: Sequence[Row]) -> int:
        """The deck is shuffled again when it has run out."""
        game, fact = self.game, DRAWN.of(*self.address)
        drawn = list(game.state.fact(fact)) if len(game.state.fact(fact)) < len(cards) else []
        left = [index for index in range(len(cards)) if index not in drawn]
        card = left[game.roll(Dice((len(left),)), self._purpose(""), is_quiet=True)[0] - 1 if left[1:] else 0]
        game.remember(fact, [*drawn, card])
        return card

    def _look_up(self) -> None:
        rows = self.result.rows
        if self.result.roll:
            total = self.game.throw(self.result.roll, self._purpose("the table"))
            index = next((index for index, row in enumerate(rows) if total in row.totals), None)
        else:
            index = self._card(rows) if rows else None
        if index is not None:
            self.game.later(tell, f"{self.name}: {rows[index].name}", rows[index].text, self.occasion.side)
            queue(self.game, [*self.address, index], rows[index].then, self.occasion)


@task("tell")
def tell(game: Game, what: str, text: str, side: Side) -> None:
    """Words for the players to act on wait for them, if any is playing."""
    if text:
        game.show_a_person(side, what, text)
    game.note(what, text, tag=Tag.MISSION)


@task("arrive")
def arrive(game: Game, side: Side, keys: list[str], zone: str, name: str, last: str) -> None:
    if waiting := [model for model in reserves(game.state, side) if model.id in keys]:
        zones, where = zone_for(game.state, side, zone)
        placed = bring_on(game, Placing(side, f"{name}: {side} places a model", where, zones), waiting, last)
        left = [model.id for model in waiting if model.id != (placed or waiting[0]).id]
        game.later(arrive, side, left, zone, name, placed.id if placed else "")
