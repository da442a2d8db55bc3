"""Puts a game on a house hex map into whatever position a test needs."""

from functools import cache

from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.scenarios import find_scenario
from battlemap.geometry.hexes import from_offset
from battlemap.model.hexmap import hex_name
from battlemap.rules.play.activation import Act, offers_to
from battlemap.rules.play.moving import Move
from battlemap.rules.rulesets.hexes.counters import standing_of
from tests.rules.games import Play

HQ, SECOND_HQ, SCOUT, SECOND_SCOUT, SQUAD, SECOND_SQUAD, SPARE_SQUAD = (f"blue-{n}" for n in range(1, 8))
HEAVY, SPARE_HEAVY, OPS, TRUCK, SECOND_TRUCK = (f"blue-{n}" for n in range(9, 14))
OVERMIND, SKITTERER, SECOND_SKITTERER, SPITTER, BLINKER = (f"orange-{n}" for n in (1, 2, 3, 14, 22))
LULL = {"name": "Lull"}


def gauntlet():
    return find_scenario("dimension-x/running-the-gauntlet")


def path():
    return find_scenario("dimension-x/a-path-to-victory")


@cache
def samples():
    return forces_for(gauntlet(), ("blue", "orange"))


def with_deck(scenario, **settings):
    """By default, twelve cards that do nothing."""
    settings = {"cards": [LULL] * 12, **settings}
    rules = [r.but(settings=r.settings | settings) if r.rule == "alien-deck" else r for r in scenario.rules]
    return scenario.but(rules=rules)


def hex_called(name):
    return from_offset(ord(name[0]) - ord("A"), int(name[1:]) - 1)


class HexPlay(Play):
    def __init__(self, scenario, **more):
        super().__init__(scenario, **samples(), **{"quick_rules": True, "overrule": False, **more})
        self.set_up()

    def point(self, name):
        return self.state.scene.hexes.centre(hex_called(name))

    def only(self, places):
        """Just these counters on the map, with full ammo. Each takes a hex's name, or that and fields."""
        changes = {model.id: {"state": "reserve"} for model in self.state.models}
        for key, place in places.items():
            name, fields = (place, {}) if isinstance(place, str) else place
            changes[key] = {"state": "table", "at": self.point(name), "marks": [], **fields}
        return self.stage(changes)

    def where(self, key):
        model = self[key]
        return hex_name(self.state.scene.hexes.hex_at(model.at)) if model.state == "table" else model.state

    def move(self, key, name):
        return self.do(Move(key, self.point(name)))

    def why_not(self, command):
        return self.match.check(command).reason

    def act(self, key, action, target=""):
        return self.do(Act(key, action, target))

    def offer(self, key, action, target=""):
        return next(
            (o for o in offers_to(self.state, self[key]) if (o.action, o.target) == (action, target)), None
        )

    def standing(self, key):
        return standing_of(self.state, self[key])

    def play_card(self):
        """Ends the turn, and with own dice has the referee draw."""
        self.end_turn()
        return self.answer("any") if self.question and "card" in self.question.what else self


def quiet(scenario, places, **settings):
    return HexPlay(with_deck(scenario, **settings)).only(places)
