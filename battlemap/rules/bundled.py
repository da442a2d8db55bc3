"""The rulesets and special rules that come with battlemap, under the ids that files give them."""

from battlemap.rules.book import RULESETS, SPECIAL_RULES
from battlemap.rules.fleet.ruleset import Fleet
from battlemap.rules.hexes.ruleset import Hexes
from battlemap.rules.skirmish.ruleset import Skirmish
from battlemap.rules.special.aerial_insertion import AerialInsertion
from battlemap.rules.special.alien_deck import AlienDeck
from battlemap.rules.special.baggage import Baggage
from battlemap.rules.special.boarded_objectives import BoardedObjectives
from battlemap.rules.special.bodyguard import Bodyguard
from battlemap.rules.special.break_point import BreakPoint
from battlemap.rules.special.breakout import Breakout
from battlemap.rules.special.capturing_models import CapturingModels
from battlemap.rules.special.capturing_objectives import CapturingObjectives
from battlemap.rules.special.carnage import Carnage
from battlemap.rules.special.classified import Classified
from battlemap.rules.special.commodore_roll import CommodoreRoll
from battlemap.rules.special.consoles import Consoles
from battlemap.rules.special.deep_strike import DeepStrike
from battlemap.rules.special.demo_charges import DemoCharges
from battlemap.rules.special.dominate import Dominate
from battlemap.rules.special.emplacements import Emplacements
from battlemap.rules.special.escape_vehicle import EscapeVehicle
from battlemap.rules.special.escort import Escort
from battlemap.rules.special.expendable import Expendable
from battlemap.rules.special.false_leads import FalseLeads
from battlemap.rules.special.first_chapter import FirstChapter
from battlemap.rules.special.flares import Flares
from battlemap.rules.special.fleeing_civilians import FleeingCivilians
from battlemap.rules.special.fog import Fog
from battlemap.rules.special.fortifications import Fortifications
from battlemap.rules.special.fortress import Fortress
from battlemap.rules.special.free_withdrawal import FreeWithdrawal
from battlemap.rules.special.garrison import Garrison
from battlemap.rules.special.gates import Gates
from battlemap.rules.special.goals import Goals
from battlemap.rules.special.heavy_losses import HeavyLosses
from battlemap.rules.special.hex_chart import HexChart
from battlemap.rules.special.hidden_setup import HiddenSetup
from battlemap.rules.special.home_dimension import HomeDimension
from battlemap.rules.special.infiltration import Infiltration
from battlemap.rules.special.key_targets import KeyTargets
from battlemap.rules.special.landing_zones import LandingZones
from battlemap.rules.special.line_of_retreat import LineOfRetreat
from battlemap.rules.special.listening_devices import ListeningDevices
from battlemap.rules.special.loot import Loot
from battlemap.rules.special.lying_in_wait import LyingInWait
from battlemap.rules.special.morale_bonus import MoraleBonus
from battlemap.rules.special.neutral_stronghold import NeutralStronghold
from battlemap.rules.special.night_fighting import NightFighting
from battlemap.rules.special.non_combatant import NonCombatant
from battlemap.rules.special.null_states import NullStates
from battlemap.rules.special.obstacles import Obstacles
from battlemap.rules.special.orders import Orders
from battlemap.rules.special.platforms import Platforms
from battlemap.rules.special.prepared_ground import PreparedGround
from battlemap.rules.special.recycling import Recycling
from battlemap.rules.special.refuelling import Refuelling
from battlemap.rules.special.reinforced_foundation import ReinforcedFoundation
from battlemap.rules.special.reinforcements import Reinforcements
from battlemap.rules.special.reserves import Reserves
from battlemap.rules.special.retreat import Retreat
from battlemap.rules.special.road_column import RoadColumn
from battlemap.rules.special.safe_harbour import SafeHarbour
from battlemap.rules.special.scanning import Scanning
from battlemap.rules.special.scattered_deployment import ScatteredDeployment
from battlemap.rules.special.scouting import Scouting
from battlemap.rules.special.second_chapter import SecondChapter
from battlemap.rules.special.secret_targets import SecretTargets
from battlemap.rules.special.sentries import Sentries
from battlemap.rules.special.sentry_pairs import SentryPairs
from battlemap.rules.special.shasvastii import Shasvastii
from battlemap.rules.special.silhouettes import Silhouettes
from battlemap.rules.special.sole_presence import SolePresence
from battlemap.rules.special.specialists import Specialists
from battlemap.rules.special.spoils import Spoils
from battlemap.rules.special.support_zones import SupportZones
from battlemap.rules.special.surprised import Surprised
from battlemap.rules.special.tackle import Tackle
from battlemap.rules.special.tiny_flyers import TinyFlyers
from battlemap.rules.special.trackbursters import Trackbursters
from battlemap.rules.special.transports import Transports
from battlemap.rules.special.trol import Trol
from battlemap.rules.special.urban_decay import UrbanDecay
from battlemap.rules.special.vehicle_damage import VehicleDamage
from battlemap.rules.special.voluntary_withdrawal import VoluntaryWithdrawal
from battlemap.rules.special.warp import Warp
from battlemap.rules.squads.ruleset import Squads


def register() -> None:
    RULESETS.update({"skirmish": Skirmish, "squads": Squads, "fleet": Fleet, "hexes": Hexes})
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
