"""Makes up commands for whichever side a game is waiting on, from what that side can see."""

import math

import shapely

from battlemap.geometry.plane import bearing, between, polar
from battlemap.geometry.ranges import distance
from battlemap.model.dice import Dice
from battlemap.model.game.clock import ORDERS
from battlemap.model.game.things import Marker
from battlemap.rules.engine.answers import Answer, DoItForMe, UseOwnDice
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.placement.placing import legal_area
from battlemap.rules.play.activation import Act, GiveOrder, acting, inches_left, is_ready, offers_to
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move
from battlemap.rules.rulesets.fleet.steering import MoveSquadron
from battlemap.rules.table.conditions import CONDITIONS

LONG_GAME = 9
"""From this turn on the players shoot straighter, so that a game with no limit ends."""


class RandomPlayer:
    def __init__(self, random):
        self.random = random

    def maybe(self, chance):
        return self.random.random() < chance

    def command(self, view):
        """A command that is likely to be legal, and whether to overrule the referee if it is not."""
        question = view.question
        if self.maybe(0.01):
            return UseOwnDice(not view.clock.own_dice), False
        if question.kind == "activate":
            return self._go(view, question)
        if self.maybe(0.6):
            return DoItForMe(), False
        if question.kind == "dice":
            return Answer(total=self.random.choice(Dice.parse(question.dice).totals)), False
        if question.choices and (question.kind == "choice" or self.maybe(0.2)):
            return Answer(self.random.choice(question.choices).id), False
        which = self.random.choice(question.about) if question.kind == "place" else ""
        return Answer(which, at=self._point_in(legal_area(view, question))), False

    def _point_in(self, area):
        west, south, east, north = (0, 0, 1, 1) if area.is_empty else area.bounds
        for _ in range(20):
            at = round(self.random.uniform(west, east), 2), round(self.random.uniform(south, north), 2)
            if shapely.intersects_xy(area, *at):
                break
        return at

    def _go(self, view, question):
        if self.maybe(0.5 if view.clock.turn >= LONG_GAME else 0.1):
            return self._report(view), self.maybe(0.1)
        able = acting(view) or [model for model in view.troops(question.who) if is_ready(view, model)]
        if not able or self.maybe(0.25 if question.about else 0.08):
            choices = [choice.id for choice in question.choices]
            return Answer("done" if "done" in choices else self.random.choice(choices)), False
        model = self.random.choice(able)
        offers = [offer for offer in offers_to(view, model) if not offer.objection or self.maybe(0.1)]
        # Free offers are always there, and taking them as readily would leave no secret to keep.
        if offers and self.maybe(0.1 if all(offer.is_free for offer in offers) else 0.5):
            offer = self.random.choice(offers)
            return Act(model.id, offer.action, offer.target), self.maybe(0.2)
        if self.maybe(0.3) and (strikes := [s for s in strikes_of(view, model) if not s.objection]):
            strike = self.random.choice(strikes)
            return Attack(model.id, strike.target, strike.how), False
        if self.maybe(0.1):
            return GiveOrder(model.id, self.random.choice(ORDERS)), False
        if acting(view) and inches_left(view, model) < 1:
            return Answer("done"), False
        return self._move(view, model)

    def _report(self, view):
        hurt = [token for token in view.tokens if token.state == "table" and token.wounds]
        if not hurt:
            return DoItForMe()
        what = self.random.choice(["wounded", "killed", "killed", "healed", *CONDITIONS])
        return Report(self.random.choice(hurt).id, what, self.maybe(0.6))

    def _move(self, view, model):
        """Mostly towards something that matters. An overruled leap gets there before the game is over."""
        is_leap, is_rush = self.maybe(0.3), self.maybe(0.3)
        goal = self._goal(view, model)
        if ruleset_in(view).key == "fleet" and not is_leap:
            return MoveSquadron(model.id, goal), False
        if hexes := view.scene.hexes:
            near = hexes.neighbours(hexes.grid.hex_at(model.at))
            return Move(model.id, hexes.centre(self.random.choice(near))), False
        share = inches_left(view, model, is_rush) * self.random.uniform(0.5, 1)
        to = (
            goal if is_leap else between(model.at, goal, min(1, share / max(math.dist(model.at, goal), 0.01)))
        )
        return Move(model.id, to, rush=is_rush), is_leap

    def _goal(self, view, model):
        scene = view.scene
        props = [t for t in view.tokens if t.state == "table" and (isinstance(t, Marker) or t.from_scenario)]
        exits = [edge for edge in scene.deployment.edges if edge.kind == "exit"]
        if exits and self.maybe(0.3):
            edge = self.random.choice(exits)
            inwards = bearing(between(edge.start, edge.end), scene.table.centre)
            return polar(between(edge.start, edge.end, self.random.random()), inwards, model.base.reach)
        if self.maybe(0.25):
            return self._point_in(self.random.choice([*scene.deployment.zones, scene.table]).region)
        other = self.random.choice(props if props and self.maybe(0.75) else view.models)
        away = self.random.uniform(0, 360)
        far = model.figure.moved_to(polar(other.at, away, 30))
        return polar(other.at, away, 30 - distance(far, other.figure) + 0.005)
