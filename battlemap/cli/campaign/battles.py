"""The commands that take an X-Cam battle from its challenge to its result."""

from typing import TYPE_CHECKING, Annotated, get_args

import typer

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.values import argument, one_of, switch, takes
from battlemap.cli.campaign.arguments import (
    Day,
    File,
    Which,
    battle_meant,
    changing,
    enter,
    named_values,
    opened,
    xcam,
)
from battlemap.cli.output.text import print_sections, say
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.campaign.xcam.battle import Round
    from battlemap.campaign.xcam.ladder import XCam

Names = Annotated[list[str] | None, takes("PLAYER", "Repeat it for more.")]
Bids = Annotated[list[str] | None, takes("PLAYER=N", "A bid from paper. Repeat it.")]


def make_challenge(
    path: File,
    mission: Annotated[str, argument("MISSION", "recon, strategic, control or grudge.")],
    players: Annotated[list[str], argument("PLAYER...", "The challenger first.")],
    table: Annotated[str, takes("sea|land|mixed")] = "sea",
    roll: Annotated[int | None, takes("N", "Real dice, for the scenario.")] = None,
    commodores: Annotated[
        bool | None, typer.Option(help="A real die’s answer, in a Strategic mission.")
    ] = None,
    attacker: Annotated[
        str | None, takes("PLAYER", "Who won a real roll for it, in a Recon mission.")
    ] = None,
    roll_attacker: Annotated[bool, switch("--roll-attacker", "Have that rolled for you.")] = False,
    day: Day = None,
) -> None:
    """Make a challenge: pay for it, roll its scenario, and print its orders."""
    from battlemap.campaign.entries import Ground, MissionKind
    from battlemap.campaign.xcam.challenges import challenge

    if roll_attacker:
        note_unused("--roll-attacker rolls for it", "--attacker")
    with changing(path) as file:
        entry = challenge(
            xcam(file),
            one_of("The mission", mission, get_args(MissionKind)),
            players,
            table=one_of("--table", table, get_args(Ground)),
            roll=roll,
            commodores=commodores,
            attacker=attacker,
            rolls_for_attacker=roll_attacker,
        )
        enter(file, day, entry)
        print_sections(file.campaign.orders(entry.battle))


def _secret_bids(campaign: "XCam", number: int, which: "Round") -> dict[str, int]:
    from battlemap.campaign.xcam.bids import BID_FOR, BIDDING, parse_bid
    from battlemap.rules.engine.referee import Refusal

    say(f"Bids for {BID_FOR[which]}. {BIDDING[which]} What you type is not shown.")
    bids: dict[str, int] = {}
    for player in campaign.bidders(number):
        while player.name not in bids:
            asked = f"{player.name}, with {player.points.strategy} Strategy"
            try:
                bids[player.name] = parse_bid(typer.prompt(asked, "0", hide_input=True), which, player)
            except Refusal as refusal:
                say(f"{refusal.reason}.")
    return bids


def bid(
    path: File,
    force: Bids = None,
    terrain: Bids = None,
    use: Annotated[str | None, takes("place|remove", "What a terrain bid won by 10 is used for.")] = None,
    battle: Which = None,
    day: Day = None,
) -> None:
    """Bid for the force level and then the terrain: in secret at the keyboard, or as written on paper."""
    from battlemap.campaign.entries import Claim, Entry, Use
    from battlemap.campaign.xcam.bids import bids_entry, parse_bid

    with opened(path) as file:
        campaign = xcam(file)
        written: dict[Round, list[str] | None] = {"force": force, "terrain": terrain}
        bids = {which: named_values(typed, "Ann=3") for which, typed in written.items() if typed}
        number = battle_meant(
            file, battle, campaign.waiting_with(name for each in bids.values() for name in each)
        )
        entries: list[Entry] = [
            bids_entry(
                number, which, {n: parse_bid(text, which, campaign.player(n)) for n, text in typed.items()}
            )
            for which, typed in bids.items()
        ]
        entries += [Claim(battle=number, use=one_of("--use", use, get_args(Use)))] if use else []
        if entries:
            enter(file, day, *entries)
        elif not campaign.round_due(number):
            raise BadInput(f"battle {number} has no bids to be made", path)
        while not entries and (which := xcam(file).round_due(number)):
            enter(file, day, bids_entry(number, which, _secret_bids(xcam(file), number, which)))
        if (advantage := xcam(file).battle(number).advantage) and not advantage.use:
            say(f"{advantage.player} chooses with --use place or --use remove.")


def result(
    path: File,
    scores: Annotated[
        list[str], argument("PLAYER=VP/SURVIVORS...", "Victory points, and the survivors’ full value.")
    ],
    winner: Annotated[str | None, takes("PLAYER", "Needed if victory points do not decide it.")] = None,
    draw: Annotated[bool, switch("--draw", "Nobody won.")] = False,
    painted: Names = None,
    sank_commodore: Names = None,
    battle: Which = None,
    day: Day = None,
) -> None:
    """Type in a result from a real table, such as: Ann=250/410 Bob=120/0 --painted Ann."""
    from battlemap.campaign.entries import Result, Showing
    from battlemap.campaign.xcam.battle_scenario import is_won_on_points, leader

    with changing(path) as file:
        campaign, typed = xcam(file), named_values(scores, "Ann=250/410")
        fought = campaign.battle(battle_meant(file, battle, campaign.waiting_with(typed)))
        flags = {
            flag: campaign.of_battle(fought, dict.fromkeys(names or ()))
            for flag, names in (("painted", painted), ("sank_commodore", sank_commodore))
        }
        showings = {}
        for name, text in campaign.of_battle(fought, typed).items():
            vp, slash, survivors = text.partition("/")
            if not slash:
                raise BadInput(
                    f"give {name}’s survivors too, like {name}={vp}/400, or {vp}/0 if none are left"
                )
            marks = {flag: name in names for flag, names in flags.items()}
            showings[name] = Showing.model_validate({"vp": vp, "survivors": survivors, **marks})
        if winner and draw:
            raise BadInput("give --winner or --draw, and not both")
        if not (winner or draw):
            if not is_won_on_points(fought):
                raise BadInput(
                    f"victory points do not decide {fought.scenario.name}: give --winner or --draw"
                )
            winner = leader(showings)
        enter(file, day, Result(battle=fought.number, winner=winner, scores=showings))
