"""The scenario editor: its map on one tab, and the rest of it on others, beside the briefing."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from battlemap.app.designer.draft_file import DraftFile
from battlemap.app.designer.forms.live_briefing import LiveBriefing
from battlemap.app.designer.forms.pages import PAGES, Scoring
from battlemap.app.designer.forms.plain_faults import plainly
from battlemap.app.designer.found_terms import TERMS_KEPT, are_stale, mark_if_stale, write_terms
from battlemap.app.designer.map.page import MapPage
from battlemap.app.dialogs.export import ExportDialog
from battlemap.app.dialogs.key_help import Help, Keys
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.table_export import EXPORT_TIP, TableOutputs
from battlemap.app.game.setup.starting import play, simulate
from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Run, perform
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.thumbnails import Thumbnails
from battlemap.app.ui.top_bar import Entry, top_bar
from battlemap.app.ui.widgets import Column, Scroller, tabs
from battlemap.draw.exports.exported_table import ExportedTable
from battlemap.files.default_set_up import own_layout
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.lengths import in_units
from battlemap.model.scenarios.even_terms import EvenTerms
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.warnings import NO_WAY_TO_WIN, TERMS_STALE, has_no_winner, warnings_about
from battlemap.model.scenarios.words.briefing import TextSection, briefing
from battlemap.rules.checks.support_check import advice
from battlemap.rules.engine.referee import Refusal

TABS, TAB_WIDTH, BRIEFING, WIDEST_FORM = 36, 120, 420, 900
TITLES = "Map", *(page.title for page in PAGES)


class Designer(Screen):
    place = "Editor"

    def __init__(
        self, window: Window, path: Path, options: Mapping[str, str] | None = None, *, is_new: bool = False
    ) -> None:
        """Raises `BadInput` unless the file is a sound scenario."""
        super().__init__(window)
        self.file = DraftFile(window, path)
        self.draft = self.file.draft
        self.map = MapPage(window, self.draft, options or {}, is_new)
        self.board = self.map.editing.board
        self.pages = [page(window, self.draft) for page in PAGES]
        self.tab = 0
        """The map is 0."""
        self._scrollers, self._beside = [Scroller() for _ in self.pages], LiveBriefing()
        self._sections: Memo[Sequence[TextSection]] = Memo()
        self._thumbnails: Memo[Thumbnails] = Memo()
        self._warnings: Memo[list[str]] = Memo()
        self._terms_found_for = self.scenario
        window.after(0, self, self.file.offer_unfinished)

    @property
    def scenario(self) -> Scenario:
        """The last version that had no fault."""
        return self.draft.now.scenario

    @property
    def options(self) -> dict[str, str]:
        return self.scenario.choices_among(self.map.editing.asked)

    def _finish(self) -> None:
        """Takes up whatever is still being typed."""
        self.window.canvas.focus = None
        (self.pages[self.tab - 1] if self.tab else self.map).finish()

    def turn_to(self, tab: int) -> None:
        self._finish()
        self.tab = tab

    def undo(self) -> None:
        self._finish()
        if not self.draft.can_undo:
            raise Refusal("There is nothing to undo")
        self.draft.undo()

    def redo(self) -> None:
        self._finish()
        if not self.draft.can_redo:
            raise Refusal("There is nothing to redo")
        self.draft.redo()

    def _require_no_fault(self) -> None:
        self._finish()
        self.file.keep()
        if fault := self.draft.now.fault:
            raise Refusal(f"First put this right: {plainly(fault.cause)}")

    def _if_it_can_be_won(self, verb: str, run: Run) -> None:
        self._require_no_fault()
        if not has_no_winner(self.scenario):
            run()
            return
        to_scoring = partial(self.turn_to, 1 + PAGES.index(Scoring))
        choices: dict[str, Run] = {"Choose what scores": to_scoring, f"{verb} anyway": run}
        self.window.show(Message(self.window, "Nobody can win it yet", NO_WAY_TO_WIN, choices))

    def _play(self) -> None:
        def start() -> None:
            play(self.window, self.scenario, self.options, own_layout(self.scenario, self.options))

        self._if_it_can_be_won("Play", start)

    def _simulate(self) -> None:
        def start() -> None:
            layout = own_layout(self.scenario, self.options)
            simulate(self.window, self.scenario, self.options, layout, self._keep_terms)

        self._if_it_can_be_won("Simulate", start)

    def _keep_terms(self, terms: EvenTerms) -> None:
        write_terms(self.draft, self.options, terms)
        self._terms_found_for, self._warnings = self.scenario, Memo()
        self.window.notify(TERMS_KEPT)

    def _export(self) -> None:
        self._require_no_fault()
        scenario, options, window = self.scenario, self.options, self.window
        table = ExportedTable.of_scenario(
            scenario, options, own_layout(scenario, options), window.settings.units
        )
        window.show(ExportDialog(window, scenario.name, TableOutputs(window, table).outputs()))

    def _save(self) -> None:
        self._require_no_fault()
        self.file.save()

    def _edit_text(self) -> None:
        self._finish()
        self.file.save(self.file.watch.edit)

    # Coming and going

    def interrupt(self) -> None:
        self.map.interrupt()

    def calm_down(self) -> None:
        self.map.put_tool_down()
        self.map.editing.select(None)

    def keep_work(self) -> bool:
        mark_if_stale(self.draft, self._terms_found_for)
        return self.file.keep()

    def leave(self, then: Run) -> None:
        def go_on() -> None:
            if self.file.is_saved:
                then()
                return
            fault = self.draft.now.fault
            why = f"This version has a fault: {plainly(fault.cause)}" if fault else self.file.trouble
            kept = "Your changes are set aside, and will be offered when you next edit it."
            text = f"{why}.\n\n{self.file.path.name} stays as it was last saved. {kept * self.file.keep()}"
            self.window.show(Message(self.window, "Leave it unfinished?", text, {"Leave": then}))

        self._finish()
        mark_if_stale(self.draft, self._terms_found_for)
        self.file.save(go_on)

    def close(self) -> None:
        self.file.stop()
        self.window.forget(self)
        super().close()

    # Keys

    def help(self) -> Help:
        return {
            **(self.map.help() if self.tab == 0 else {}),
            "Tabs": [
                Action(each, f"ctrl+{n + 1}", partial(self.turn_to, n)) for n, each in enumerate(TITLES)
            ],
            "Scenario": [
                Action("Play", "f5", self._play),
                Action("Simulate many games", "f6", self._simulate),
                Action("Undo", "ctrl+z", self.undo),
                Action("Redo", "ctrl+y ctrl+shift+z", self.redo),
                Action("Save now", "ctrl+s", self._save),
                Action("Export…", "ctrl+e", self._export),
                Action("Open it in a text editor", "ctrl+t", self._edit_text),
                Action("Inches or centimetres", "u", self.window.switch_units),
                Action("These keys", "f1 ?", self._show_keys),
            ],
        }

    def actions(self) -> list[Action]:
        shared = [entry for entries in self.help().values() for entry in entries if isinstance(entry, Action)]
        return [*(self._scrollers[self.tab - 1] if self.tab else self.map.tool).actions(), *shared]

    def key(self, key: str) -> bool:
        tool = self.map.tool
        if tool.is_busy:  # Nothing may change the map under a gesture.
            return perform([*tool.actions(), Action("", "escape ctrl+z", tool.cancel)], key)
        return super().key(key)

    def typed(self, text: str) -> None:
        if self.tab == 0:
            self.map.typed(text)

    def _show_keys(self) -> None:
        self.window.show(Keys(self.window, self.help()))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        self.file.notice()
        whole, units = canvas.rect, self.window.settings.units
        strip = FRect(0, theme.TOP_BAR, whole.width, TABS)
        room = FRect(0, strip.bottom, whole.width, whole.height - strip.bottom)
        if self.tab:
            self._form(canvas, room)
        else:
            self.map.draw(canvas, room, self._complaints)
        canvas.fill(strip, theme.PANEL)
        canvas.fill(FRect(0, strip.bottom - 1, strip.width, 1), theme.RULE)
        room = FRect(8, strip.y + 4, TAB_WIDTH * len(TITLES), 0)
        tabs(Column(canvas, room), dict(enumerate(TITLES)), self.tab, self.turn_to, {})
        entries: list[Entry] = [
            ("Undo", self.undo if self.draft.can_undo else None, "Ctrl+Z"),
            ("Redo", self.redo if self.draft.can_redo else None, "Ctrl+Y"),
            ("Edit as text", self._edit_text, f"Opens {self.file.path}, and follows each save of it"),
            ("Export or print…", self._export, EXPORT_TIP),
            ("Simulate…", self._simulate, "The computer plays it, to show whether it is fair (F6)"),
            ("Play", self._play, "With the referee (F5)"),
            ("Help", self._show_keys, "F1"),
        ]
        subtitle = f"{self.map.editing.shown.table.spell(units)} · {self.file.path.name}"
        back = "‹ Done", partial(self.leave, self.close), ""
        top_bar(canvas, self.scenario.name, subtitle, entries, back, self.file.status)

    def _doubts(self) -> list[str]:
        stale = [TERMS_STALE] * are_stale(self._terms_found_for, self.scenario)
        return [*dict.fromkeys([*advice(self.scenario), *warnings_about(self.scenario), *stale])]

    def _complaints(self, canvas: Canvas, room: FRect) -> None:
        """Over the foot of that room, so that nothing moves as they come and go."""
        scenario, fault = self.scenario, self.draft.now.fault
        faults = [
            self.file.trouble,
            f"Not saved until this is put right: {plainly(fault.cause)}" if fault else "",
        ]
        doubts = self._warnings.get(scenario, self._doubts)
        text = in_units("\n".join([*filter(None, faults)] or doubts[:2]), self.window.settings.units)
        if text:
            height = 19 * len(canvas.wrap(text, room.width - 40, 13)) + 16
            card = FRect(room.x + 8, room.bottom - height - 6, room.width - 16, height)
            colour = theme.BAD_TEXT if any(faults) else theme.WARNING
            canvas.box(card, theme.PANEL, 8, colour)
            Column(canvas, card.inflate(-24, -16)).text(text, colour=colour)

    def _form(self, canvas: Canvas, room: FRect) -> None:
        width = min(room.width - BRIEFING, WIDEST_FORM)
        left, right = (
            FRect(room.topleft, (width, room.height)),
            FRect(width, room.y, room.width - width, room.height),
        )
        canvas.fill(left, theme.PANEL)
        with self._scrollers[self.tab - 1].column(canvas, left, 24) as column:
            self.pages[self.tab - 1].draw(column)
        scenario, options, units = self.scenario, self.options, self.window.settings.units
        thumbnails = self._thumbnails.get((scenario, options), Thumbnails)
        thumbnails.begin()
        scene = partial(
            Scene, layout=Layout(table=scenario.table_for(options)), scenario=scenario, options=options
        )
        thumbnails.draw(canvas, FRect(right.x + 20, right.y + 10, right.width - 40, 170), "map", scene)
        sections = self._sections.get((scenario, options, units), lambda: briefing(scenario, options, units))
        under = FRect(right.x, right.y + 184, right.width, right.height - 184)
        self._beside.draw(canvas, under, sections, self.pages[self.tab - 1])
        self._complaints(canvas, right)
