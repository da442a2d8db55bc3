"""Secret bids on a shared screen. No bid is shown, or written anywhere, until all are in."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from battlemap.app.campaigns.document import CampaignDocument
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.message import Message
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.campaign.entries import Claim, Use
from battlemap.campaign.xcam.battle import Round, pieces
from battlemap.campaign.xcam.bids import BID_FOR, BIDDING, bids_entry, parse_bid


def take_bids(window: Window, campaign: CampaignDocument, number: int, then: Run) -> None:
    """Each round that is due, and then whatever follows them."""
    if which := campaign.xcam.round_due(number):
        next_round = partial(take_bids, window, campaign, number, then)
        window.show(Bidding(window, campaign, number, which, next_round))
    else:
        then()


def ask_use(window: Window, campaign: CampaignDocument, number: int, then: Run) -> None:
    """If the winner of the terrain bid has a choice to make."""
    won = campaign.xcam.battle(number).advantage
    if not won or won.use:
        then()
        return

    def claim(use: Use) -> None:
        campaign.enter(Claim(battle=number, use=use))
        then()

    choices = {
        f"Place {pieces(won.to_place)}": partial(claim, "place"),
        f"Remove {pieces(won.to_remove)}": partial(claim, "remove"),
    }
    window.show(Message(window, f"{won.player} wins the terrain by {won.margin}", f"{won}.", choices))


class SecretField(TextField):
    """Shows the same dots whatever is typed, since even a bid's length would tell."""

    is_hidden = True

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        if not self.is_hidden:
            super().draw(canvas, rect)
            return
        typed = self.text, self.anchor, self.caret
        self.text = "•  •  •" if self.text else ""
        self.anchor = self.caret = len(self.text)
        super().draw(canvas, rect)
        self.text, self.anchor, self.caret = typed


class Bidding(Dialog):
    width = 560

    def __init__(
        self, window: Window, campaign: CampaignDocument, number: int, which: Round, then: Run
    ) -> None:
        super().__init__(window, f"Battle {number}: bid for {BID_FOR[which]}")
        self.campaign, self.number, self.which, self.then = campaign, number, which, then
        self.battle, self.bidders = campaign.xcam.battle(number), campaign.xcam.bidders(number)
        self.bids: dict[str, int] = {}
        self.field = self.first_field = SecretField("", hint="0")

    def body(self, column: Column) -> None:
        column.text(f"{self.battle.scenario.name}, at {self.battle.level} points. {BIDDING[self.which]}")
        column.space(8)
        bidder = self.bidders[len(self.bids)]
        for player in map(self.campaign.xcam.player, self.battle.players):
            if player.name in self.bids:
                state, colour = "sealed", theme.GOOD_TEXT
            elif player is bidder:
                state, colour = "to bid now", theme.TEXT
            else:
                state, colour = "next" if player in self.bidders else "has nothing to bid", theme.QUIET
            column.pair(f"{player.name}, with {player.points.strategy} Strategy", state, colour)
        column.space(6)
        self.field.label = f"{bidder.name}’s bid" + (
            ": others look away from the keys" if self.field.is_hidden else ""
        )
        column.fields(self.field)
        if column.canvas.is_live:
            column.canvas.focus = self.field
        column.switch("Show what is typed: our bids are on paper", not self.field.is_hidden, self._flip)

    def _flip(self) -> None:
        self.field.set("")
        self.field.is_hidden = not self.field.is_hidden

    def buttons(self) -> Mapping[str, Run]:
        is_last = len(self.bids) + 1 == len(self.bidders)
        skip = {} if self.bids else {"Nobody bids": self._pass}
        return {"Seal, and reveal all" if is_last else "Seal it": self._seal, **skip}

    def _seal(self) -> None:
        bidder, typed = self.bidders[len(self.bids)], self.field.text
        self.field.set("")
        bids = self.bids | {bidder.name: parse_bid(typed, self.which, bidder)}
        if len(bids) < len(self.bidders):
            self.bids, self.error = bids, ""
            return
        self.campaign.enter(bids_entry(self.number, self.which, bids))
        self.close()
        told = self.campaign.xcam.log[-1]
        shown = Message(self.window, told.text, ".\n\n".join(told.details) + ".", {"Go on": self.then})
        shown.way_out = "Stop here"
        self.window.show(shown)

    def _pass(self) -> None:
        self.campaign.enter(bids_entry(self.number, self.which, {}))
        self.close()
        self.then()
