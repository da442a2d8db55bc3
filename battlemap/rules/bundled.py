"""The rulesets and special rules that come with battlemap, under the ids that files give them."""

from battlemap.model.scenarios.scenario import TRIGGERS
from battlemap.rules.engine.registry import IMPLIED_RULES, RULESETS, SPECIAL_RULES
from battlemap.rules.rulesets.fleet.ruleset import Fleet
from battlemap.rules.rulesets.hexes.ruleset import Hexes
from battlemap.rules.rulesets.skirmish.ruleset import Skirmish
from battlemap.rules.rulesets.squads.ruleset import Squads
from battlemap.rules.special.common.break_point import BreakPoint
from battlemap.rules.special.common.capturing_objectives import CapturingObjectives
from battlemap.rules.special.common.fog import Fog
from battlemap.rules.special.common.fortifications import Fortifications
from battlemap.rules.special.common.heavy_losses import HeavyLosses
from battlemap.rules.special.common.morale_bonus import MoraleBonus
from battlemap.rules.special.common.recycling import Recycling
from battlemap.rules.special.common.reinforcements import Reinforcements
from battlemap.rules.special.common.secret_targets import SecretTargets
from battlemap.rules.special.common.sole_presence import SolePresence
from battlemap.rules.special.dimension_x.alien_deck import AlienDeck
from battlemap.rules.special.dimension_x.first_chapter import FirstChapter
from battlemap.rules.special.dimension_x.hex_chart import HexChart
from battlemap.rules.special.dimension_x.home_dimension import HomeDimension
from battlemap.rules.special.dimension_x.landing_zones import LandingZones
from battlemap.rules.special.dimension_x.road_column import RoadColumn
from battlemap.rules.special.dimension_x.second_chapter import SecondChapter
from battlemap.rules.special.dimension_x.warp import Warp
from battlemap.rules.special.dystopian_wars.boarded_objectives import BoardedObjectives
from battlemap.rules.special.dystopian_wars.breakout import Breakout
from battlemap.rules.special.dystopian_wars.commodore_roll import CommodoreRoll
from battlemap.rules.special.dystopian_wars.emplacements import Emplacements
from battlemap.rules.special.dystopian_wars.fortress import Fortress
from battlemap.rules.special.dystopian_wars.free_withdrawal import FreeWithdrawal
from battlemap.rules.special.dystopian_wars.garrison import Garrison
from battlemap.rules.special.dystopian_wars.goals import Goals
from battlemap.rules.special.dystopian_wars.key_targets import KeyTargets
from battlemap.rules.special.dystopian_wars.lying_in_wait import LyingInWait
from battlemap.rules.special.dystopian_wars.neutral_stronghold import NeutralStronghold
from battlemap.rules.special.dystopian_wars.platforms import Platforms
from battlemap.rules.special.dystopian_wars.prepared_ground import PreparedGround
from battlemap.rules.special.dystopian_wars.refuelling import Refuelling
from battlemap.rules.special.dystopian_wars.safe_harbour import SafeHarbour
from battlemap.rules.special.dystopian_wars.scanning import Scanning
from battlemap.rules.special.dystopian_wars.spoils import Spoils
from battlemap.rules.special.dystopian_wars.tiny_flyers import TinyFlyers
from battlemap.rules.special.dystopian_wars.transports import Transports
from battlemap.rules.special.infinity.baggage import Baggage
from battlemap.rules.special.infinity.carnage import Carnage
from battlemap.rules.special.infinity.classified import Classified
from battlemap.rules.special.infinity.consoles import Consoles
from battlemap.rules.special.infinity.dominate import Dominate
from battlemap.rules.special.infinity.gates import Gates
from battlemap.rules.special.infinity.null_states import NullStates
from battlemap.rules.special.infinity.orders import Orders
from battlemap.rules.special.infinity.retreat import Retreat
from battlemap.rules.special.infinity.shasvastii import Shasvastii
from battlemap.rules.special.infinity.silhouettes import Silhouettes
from battlemap.rules.special.infinity.specialists import Specialists
from battlemap.rules.special.infinity.tackle import Tackle
from battlemap.rules.special.triggers.rule import Triggers
from battlemap.rules.special.urban_war.aerial_insertion import AerialInsertion
from battlemap.rules.special.urban_war.bodyguard import Bodyguard
from battlemap.rules.special.urban_war.capturing_models import CapturingModels
from battlemap.rules.special.urban_war.demo_charges import DemoCharges
from battlemap.rules.special.urban_war.escape_vehicle import EscapeVehicle
from battlemap.rules.special.urban_war.escort import Escort
from battlemap.rules.special.urban_war.false_leads import FalseLeads
from battlemap.rules.special.urban_war.fleeing_civilians import FleeingCivilians
from battlemap.rules.special.urban_war.hidden_setup import HiddenSetup
from battlemap.rules.special.urban_war.listening_devices import ListeningDevices
from battlemap.rules.special.urban_war.loot import Loot
from battlemap.rules.special.urban_war.non_combatant import NonCombatant
from battlemap.rules.special.urban_war.reinforced_foundation import ReinforcedFoundation
from battlemap.rules.special.urban_war.scattered_deployment import ScatteredDeployment
from battlemap.rules.special.urban_war.scouting import Scouting
from battlemap.rules.special.urban_war.sentries import Sentries
from battlemap.rules.special.urban_war.sentry_pairs import SentryPairs
from battlemap.rules.special.urban_war.support_zones import SupportZones
from battlemap.rules.special.urban_war.surprised import Surprised
from battlemap.rules.special.urban_war.trackbursters import Trackbursters
from battlemap.rules.special.urban_war.trol import Trol
from battlemap.rules.special.urban_war.urban_decay import UrbanDecay
from battlemap.rules.special.urban_war.voluntary_withdrawal import VoluntaryWithdrawal
from battlemap.rules.special.warhammer_40k.deep_strike import DeepStrike
from battlemap.rules.special.warhammer_40k.expendable import Expendable
from battlemap.rules.special.warhammer_40k.flares import Flares
from battlemap.rules.special.warhammer_40k.infiltration import Infiltration
from battlemap.rules.special.warhammer_40k.line_of_retreat import LineOfRetreat
from battlemap.rules.special.warhammer_40k.night_fighting import NightFighting
from battlemap.rules.special.warhammer_40k.obstacles import Obstacles
from battlemap.rules.special.warhammer_40k.reserves import Reserves
from battlemap.rules.special.warhammer_40k.vehicle_damage import VehicleDamage


