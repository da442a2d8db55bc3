"""The form for a challenge: who, against whom, and to what."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import get_args

from battlemap.app.campaigns.document import CampaignDocument
from battlemap.app.campaigns.form import EntryForm, FormField, number_in
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.campaign.entries import Ground, MissionKind
from battlemap.campaign.xcam.challenges import challenge, odds
from battlemap.campaign.xcam.missions import MISSIONS
from battlemap.rules.engine.referee import Refusal

_BY_DICE = "\0"
"""In place of an attacker's name."""


class ChallengeForm(EntryForm):
    width = 640

    def __init__(
        self, window: Window, campaign: CampaignDocument, challenger: str, made: Callable[[int], object]
    ) -> None:
        super().__init__(window, campaign, "A challenge")
        self.made, self.xcam = made, campaign.xcam
        self.names = [player.name for player in self.xcam.players.values()]
        rivals = [player.name for player in self.xcam.race.contenders]
        self.missions: list[MissionKind] = [*MISSIONS][: 3 + (len(rivals) > 1)]
        self.mission: MissionKind = "grudge" if len(rivals) > 1 else "recon"
        busy = {name for number in self.xcam.waiting for name in self.xcam.battle(number).players}
        free = rivals[:2] if len(rivals) > 1 else [name for name in self.names if name not in busy]
        self.challenger = challenger or (free or self.names)[0]
        others = [name for name in free if name != self.challenger]
        self.opponents = others if len(others) == 1 else []
        self.is_melee = False
        last = next(reversed(self.xcam.battles.values()), None)
        self.table: Ground = last.challenge.table if last else "sea"
        self.attacker = ""
        self.commodores: bool | None = None
        self.roll = FormField("", hint="Rolled for you")
        self.passed.add(self.roll)  # Empty is its usual answer.

    @property
    def players(self) -> list[str]:
        return [self.challenger, *self.opponents]

    @property
    def dice(self) -> str:
        return MISSIONS[self.mission].table(3 if self.is_melee else 2).dice

    @property
    def may_roll_for_attacker(self) -> bool:
        return self.mission == "recon" and len(self.players) == 2 and not self.is_melee

    @property
    def may_be_melee(self) -> bool:
        return min(MISSIONS[self.mission].most_players, len(self.names)) > 2

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.is_melee &= self.may_be_melee
        room = MISSIONS[self.mission].most_players - 1 if self.is_melee else 1
        self.opponents, self.error = [each for each in self.opponents if each != self.challenger][-room:], ""
        self.attacker = self.attacker if self.attacker in (*self.opponents, _BY_DICE) else ""

    def _flip(self, name: str) -> None:
        others = [each for each in self.opponents if each != name]
        self._set("opponents", others if self.is_melee and name in self.opponents else [*others, name])

    def _objection(self) -> str:
        try:
            self.xcam.check_challenge(self.mission, [self.xcam.player(name) for name in self.players])
        except Refusal as refusal:
            return f"{refusal.reason}." if self.opponents else ""
        return ""

    def body(self, column: Column) -> None:
        mission = MISSIONS[self.mission]
        names = {name: name for name in self.names}
        column.choice("Challenger", names, self.challenger, partial(self._set, "challenger"))
        prices = {kind: MISSIONS[kind].with_price for kind in self.missions}
        column.choice("Mission", prices, self.mission, partial(self._set, "mission"))
        if len(self.names) > 2:
            sizes = {False: "Two players"} | ({True: "Three or four players"} if self.may_be_melee else {})
            column.choice("Battle for", sizes, self.is_melee, partial(self._set, "is_melee"))
        column.space(2)
        column.note("Against" + (" (choose two or three)" if self.is_melee else ""))
        column.space(3)
        rivals = {name: f"v {name}" for name in self.names if name != self.challenger}
        column.chips(rivals, self.opponents.__contains__, self._flip)
        grounds = {ground: ground.capitalize() for ground in get_args(Ground)}
        column.choice("Table", grounds, self.table, partial(self._set, "table"))
        below = column.y + 54  # Nothing moves under the pointer as this row comes and goes.
        if self.may_roll_for_attacker:
            who = {
                "": "The challenger",
                _BY_DICE: "Roll for it",
                self.opponents[0]: f"{self.opponents[0]} won our roll",
            }
            column.choice("Attacker", who, self.attacker, partial(self._set, "attacker"))
        if mission.rolls_for_commodores:
            rolled = {None: "Roll for them", True: "We rolled 1–3: one each", False: "We rolled 4–6: none"}
            column.choice("Commodores", rolled, self.commodores, partial(self._set, "commodores"))
        column.y = max(column.y, below)
        self.roll.label = f"Your own {self.dice} for the scenario"
        column.fields(*([self.roll] if self.dice else []), self.date)
        column.space(4)
        below = column.y + 38
        if objection := self._objection():
            column.text("" if self.error else objection, colour=theme.BAD_TEXT)
        elif not self.is_melee or len(self.opponents) > 1:
            column.note(odds(self.xcam, self.mission, self.players))
        column.y = max(column.y, below)

    def buttons(self) -> Mapping[str, Run]:
        return {"Challenge": self._make}

    def _make(self) -> None:
        if not self.opponents:
            raise ValueError("Choose an opponent")
        if self.is_melee and len(self.opponents) < 2:
            raise ValueError("Choose another opponent, or make it a battle for two players")
        attacker = self.attacker if self.may_roll_for_attacker else ""
        entry = challenge(
            self.xcam,
            self.mission,
            self.players,
            table=self.table,
            roll=int(number_in(self.roll, whole=True)) if self.dice and self.roll.text.strip() else None,
            commodores=self.commodores if MISSIONS[self.mission].rolls_for_commodores else None,
            attacker=attacker.strip(_BY_DICE) or None,
            rolls_for_attacker=attacker == _BY_DICE,
        )
        self.finish(entry)
        self.made(entry.battle)
