"""The referee of a game in progress: works down an agenda of tasks until one needs an answer.

A task is an ordinary function, `task(game, *arguments)`, that may ask questions as it goes. If one has no
answer yet, all that the task has done is thrown away and the game waits; with the answer, the task starts
again from the top. So nothing but data is ever suspended, and a game can be saved at any question. Players
see a task's work only when it finishes: queue what should follow a visible result with `later`.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from battlemap.model.dice import DIRECTION, Dice, compass
from battlemap.model.frozen import Side
from battlemap.model.game.events import (
    Asked,
    Event,
    Moved,
    Noted,
    Placed,
    Reading,
    Removed,
    Revealed,
    Rolled,
    Set,
)
from battlemap.model.game.facts import Fact
from battlemap.model.game.questions import Choice, Question, Reply, Task
from battlemap.model.game.state import AGENDA, CLOCK, FACTS, State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.deployment import Deployment
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.engine.referee import Gone, Purpose, Referee, Refusal
from battlemap.rules.engine.registry import Rules, import_every_rule, rules_in
from battlemap.rules.engine.stored_replies import Replies
from battlemap.rules.engine.tasks import FUNCTION_TASKS, Moment, id_of, tasks_of

P = ParamSpec("P")
T = TypeVar("T")

MOST_TASKS = 20_000
SETTLE = "settle"
"""The task that follows any change to a model or a marker in play."""


class _Waiting(Exception):
    def __init__(self, question: Question, key: str) -> None:
        self.question, self.key = question, key


class Game(Referee):
    def __init__(self, state: State, seed: int, is_overruled: bool = False) -> None:
        super().__init__(state, seed, is_overruled)
        self._agenda = list(state.agenda)
        self._queued: list[Task] = []
        self._replies = Replies({})
        self._fresh: Reply | None = None
        self._done = 0
        """How many of the events have been looked over for changes."""
        self.prelude: Callable[[Game], None] | None = None
        """What must be done, with all its questions, before the command in hand. See `Match`."""

    @property
    def terms(self) -> Scenario:
        if self.state.scene.terms is None:
            raise Refusal("This table has no scenario")
        return self.state.scene.terms

    @property
    def map(self) -> Deployment:
        if self.state.scene.deployment is None:
            raise Refusal("This table has no scenario")
        return self.state.scene.deployment

    @property
    def rules(self) -> Rules:
        return rules_in(self.state)

    @property
    def turn(self) -> int:
        return self.state.clock.turn

    # Changing the state

    def token(self, key: str) -> Model | Marker:
        """On the table or off it."""
        found = self.state.things.get(key) or self.state.aside.get(key)
        if not isinstance(found, Model | Marker):
            raise Gone(f"There is no model or marker called {key}")
        return found

    def note(
        self,
        text: str,
        detail: str = "",
        side: Side | None = None,
        *,
        secret: bool = False,
        tag: str | None = None,
        actor: str | None = None,
        target: str | None = None,
    ) -> None:
        seen_by = (side,) if secret and side else None
        self.record(
            Noted(text=text, detail=detail, side=side, seen_by=seen_by, tag=tag, actor=actor, target=target)
        )

    def change(self, token: Model | Marker, text: str = "", detail: str = "", /, **values: Any) -> None:
        self.record(Set(id=token.id, values=_as_json(values), text=text, detail=detail, side=token.side))

    def mark(self, token: Model | Marker, mark: str, is_on: bool = True, text: str = "") -> None:
        marks = self.token(token.id).marks
        if (mark in marks) != is_on:
            self.change(token, text, marks=[*marks, mark] if is_on else [m for m in marks if m != mark])

    def remember(self, fact: Fact[T], value: T, *, seen_by: Sequence[Side] | None = None) -> None:
        """With `seen_by` empty, only the referee knows."""
        values = {fact.key: _as_json(value)}
        self.record(Set(id=FACTS, values=values, seen_by=None if seen_by is None else tuple(seen_by)))

    def set_clock(self, text: str = "", detail: str = "", /, **values: Any) -> None:
        self.record(Set(id=CLOCK, values=_as_json(values), text=text, detail=detail))

    # Asking

    def ask(
        self, question: Question, objection: Callable[[Reply], str] = lambda _: "", subject: str = ""
    ) -> Reply:
        """The players' reply. One that is left to the referee comes back for the task to fill in."""
        question = question.model_copy(update={"id": question.id or self._doing})
        key, reply = self._replies.next_for(question, subject)
        if reply is None:
            raise _Waiting(question, key)
        if reason := "" if reply.is_left_to_referee else objection(reply):
            if reply.is_overruling:
                self._note_overruling(reason, question.who, question.is_secret)
            elif reply is self._fresh:
                raise Refusal(reason, can_overrule=True)
            else:  # The table has changed since.
                raise _Waiting(question, key)
        return reply

    def person(self, side: Side | None) -> Side:
        """Whom to ask what the players' own rules did to that side: not the computer, if a person plays."""
        sides = sorted(self.state.scene.sides, key=lambda each: each != side)
        return next((each for each in sides if each not in self.state.clock.computers), sides[0])

    def choose(
        self,
        who: Side,
        what: str,
        choices: Mapping[str, str],
        detail: str = "",
        *,
        default: str = "",
        **more: Any,
    ) -> str:
        """One of the ids in `choices`. Left to the referee, it is `default` or else any of them."""
        if len(choices) == 1:
            return next(iter(choices))
        listed = tuple(Choice(id=key, label=label[:120]) for key, label in choices.items())
        reply = self.ask(Question(kind="choice", who=who, what=what, detail=detail, choices=listed, **more))
        if reply.choice in choices:
            return reply.choice
        luck = self.chance(self._doing, "/".join([who, *choices]))
        return default or list(choices)[int(luck.random() * len(choices))]

    def agrees(self, who: Side, what: str, yes: str, no: str, detail: str = "", **more: Any) -> bool:
        """Left to the referee, the answer is yes."""
        return self.choose(who, what, {"yes": yes, "no": no}, detail, default="yes", **more) == "yes"

    def announce(self, who: Side, what: str, detail: str, go_on: Choice, about: Sequence[str] = ()) -> None:
        """Waits for the side to read it, or to do something by hand."""
        self.ask(
            Question(
                kind="choice", who=who, what=what, detail=detail[:5000], choices=(go_on,), about=tuple(about)
            )
        )

    def show_a_person(self, side: Side | None, what: str, text: str, about: Sequence[str] = ()) -> None:
        """Waits for it to be read, unless the computer plays every side."""
        if (who := self.person(side)) not in self.state.clock.computers:
            self.announce(who, what, text, Choice(id="done", label="Done"), about)

    def throw(
        self,
        dice: str,
        purpose: Purpose,
        *,
        needs: str = "",
        outcome: Callable[[int], str] = lambda _: "",
        secret: bool = False,
        shown_as: Reading | None = None,
        grade: Callable[[int], int] | None = None,
    ) -> int:
        """Rolled for the players or typed in by them, and logged with what it needed and what it came to.

        With `shown_as` its dice are laid out, and they all take the `grade` of their total.
        """
        parsed = Dice.parse(dice)
        faces = parsed.throw(self.luck_for(purpose))
        total = parsed.total(faces)
        if self.state.clock.own_dice:
            asked = Question(
                id=purpose.id,
                kind="dice",
                who=purpose.side or self.state.scene.sides[0],
                what=purpose.text,
                detail=needs,
                dice=str(parsed),
                is_secret=secret,
                so_far=self._rolled_so_far(),
            )
            if (typed := self.ask(asked, subject=purpose.owner).total) is not None:
                faces, total = (), typed
        shown = f"{compass(total)}, {total}°" if parsed == DIRECTION else str(total)
        how = parsed.tell(faces, total)[1] if parsed != DIRECTION else ""
        result = ", ".join(filter(None, [shown, outcome(total)]))
        detail = "; ".join(filter(None, [f"{parsed} {how}".strip(), needs, "" if faces else "typed in"]))
        grades = (grade(total),) * len(faces) if grade else None
        reading = shown_as and shown_as.but(result=result, grades=grades)
        self.record_roll(purpose, parsed, faces, total, result, detail, is_secret=secret, reading=reading)
        return total

    def typed_count(
        self, dice: str, count: int, purpose: Purpose, asking: str, about: Sequence[str] = ()
    ) -> int | None:
        """How many of so many real dice did as asked. None if the referee is to roll them."""
        if not self.state.clock.own_dice:
            return None
        asked = Question(
            id=purpose.id,
            kind="dice",
            who=self.person(purpose.side),
            what=purpose.text,
            detail=asking,
            dice=dice,
            count=count,
            about=tuple(about),
            so_far=self._rolled_so_far(),
        )
        typed = self.ask(asked, subject=purpose.owner).total
        return typed if typed is None else min(typed, count)

    def succeeds(self, dice: str, purpose: Purpose, needed: int, needs: str, words: tuple[str, str]) -> bool:
        """Whether a throw comes to `needed` or more. `words` are for success and for failure."""
        total = self.throw(
            dice,
            purpose,
            needs=needs,
            outcome=lambda total: words[total < needed],
            shown_as=Reading(name=purpose.name, needs=f"{needed}+"),
            grade=lambda total: int(total >= needed),
        )
        return total >= needed

    def _rolled_so_far(self) -> tuple[str, ...]:
        """In this task, and so not yet in the log."""
        rolls = (event for event in self.events[self._done :] if isinstance(event, Rolled))
        return tuple(roll.text for roll in rolls if roll.is_seen_by(None))

    # The agenda

    def later(
        self, work: Callable[Concatenate["Game", P], None], /, *arguments: P.args, **_: P.kwargs
    ) -> None:
        """Queues a task to follow the present one. Pass it ids and numbers, by position: they are saved."""
        rule = getattr(getattr(work, "__self__", None), "key", "")
        self._queued.append(Task(name=id_of(work), rule=rule, arguments=_as_json(arguments)))

    def tell_rules(self, hook: Callable[..., None], *arguments: Any) -> None:
        """Queues that method of every rule which has its own."""
        for method in self.rules.methods_for(hook):
            self.later(method, *arguments)

    def reach(self, moment: Moment) -> None:
        """Queues what each rule does at that moment."""
        for rule in self.rules:
            if method := tasks_of(rule).get(moment):
                self.later(getattr(rule, method))

    def do_first(self, work: Callable[["Game"], None]) -> None:
        """For a rule that a command has set off, and whose result may leave no room for the command."""
        if self._doing:
            work(self)
        else:
            self.prelude = self.prelude or work

    @property
    def has_older_replies(self) -> bool:
        """Whether an earlier release had been given answers for the task in hand."""
        return self._replies.has_older

    def clear_agenda(self) -> None:
        self._agenda, self._queued = [], []

    def reply(self, reply: Reply) -> None:
        """Answers the question that the game is waiting on."""
        asked, agenda = self.state.question, self._agenda
        waiting = self.run()
        if asked and asked.id is None and not (agenda == self._agenda and self._is_still_asked(asked)):
            return  # An earlier release asked it, after dice of its unfinished task that now fall otherwise.
        if waiting is None:
            raise Refusal("Nothing is being asked")
        self._fresh = reply = reply.but(is_overruling=self._is_overruled)
        first = self._agenda[0]
        self._agenda[0] = first.model_copy(update={"replies": {**first.replies, waiting: reply}})

    def _is_still_asked(self, asked: Question) -> bool:
        now = self.state.question
        return now is not None and (now.kind, now.who) == (asked.kind, asked.who)

    def run(self) -> str | None:
        """Works until there is a question or nothing left to do. Returns the question's key."""
        for _ in range(MOST_TASKS):
            if self.state.clock.stage == "play" and any(map(self._moves_a_token, self.events[self._done :])):
                self._queued.insert(0, Task(name=SETTLE))
            self._agenda, self._queued, self._done = [*self._queued, *self._agenda], [], len(self.events)
            if not self._agenda:
                self._publish(None)
                return None
            state, agenda = self.state, self._agenda
            first, *self._agenda = agenda
            self._replies = Replies(first.replies)
            self._doing = "/".join(filter(None, [first.rule.partition("/")[0], first.name]))
            try:
                self._work_of(first)(self, *deepcopy(first.arguments))
            except _Waiting as waiting:
                self.state, self._agenda, self._queued = state, agenda, []
                del self.events[self._done :]
                self._publish(waiting.question)
                return waiting.key
            except Gone:
                # Players may report a death while a rule waits. What it had in store for the dead lapses.
                if not first.rule:
                    raise
                self.state, self._queued = state, []
                del self.events[self._done :]
            finally:
                self._doing = ""
        raise Refusal("The scenario’s rules go round in a circle")

    def _moves_a_token(self, event: Event) -> bool:
        is_change = isinstance(event, Set) and event.id not in (AGENDA, CLOCK, FACTS)
        return is_change or isinstance(event, Placed | Moved | Removed | Revealed)

    def _work_of(self, wanted: Task) -> Callable[..., None]:
        rule = next((rule for rule in self.rules if rule.key == wanted.rule), None)
        method = tasks_of(rule).get(wanted.name)
        if not (method or wanted.name in FUNCTION_TASKS):
            import_every_rule()
        work = getattr(rule, method) if method else FUNCTION_TASKS.get(wanted.name)
        if not callable(work):
            raise Refusal(f"This game waits for “{wanted.name}”, which the referee does not know")
        return cast(Callable[..., None], work)

    def _publish(self, question: Question | None) -> None:
        if tuple(self._agenda) != self.state.agenda:
            tasks: Any = [each.model_dump(mode="json", exclude_defaults=True) for each in self._agenda]
            self.record(Set(id=AGENDA, values={"tasks": tasks}, seen_by=()))
        if question != self.state.question:
            if question and question.is_secret:
                what = f"{question.who.capitalize()} has something to do in secret"
                self.record(
                    Asked(question=Question(kind="choice", who=question.who, what=what, is_secret=True))
                )
            self.record(
                Asked(question=question, seen_by=(question.who,) if question and question.is_secret else None)
            )


def _as_json(value: Any) -> Any:
    """As it will be when a save has been opened again, so that both behave alike."""
    return json.loads(json.dumps(value))