def register() -> None:
    RULESETS.update({"skirmish": Skirmish, "squads": Squads, "fleet": Fleet, "hexes": Hexes})
    IMPLIED_RULES[TRIGGERS] = Triggers
    SPECIAL_RULES.update(
        {
            "aerial-insertion": AerialInsertion,
            "alien-deck": AlienDeck,
            "baggage": Baggage,
            "boarded-objectives": BoardedObjectives,
            "bodyguard": Bodyguard,
            "break-point": BreakPoint,
            "breakout": Breakout,
            "capturing-models": CapturingModels,
            "capturing-objectives": CapturingObjectives,
            "carnage": Carnage,
            "classified": Classified,
            "commodore-roll": CommodoreRoll,
            "consoles": Consoles,
            "deep-strike": DeepStrike,
            "demo-charges": DemoCharges,
            "dominate": Dominate,
            "emplacements": Emplacements,
            "escape-vehicle": EscapeVehicle,
            "escort": Escort,
            "expendable": Expendable,
            "false-leads": FalseLeads,
            "first-chapter": FirstChapter,
            "flares": Flares,
            "fleeing-civilians": FleeingCivilians,
            "fog": Fog,
            "fortifications": Fortifications,
            "fortress": Fortress,
            "free-withdrawal": FreeWithdrawal,
            "garrison": Garrison,
            "gates": Gates,
            "goals": Goals,
            "heavy-losses": HeavyLosses,
            "hex-chart": HexChart,
            "hidden-setup": HiddenSetup,
            "home-dimension": HomeDimension,
            "infiltration": Infiltration,
            "key-targets": KeyTargets,
            "landing-zones": LandingZones,
            "line-of-retreat": LineOfRetreat,
            "listening-devices": ListeningDevices,
            "loot": Loot,
            "lying-in-wait": LyingInWait,
            "morale-bonus": MoraleBonus,
            "neutral-stronghold": NeutralStronghold,
            "night-fighting": NightFighting,
            "non-combatant": NonCombatant,
            "null-states": NullStates,
            "obstacles": Obstacles,
            "orders": Orders,
            "platforms": Platforms,
            "prepared-ground": PreparedGround,
            "recycling": Recycling,
            "refuelling": Refuelling,
            "reinforced-foundation": ReinforcedFoundation,
            "reinforcements": Reinforcements,
            "reserves": Reserves,
            "retreat": Retreat,
            "road-column": RoadColumn,
            "safe-harbour": SafeHarbour,
            "scanning": Scanning,
            "scattered-deployment": ScatteredDeployment,
            "scouting": Scouting,
            "second-chapter": SecondChapter,
            "secret-targets": SecretTargets,
            "sentries": Sentries,
            "sentry-pairs": SentryPairs,
            "shasvastii": Shasvastii,
            "silhouettes": Silhouettes,
            "sole-presence": SolePresence,
            "specialists": Specialists,
            "spoils": Spoils,
            "support-zones": SupportZones,
            "surprised": Surprised,
            "tackle": Tackle,
            "tiny-flyers": TinyFlyers,
            "trackbursters": Trackbursters,
            "transports": Transports,
            "trol": Trol,
            "urban-decay": UrbanDecay,
            "vehicle-damage": VehicleDamage,
            "voluntary-withdrawal": VoluntaryWithdrawal,
            "warp": Warp,
        }
    )
