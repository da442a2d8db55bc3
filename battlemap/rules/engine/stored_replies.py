"""The replies that a task has been given, matched with its questions each time that it is run again."""

from collections import defaultdict
from collections.abc import Mapping

from battlemap.model.game.questions import Question, Reply


class Replies:
    def __init__(self, stored: Mapping[str, Reply]) -> None:
        self._stored = stored
        self._asked: dict[str, int] = defaultdict(int)
        self._without_ids = [reply for key, reply in stored.items() if "#" not in key.rpartition("/")[2]]
        """A save from before questions had ids holds these. They are taken in order."""
        self.has_older = bool(self._without_ids)

    def next_for(self, question: Question, subject: str) -> tuple[str, Reply | None]:
        """The key under which its reply is stored, and the reply if there is one yet."""
        asked = f"{question.id}/{subject or next(iter(question.about), question.who)}"
        self._asked[asked] += 1
        key = f"{asked}#{self._asked[asked]}"
        is_next = self._without_ids and _could_answer(self._without_ids[0], question)
        return key, self._stored.get(key, self._without_ids.pop(0) if is_next else None)


def _could_answer(reply: Reply, question: Question) -> bool:
    return reply.is_left_to_referee or (reply.total is not None) == (question.kind == "dice")
