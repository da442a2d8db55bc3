"""What a side stands to gain and lose, as it reads one view."""

from functools import cached_property

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.rulesets.fleet.gunnery import hull_left
from battlemap.rules.scoring.goal_values import turns_left
from battlemap.solo.fleet.goal_assignment import Job, assign_goals
from battlemap.solo.goals import goals_of, worth_of

SILENCING = 0.25
"""For each turn to come, the share of a model's cost that it is worth to be rid of its guns."""
LOST_DICE = 0.3
"""What more it makes of damage, looking ahead, since each hull point takes a die from every gun."""

Points = dict[tuple[int, str, bool], float]
"""What a death would score, by turn, token and whether it is at half strength. It is slow to work out."""


def price_of(model: Model) -> float:
    """One that a scenario gives for nothing is priced by its hull."""
    return model.cost or 15.0 * model.wounds


def is_crippled(token: Model | Marker, after_losing: int = 0) -> bool:
    return 2 * (token.damage + after_losing) >= token.wounds


class Appraisal:
    def __init__(self, view: State, side: Side, points: Points, looks_ahead: bool) -> None:
        self.view, self.side, self.looks_ahead = view, side, looks_ahead
        self.turns_to_come = min(2.0, turns_left(view) - 1)
        self._points = points

    @cached_property
    def goals(self) -> list[Goal]:
        return goals_of(self.view, self.side)

    @cached_property
    def jobs(self) -> dict[str, Job]:
        return assign_goals(self.view, self.side, self.goals)

    def _goes_left(self, token: Model | Marker) -> float:
        """Looking ahead, the one that it has yet to take in this turn counts too."""
        return self.turns_to_come + (self.looks_ahead and not self.view.clock.has_finished(token.id))

    def worth(self, token: Model | Marker) -> float:
        """What destroying it would gain the side; for one of its own, what that would lose it."""
        is_halved = is_crippled(token)
        key = self.view.clock.turn, token.id, is_halved
        if key not in self._points:
            self._points[key] = worth_of(self.view, token, self.side)
        if isinstance(token, Marker):
            return self._points[key]
        strength = price_of(token) / (1 + is_halved)
        points = self._points[key] * (-1 if token.side == self.side else 1)
        return max(points, token.cost / (1 + is_halved)) + SILENCING * self._goes_left(token) * strength

    def worth_of_damage(self, token: Model | Marker, lost: int) -> float:
        """Damage short of destruction counts for being half-way there, and for what may follow."""
        if lost >= hull_left(token):
            return self.worth(token)
        cripples = is_crippled(token, after_losing=lost) and not is_crippled(token)
        wear = 0.25 + 0.2 * self._goes_left(token) + LOST_DICE * self.looks_ahead
        return self.worth(token) * (0.25 * cripples + wear * lost / hull_left(token))

    def worth_of_prize(self, model: Model) -> float:
        return self.worth(model) + model.cost
