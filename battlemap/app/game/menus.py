"""The Game menu, and the keys of a game."""

from functools import partial
from typing import TYPE_CHECKING

from battlemap.app.dialogs.export import ExportDialog
from battlemap.app.dialogs.key_help import Help
from battlemap.app.dialogs.menu import Menu
from battlemap.app.game.quick_rules_page import QuickRulesPage
from battlemap.app.game.replay import Replay
from battlemap.app.ui.controls import Action
from battlemap.draw.reports.battle_report import battle_report
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.answers import Delegate, UseOwnDice
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.match import Match
from battlemap.rules.play.harm import Report, Withdraw
from battlemap.rules.play.turns import EndGame
from battlemap.rules.table.conditions import Condition

if TYPE_CHECKING:
    from battlemap.app.game.screen import GameScreen

PLAYERS: dict[Level | None, str] = {None: "A person", "easy": "Easy", "normal": "Normal", "hard": "Hard"}


def player_name(level: Level | None) -> str:
    return f"the computer, {level}" if level else "a person"


def replay(screen: "GameScreen") -> None:
    screen.window.show(Replay(screen.window, screen.match, screen.viewer))


def export_report(screen: "GameScreen") -> None:
    about = "The result, and a map and the log of every turn. It holds no secret that is still being kept."
    draw = partial(battle_report, Match(screen.match.history), None, screen.units)
    name = f"{screen.state.scene.title} report"
    screen.window.show(
        ExportDialog(screen.window, name, about, lambda paper, report: draw(paper or "a4", report), ["pdf"])
    )


def game_actions(screen: "GameScreen") -> list[Action]:
    own_dice, window = screen.state.clock.own_dice, screen.window
    dice = "Let the referee roll" if own_dice else "Type in real dice"
    return [
        Action("Read the briefing", "b", screen.setting.show_briefing),
        Action(
            "Read the quick rules",
            "f2",
            lambda: window.show(QuickRulesPage(window, ruleset_in(screen.state))),
        ),
        Action("A hint", "i", screen.hint.ask),
        Action(dice, "y", partial(screen.do, UseOwnDice(not own_dice))),
        Action("Replay", "p", partial(replay, screen)),
        Action("Battle report…", "ctrl+r", partial(export_report, screen)),
        Action("Print a placement sheet…", "ctrl+p", screen.setting.print),
    ]


def _report(screen: "GameScreen", what: Condition | None) -> None:
    for token in screen.selected:
        if isinstance(token, Model | Marker):
            screen.flip_condition(token, what) if what else screen.do(Report(token, "wounded"))


def game_keys(screen: "GameScreen", shared: Help) -> Help:
    """Under their headings, with those of a plain table that still apply."""
    game: list[Action | tuple[str, str]] = [
        ("The blue button", "Enter"),
        *screen.handling.actions(),
        Action("Attack the likeliest target", "a", screen.aiming.attack_best),
        Action("Pause the computer, or let it go on", "f3", screen.computer.flip_pause),
        Action("Wounded", "w", partial(_report, screen, None)),
        Action("Shocked, or no longer", "s", partial(_report, screen, "shocked")),
        Action("Panicked, or no longer", "n", partial(_report, screen, "panicked")),
        ("Killed", "Delete"),
        *game_actions(screen),
    ]
    models = [entry for entry in shared["Models"] if not (isinstance(entry, Action) and entry.keys == "a")]
    return {"The game": game} | {k: v for k, v in shared.items() if k != "Table"} | {"Models": models}


def _choose_player(screen: "GameScreen", side: Side) -> None:
    def label(level: Level | None) -> str:
        return player_name(level).capitalize()

    entries = [Action(label(level), "", partial(screen.do, Delegate(side, level))) for level in PLAYERS]
    chosen = label(screen.state.clock.computers.get(side))
    screen.window.show(Menu(screen.window, [f"Who plays {side}", *entries], chosen))


def game_menu(screen: "GameScreen") -> None:
    state, players = screen.state, screen.players
    other = "centimetres" if screen.units == "in" else "inches"
    entries: list[Action | str] = [
        *game_actions(screen),
        *([] if state.scene.hexes else [Action(f"Measure in {other}", "u", screen.window.switch_units)]),
        "Players",
    ]
    sides = state.scene.sides[: 1 if state.scene.hexes else None]  # The aliens are run by their cards.
    for side in sides:
        label = f"{side.capitalize()}: {player_name(state.clock.computers.get(side))}…"
        entries.append(Action(label, "", partial(_choose_player, screen, side)))
    if players.has_secrets:
        label = "One of us plays every side" if players.are_sharing else "We share the screen: keep secrets"
        entries.append(Action(label, "", players.flip_sharing))
    if state.clock.stage == "play":
        entries += ["Overrule the referee", Action("End the game now", "", partial(screen.do, EndGame()))]
        entries += [
            Action(f"{side.capitalize()} withdraws", "", partial(screen.do, Withdraw(side))) for side in sides
        ]
    screen.menu(entries)
