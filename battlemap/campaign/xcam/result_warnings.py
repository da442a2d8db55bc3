"""What looks like a slip in a result. It is never refused, since a club may have agreed on other forces."""

from collections.abc import Iterator

from battlemap.campaign.entries import Showing
from battlemap.campaign.xcam.battle import Battle
from battlemap.model.lengths import spell_number


def doubts(battle: Battle, player: str, showing: Showing) -> Iterator[str]:
    forces = battle.forces
    if showing.survivors > forces[player]:
        yield (
            f"Check {player}’s survivors: {spell_number(showing.survivors)} is more than "
            f"the whole force of {spell_number(forces[player])} points."
        )
    # A prize scores double, and objectives add to that, so only far more is suspect.
    if showing.vp > 2 * (in_all := sum(forces.values())):
        yield (
            f"Check {player}’s victory points: {spell_number(showing.vp)} is over twice "
            f"the {spell_number(in_all)} points on the table."
        )
