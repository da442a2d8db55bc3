"""The aliens' cards, under the map: the deck, the card just drawn, and the goals that they may have."""

from pygame import FRect

from battlemap.app.dialogs.message import Message
from battlemap.app.game.game_view import GameView
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Hotspot
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import INK, SIDE_COLOURS, WHITE, mixed
from battlemap.draw.core.shapes import Colour
from battlemap.rules.special.dimension_x.alien_deck import AlienDeck, deck_in

HEIGHT, MARGIN, DECK, GOALS, WIDEST_CARD = 128, 12, 72, 200, 520
PAPER = "#f6f0e1"
MOST_GOALS = 4


class CardStrip:
    def __init__(self, view: GameView) -> None:
        self.view = view
        self._goals: Memo[list[tuple[str, str, bool]]] = Memo()

    def draw(self, canvas: Canvas, room: FRect) -> FRect:
        """Returns the room that it leaves."""
        deck = deck_in(self.view.state)
        if deck is None:
            return room
        strip = FRect(room.x, room.bottom - HEIGHT, room.width, HEIGHT)
        canvas.fill(strip, theme.WELL)
        inner, colour = strip.inflate(-2 * MARGIN, -2 * MARGIN), SIDE_COLOURS[deck.aliens(self.view.state)]
        width = min(WIDEST_CARD, inner.width - DECK - GOALS - 3 * MARGIN)
        inner.x += (inner.width - DECK - GOALS - 3 * MARGIN - width) / 2
        self._deck(canvas, FRect(inner.x, inner.y, DECK, inner.height), deck, colour)
        self._card(canvas, FRect(inner.x + DECK + 1.5 * MARGIN, inner.y, width, inner.height), deck, colour)
        self._mission(canvas, FRect(inner.x + DECK + 3 * MARGIN + width, inner.y - 4, GOALS, 0), deck)
        return FRect(room.x, room.y, room.width, room.height - HEIGHT)

    def show_cards(self) -> None:
        state, window = self.view.state, self.view.window
        if deck := deck_in(state):
            left = [f"{deck.cards[n].name}: {deck.cards[n].wording}" for n in deck.unplayed(state)]
            gone = [f"{n}. {card.name}: {did}" for n, (card, did) in enumerate(deck.played(state), 1)]
            parts = [
                ["Still to come, in some order:", *left] if left else [],
                ["Played:", *gone] if gone else [],
            ]
            text = "\n\n".join("\n".join(part) for part in parts if part)
            window.show(Message(window, "The aliens’ cards", text))

    def _deck(self, canvas: Canvas, rect: FRect, deck: AlienDeck, colour: Colour) -> None:
        left = len(deck.unplayed(self.view.state))
        canvas.box(rect, None, 7, theme.RULE)
        for under in reversed(range(min(left, 3))):
            canvas.box(rect.move(3 * under, 2 * under), mixed(colour, INK, 0.55), 7, colour, 1.5)
        canvas.text(str(left), (rect.centerx, rect.centery - 10), 30, WHITE, bold=True, anchor="middle")
        canvas.text(
            "card left" if left == 1 else "cards left", (rect.centerx, rect.centery + 20), 12, anchor="middle"
        )
        canvas.listen(Hotspot(rect, "The deck", "The cards played, and those to come (O)", self.show_cards))

    def _card(self, canvas: Canvas, rect: FRect, deck: AlienDeck, colour: Colour) -> None:
        played = deck.played(self.view.state)
        if not played:
            canvas.box(rect, None, 7, theme.RULE)
            words = "The aliens turn over a card at the end of each turn"
            canvas.text(words, rect.center, 13, theme.QUIET, anchor="middle", room=rect.width - 16)
            return
        card, did = played[-1]
        canvas.box(rect, PAPER, 7)
        head = FRect(rect.x + 3, rect.y + 3, rect.width - 6, 24)
        canvas.box(head, colour, 5)
        place = f"Card {len(played)} of {len(deck.cards)}"
        used = canvas.text(place, (head.right - 8, head.centery), 12, INK, anchor="end")
        canvas.text(card.name, (head.x + 8, head.centery), 15, INK, bold=True, room=head.width - used - 24)
        lines = [(line, False) for line in canvas.wrap(card.wording, rect.width - 22, 12)][:2]
        lines += [(line, True) for line in canvas.wrap(did, rect.width - 22, 12, True)]
        if lines[4:]:
            lines[3:] = [(" ".join(line for line, _ in lines[3:]), True)]
        for row, (line, is_result) in enumerate(lines):
            at = rect.x + 11, head.bottom + 13 + 17 * row
            ink = mixed(theme.BAD, INK, 0.3) if is_result else INK
            canvas.text(line, at, 12, ink, bold=is_result, room=rect.width - 20)
        canvas.listen(Hotspot(rect, card.name, f"{card.wording}\n{did}", self.show_cards))

    def _mission(self, canvas: Canvas, rect: FRect, deck: AlienDeck) -> None:
        state, column = self.view.state, Column(canvas, rect)

        def read() -> list[tuple[str, str, bool]]:
            is_on = state.clock.stage != "set-up"
            goals = deck.possible_goals(state)
            return [(g.name, deck.goal_wording(state, g), is_on and deck.is_met(state, g)) for g in goals]

        goals = self._goals.get((id(state), state), read)
        if goals:
            column.heading(
                "Their goal is one of" if goals[1:] else "Their goal",
                f"{len(goals)}" if goals[MOST_GOALS:] else "",
            )
        for name, wording, is_met in sorted(goals, key=lambda goal: not goal[2])[:MOST_GOALS]:
            row = column.take(20)
            used = canvas.text(
                "met" if is_met else "", row.midright, 12, theme.BAD_TEXT, bold=True, anchor="end"
            )
            canvas.text(
                name, row.midleft, 13, theme.BAD_TEXT if is_met else theme.TEXT, room=row.width - used - 6
            )
            canvas.listen(Hotspot(row, tip=f"They win if this holds as the game ends. {wording}"))
