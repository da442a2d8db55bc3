"""Which sides people play, and whose view of the game is shown."""

from battlemap.model.frozen import Side
from battlemap.rules.match import Match
from battlemap.rules.play.status_labels import has_secrets


class Seats:
    """One person sees the secrets of whichever side is asked. People who share must each take the screen.

    Nobody ever sees those of a side that the computer plays.
    """

    def __init__(self, match: Match, are_sharing: bool) -> None:
        self.match = match
        self._are_secrets_kept = has_secrets(match.view())
        self.are_sharing = are_sharing
        self.holder: Side | None = None
        """Who has taken the screen."""

    @property
    def people(self) -> list[Side]:
        state = self.match.view()
        return [side for side in state.scene.sides if side not in state.clock.computers]

    @property
    def has_secrets(self) -> bool:
        """That people keep from each other."""
        return self._are_secrets_kept and len(self.people) > 1

    @property
    def viewer(self) -> Side | None:
        people, question = self.people, self.match.question
        if len(people) == 1:
            return people[0]
        side = self.holder if self.are_sharing else question.who if question else None
        return side if self.has_secrets and side in people else None

    @property
    def is_handing_over(self) -> bool:
        """Whether the screen must change hands before the game can go on."""
        question = self.match.question
        if not (self.has_secrets and self.are_sharing and question and question.who in self.people):
            return False
        return self.holder != question.who and (question.is_secret or self.holder is not None)

    def hand_to(self, side: Side) -> None:
        self.holder = side

    def hide(self) -> None:
        self.holder = None

    def flip_sharing(self) -> None:
        self.are_sharing, self.holder = not self.are_sharing, None
