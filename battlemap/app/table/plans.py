"""Keeping several deployments on one table, and going from one to another."""

from collections.abc import Iterator
from functools import partial
from string import ascii_uppercase

from battlemap.app.dialogs.prompt import Prompt
from battlemap.app.table.sight import SightOverlay
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui.controls import Action
from battlemap.app.ui.memo import Memo
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.deployment_plans import (
    FollowPlan,
    ForgetPlan,
    KeepPlan,
    arrangement_of,
    plan_sights_in,
    plans_in,
)


class Plans:
    def __init__(self, view: TableView, sight: SightOverlay) -> None:
        self.view, self.sight = view, sight
        self._latest = ""
        self._current: Memo[str] = Memo()

    @property
    def current(self) -> str:
        """The plan that the models stand in, or stood in last."""
        key = self.view.state, self._latest, self.sight.looking
        return self._current.get(key, self._find_current)

    def _find_current(self) -> str:
        if not (plans := plans_in(self.view.state)):
            return ""
        if shown := self._shown():
            sights, looking = plan_sights_in(self.view.state), self.sight.looking
            alike = [name for name in shown if sights.get(name, looking) == looking]
            self._latest = self._latest if self._latest in shown else (alike or shown)[-1]
            return self._latest + (", sight changed" if self._latest not in alike else "")
        return f"{self._latest}, changed" if self._latest in plans else ""

    def catch_up(self) -> None:
        """An undo or a redo may have put the models as in another plan."""
        before = self._latest
        self._find_current()
        if self._latest != before:
            self._take_up(self._latest)

    def _take_up(self, name: str) -> None:
        self._latest, sight = name, self.sight
        sight.looking = plan_sights_in(self.view.state).get(name, sight.looking)

    def actions(self) -> list[Action]:
        return [
            Action("Keep this as a plan…", "n", self._ask_for_name),
            Action("The next plan", "shift+n", self._next),
        ]

    def menu(self) -> None:
        self.view.menu(list(self._entries()))

    def _entries(self) -> Iterator[Action | str]:
        names, shown = list(plans_in(self.view.state)), self._shown()
        yield from self.actions()[: 1 + bool(names)]
        if names:
            yield "Put the models as in"
            for name in names:
                yield Action(
                    name + (" (as they are now)" if name in shown else ""), "", partial(self._follow, name)
                )
            yield "Forget"
            for name in names:
                yield Action(f"Forget {name}", "", partial(self.view.do, ForgetPlan(name)))

    def _shown(self) -> list[str]:
        now = arrangement_of(self.view.state)
        plans = plans_in(self.view.state).items()
        return [name for name, plan in plans if all(plan.get(key, at) == at for key, at in now.items())]

    def _ask_for_name(self) -> None:
        taken = plans_in(self.view.state)
        free = next(name for letter in ascii_uppercase if (name := f"Plan {letter}") not in taken)
        label = "Name" + (" (to update a plan, type its name)" if taken else "")
        self.view.window.show(Prompt(self.view.window, "Keep this as a plan", label, self._keep, free))

    def _keep(self, name: str) -> None:
        self.view.do(KeepPlan(name.strip(), self.sight.looking))
        self._latest = name.strip()
        self.view.window.notify(f"{name.strip()} is kept with this table. Shift+N goes from plan to plan")

    def _follow(self, name: str) -> None:
        shown = self._shown()
        if name not in shown:
            self.view.do(FollowPlan(name))
        self._take_up(name)
        self.view.window.notify(
            name if shown else f"{name}. Your last moves are in no plan: Ctrl+Z brings them back"
        )

    def _next(self) -> None:
        names = list(plans_in(self.view.state))
        if not names:
            raise Refusal("No plan is kept yet: N keeps one")
        self._find_current()
        after = names.index(self._latest) if self._latest in names else -1
        self._follow(names[(after + 1) % len(names)])
