"""A battle in words: its lines of the log, and the orders that players take to the table."""

from collections.abc import Iterator, Mapping

from battlemap.campaign.campaign import EntryText
from battlemap.campaign.xcam.battle import MARGIN_A_PIECE, Battle, Round
from battlemap.campaign.xcam.bids import BID_FOR, spell_bid
from battlemap.campaign.xcam.players import HAND, LEAST_HAND, MOST_DRAWN
from battlemap.campaign.xcam.rewards import Reward, total
from battlemap.model.english import joined
from battlemap.model.lengths import spell_number
from battlemap.model.scenarios.words.briefing import TextSection, briefing


def told_challenge(battle: Battle, payers: list[str]) -> EntryText:
    first, *others = battle.players
    mission, roll = battle.mission, battle.challenge.roll
    paid = f"{joined(payers)} {'each pay' if payers[1:] else 'pays'} {mission.cost.spell()}"
    details = [
        battle.scenario.name + (f", on a roll of {roll}" if roll else ""),
        f"{battle.attacker} attacks, by the dice" if battle.challenge.attacker else "",
        paid if mission.cost else "",
    ]
    text = f"Battle {battle.number}: {first} challenges {joined(others)} to a {mission.name}"
    return EntryText(text, tuple(filter(None, details)))


def told_bids(battle: Battle, which: Round) -> EntryText:
    bids = (battle.force_bids if which == "force" else battle.terrain_bids) or {}
    shown = ", ".join(f"{name} {spell_bid(bids.get(name, 0), which)}" for name in battle.players)
    if which == "force":
        outcome = f"It is fought at {battle.level} points"
    else:
        outcome = str(battle.advantage or f"Nobody wins by {MARGIN_A_PIECE}, so the dice lay the terrain")
    return EntryText(f"Battle {battle.number}: bids for {BID_FOR[which]}", (shown, outcome))


def told_result(battle: Battle, winner: str | None, earned: Mapping[str, list[Reward]]) -> EntryText:
    outcome = f"{winner} wins {battle.scenario.name}" if winner else f"{battle.scenario.name} is drawn"
    if 0 < len(battle.drawn) < len(battle.players):
        outcome += f" between {joined(battle.drawn)}"
    gains = tuple(f"{name} gains {total(rewards).spell()}" for name, rewards in earned.items())
    return EntryText(
        f"Battle {battle.number}: {outcome}", () if battle.challenge.mission == "grudge" else gains
    )


def summary(battle: Battle) -> str:
    return f"{battle.mission.name} · {battle.level} points · {battle.challenge.table} table"


def roles(battle: Battle) -> dict[str, str]:
    """For each player, such as: blue, attacker, 300 points."""
    return {
        battle.sides[party.side]: ", ".join(
            filter(None, [party.side, party.role.lower(), f"{spell_number(party.points or 0)} points"])
        )
        for party in battle.scenario.overlay(battle.options).parties()
    }


def hands(battle: Battle) -> str:
    sizes = (
        f"{name} holds at most {HAND + control} cards"
        + (f", and always at least {LEAST_HAND + control}" if control else "")
        for name, control in battle.control.items()
    )
    if not any(battle.control.values()):
        return f"Each player holds at most {HAND} cards."
    return f"{'. '.join(sizes)}. Nobody draws more than {MOST_DRAWN} at a time."


def commodores(battle: Battle) -> str:
    """Empty where they are not rolled for."""
    said = {True: "Each force has a Commodore.", False: "There are no Commodores.", None: ""}
    return said[battle.challenge.commodores]


def _forces(battle: Battle) -> Iterator[str]:
    overlay, sections = battle.scenario.overlay(battle.options), briefing(battle.scenario, battle.options)
    for plan, party in zip(overlay.plan.sides, overlay.parties(), strict=True):
        if plan.note:
            yield f"{battle.sides[party.side]}’s force: {plan.note[0].lower()}{plan.note[1:]}"
    yield from next(section.bullets for section in sections if section.title == "Forces")
    yield commodores(battle)
    flyers = next((rule.wording for rule in battle.scenario.rules if rule.rule == "tiny-flyers"), "")
    if flyers:
        yield "The rest of the rulebook’s limits on a force apply."
        yield f"Tiny flyers: {flyers[0].lower()}{flyers[1:]}"
    else:
        yield from ("All the rulebook’s limits apply.", "A force has 10 tiny flyer tokens.")
    yield hands(battle)


def orders_for(battle: Battle, due: Round | None) -> tuple[TextSection, ...]:
    is_random = battle.scenario.scenery.method == "x-cam"
    terrain = f"{battle.advantage}." if battle.advantage else "It is rolled as the briefing says."
    bids = f"Bids for {BID_FOR[due]} are open." if due else ""
    return (
        TextSection(
            "Sides",
            tuple(filter(None, [f"{summary(battle)}. {battle.scenario.summary}", bids])),
            tuple(f"{name}: {role}" for name, role in roles(battle).items()),
        ),
        TextSection("Building a force", bullets=tuple(filter(None, _forces(battle)))),
        TextSection("Terrain", (terrain if is_random else "It is not random, so nobody bids for it.",)),
    )
