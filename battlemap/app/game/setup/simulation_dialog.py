"""Has the computer play a scenario many times, and draws the chart as the games end."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

import pygame

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.export import write_pages
from battlemap.app.dialogs.progress import spell_wait
from battlemap.app.dialogs.tables.generator_progress import new_seed
from battlemap.app.game.setup.force_chooser import ForceChooser
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.draw.backends.screen.painting import rendered
from battlemap.draw.core.shapes import Picture, rectangle
from battlemap.draw.reports.simulation_chart import balance_chart
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.clock import LEVELS, Level
from battlemap.model.layout import Layout
from battlemap.model.scenarios.even_terms import EvenTerms
from battlemap.model.scenarios.scenario import Scenario
from battlemap.solo.even_search import MOST_BATCHES, EvenSearch, objection_to_a_search
from battlemap.solo.process_pool import cores
from battlemap.solo.simulation import Batch, Trial
from battlemap.solo.win_rates import Balance

GAMES = (10, 40, 100, 400, 1000)
REFRESH = 0.5
CHART = 1140, 520
Terms = Literal["written", "even", "find"]


class TermsTakers(NamedTuple):
    """What can be done with even terms, once they are found."""

    play: Callable[[EvenTerms, Mapping[Side, Force]], None]
    keep: Callable[[EvenTerms], None] | None


class SimulationDialog(Dialog):
    width = 720

    def __init__(
        self,
        window: Window,
        scenario: Scenario,
        options: Mapping[str, str],
        layout: Layout | None,
        takers: TermsTakers,
    ) -> None:
        super().__init__(window, f"Simulate {scenario.name}")
        self.chooser = ForceChooser(window, scenario.before_terms, options)
        self.layout, self.games, self.takers = layout, GAMES[1], takers
        known = scenario.terms_on_offer(options)
        self.terms: Terms = "even" if known and known.side and known.agreed else "written"
        self.levels: dict[Side, Level] = dict.fromkeys(self.chooser.forces, "normal")

    def body(self, column: Column) -> None:
        table = "the terrain that you have chosen" if self.layout else "a new table for each game"
        takes_terrain = self.chooser.scenario.board.takes_terrain
        column.text(
            f"The computer plays every side by {self._trial().rules}, on "
            f"{table if takes_terrain else 'the map'}."
        )
        self.chooser.draw(column, self._level)
        if len(self._trial().line_ups()) > 1:
            column.note("These forces change sides each game, so that the map is what is tested.")
            column.space(6)
        if (rules := self.chooser.rules).is_open:
            names = {False: "Quick rules", True: rules.label}
            column.choice(
                "Rules", names, bool(rules.book), lambda on: rules.menu() if on else rules.choose("")
            )
        misfits = self.chooser.warnings(self.chooser.scenario)
        for warning in dict.fromkeys([*misfits, *self._trial().warnings()]):
            column.note(warning)
        column.choice("Games", {n: str(n) for n in GAMES}, self.games, partial(setattr, self, "games"))
        if not objection_to_a_search(self._trial()):
            self._terms(column)

    def _terms(self, column: Column) -> None:
        known = self.chooser.scenario.terms_on_offer(self.chooser.options)
        kinds: dict[Terms, str] = {"written": "As written"}
        if known and known.side:
            kinds["even"] = f"Even: {known.spell(self.chooser.scenario.sides)}"
        kinds["find"] = "Find even terms"
        column.choice("Terms", kinds, self.terms, partial(setattr, self, "terms"))
        column.note(f"To find even terms, it plays that many games on each of up to {MOST_BATCHES} sets.")

    def _level(self, column: Column, side: Side) -> None:
        if Trial(self.chooser.scenario, self.chooser.forces).runs_itself(side):
            column.text("Played by its cards.")
            column.space(13)
            return
        names = {level: level.capitalize() for level in LEVELS}
        column.chips(names, self.levels[side].__eq__, partial(self.levels.__setitem__, side))

    def buttons(self) -> Mapping[str, Run]:
        return {"Start": self._start}

    def _trial(self) -> Trial:
        chooser = self.chooser
        known = chooser.scenario.terms_on_offer(chooser.options) if self.terms == "even" else None
        trial = Trial(
            chooser.scenario.on_terms(known) if known else chooser.scenario,
            dict(chooser.forces),
            dict(self.levels),
            self.layout,
            bundled_pieces(),
            chooser.options,
        )
        return replace(trial, shares_forces=chooser.forces == chooser.samples, rulebook=chooser.rulebook)

    def _start(self) -> None:
        self.chooser.rules.catch_up()
        findings = SimulationResults(self, self._trial())
        self.close()
        self.window.show(findings)


class SimulationResults(Dialog):
    width = CHART[0] + 40
    way_out = "Close"

    def __init__(self, settings: SimulationDialog, trial: Trial) -> None:
        super().__init__(settings.window, "")
        self.settings = settings
        self.trial, self.seed, self.is_running = trial, new_seed(), True
        kind = EvenSearch if settings.terms == "find" else Batch
        self.batch = kind(trial, settings.games, self.seed, cores())
        self._image: Memo[pygame.Surface] = Memo()
        self._collect()

    @property
    def _count(self) -> str:
        count = f"{len(self.batch.outcomes)} of {self.batch.games} games played"
        if not isinstance(search := self.batch, EvenSearch):
            return count
        return f"{search.spell(search.terms)}: {count}" if self.is_running else search.verdict

    def _collect(self) -> None:
        self.is_running = False
        self.attempt(lambda: setattr(self, "is_running", not self.batch.collect()))
        self.title = self._count
        if self.is_running:
            if (left := self.batch.seconds_left) is not None:
                self.title += f", {spell_wait(left)} left"
                self.title += " on these terms" * isinstance(self.batch, EvenSearch)
            self.window.after(REFRESH, self, self._collect)
        else:
            self.stop()

    def stop(self) -> None:
        self.is_running = False
        self.title = self._count
        self.window.forget(self)
        self.batch.stop()

    def close(self) -> None:
        self.stop()
        super().close()

    def _cut_short(self) -> None:
        self.stop()
        if not self.batch.has_results:
            self._go_back()

    def _go_back(self) -> None:
        self.close()
        self.window.show(self.settings)

    def _chart(self) -> Picture:
        so_far = "The games so far." * self.is_running
        if isinstance(search := self.batch, EvenSearch):
            terms, balance = search.best
            if search.tried and (so_far or (not search.found and search.next_terms())):
                so_far = f"The evenest so far: {search.spell(terms)}."
            return balance_chart(balance, so_far or search.verdict)
        return balance_chart(Balance.of(search), so_far)

    def _painted(self, scale: float) -> pygame.Surface:
        chart = self._chart()
        fit = min(CHART[0] / chart.width, CHART[1] / chart.height)
        return rendered([rectangle(chart.box, chart.background), *chart.shapes], chart.box, fit * scale)

    def body(self, column: Column) -> None:
        canvas, played = column.canvas, len(self.batch.outcomes)
        if self.is_running:
            column.progress(self.batch.share_done)
        if self.batch.has_results:
            image = self._image.get(
                (played, self.is_running, canvas.scale), partial(self._painted, canvas.scale)
            )
            place = column.take(image.height / canvas.scale)
            canvas.image(image, place.center)
        else:
            column.note(
                "The chart and the time left appear when the first game ends." if self.is_running else ""
            )

    def buttons(self) -> Mapping[str, Run]:
        export = {"Export the chart…": self._export} if self.batch.has_results else {}
        return {**self._uses_of_terms(), **export, "Simulate again…": self._go_back}

    def _uses_of_terms(self) -> dict[str, Run]:
        if not (terms := self.batch.found if isinstance(self.batch, EvenSearch) else None):
            return {}
        play, keep = self.settings.takers
        uses = (
            {"Keep them in the scenario": self.closing(partial(keep, terms))} if keep and terms.side else {}
        )
        label = "Play on these terms…" if terms.side else "Play it…"
        return uses | {label: self.closing(partial(play, terms, self.trial.forces))}

    def _all_buttons(self) -> dict[str, Run]:
        """While games are being played there is one way out, and it keeps those that have ended."""
        return {"Stop": self._cut_short} if self.is_running else super()._all_buttons()

    def actions(self) -> list[Action]:
        if self.is_running:
            return [Action("Stop", "escape", self._cut_short), Action("", "return", self._cut_short)]
        return super().actions()

    def _export(self) -> None:
        name = f"{self.trial.scenario.name} balance"
        write_pages(self.window, name, (".png", ".svg", ".pdf"), lambda *_: [self._chart()])
