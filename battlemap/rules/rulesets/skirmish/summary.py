"""The skirmish house rules on one page, worded from their numbers."""

from battlemap.rules.rulesets.skirmish.odds import HOUSE

_NEAR, _FAR = HOUSE.range_steps
WOUNDS_AND_COVER = (
    f"A hit wounds on a d10 of {HOUSE.to_wound} + Toughness − strength or more, never better than 2 or "
    f"worse than 10. Cover then saves on {HOUSE.saves['soft']}+ if soft, {HOUSE.saves['hard']}+ if hard "
    f"and {HOUSE.saves['fortified']}+ in a fortification."
)

SUMMARY = (
    (
        "A turn",
        "The sides roll a d10 for initiative, and take turns to activate one model, or one unit. "
        "A Command check passes on a d10 of Command or less.",
    ),
    (
        "Orders",
        "Snap-fire: move and shoot, in either order; or rush twice Move; or charge twice Move into contact "
        "and fight; or move and do a scenario action. Lock-fire: stay, and shoot at "
        f"+{HOUSE.lock_fire} or do a scenario action. Overwatch: stay, and once this turn, on a Command "
        "check, shoot at an enemy that moves in sight, or Shield.",
    ),
    (
        "Follow-on actions",
        "After its action a model may try one Command check for each point of Calibre. Each pass gives "
        "another action under the same order.",
    ),
    (
        "Moving",
        "Difficult ground costs double, obstacles up to 1″ are free, and climbing costs the height. "
        "An escort cannot rush.",
    ),
    (
        "Shooting",
        f"Each shot hits on d10 + Shoot of {HOUSE.to_hit} or more: −1 beyond {_NEAR:g}″, "
        f"−2 beyond {_FAR:g}″, and −{-HOUSE.at_rusher} at a model that rushed in its last activation. "
        "A 1 misses and a 10 hits. "
        "A blast hits everyone under it whom no wall hides, and scatters d10/2 inches if it misses.",
    ),
    (
        "Wounds and cover",
        WOUNDS_AND_COVER,
    ),
    (
        "Close combat",
        f"Both roll d10 + Fight, +{HOUSE.charge} for charging. The higher hits with its Strength, "
        "with no cover save, and a tie does nothing. Engaged models cannot shoot or be shot. "
        "One that wants to leave takes a Command check, and loses its action if it fails.",
    ),
    (
        "Shock",
        "A model that is hit and still stands takes a Command check or is shocked. It does nothing more "
        "until its next activation, which only clears the shock.",
    ),
    (
        "Panic",
        f"A model within {HOUSE.panic_range:g}″ of a friend who dies takes a Command check or is "
        "panicked, and drops its load. Each activation is then a Command check: it rallies on a pass, and "
        "otherwise moves away from the nearest enemy. "
        "The referee activates the shocked and the panicked last.",
    ),
)
