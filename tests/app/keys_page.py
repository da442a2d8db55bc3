"""The manual's page of keys, read off the F1 overlay of each screen."""

from battlemap import Match, SetUpEverything, sample_forces, scenario
from battlemap.app.game.screen import GameScreen

OPENING = """# Keys

`F1` shows these on each screen. On a Mac, Command does what Ctrl does here. `Ctrl+,` opens the settings,
`F11` fills the screen and `Ctrl+Q` quits, anywhere. Campaigns and the hex painter show their own.
A group that is the same on several screens is listed only for the first.

A Mac keeps Command with `W`, `H` and `M` to close, hide and minimise the window. On a keyboard with no Latin
letters, press the key that has the letter on a US keyboard. `Home`, `]`, `[`, `Backspace` and `Ctrl+Shift+Z`
also fit the table, change floor, remove and redo.
"""


def in_a_game(launch):
    pillage = scenario("pillage")
    match = Match.start(
        pillage, forces=sample_forces(pillage), seed=1, quick_rules=True, computers={"orange": "normal"}
    )
    match.do(SetUpEverything())
    return launch(lambda window: GameScreen(window, match))


def after(launch, *keys):
    user = launch()
    user.press(*keys)
    return user


def in_an_event(launch):
    user = after(launch, "ctrl+d", "shift+g")
    user.click("Choose the layouts myself")
    return user


def section(title, user):
    user.press("f1")
    yield f"\n## {title}\n\n| | keys |\n|---|---|"
    for heading, pairs in user.screen.groups.items():
        if heading != "Anywhere":
            yield f"| {heading} | {' · '.join(f'`{how}` {what}' for what, how in pairs)} |"


def keys_page(launch):
    lines = [
        *section("The library", after(launch)),
        *section("A preview", after(launch, "return")),
        *section("A free table", after(launch, "return", "t")),
        *section("A refereed game", in_a_game(launch)),
        *section("Rulebooks", after(launch, "ctrl+r")),
        *section("The scenario editor", after(launch, "ctrl+e", "return")),
        *section("The terrain editor", after(launch, "ctrl+d")),
        *section("An event", in_an_event(launch)),
    ]
    return OPENING + "\n".join(dict.fromkeys(lines)) + "\n"
