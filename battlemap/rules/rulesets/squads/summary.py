"""The house rules for squads on one page. Whatever they share with the skirmish rules is worded there."""

from battlemap.rules.rulesets.skirmish.odds import HOUSE
from battlemap.rules.rulesets.skirmish.summary import WOUNDS_AND_COVER
from battlemap.rules.rulesets.squads.casualties import HEAVY_LOSSES
from battlemap.rules.table.units import COHERENCY

_NEAR, _FAR = HOUSE.range_steps

SUMMARY = (
    (
        "A turn",
        "The sides roll a d10 for initiative, and take turns to activate one unit. "
        "A Command check passes on a d10 of the unit’s best Command or less.",
    ),
    (
        "Orders",
        "Snap-fire: move and shoot, in either order; or rush twice Move; or charge twice Move in a straight "
        f"line and fight. Lock-fire: stay, and shoot at +{HOUSE.lock_fire}. Overwatch: stay, and once this "
        "turn, on a Command check, shoot at a unit that ends a move in sight or starts a charge there.",
    ),
    (
        "Moving",
        "Difficult ground costs double, and climbing costs the height. A unit is in coherency when gaps of "
        f"{COHERENCY:g}″ or less join all of it. One that is not cannot shoot until it closes up.",
    ),
    (
        "Shooting",
        "A unit fires at one unit. Each model that has any of it in range and in sight fires its best "
        f"weapon, and a vehicle all of them. A shot hits on d10 + Shoot of {HOUSE.to_hit} or more: −1 if the "
        f"nearest pair are over {_NEAR:g}″ apart, −2 over {_FAR:g}″, and −{-HOUSE.at_rusher} at a unit that "
        "rushed. A blast that hits strikes each of the unit’s models under it.",
    ),
    (
        "Wounds and cover",
        f"{WOUNDS_AND_COVER} A unit has the Toughness of its cheapest model, and the cover that "
        "half of those in sight have. The wounded fall first, and then the cheapest.",
    ),
    (
        "Close combat",
        f"Each model within {COHERENCY:g}″ of the other unit throws a d10 for each Wound that it has left, "
        f"and hits on {HOUSE.to_wound} + their Fight − its own, one easier for charging. "
        "There is no cover save. Engaged units cannot shoot or be shot, and need a Command check to leave.",
    ),
    (
        "Morale",
        f"A unit that loses {HEAVY_LOSSES:.0%} of its models to a volley, or takes more wounds in a fight "
        "than it deals, takes a Command check or falls back. It then does nothing but run, as each turn "
        "ends. With half its models left, it rallies on a Command check as a turn begins. "
        "Vehicles never check.",
    ),
)
