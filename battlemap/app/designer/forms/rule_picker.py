"""Finds a special rule to add, by the words of its name and its text."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from battlemap.app.designer.forms.form import Starter
from battlemap.app.designer.forms.rule_needs import Wanted, own_rule, rules_for, ways_to_add
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.message import Message
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Hotspot, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.model.english import capital
from battlemap.model.lengths import in_units
from battlemap.model.scenarios.scenario import Scenario, SpecialRule

LIST_HEIGHT = 440


class RulePicker(Dialog):
    width = 680

    def __init__(self, window: Window, scenario: Scenario, add: Callable[[Starter], object]) -> None:
        super().__init__(window, "Add a special rule")
        self.scenario, self.add = scenario, add
        self.rules = [(rule, in_units(rule.wording, window.settings.units)) for rule in rules_for(scenario)]
        self.search = self.first_field = TextField("Search", hint="such as loot, night or reserves")
        self.list = Scroller()
        self._searched, self._marked, self._has_stepped = "", 0, False

    @property
    def found(self) -> list[tuple[SpecialRule, str]]:
        """Those with the words in their name come first."""
        wanted = self.search.text.lower().split()

        def has_all(text: str) -> bool:
            return all(each in text.lower() for each in wanted)

        found = [(rule, text) for rule, text in self.rules if has_all(f"{rule.rule} {rule.name} {text}")]
        return sorted(found, key=lambda pair: not has_all(f"{pair[0].rule} {pair[0].name}"))

    def buttons(self) -> Mapping[str, Run]:
        own = {"Write a rule of your own": self.closing(self._write)}
        marked = self.found[self._marked : self._marked + 1]
        return {"Add": partial(self._pick, marked[0][0]), **own} if marked else own

    def actions(self) -> list[Action]:
        steps = (Action("", key, partial(self._step, way)) for key, way in (("up", -1), ("down", 1)))
        return [*super().actions(), *steps]

    def _step(self, way: int) -> None:
        self._marked, self._has_stepped = max(0, min(len(self.found) - 1, self._marked + way)), True

    def _write(self) -> None:
        self.add(own_rule(self.scenario, self.search.text))

    def _pick(self, rule: SpecialRule) -> None:
        self.close()
        ways: dict[str, Wanted] = ways_to_add(self.scenario, rule)
        if not (needs := ways["Add"].additions):
            self.add(ways["Add"].starter)
            return
        text = "\n".join(
            [*(f"• {capital(each.told)}" for each in needs), "", "You can change this afterwards."]
        )
        choices = {label: partial(self.add, way.starter) for label, way in ways.items()}
        offer = Message(self.window, f"Add what “{rule.name}” needs?", text, choices)
        offer.width = max(offer.width, 240 + 150 * (len(choices) - 1))
        self.window.show(offer)

    def body(self, column: Column) -> None:
        column.fields(self.search)
        if self._searched != self.search.text:
            self._searched, self._marked, self.list.offset = self.search.text, 0, 0
        with self.list.column(column.canvas, column.take(LIST_HEIGHT).inflate(24, 0), margin=20) as rows:
            for index, (rule, text) in enumerate(found := self.found):
                self._row(rows, rule, text, index == self._marked)
            if not found:
                rows.note(
                    "The referee has no such rule. Write it in words for the players, or make it a trigger."
                )

    def _row(self, rows: Column, rule: SpecialRule, text: str, is_marked: bool) -> None:
        canvas = rows.canvas
        height = 31 + 17 * len(canvas.wrap(text, rows.width, theme.SMALL))
        rect = rows.take(height, 2).inflate(16, 0)
        if is_marked and self._has_stepped:
            rows.to_reveal, self._has_stepped = rect, False
        if not canvas.visible(rect):
            return
        if is_marked or canvas.is_hovered(rect):
            canvas.box(rect, theme.CHOSEN if is_marked else theme.CONTROL)
        inside = Column(canvas, FRect(rows.x, rect.y + 6, rows.width, 0))
        inside.text(rule.name, bold=True)
        inside.note(text)
        canvas.listen(Hotspot(rect, rule.name, click=partial(self._pick, rule)))
