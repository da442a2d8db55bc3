"""The form for an X-Cam result, which shows what each player will gain as it is filled in."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from pydantic import ValidationError
from pygame import FRect

from battlemap.app.campaigns.document import CampaignDocument
from battlemap.app.campaigns.form import EntryForm, FormField, WrongField, number_in
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.campaign.entries import Result, Showing
from battlemap.campaign.xcam.battle import Battle
from battlemap.campaign.xcam.battle_scenario import is_won_on_points, leader
from battlemap.campaign.xcam.result_warnings import doubts
from battlemap.campaign.xcam.rewards import bonus, rewards, total
from battlemap.draw.core.colours import SIDE_COLOURS
from battlemap.model.english import joined
from battlemap.model.frozen import Side, first_fault
from battlemap.model.lengths import spell_number
from battlemap.model.scenarios.words.briefing import briefing

GAP = 24
DRAW = ""


class _Card:
    """One player's part of the form."""

    def __init__(self, name: str, old: Showing | None, is_painted: bool) -> None:
        self.name, showing = name, old or Showing(painted=is_painted)
        self.vp = FormField("Victory points", spell_number(old.vp, 2) if old else "", "0")
        self.survivors = FormField("Survivors’ value", spell_number(old.survivors, 2) if old else "", "0")
        self.flags = {"painted": showing.painted, "sank_commodore": showing.sank_commodore}

    def switch(self, column: Column, label: str, flag: str) -> None:
        column.switch(label, self.flags[flag], partial(self._flip, flag))

    def _flip(self, flag: str) -> None:
        self.flags[flag] = not self.flags[flag]

    @property
    def showing(self) -> Showing:
        boxes = {"vp": self.vp, "survivors": self.survivors}
        numbers = {key: number_in(box, whose=self.name) for key, box in boxes.items()}
        try:
            return Showing.model_validate(numbers | self.flags)
        except ValidationError as error:
            cause, address = first_fault(error)
            box = boxes[str(address[0])]
            raise WrongField(box, f"{self.name}’s {box.label.lower()}: {cause}") from None


class ResultForm(EntryForm):
    def __init__(
        self,
        window: Window,
        campaign: CampaignDocument,
        battle: Battle,
        old: Result | None,
        index: int | None,
        recorded: Run,
    ) -> None:
        super().__init__(window, campaign, f"{battle.title}: the result", old, index)
        self.recorded, self.battle, self.width = recorded, battle, max(640, 40 + 270 * len(battle.players))
        if old:  # A file may spell the names in any letter case.
            winner = old.winner and campaign.xcam.player(old.winner).name
            old = old.but(scores=campaign.xcam.of_battle(battle, old.scores), winner=winner)
        self.cards = {
            name: _Card(name, old.scores[name] if old else None, campaign.xcam.player(name).is_painted)
            for name in battle.sides.values()
        }
        self.first_field = next(iter(self.cards.values())).vp
        self.named = (old.winner or DRAW) if old else None
        """The winner, once the players have said. Till then it follows the points, where those decide."""
        if old and is_won_on_points(battle) and old.winner == leader(old.scores):
            self.named = None
        victory = [s for s in briefing(battle.scenario, battle.options) if s.title == "Victory"]
        self.victory = " ".join(text for s in victory for text in (*s.paragraphs, *s.bullets))

    @property
    def scores(self) -> dict[str, Showing]:
        return {name: card.showing for name, card in self.cards.items()}

    @property
    def winner(self) -> str | None:
        """None until it is known."""
        if self.named is None and is_won_on_points(self.battle):
            with suppress(ValueError):
                return leader(self.scores) or DRAW
        return self.named

    def _card(self, column: Column, side: Side, name: str) -> None:
        card, line = self.cards[name], column.take(28)
        column.canvas.box(FRect(line.x, line.centery - 6, 12, 12), SIDE_COLOURS[side], 6)
        column.canvas.text(name, (line.x + 20, line.centery), theme.LARGE, bold=True, room=line.width - 20)
        column.fields(card.vp, card.survivors)
        card.switch(column, "Fully painted", "painted")
        if bonus(self.battle.scenario, "commodore"):
            card.switch(column, "Sank the enemy’s Commodore", "sank_commodore")
        column.space(6)
        bottom = column.y + 23 + 17 * 5  # The form keeps its height as the list grows.
        try:
            earned = rewards(self.battle, name, card.showing, name == self.winner)
        except WrongField as wrong:
            is_being_typed = column.canvas.focus is wrong.box and wrong.box.text != wrong.box.refused
            column.text("" if is_being_typed else str(wrong), colour=theme.BAD_TEXT)
        else:
            column.text(total(earned).spell("+") if earned else "", theme.BODY, theme.GOOD_TEXT, bold=True)
            column.note("\n".join(map(str, earned)))
        column.y = max(column.y, bottom)

    def body(self, column: Column) -> None:
        top, count = column.y, len(self.cards)
        width = (column.width - GAP * (count - 1)) / count
        for index, (side, name) in enumerate(self.battle.sides.items()):
            inner = Column(column.canvas, FRect(column.x + index * (width + GAP), top, width, 0))
            self._card(inner, side, name)
            column.y = max(column.y, inner.y)
        beside = Column(column.canvas, FRect(column.x + column.width - 110, column.y, 110, 0))
        beside.fields(self.date)
        rest = Column(column.canvas, FRect(column.x, column.y, column.width - 130, 0))
        outcomes: dict[str | None, str] = {name: f"{name} won" for name in self.cards}
        rest.choice("Winner", outcomes | {DRAW: "A draw"}, self.winner, partial(setattr, self, "named"))
        column.y = max(rest.y, beside.y)
        column.note(
            f"{self.victory} Survivors count at their full value. A box adds up a sum, such as 120+85."
        )
        column.space(4)
        bottom = column.y + 19 * 2  # Nothing moves under the pointer as a doubt comes and goes.
        with suppress(ValueError):
            drawn = self.battle.drawn_by(self.scores)
            if self.winner == DRAW and len(drawn) < len(self.cards):
                column.text(f"{joined(drawn)} draw, being level at the top. Anyone below them loses.")
        for name, card in self.cards.items():
            with suppress(ValueError):
                for doubt in doubts(self.battle, name, card.showing):
                    column.text(doubt, colour=theme.WARNING)
        column.y = max(column.y, bottom)

    def buttons(self) -> Mapping[str, Run]:
        return {"Record it": self._record}

    def _record(self) -> None:
        scores = self.scores
        if not any(card.vp.text.strip() or card.survivors.text.strip() for card in self.cards.values()):
            raise ValueError("Type in the victory points and the survivors")
        if self.winner is None:
            raise ValueError(f"Say who won: victory points do not decide {self.battle.scenario.name}")
        self.finish(Result(battle=self.battle.number, winner=self.winner or None, scores=scores))
        self.recorded()
