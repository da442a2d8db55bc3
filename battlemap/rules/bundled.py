"""The rulesets and special rules that come with battlemap, under the ids that files give them."""

from battlemap.model.scenarios.scenario import TRIGGERS
from battlemap.rules.engine.registry import IMPLIED_RULES, RULESETS, SPECIAL_RULES
from battlemap.rules.rulesets.fleet.ruleset import Fleet
from battlemap.rules.rulesets.hexes.ruleset import Hexes
from battlemap.rules.rulesets.skirmish.ruleset import Skirmish
from battlemap.rules.rulesets.squads.ruleset import Squads

SPECIAL = {
    "common": """
        break-point capturing-objectives fog fortifications heavy-losses morale-bonus recycling
        reinforcements secret-targets sole-presence
    """,
    "dimension_x": """
        alien-deck first-chapter hex-chart home-dimension landing-zones road-column second-chapter warp
    """,
    "dystopian_wars": """
        boarded-objectives breakout commodore-roll emplacements fortress free-withdrawal garrison goals
        key-targets lying-in-wait neutral-stronghold platforms prepared-ground refuelling safe-harbour
        scanning spoils tiny-flyers transports
    """,
    "infinity": """
        baggage carnage classified consoles dominate gates null-states orders retreat shasvastii
        silhouettes specialists tackle
    """,
    "urban_war": """
        aerial-insertion bodyguard capturing-models demo-charges escape-vehicle escort false-leads
        fleeing-civilians hidden-setup listening-devices loot non-combatant reinforced-foundation
        scattered-deployment scouting sentries sentry-pairs support-zones surprised trackbursters trol
        urban-decay voluntary-withdrawal
    """,
    "warhammer_40k": """
        deep-strike expendable flares infiltration line-of-retreat night-fighting obstacles reserves
        vehicle-damage
    """,
}
"""By folder. The rule `deep-strike` is the class `DeepStrike` in `deep_strike.py`."""


def register() -> None:
    RULESETS.update({"skirmish": Skirmish, "squads": Squads, "fleet": Fleet, "hexes": Hexes})
    IMPLIED_RULES[TRIGGERS] = "battlemap.rules.special.triggers.rule:Triggers"
    for rule, folder in sorted((rule, folder) for folder, ids in SPECIAL.items() for rule in ids.split()):
        module, kind = rule.replace("-", "_"), rule.title().replace("-", "")
        SPECIAL_RULES[rule] = f"battlemap.rules.special.{folder}.{module}:{kind}"
