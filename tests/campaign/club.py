"""A club that runs an X-Cam from results on real tables."""

import datetime

from battlemap.campaign.entries import Adjust, Join, Result, Showing
from battlemap.campaign.xcam.challenges import challenge
from battlemap.files.formats.campaigns import new_campaign

FIRST_NIGHT = datetime.date(2025, 3, 6)


class Club:
    def __init__(self, names=("Ann", "Bob", "Cy", "Di"), **held):
        """`held` gives a player's Recon, Strategy and Control points."""
        self.xcam, self.day = new_campaign("x-cam", "Club", seed=1), FIRST_NIGHT
        self.enter(*(Join(player=name, power="Britannia") for name in names))
        for name, (recon, strategy, control) in held.items():
            self.enter(Adjust(player=name, recon=recon, strategy=strategy, control=control))

    def enter(self, *entries):
        self.xcam = self.xcam.after(*(entry.but(date=self.day) for entry in entries))

    def wait(self, days):
        self.day += datetime.timedelta(days=days)

    def challenge(self, mission, *names, **dice):
        self.enter(challenge(self.xcam, mission, names, **dice))
        return self.battle

    @property
    def battle(self):
        return self.xcam.battles[max(self.xcam.battles)]

    def result(self, winner, **scores):
        """A score is victory points, survivors, and then whether painted and whether a Commodore was sunk."""
        showings = {
            name: Showing(**dict(zip(Showing.model_fields, scores.get(name, ()), strict=False)))
            for name in self.battle.players
        }
        self.enter(Result(battle=self.battle.number, winner=winner, scores=showings))

    def held(self, name):
        points = self.xcam.player(name).points
        return points.recon, points.strategy, points.control

    @property
    def winner(self):
        winner = self.xcam.race.winner(self.day)
        return winner and winner.name
