"""A close combat attack that does no harm, but carries its target off."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import CONTACT, EPSILON, Point, between, offset, polar, polygons_of, shifted
from battlemap.geometry.ranges import distance, in_contact, nearest_points
from battlemap.model.frozen import Side
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_length
from battlemap.rules.combat.hits import take_hits
from battlemap.rules.combat.stand_ins import chance_to_outfight, strength_of, wrestle
from battlemap.rules.engine.dispatch import notify
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.turn import speed_of
from battlemap.rules.engine.offers_and_attacks import Offer, short_title
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import ZoneId
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.play.activation import note_activation
from battlemap.rules.special.infinity.orders import objection_to_short_skill, spend_short_skill
from battlemap.rules.special.infinity.silhouettes import silhouette_of
from battlemap.rules.special.infinity.specialists import is_trooper
from battlemap.rules.special.infinity.victory_points import ground_named, is_inside, victory_points
from battlemap.rules.table.routes import moves_of

HEADINGS = range(0, 360, 10)
SHARES = (0.99, 0.75, 0.5, 0.25)
"""The parts of its Move that the referee tries, when it is left to say where a tackler goes."""


def _places_beside(state: State, tackler: Figure, target: Model, near: Point) -> Iterator[Figure]:
    """Where the target fits, touching the tackler, the nearest to a point first."""
    field, apart = state.scene.field, tackler.base.reach + target.base.reach + CONTACT
    others = [model.figure for model in state.models if model.id != target.id and model.title != tackler.name]
    for at in sorted((polar(tackler.at, angle, apart) for angle in HEADINGS), key=partial(math.dist, near)):
        figure = replace(target.figure, at=at, level=tackler.level)
        start, end = nearest_points(figure, tackler)
        slide = offset(
            start, between(start, end, max(0, 1 - CONTACT / 4 / max(math.dist(start, end), EPSILON)))
        )
        figure = field.standing(figure.moved_to(shifted(at, slide)))
        if in_contact(tackler, figure) and field.open_ground.fits(figure, [*others, tackler]):
            yield figure


class _Run:
    """Where a tackler can go. The one that it carries is not in its way."""

    def __init__(self, state: State, tackler: Model, target: Model) -> None:
        self.tackler, self.target, self.inches = tackler, target, speed_of(state, tackler)
        self.state = replace(state, things={key: t for key, t in state.things.items() if key != target.id})
        self.moves = moves_of(self.state, tackler)

    def outline(self) -> tuple[Point, ...]:
        parts = polygons_of(self.moves.reach(self.inches)) if self.inches else []
        whole = shapely.union_all([shapely.Point(self.tackler.at).buffer(0.2), *parts])
        largest = max(polygons_of(whole), key=lambda part: part.area).exterior.simplify(0.03)
        return tuple((round(x, 3), round(y, 3)) for x, y, *_ in largest.coords[:-1])

    def objection(self, at: Point) -> str:
        if at == self.tackler.at:
            return ""
        title, ground = self.tackler.title, self.state.scene.field.open_ground
        route = self.moves.route_to(at) if ground.holds(at) else None
        if route is None or route.cost > self.inches + EPSILON:
            return f"{title} cannot get there in {spell_length(self.inches)}"
        end = replace(self.tackler.figure, at=at, level=route.level)
        if not ground.fits(end, [m.figure for m in self.state.models if m.id != self.tackler.id]):
            return f"{title} has no room there"
        has_room = any(_places_beside(self.state, end, self.target, at))
        return "" if has_room else f"There is no room for {self.target.title} beside it"

    def towards(self, aim: Point) -> Point:
        start, area = self.tackler.at, self.moves.reach(self.inches) if self.inches else shapely.Polygon()
        places = (polar(start, angle, share * self.inches) for angle, share in product(HEADINGS, SHARES))
        open_to_it = [start, *(at for at in places if shapely.intersects_xy(area, *at))]
        return next(at for at in sorted(open_to_it, key=partial(math.dist, aim)) if not self.objection(at))


class Tackle(Rule):
    zone: ZoneId = "room"
    """Where the referee and the computer take whoever is tackled."""

    asks_for = ("hit",)

    def _aim(self, state: State) -> Point:
        middles = (region.centroid for _, region in ground_named(state, self.zone))
        return next(((middle.x, middle.y) for middle in middles), state.scene.table.centre)

    def _touching(self, state: State, model: Model) -> list[Model]:
        enemies = filter(is_trooper, state.troops() if is_trooper(model) else ())
        return [e for e in enemies if e.side != model.side and in_contact(model.figure, e.figure)]

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        for enemy in self._touching(state, model):
            own, its = silhouette_of(model), silhouette_of(enemy)
            objection = f"Silhouette {own} cannot tackle Silhouette {its}" if its > own else ""
            objection = objection or objection_to_short_skill(state, model)
            yield Offer(f"Tackle {short_title(enemy)}", self.tackle, enemy.id, objection, takes_action=True)

    @rule_task("tackle")
    def tackle(self, game: Game, model: str, target: str) -> None:
        tackler, enemy, result = game.model(model), game.model(target), "roll"
        spend_short_skill(game, tackler)
        what = f"{tackler.title} tackles {enemy.title}"
        game.note(what, side=tackler.side, actor=model, target=target)
        if not game.state.clock.quick_rules:
            choices = {"won": "It succeeds", "lost": "It fails", "roll": "Roll it by the house rules"}
            detail = "Resolve a close combat attack and the ARO by your rules, and report any wound."
            result = game.choose(
                game.person(tackler.side), what, choices, detail, default="roll", about=(model, target)
            )
        lead = wrestle(game, tackler, enemy) if result == "roll" else int(result == "won")
        if lead > 0:
            game.later(self.carry_off, model, target)
        elif lead < 0:
            game.later(take_hits, model, 1, round(strength_of(game.state, enemy)), None, target, "fight")
        else:
            game.note("The tackle fails", side=tackler.side)

    @rule_task("carry_off")
    def carry_off(self, game: Game, model: str, target: str) -> None:
        """One task, so that the two are never seen apart or on top of each other."""
        tackler, enemy, aim = game.model(model), game.model(target), self._aim(game.state)
        run = _Run(game.state, tackler, enemy)
        asked = Question(
            kind="point",
            who=tackler.side,
            what=f"Where does {tackler.title} go?",
            detail=f"The tackle succeeds. Click a place within its Move of {spell_length(run.inches)}.",
            about=(model,),
            area=run.outline(),
        )
        at = game.ask(asked, lambda reply: run.objection(reply.at or tackler.at)).at or run.towards(aim)
        route = None if at == tackler.at or run.objection(at) else run.moves.route_to(at)
        end = replace(tackler.figure, at=at, level=route.level) if route else tackler.figure
        ring = shapely.Point(end.at).buffer(end.base.reach + 2 * enemy.base.reach, 6)
        asked = asked.but(
            what=f"Where does {enemy.title} end up?",
            detail="Click on the side of the tackler’s new place where you want it.",
            about=(target,),
            area=tuple(ring.exterior.coords[:-1]),
        )
        beside = next(_places_beside(run.state, end, enemy, game.ask(asked).at or aim), enemy.figure)
        path = (*route.points[:-1], at) if route else (end.at,) * 2
        text = f"{tackler.title} carries {enemy.title} {spell_length(route.cost if route else 0)}"
        self._shift(game, tackler, path, end.level, text)
        self._shift(game, enemy, (enemy.at, *path[1:-1], beside.at), beside.level)
        note_activation(game, tackler, moved=max(run.inches, game.state.clock.activation(model).moved))

    def _shift(self, game: Game, model: Model, path: tuple[Point, ...], level: float, text: str = "") -> None:
        game.shift(model, path, level, text)
        notify(Rule.on_the_way, game, model, path)

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        """A trooper that is held up just outside takes its opponent in, if it is worth more than that one."""
        for model in state.troops(side):
            regions = (region for _, region in ground_named(state, self.zone))
            is_near = any(distance(model.figure, region) < model.move - 1 for region in regions)
            for enemy in self._touching(state, model) if is_near else ():
                lead = victory_points(state, model) - victory_points(state, enemy) / 2
                if not is_inside(state, model.figure, self.zone):
                    worth, who = lead * chance_to_outfight(state, model, enemy), frozenset([model.id])
                    yield Goal(
                        f"tackle {enemy.title}",
                        enemy.figure,
                        worth,
                        who=who,
                        action="tackle",
                        target=enemy.id,
                    )
