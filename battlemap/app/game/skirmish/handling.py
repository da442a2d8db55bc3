"""What a skirmish adds to the default handling."""

from battlemap.app.game.handling.default import Handling
from battlemap.rules.combat.attacking import FIGHT


class SkirmishHandling(Handling):
    has_phases, aims_by_own_rules, charge = True, False, FIGHT
