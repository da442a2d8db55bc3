"""The X-Cam as its entries leave it: the standings, the battles, and who has won."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import TypeVar

from battlemap.campaign.campaign import BattleSetup, Campaign, EntryText
from battlemap.campaign.entries import (
    Adjust,
    Challenge,
    Claim,
    Close,
    Entry,
    ForceBids,
    Join,
    MissionKind,
    Result,
    StartOver,
    TerrainBids,
)
from battlemap.campaign.xcam.battle import Battle, Round
from battlemap.campaign.xcam.battle_scenario import result_of, setup_for
from battlemap.campaign.xcam.battle_text import orders_for, told_bids, told_challenge, told_result
from battlemap.campaign.xcam.bids import check_bid
from battlemap.campaign.xcam.missions import MISSIONS, SYSTEM, TO_WIN, Points
from battlemap.campaign.xcam.players import LadderPlayer, check_line_up, payers, ranked
from battlemap.campaign.xcam.rewards import rewards, total
from battlemap.campaign.xcam.victory import Race
from battlemap.model.dice import Dice
from battlemap.model.english import joined, words
from battlemap.model.game.state import State
from battlemap.model.scenarios.words.briefing import TextSection
from battlemap.rules.engine.referee import Refusal

T = TypeVar("T")


class XCam(Campaign):
    title = "X-Cam"
    credit = (
        "Russ Wakelin devised the X-Cam, Craig Gallant adapted it to Dystopian Wars, "
        "and Robert Dijkman Dulkes edited it further."
    )
    restated = ("Forces",)

    def _begin(self) -> None:
        self.players: dict[str, LadderPlayer] = {}
        """By their names without letter case."""
        self.battles: dict[int, Battle] = {}
        self.race = Race(self.players.values())

    @property
    def headline(self) -> str:
        return self.race.headline(datetime.date.today())

    @property
    def waiting(self) -> list[int]:
        return [number for number, battle in self.battles.items() if not battle.result]

    def label(self, number: int) -> str:
        return f"Battle {number}"

    def player(self, name: str) -> LadderPlayer:
        if found := self.players.get(" ".join(name.split()).casefold()):
            return found
        known = joined([player.name for player in self.players.values()])
        raise Refusal(f"“{name}” has not joined" + (f": the players are {known}" if known else ""))

    def battle(self, number: int) -> Battle:
        """One that is waiting to be fought."""
        self.check_waiting(number)
        return self.battles[number]

    def waiting_with(self, names: Iterable[str]) -> list[int]:
        wanted = {self.player(name).name for name in names}
        return [number for number in self.waiting if wanted <= {*self.battles[number].players}]

    def round_due(self, number: int) -> Round | None:
        """None once the bidding is over, or if nobody has anything to bid."""
        return next(iter(self.battle(number).rounds), None) if self.bidders(number) else None

    def bidders(self, number: int) -> list[LadderPlayer]:
        """Nobody bids once a game has begun."""
        players = () if number in self.saves else map(self.player, self.battle(number).players)
        return [player for player in players if player.points.strategy]

    def setup_of(self, number: int) -> BattleSetup:
        return setup_for(self.battle(number))

    def orders(self, number: int) -> tuple[TextSection, ...]:
        return orders_for(self.battle(number), self.round_due(number))

    def report(self, number: int, ending: State) -> Result:
        battle = self.battle(number)
        return result_of(battle, ending, [name for name in battle.players if self.player(name).is_painted])

    def figures(self) -> dict[str, object]:
        winner = self.race.winner(datetime.date.today())
        players = [
            {"place": place, "name": p.name, "power": p.power, **asdict(p.points), "hand": p.hand}
            | {"won": p.won, "drawn": p.drawn, "lost": p.lost}
            for place, p in ranked(self.players.values())
        ]
        battles = [
            {"battle": b.number, "mission": b.challenge.mission, "scenario": b.scenario.id, "points": b.level}
            | {"sides": b.sides, "winner": b.result and b.result.winner}
            for b in self.battles.values()
        ]
        return {"winner": winner and winner.name, "players": players, "battles": battles}

    def check_challenge(self, mission: MissionKind, players: Sequence[LadderPlayer]) -> None:
        check_line_up(mission, players)
        if mission == "grudge":
            self.race.check_grudge(players)
        # Nobody may stake the same Control point, or the same claim to the campaign, in two battles at once.
        staked = {"control": 1, "grudge": 2}.get(mission, 0)
        for battle in map(self.battles.__getitem__, self.waiting):
            busy = [player.name for player in players[:staked] if player.name in battle.players[:staked]]
            if busy and battle.challenge.mission == mission:
                raise Refusal(
                    f"{busy[0]} must first finish battle {battle.number}, another {battle.mission.name}"
                )

    def _take(self, entry: Entry) -> EntryText:
        self.race.check_running(entry.date, is_tie_break=self._is_of_a_grudge(entry))
        match entry:
            case Join():
                return self._join(entry)
            case StartOver():
                return self._start_over(entry)
            case Adjust():
                return self._adjust(entry)
            case Challenge():
                return self._challenge(entry)
            case ForceBids() | TerrainBids():
                return self._bids(entry)
            case Claim():
                return self._claim(entry)
            case Result():
                return self._result(entry)
            case Close():
                self.race.close()
                return EntryText("The campaign is closed")
            case _:
                raise Refusal(f"An X-Cam has no “{entry.entry}”")

    def _is_of_a_grudge(self, entry: Entry) -> bool:
        battle = self.battles.get(getattr(entry, "battle", 0))
        return getattr(battle.challenge if battle else entry, "mission", "") == "grudge"

    def _join(self, entry: Join) -> EntryText:
        if entry.player.casefold() in self.players:
            raise Refusal(f"{entry.player} has already joined")
        self.players[entry.player.casefold()] = LadderPlayer(entry.player, entry.power)
        return EntryText(f"{entry.player} joins", (f"Serving: {entry.power}",))

    def _start_over(self, entry: StartOver) -> EntryText:
        old = self.player(entry.player)
        for number in self.waiting:
            if old.name in self.battles[number].players:
                raise Refusal(f"{old.name} must first finish battle {number}, or call it off")
        self.players[old.name.casefold()] = LadderPlayer(old.name, entry.power)
        return EntryText(
            f"{old.name} starts over", (f"Serving: {entry.power}", f"Gives up {old.points.spell()}")
        )

    def _adjust(self, entry: Adjust) -> EntryText:
        player, change = self.player(entry.player), Points(entry.recon, entry.strategy, entry.control)
        if not change:
            raise Refusal("Give some points, or take some")
        if (player.points + change).is_in_debt:
            raise Refusal(f"{player.name} has {player.points.spell()}, and cannot go below none")
        if (player.points + change).control > TO_WIN:
            raise Refusal(f"Nobody can have more than {TO_WIN} Control points")
        player.gain(change, entry.date)
        return EntryText(f"{player.name}’s points are adjusted", (change.spell("+"),))

    def _challenge(self, entry: Challenge) -> EntryText:
        if entry.battle in self.battles:
            raise Refusal(f"There is already a battle {entry.battle}")
        players, mission = [self.player(name) for name in entry.players], MISSIONS[entry.mission]
        self.check_challenge(entry.mission, players)
        if entry.scenario != (due := scenario_due(entry.mission, players, entry.roll)):
            raise Refusal(f"The scenario should be {words(due).title()}, not {words(entry.scenario).title()}")
        if (entry.commodores is not None) != mission.rolls_for_commodores:
            raise Refusal("The Commodores are rolled for in every Strategic mission, and in no other")
        attacker = self.player(entry.attacker or entry.players[0])
        if attacker is not players[0] and (entry.mission != "recon" or attacker not in players):
            raise Refusal("The challenger attacks, unless the players of a Recon mission roll for it")
        battle = self.battles[entry.battle] = Battle(
            entry,
            tuple(player.name for player in players),
            attacker.name,
            self.bundled(f"{SYSTEM}/{entry.scenario}"),
            {player.name: player.points.control for player in players},
        )
        for player in payers(players):
            player.gain(-mission.cost, entry.date)
        return told_challenge(battle, [player.name for player in payers(players)])

    def of_battle(self, battle: Battle, by_name: Mapping[str, T]) -> dict[str, T]:
        """Keyed by the names as the players spelt them when they joined."""
        named = {self.player(name).name: value for name, value in by_name.items()}
        if strangers := [name for name in named if name not in battle.players]:
            raise Refusal(f"{strangers[0]} is not in battle {battle.number}")
        if len(named) < len(by_name):
            raise Refusal("A player is named twice")
        return named

    def _bids(self, entry: ForceBids | TerrainBids) -> EntryText:
        battle = self.battle(entry.battle)
        which: Round = "force" if isinstance(entry, ForceBids) else "terrain"
        if which not in battle.rounds or entry.battle in self.saves:
            raise Refusal(f"Battle {battle.number} takes no {which} bids now")
        bids = self.of_battle(battle, entry.bids)
        for name, bid in bids.items():
            check_bid(self.player(name), bid)
            self.player(name).gain(Points(strategy=-abs(bid)), entry.date)
        if which == "force":
            battle.force_bids = bids
        else:
            battle.terrain_bids = bids
        return told_bids(battle, which)

    def _claim(self, entry: Claim) -> EntryText:
        battle = self.battle(entry.battle)
        if not battle.advantage or battle.advantage.use:
            raise Refusal(f"Battle {battle.number} has no choice about terrain to be made")
        battle.claim = entry.use
        return EntryText(f"Battle {battle.number}: the terrain is claimed", (str(battle.advantage),))

    def _result(self, entry: Result) -> EntryText:
        battle = self.battle(entry.battle)
        scores = self.of_battle(battle, entry.scores)
        if missing := [name for name in battle.players if name not in scores]:
            raise Refusal(f"The result needs a score for {joined(missing)}")
        winner = next(iter(self.of_battle(battle, {entry.winner: 0}))) if entry.winner else None
        battle.result = entry.but(scores=scores, winner=winner)
        earned = {name: rewards(battle, name, scores[name], name == winner) for name in battle.players}
        for player in map(self.player, battle.players):
            player.gain(total(earned[player.name]), entry.date)
            player.is_painted = scores[player.name].painted
            player.won += player.name == winner
            player.drawn += player.name in battle.drawn
            player.lost += player.name not in (winner, *battle.drawn)
            if battle.challenge.mission == "grudge" and winner not in (None, player.name):
                player.is_knocked_out = True
        return told_result(battle, winner, earned)


def scenario_due(mission: MissionKind, players: Sequence[LadderPlayer], roll: int | None) -> str:
    table = MISSIONS[mission].table(len(players))
    if not table.dice:
        if roll is not None:
            raise Refusal("This mission’s scenario is not rolled for")
        return table.scenario(players[0].points.control)
    totals = Dice.parse(table.dice).totals
    if roll is None or roll not in totals:
        raise Refusal(
            f"The scenario is rolled on {table.dice}, which comes to between {totals[0]} and {totals[-1]}"
        )
    return table.scenario(roll)
