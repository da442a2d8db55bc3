"""Each side's force, two abreast, with buttons to choose and to edit it, and the rulebook that they suit."""

from collections.abc import Callable, Container, Mapping
from functools import partial

from pygame import FRect

from battlemap.app.dialogs.imports.any_file import force_sources
from battlemap.app.dialogs.menu import Menu
from battlemap.app.game.setup.force_editor import NEW_ENTRY, ForceEditor, show_faults
from battlemap.app.game.setup.rulebook_choice import RulebookChoice
from battlemap.app.shell.window import Window
from battlemap.app.tools.add_models import size_of
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.files.default_set_up import forces_for, samples_for
from battlemap.files.formats.forces import sample_forces
from battlemap.files.user_library import keep_last_force, last_force, own_forces
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.lengths import spell_number
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.even_terms import EvenTerms
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import Table
from battlemap.rules.checks.support_check import rulebook_warnings
from battlemap.rules.scoring.force_warnings import force_warnings
from battlemap.rules.setup.force_limits import force_faults
from battlemap.rules.setup.force_trimming import forces_on_terms


class ForceChooser:
    def __init__(
        self,
        window: Window,
        scenario: Scenario,
        options: Mapping[str, str],
        table: Table | None = None,
        *,
        remembers: bool = False,
    ) -> None:
        """If it `remembers`, a player begins with the force that they last had, should that fit."""
        self.window, self.scenario, self.options = window, scenario.before_terms, options
        self.parties, self._table = self.scenario.deployment(options).sides, table
        self.rules = RulebookChoice(window, scenario, self._suit)
        self._remembers = remembers
        self._last: dict[Side, Force] = {}
        self.samples: dict[Side, Force] = {}
        self._offered = self._offer(self.rulebook)
        self.forces = dict(self._offered)
        self._warnings: Memo[list[str]] = Memo()
        self._untrimmed: dict[Force, Force] = {}
        if (terms := scenario.terms_on_offer(options)) and terms.agreed:
            self.play_on(terms, agreed=True)

    @property
    def rulebook(self) -> Rulebook | None:
        """The game's, whose stats the editor shows and imports are matched to."""
        return self.rules.book

    @property
    def _game(self) -> str:
        """Names the scenarios that can share forces."""
        scenario, is_at_sea = self.scenario, (self._table or self.scenario.table).surface == "sea"
        game = self.rulebook.name if self.rulebook else f"{scenario.system or ''} {scenario.ruleset}"
        return game + " at sea" * is_at_sea

    def _offer(self, book: Rulebook | None) -> dict[Side, Force]:
        sides = tuple(party.side for party in self.parties)
        self.samples = forces_for(
            self.scenario.before_terms, sides, options=self.options, table=self._table, rulebook=book
        )
        self._last = {
            side: last for side in sides if self._remembers and (last := last_force(self._game, side))
        }
        return self.samples | {side: last for side, last in self._last.items() if not self.faults(side, last)}

    def _suit(self, book: Rulebook | None) -> None:
        """A force that the player has chosen or edited stays."""
        before, self._offered = self._offered, self._offer(book)
        whole = self._whole_forces()
        self._trim(
            whole | {side: each for side, each in self._offered.items() if whole[side] is before[side]}
        )

    def play_on(self, terms: EvenTerms, agreed: bool) -> None:
        """Even terms may thin a force. It is whole again without them, unless it has been changed since."""
        self.scenario = self.scenario.on_terms(terms, agreed=agreed)
        self.parties = self.scenario.deployment(self.options).sides
        self._trim(self._whole_forces())

    def _whole_forces(self) -> dict[Side, Force]:
        return {side: self._untrimmed.get(force, force) for side, force in self.forces.items()}

    def _trim(self, whole: Mapping[Side, Force]) -> None:
        self.forces |= forces_on_terms(self.scenario, self.options, whole)
        self._untrimmed = {self.forces[s]: force for s, force in whole.items() if self.forces[s] is not force}

    def remember(self, computers: Container[Side]) -> None:
        """Each stays with its player, and a new game seats people first.

        A sample that nobody chose is not kept, since another may suit the next scenario better.
        """
        forces = self._whole_forces()
        for seat, side in zip(forces, sorted(forces, key=computers.__contains__), strict=True):
            if self._remembers and not (forces[side] is self._offered[side] is self.samples[side]):
                keep_last_force(self._game, seat, forces[side])

    def warnings(self, scenario: Scenario) -> list[str]:
        """Where the rulebook, the scenario with any added rules, and the forces do not meet."""
        book, forces = self.rulebook, [*self.forces.values()]

        def find() -> list[str]:
            unread = force_warnings(scenario.settled(self.options), forces, book)
            return [*(rulebook_warnings(scenario, book, forces) if book else ()), *unread]

        return [*filter(None, [self.rules.fault]), *self._warnings.get((book, forces, scenario), find)]

    def faults(self, side: Side, force: Force) -> list[str]:
        return force_faults(self.scenario, self.options, side, force)

    def draw(self, column: Column, player: Callable[[Column, Side], None]) -> None:
        """`player` adds the controls that say who plays a side."""
        half = column.width / 2 - 12
        for first in range(0, len(self.parties), 2):
            top = column.y + 4
            for index, party in enumerate(self.parties[first : first + 2]):
                inner = Column(column.canvas, FRect(column.x + index * (half + 24), top, half, 0))
                limit = f"up to {spell_number(party.points)} points" if party.points else ""
                inner.heading(" · ".join(filter(None, [party.side, party.role])), limit)
                player(inner, party.side)
                self._force(inner, party.side)
                column.y = max(column.y, inner.y)
        column.space(4)

    def _force(self, column: Column, side: Side) -> None:
        force = self.forces[side]
        column.text(force.name or "A force", theme.LARGE, bold=True)
        column.note(size_of(force) + " · as last time" * (force is self._last.get(side)))
        show_faults(column, self.window, self.faults(side, force))
        column.space(6)
        column.buttons(
            {f"Choose {side}’s…": partial(self._choose, side), f"Edit {side}’s…": partial(self._edit, side)}
        )

    def _choose(self, side: Side) -> None:
        take = partial(self.forces.__setitem__, side)
        typing = Action("Type one in…", "", partial(self._edit, side, self._blank_force()))
        entries: list[Action | str] = [*force_sources(self.window, take, self.rulebook), typing]
        own, book = own_forces(), self.rulebook
        samples = samples_for(self.scenario, None, book) if book else sample_forces(self.scenario.system)
        samples = [force for force in samples if not (book and force in own)]
        samples = [self.samples[side], *samples] if self.samples[side] not in [*samples, *own] else samples
        fitting = [force for force in samples if not self.faults(side, force)]
        others = [force for force in samples if force not in fitting]
        for title, forces in (
            ("Last chosen", [*self._last.values()]),
            ("Your own", own),
            ("Samples that fit", fitting),
            ("Other samples", others),
        ):
            entries += [title] if forces else []
            entries += [
                Action(f"{f.name}, {spell_number(f.points)} points", "", partial(take, f)) for f in forces
            ]
        self.window.show(Menu(self.window, entries))

    def _blank_force(self) -> Force:
        system = self.rulebook.system if self.rulebook else self.scenario.system
        return Force(name="My force", system=system, models=(NEW_ENTRY,))

    def _edit(self, side: Side, force: Force | None = None) -> None:
        faults, take = partial(self.faults, side), partial(self.forces.__setitem__, side)
        force = force or self.forces[side]
        self.window.show(ForceEditor(self.window, force, faults, take, self.rulebook, side))
