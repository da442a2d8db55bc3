"""What a battle earns each player, line by line."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from battlemap.campaign.entries import Showing
from battlemap.campaign.xcam.battle import Battle
from battlemap.campaign.xcam.missions import Points
from battlemap.model.lengths import spell_number
from battlemap.model.scenarios.scenario import Scenario

BONUS = "campaign-bonus"
"""The rule in which a scenario states a reward of its own."""


@dataclass(frozen=True)
class Reward:
    points: Points
    reason: str

    def __str__(self) -> str:
        return f"{self.points.spell()} for {self.reason}"


def total(rewards: list[Reward]) -> Points:
    return sum((reward.points for reward in rewards), Points())


def bonus(scenario: Scenario, deed: str) -> Points:
    """The scenario's own reward for `winning`, or for the enemy's `commodore`."""
    for rule in scenario.rules:
        if rule.rule == BONUS and rule.settings.get("for") == deed:
            return Points(*(int(str(rule.settings.get(kind, 0))) for kind in ("recon", "strategy")))
    return Points()


def rewards(battle: Battle, player: str, showing: Showing, has_won: bool) -> list[Reward]:
    """A Grudge Match earns nothing but the campaign."""
    if battle.challenge.mission == "grudge":
        return []
    return [reward for reward in _all_of(battle, player, showing, has_won) if reward.points]


def _one_for_each(amount: float, part: int) -> int:
    """Rounded up. A penalty can leave a player below no victory points, which costs nothing."""
    return max(0, math.ceil(amount / part))


def _all_of(battle: Battle, player: str, showing: Showing, has_won: bool) -> Iterator[Reward]:
    vp, mission = showing.vp, battle.challenge.mission
    if mission == "recon":
        for_vp, for_winning = Points(recon=_one_for_each(vp, 100)), Points(recon=5)
    elif player == battle.players[0] and not battle.is_melee:
        for_vp = Points(_one_for_each(vp, 200), _one_for_each(vp, 100))
        for_winning = Points(strategy=5, control=int(mission == "control"))
    else:
        for_vp = Points(_one_for_each(vp, 100 if battle.is_melee else 200), _one_for_each(vp, 200))
        for_winning = Points(recon=3, strategy=2)
    yield Reward(for_vp, f"{spell_number(vp)} VP")
    survivors = showing.survivors
    yield Reward(Points(recon=_one_for_each(survivors, 400)), f"survivors worth {spell_number(survivors)}")
    if showing.painted:
        yield Reward(Points(recon=3), "a painted force")
    if showing.sank_commodore:
        yield Reward(bonus(battle.scenario, "commodore"), "the enemy’s Commodore")
    if has_won:
        yield Reward(for_winning, "winning")
        yield Reward(bonus(battle.scenario, "winning"), f"winning {battle.scenario.name}")
