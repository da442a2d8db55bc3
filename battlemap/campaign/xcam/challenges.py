"""Makes a challenge, rolling whatever the players have not rolled for themselves."""

from collections.abc import Sequence

from battlemap.campaign.entries import Challenge, Ground, MissionKind
from battlemap.campaign.xcam.ladder import XCam, scenario_due
from battlemap.campaign.xcam.missions import COMMODORES_UP_TO, MISSIONS, SYSTEM
from battlemap.model.dice import Dice


def odds(campaign: XCam, mission: MissionKind, names: Sequence[str]) -> str:
    """The mission's size, and what its scenario will or may be."""
    table, level = MISSIONS[mission].table(len(names)), MISSIONS[mission].level

    def title(scenario: str) -> str:
        return campaign.bundled(f"{SYSTEM}/{scenario}").name

    if not table.dice:
        return f"{level} points. {title(table.scenario(campaign.player(names[0]).points.control))}."
    lows = [Dice.parse(table.dice).totals[0], *(high + 1 for high in table.scenarios)]
    rows = (
        f"{low}–{high} {title(name)}"
        for low, (high, name) in zip(lows, table.scenarios.items(), strict=False)
    )
    return f"{level} points. On {table.dice}: {', '.join(rows)}."


def challenge(
    campaign: XCam,
    mission: MissionKind,
    names: Sequence[str],
    *,
    table: Ground = "sea",
    roll: int | None = None,
    commodores: bool | None = None,
    attacker: str | None = None,
    rolls_for_attacker: bool = False,
) -> Challenge:
    """The challenger is named first."""
    players, number = [campaign.player(name) for name in names], max(campaign.battles, default=0) + 1
    campaign.check_challenge(mission, players)

    def throw(dice: str, purpose: str) -> int:
        parsed = Dice.parse(dice)
        return parsed.total(parsed.throw(campaign.chance(f"{number}/{mission}/{purpose}")))

    if roll is None and (dice := MISSIONS[mission].table(len(players)).dice):
        roll = throw(dice, "scenario")
    if commodores is None and MISSIONS[mission].rolls_for_commodores:
        commodores = throw("d6", "commodores") <= COMMODORES_UP_TO
    if rolls_for_attacker:
        attacker = players[throw(f"d{len(players)}", "attacker") - 1].name
    return Challenge(
        battle=number,
        mission=mission,
        players=tuple(player.name for player in players),
        scenario=scenario_due(mission, players, roll),
        roll=roll,
        attacker=campaign.player(attacker).name if attacker else None,
        commodores=commodores,
        table=table,
    )
