"""Plays some games, and gives as JSON all of them that is not wording.

Run as a script, it first changes every phrase in the source of the referee and the computer.
"""

import ast
import json
import re
import tempfile
from importlib.machinery import SourceFileLoader
from pathlib import Path

GAMES = [
    ("pillage", True, False),
    ("domination", False, True),
    ("the-brawl", True, True),
    ("front-line", True, False),
    ("land-grab", True, True),
    ("a-path-to-victory", True, False),
]
"""Each with whether it is by the quick rules, and with the players' own dice."""
WORDING = {"text", "detail", "what", "label", "so_far", "reason", "or_typed", "name"}
"""Names are reworded too, where a rule supplies them."""


class Reword(ast.NodeTransformer):
    def visit_Constant(self, node):
        """A phrase has a space, and a capital or a value beside it. Its first word moves to its end."""
        if isinstance(node.value, str) and re.match(r"[A-Z][a-z]* ", node.value):
            first, _, rest = node.value.partition(" ")
            node.value = f"{rest.swapcase()} {first}"
        return node

    def visit_JoinedStr(self, node):
        words = [part for part in node.values if isinstance(part, ast.Constant) and " " in part.value]
        for part in words:
            part.value = part.value.swapcase().replace(": ", " = ")
        return ast.JoinedStr([ast.Constant("~"), *node.values]) if words else node


def reword_the_source():
    usual = SourceFileLoader.get_code

    def get_code(loader, name):
        if not name.startswith(("battlemap.rules.", "battlemap.solo.")):
            return usual(loader, name)
        tree = Reword().visit(ast.parse(loader.get_source(name)))
        return compile(ast.fix_missing_locations(tree), loader.path, "exec")

    SourceFileLoader.get_code = get_code


def wordless(data):
    """Text is known by its spaces, where it is an argument of a task or the value of a fact."""
    if isinstance(data, dict):
        return {key: bool(value) if key in WORDING else wordless(value) for key, value in data.items()}
    if isinstance(data, list):
        return [wordless(each) for each in data]
    return True if isinstance(data, str) and " " in data else data


def played(name, quick_rules, own_dice, folder):
    from battlemap import Match, load_match, play_out, sample_forces, save_match, scenario
    from battlemap.draw.reports.log_passages import passages_of, turns_of
    from battlemap.draw.reports.turn_summary import mission_news
    from tests.rules.harness import cut_down

    found = scenario(name)
    forces = {side: each if found.hexes else cut_down(each, 3) for side, each in sample_forces(found).items()}
    levels = dict(zip(forces, ["normal", "random"], strict=True))
    style = {"quick_rules": quick_rules, "own_dice": own_dice, "computers": levels, "overrule": True}
    match = Match.start(found, forces=forces, seed=3, **style)
    play_out(match, most_turns=2)
    save_match(match, path := folder / "game.battlemap")
    turns = [moments for _, moments in turns_of(load_match(path), None)]
    return {
        "save": wordless(json.loads(path.read_text(encoding="utf-8"))["steps"]),
        "passages": [[[each.side, len(each.moments)] for each in passages_of(turn)] for turn in turns],
        "news": [[turn.index(moment) for moment in mission_news(turn)] for turn in turns],
        "lines": [event.text for event in match.log()],
    }


def all_played():
    with tempfile.TemporaryDirectory() as scratch:
        return json.dumps({game[0]: played(*game, Path(scratch)) for game in GAMES})


if __name__ == "__main__":
    reword_the_source()
    print(all_played())
