"""While it can, the defender keeps a sentry near every objective.

Each needs one before any has two. No move may empty a post, or take a spare away from an empty one.
"""

from collections.abc import Iterable, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.ranges import distance, is_within
from battlemap.model.english import joined
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Height
from battlemap.model.scenarios.words.wording import inches
from battlemap.rules.engine.attempts import Attempt, Moving
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import GroupId, MarkerKind
from battlemap.rules.scoring.objectives import ground_of, outline_of


class Sentries(Rule):
    marker: MarkerKind = "objective"
    group: GroupId = "sentries"
    within: Height = 6

    def _is_sentry(self, token: Model | Marker) -> bool:
        return isinstance(token, Model) and self.group in token.traits and self.side in (None, token.side)

    def _posted(self, state: State, side: Side | None, but: str = "") -> list[Model]:
        return [model for model in state.troops(side) if self._is_sentry(model) and model.id != but]

    def unwatched(self, state: State, sentries: Sequence[Model | Marker]) -> list[Marker]:
        return [
            marker
            for marker in state.markers(self.marker)
            for ground in [ground_of(state, marker)]
            if not any(is_within(sentry.figure, ground, self.within) for sentry in sentries)
        ]

    def objection_to_placing(self, state: State, token: Model | Marker) -> str:
        if not self._is_sentry(token) or state.clock.stage != "set-up":
            return ""
        others = self._posted(state, token.side)
        before = self.unwatched(state, others)
        if before and self.unwatched(state, [*others, token]) == before:
            names = joined([marker.title for marker in before], "or")
            return f"Post a sentry within {inches(self.within)} of {names} first"
        return ""

    def objection(self, state: State, attempt: Attempt) -> str:
        """It may swap posts. One that is not needed where it is may not walk away from an empty post."""
        if not isinstance(attempt, Moving):
            return ""
        model, end = attempt.model, attempt.end
        if not self._is_sentry(model) or "panicked" in model.marks:
            return ""
        others = self._posted(state, model.side, model.id)
        before, after = (self.unwatched(state, [*others, each]) for each in (model, end))
        if len(after) > len(before):
            left = next(marker for marker in after if marker not in before)
            return f"That would leave {left.title} with no sentry within {inches(self.within)}"
        if after and after == self.unwatched(state, others):
            grounds = [ground_of(state, marker) for marker in after]
            if all(distance(end.figure, ground) > distance(model.figure, ground) for ground in grounds):
                return f"{after[0].title} has no sentry, and {model.title} is free to go there"
        return ""

    def badge(self, state: State, token: Model | Marker) -> str:
        return "sentry" if self._is_sentry(token) else ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        sentries = self._posted(state, side)
        if sentries and (unwatched := self.unwatched(state, sentries)):
            yield f"No sentry at {joined([marker.title for marker in unwatched], 'or')}"

    def areas(self, state: State) -> Iterable[tuple[str, BaseGeometry]]:
        if state.clock.stage == "play" and self._posted(state, None):
            for marker in state.markers(self.marker):
                yield "Sentry post", shapely.buffer(outline_of(state, marker), self.within)
