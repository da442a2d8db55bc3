"""The hex quick rules on one page, worded from the house chart."""

from battlemap.rules.rulesets.hexes.aliens import BLINK_RANGE
from battlemap.rules.rulesets.hexes.chart import HOUSE_CHART as CHART

SUMMARY = (
    (
        "A turn",
        "Each Marine unit makes a full move, or half a move and fires in either order, or takes one special "
        "action. Then the aliens turn over a card. The game ends with their deck.",
    ),
    (
        "Moving",
        f"Entering a hex costs {CHART.road:g} MP on a road, {CHART.clear:g} if clear, {CHART.building:g} "
        f"for a building, {CHART.rough:g} if rough and {CHART.woods:g} in woods. Lava cannot be entered. A "
        "hex holds one unit. A unit passes through friends, and never through enemies.",
    ),
    (
        "Fire",
        f"A unit rolls its dice at one enemy in range and sight. Each {CHART.hit}+ hits, or "
        f"{CHART.hit_in_cover} on a target in rough ground, woods or a building. Woods and buildings "
        "between the two centres block sight; along a hexside, both hexes must. A Marine that rolls more "
        "1s than hits is out of ammo, and cannot fire until it is resupplied.",
    ),
    (
        "Hits",
        "A hit removes an alien. Each hit takes a Marine a step from Active to Stunned to Paralyzed to "
        "eliminated. A Stunned unit has half its move and one die fewer, but at least one, and needs one "
        "more for Recon and requests. A Paralyzed unit can only try to recover.",
    ),
    (
        "Special actions",
        f"Recon, by a Scout: on {CHART.recon}+, see a Mission Goal that the aliens did not draw. Request "
        f"Reinforcements, by an HQ: on {CHART.request}+, pick a unit from the reserve. Resupply, by "
        f"Logistics: every unit within {CHART.resupply_range} hexes has full ammo. Assist, by an Active HQ: "
        f"an adjacent unit may roll again for its Recon or warp. Recover, by any unit: on {CHART.recover}+, "
        "go one step back towards Active.",
    ),
    (
        "The aliens",
        "A card says which of them act, and how. Advance: into an empty objective, or just far enough to "
        "have a shot, or else towards the nearest Marine or objective. Fire: at their prey if they can, or "
        f"else the nearest Marine. Blink: to a random hex {BLINK_RANGE} from the Marines and in their "
        "sight. Multiply: new counters appear at random start hexes. If their secret Mission Goal is met "
        "as the game ends, they win.",
    ),
)
