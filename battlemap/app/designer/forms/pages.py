"""The tabs beside Map."""

from typing import ClassVar, NamedTuple

from battlemap.app.designer.forms.form import Choices, Entry, Form, Gap, Phrase
from battlemap.app.designer.forms.form_view import FormView
from battlemap.app.designer.forms.sentences import (
    forces,
    options,
    preparation,
    scoring,
    special_rules,
    triggers,
)
from battlemap.app.designer.forms.sentences.common import listing
from battlemap.app.shell.window import Window
from battlemap.app.ui.widgets import Column
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.files.formats.scenarios import games
from battlemap.model.frozen import Address
from battlemap.model.scenarios.scenario import Scenario


class Section(NamedTuple):
    title: str
    hint: str
    form: Form
    address: Address = ()


def _own_keys(*phrases: str | Phrase, **gaps: Gap) -> Form:
    return Form(Scenario, [Phrase(each) if isinstance(each, str) else each for each in phrases], gaps=gaps)


def _list(title: str, hint: str, **gap: Gap) -> Section:
    return Section(title, hint, _own_keys(*(f"{{{key}}}" for key in gap), **gap))


class Page:
    title: ClassVar[str]
    topics: ClassVar[tuple[str, ...]]
    """The sections of the briefing that it writes."""
    sections: ClassVar[tuple[Section, ...]]

    def __init__(self, window: Window, draft: ScenarioDraft) -> None:
        self.view = FormView(window, draft)

    def draw(self, column: Column) -> None:
        with self.view.drawing(column):
            for section in self.sections:
                column.heading(section.title)
                if section.hint:
                    column.note(section.hint)
                    column.space(5)
                self.view.body(column, self.view.does.entry(section.form, section.address))
                column.space(10)

    def finish(self) -> None:
        """Takes up whatever is still being typed. For before the file is saved, played or closed."""
        self.view.does.finish()


def _games(page: Entry) -> Choices:
    is_on_hexes = page.scenario.hexes is not None
    return {
        key: game["name"] for key, game in games().items() if (game.get("ruleset") == "hexes") == is_on_hexes
    }


class Story(Page):
    title = "Story"
    topics = ("Briefing", "Our rulings", "Credit")
    sections = (
        Section("Name", "", _own_keys("{name}", name=Gap(width=360))),
        Section("Summary", "", _own_keys("{summary}", summary=Gap(blank="One line, for lists of scenarios"))),
        Section("Story", "", _own_keys("{story}", story=Gap(blank="The briefing opens with this", lines=7))),
        Section("Credit", "", _own_keys("{credit}", credit=Gap(blank="Who wrote it", lines=1))),
        Section(
            "Rulings",
            "",
            _own_keys(
                "{rulings}", rulings=Gap(blank="Answers to what the rules leave open, a line for each")
            ),
        ),
        Section(
            "In the library",
            "",
            _own_keys(
                "It is listed with {system}",
                Phrase("as a scenario for {game}", "the name of your game", {"game": "My game"}),
                Phrase("under the heading {group}", "a heading", {"group": "Club night"}),
                system=Gap("Game", _games, "your own scenarios"),
            ),
        ),
    )


class Forces(Page):
    title = "Forces"
    topics = ("Forces",)
    sections = (
        Section(
            "The game",
            "",
            _own_keys(
                "A force is {points} points",
                "Models fight {ruleset}",
                "The rulebook is {rulebook}",
                **forces.PLAY_GAPS,
            ),
        ),
        _list("Sides", "", sides=listing(forces.SIDE, "a side", forces.new_sides, least=1, starts_open=True)),
        _list("Limits", "What a force may take.", limits=listing(forces.LIMIT, "a limit", forces.new_limits)),
    )


class SetUp(Page):
    title = "Set-up"
    topics = ("Set-up", "Table")
    sections = (
        _list(
            "Steps", "", setup=listing(preparation.STEP, "a step", preparation.new_steps, is_numbered=True)
        ),
        _list(
            "Options",
            "What is chosen or rolled before the game. Any entry can apply with only some choices.",
            options=listing(options.OPTION, "an option", options.new_options),
        ),
        Section("Terrain", "", preparation.SCENERY, ("scenery",)),
    )


class Rules(Page):
    title = "Rules"
    topics = ("Special rules",)
    sections = (
        _list(
            "Special rules", "Those that the referee knows, or words of your own.", rules=special_rules.RULES
        ),
        _list(
            "Triggers",
            "Your own rules, which the referee runs. Amounts are numbers, dice or sums: 3, d6, 2 * turn.",
            triggers=listing(triggers.TRIGGER, "a trigger", triggers.new_triggers),
        ),
    )


class Scoring(Page):
    title = "Scoring"
    topics = ("Game length", "Scoring", "Victory", "Even terms")
    sections = (
        _list(
            "Scoring", "", scoring=listing(scoring.LINE, "points for", scoring.new_lines, shows_starters=True)
        ),
        Section(
            "Game length",
            "",
            _own_keys(
                "The game lasts {turns} turns at most",
                "{endings}",
                turns=Gap(blank="any"),
                endings=listing(scoring.ENDING, "an ending", scoring.new_endings, shows_starters=True),
            ),
        ),
        _list(
            "Holding",
            "A zone is held by the only side in it, unless you say otherwise.",
            holding=listing(scoring.HOLDING, "a rule for holding", scoring.new_holdings),
        ),
        _list(
            "Victory",
            "The first verdict that holds decides the game. If none does, the highest score wins.",
            victory=listing(scoring.VERDICT, "a verdict", scoring.new_verdicts, is_numbered=True),
        ),
        _list(
            "Even terms",
            "Simulate… finds them, if the scenario favours a side.",
            even_terms=listing(scoring.EVEN_TERMS, "even terms", lambda _: ()),
        ),
    )


PAGES: tuple[type[Page], ...] = (Story, Forces, SetUp, Rules, Scoring)
