from battlemap.model.rulebooks.matchups import Matchup, units_of
from tests.model.rulebooks.core import book_of, force_of


def test_the_odds_say_that_they_come_before_an_injury_roll():
    def verdict(**book):
        rules = book_of([{"needs": 4}], book)
        (unit,) = units_of(force_of([{}]), rules)
        return Matchup(rules, "fire", unit, unit).verdict

    injury = {"effect": "injury", "at": "last-wound", "rout": True}
    caution = " That is before injury, by which a model may survive its last wound."
    assert verdict(effects=[injury]) == verdict() + caution
