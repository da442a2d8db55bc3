"""The random player, with what people also do: reports, overruling, typed dice and placing by hand."""

import shapely

from battlemap.geometry.plane import bearing, between, polar
from battlemap.geometry.ranges import distance
from battlemap.model.dice import Dice
from battlemap.model.game.clock import ORDERS
from battlemap.model.game.things import Marker
from battlemap.rules.engine.answer_commands import Answer, ChooseCasualties, DoItForMe, UseOwnDice
from battlemap.rules.placement.placing import legal_area
from battlemap.rules.play.activation import Act, GiveOrder, offers_to
from battlemap.rules.play.harm import Report
from battlemap.rules.play.legal_actions import able_models
from battlemap.rules.play.moving import Move
from battlemap.rules.table.conditions import CONDITIONS
from battlemap.solo.random_player import RandomPlayer

LONG_GAME = 9
"""From this turn on the players shoot straighter, so that a game with no limit ends."""


class MischievousPlayer:
    """It plays whichever side the game is waiting on, from what that side can see."""

    def __init__(self, random):
        self.random = random

    def maybe(self, chance):
        return self.random.random() < chance

    def command(self, view):
        """A command that is likely to be legal, and whether to overrule the referee if it is not."""
        question = view.question
        if self.maybe(0.01):
            return UseOwnDice(not view.clock.own_dice), False
        if view.scene.rulebook and self.maybe(0.02):
            return ChooseCasualties(not view.clock.chooses_casualties), False
        if question.kind == "activate":
            return self._mischief(view) or (self._fair_play(view), False)
        if self.maybe(0.6):
            return DoItForMe(), False
        if question.kind == "dice":
            totals = range(question.count + 1) if question.count else Dice.parse(question.dice).totals
            return Answer(total=self.random.choice(totals)), False
        if question.choices and (question.kind == "choice" or self.maybe(0.2)):
            return Answer(self.random.choice(question.choices).id), False
        which = self.random.choice(question.about) if question.kind == "place" else ""
        return Answer(which, at=self._point_in(legal_area(view, question))), False

    def _fair_play(self, view):
        """Free offers are always there, and taking them as readily would leave no secret to keep."""
        for decision in RandomPlayer(view.question.who, self.random.getrandbits(32)).decisions(view):
            command = decision.command
            if command == Answer("bring-on") and not any(c.id == "bring-on" for c in view.question.choices):
                continue
            if not self._is_free(view, command) or self.maybe(0.3):
                return command
        return DoItForMe()

    def _is_free(self, view, command):
        offers = offers_to(view, view.find(command.model)) if isinstance(command, Act) else ()
        return any(offer.is_free and offer.action == command.action for offer in offers)

    def _mischief(self, view):
        if self.maybe(0.5 if view.clock.turn >= LONG_GAME else 0.1):
            return self._report(view), self.maybe(0.1)
        if not (able := able_models(view, view.question.who)) or self.maybe(0.05):
            return Answer(self.random.choice(view.question.choices).id), False
        model = self.random.choice(able)
        if self.maybe(0.1) and (offers := offers_to(view, model)):
            offer = self.random.choice(offers)
            return Act(model.id, offer.action, offer.target), self.maybe(0.5)
        if self.maybe(0.03):
            return GiveOrder(model.id, self.random.choice(ORDERS)), False
        if self.maybe(0.25):  # An overruled leap gets to what matters before the game is over.
            return Move(model.id, self._goal(view, model), rush=self.maybe(0.3)), self.maybe(0.8)
        return None

    def _point_in(self, area):
        west, south, east, north = (0, 0, 1, 1) if area.is_empty else area.bounds
        for _ in range(20):
            at = round(self.random.uniform(west, east), 2), round(self.random.uniform(south, north), 2)
            if shapely.intersects_xy(area, *at):
                break
        return at

    def _report(self, view):
        hurt = [token for token in view.tokens if token.state == "table" and token.wounds]
        if not hurt:
            return DoItForMe()
        own = view.scene.rulebook.conditions if view.scene.rulebook else ()
        what = self.random.choice(["wounded", "killed", "killed", "healed", *CONDITIONS, *own])
        return Report(self.random.choice(hurt).id, what, self.maybe(0.6))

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
