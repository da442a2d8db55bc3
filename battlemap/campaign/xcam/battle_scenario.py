"""A battle as a game on screen: the scenario as the campaign has settled it, and the result of its ending."""

from collections.abc import Collection, Mapping

from battlemap.campaign.campaign import BattleSetup
from battlemap.campaign.entries import Result, Showing
from battlemap.campaign.xcam.battle import Battle
from battlemap.campaign.xcam.battle_text import commodores, hands
from battlemap.campaign.xcam.rewards import bonus
from battlemap.model.english import joined
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.scenarios.scenario import SpecialRule
from battlemap.rules.scoring.score import score
from battlemap.rules.scoring.tally import items_of


def setup_for(battle: Battle) -> BattleSetup:
    scenario = battle.scenario
    sides = joined([f"{name} is {side}" for side, name in battle.sides.items()])
    text = f"{sides}. {hands(battle)}".replace("$", "$$")
    orders = SpecialRule(rule="campaign-orders", name="Orders", text=text)
    rolled = {"text": commodores(battle), "settings": {"present": battle.challenge.commodores}}
    rules = [rule.but(**rolled) if rule.rule == "commodore-roll" else rule for rule in scenario.rules]
    surface = "grass" if battle.challenge.table == "land" else scenario.table.surface
    scenario = scenario.but(rules=(*rules, orders), table=scenario.table.but(surface=surface))
    return BattleSetup(battle.number, scenario, battle.options, battle.sides)


def _showing(battle: Battle, ending: State, side: Side, vp: float, is_painted: bool) -> Showing:
    models = items_of(ending, "model", side)
    kept = [m for m in models if m.side == side and "surviving" in m.states and "prize" not in m.states]
    sunk = [m for m in models if m.side != side and "commodore" in m.traits and "destroyed" in m.states]
    return Showing(
        vp=vp,
        survivors=sum(model.cost for model in kept),
        painted=is_painted,
        sank_commodore=bool(sunk and bonus(battle.scenario, "commodore")),
    )


def result_of(battle: Battle, ending: State, painted: Collection[str]) -> Result:
    final, names = score(ending), battle.sides
    scores = {
        name: _showing(battle, ending, side, final.totals[side], name in painted)
        for side, name in names.items()
    }
    return Result(battle=battle.number, winner=names[final.winner] if final.winner else None, scores=scores)


def is_won_on_points(battle: Battle) -> bool:
    return not battle.scenario.settled(battle.options).victory


def leader(scores: Mapping[str, Showing]) -> str | None:
    """Whoever alone has the most victory points."""
    most = max(showing.vp for showing in scores.values())
    first, *level = (name for name, showing in scores.items() if showing.vp == most)
    return None if level else first
