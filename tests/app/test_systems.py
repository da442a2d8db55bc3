"""Windows, macOS and other countries' keyboards, simulated by what SDL's source says that they send."""

import os
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from battlemap.app.library.preview import Preview
from battlemap.app.shell import desktop, display
from battlemap.app.ui.controls import key_name
from battlemap.files.formats.scenarios import find_scenario, load_scenario
from battlemap.files.own_scenarios import text_of
from tests.app.keys_page import after

CTRL, COMMAND, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LSHIFT


@pytest.fixture
def pretend(monkeypatch):
    """Only the window's own modules are deceived, as libraries would look for that system's parts."""

    def to_be(platform):
        for module in ("ui.controls", "shell.desktop", "shell.display"):
            system = SimpleNamespace(platform=platform, maxunicode=0x10FFFF)
            monkeypatch.setattr(f"battlemap.app.{module}.sys", system)

    return to_be


def key(typed, place, mod=0):
    """The key that types this, where a US keyboard has `place`."""
    scancode = getattr(pygame, f"KSCAN_{place.upper()}")
    return {"key": ord(typed), "scancode": scancode, "mod": mod, "unicode": "" if mod else typed}


def tap(user, *what):
    user.post(pygame.KEYDOWN, **key(*what))
    user.post(pygame.KEYUP, **key(*what))


# Keyboards

US = "qwertyuiopasdfghjklzxcvbnm"
FOREIGN = {
    "Russian": "йцукенгшщзфывапролдячсмить",
    "Greek": ";ςερτυθιοπασδφγηξκλζχψωβνμ",
    "Hebrew": "/'קראטוןםפשדגכעיחלךזסבהנמצ",
}
LATIN = {
    "AZERTY": "azertyuiopqsdfghjklwxcvbn,",
    "Dvorak": "',.pyfgcrlaoeuidhtn;qjkxbm",
    "Turkish F": "fg\u011f\u0131odrnhpuieaütkmljövcçzs",
}


def names_on(layout):
    pygame.display.init()
    events = (pygame.event.Event(pygame.KEYDOWN, key(*pair, CTRL)) for pair in zip(layout, US, strict=True))
    return [key_name(event).removeprefix("ctrl+") for event in events]


@pytest.mark.parametrize("layout", FOREIGN)
def test_a_keyboard_with_no_latin_letters_has_every_shortcut_in_its_us_place(layout):
    assert names_on(FOREIGN[layout]) == list(US)


@pytest.mark.parametrize("layout", LATIN)
def test_a_latin_keyboard_goes_by_the_letters_on_its_keys(layout):
    assert names_on(LATIN[layout]) == [typed if typed.isascii() else "" for typed in LATIN[layout]]


def test_on_a_russian_keyboard_a_held_key_does_not_block_another(play):
    user = play(blue=[(10, 10)])
    user.post(pygame.KEYDOWN, **key("ь", "m"))
    tap(user, "\u0431", "comma", CTRL)
    assert user.screen.title == "Settings"


def test_russian_letters_typed_in_a_field_are_not_shortcuts(launch):
    user = launch()
    user.type("щ")
    tap(user, "щ", "o")
    user.type("щ")
    assert user.screen.search.text == "щщ"


# The Mac's menu


def test_on_a_mac_the_menus_keys_do_nothing_more_than_the_menu_does(launch, pretend):
    user = launch()
    pretend("darwin")
    user.window.canvas.focus = None
    tap(user, "q", "q", COMMAND)
    tap(user, "f", "f", COMMAND | CTRL)
    assert user.window.is_open and user.window.canvas.focus is None
    tap(user, "f", "f", COMMAND)
    assert user.window.canvas.focus is user.screen.search


def test_no_screen_offers_a_key_that_the_macs_menu_takes():
    page = (Path(__file__).parents[2] / "docs" / "reference" / "keys.md").read_text(encoding="utf-8")
    assert [letter for letter in "WHMS" if f"`Ctrl+{letter}`" in page] == ["S"]


# Input methods


def compose(user, text):
    user.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)


def test_what_an_input_method_composes_is_shown_where_it_will_go(launch):
    user = launch()
    user.type("ab")
    user.press("left")
    compose(user, "とう")
    assert "aとうb" in user.reads() and user.screen.search.text == "ab"
    user.type("東")
    assert "とう" not in user.reads() and user.screen.search.text == "a東b"
    assert os.environ["SDL_IME_SHOW_UI"] == "1"


def test_composing_in_the_library_begins_a_search(launch):
    user = launch()
    compose(user, "とう")
    assert "とう" in user.reads()


@pytest.mark.slow
def test_the_keys_that_work_an_input_method_do_not_also_work_the_dialog(launch):
    user = after(launch, "ctrl+o")
    dialog = user.screen
    user.type("a")
    compose(user, "とう")
    user.press("backspace", "return", "escape")
    assert (user.screen, dialog.name.text, dialog.error) == (dialog, "a", "")
    compose(user, "")
    user.press("escape")
    assert user.screen is not dialog


@pytest.mark.slow
def test_the_system_is_told_which_field_to_list_its_candidates_by(launch, monkeypatch):
    user, told = after(launch, "ctrl+o"), []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", told.append)
    user.window.draw()
    field = next(spot.rect for spot in user.window.canvas.hotspots if spot.label == "File name")
    assert field.inflate(2, 2).contains(told[-1])


# Display scaling


class ScaledWindow:
    """Its size is in points and its surface in pixels."""

    def __init__(self, density):
        self.density, self.size = density, (640, 480)

    def get_surface(self):
        return pygame.Surface([round(side * self.density) for side in self.size])

    def show(self):
        pass


@pytest.mark.parametrize(
    ("platform", "reported", "density", "size", "scale"),
    [
        ("win32", (1920, 1080), 1, (1632, 960), 1),
        ("win32", (2560, 1440), 1.5, (1600, 880), 1.5),
        ("win32", (3840, 2160), 2, (1632, 960), 2),
        # 640 of the 720 points that every screen needs are 88%.
        ("win32", (1920, 1080), 1.5, (1280, 640), 1.32),
        ("darwin", (1440, 900), 2, (1440, 820), 2),
    ],
)
def test_text_follows_the_systems_scaling_as_far_as_the_desktop_has_room(
    pretend, monkeypatch, platform, reported, density, size, scale
):
    pretend(platform)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [reported])
    monkeypatch.setattr(pygame, "Window", lambda *_, **__: ScaledWindow(density))
    window = display.open_display()
    assert os.environ["SDL_WINDOWS_DPI_SCALING"] == "1"
    assert (window.size, display.scale_for(window, None)) == (size, pytest.approx(scale))
    assert window.minimum_size == (1280, min(720, size[1]))


@pytest.mark.parametrize(("platform", "place"), [("win32", [200, 100, 2, 60]), ("darwin", [100, 50, 1, 30])])
def test_the_place_of_typing_is_in_pixels_on_windows_and_points_on_a_mac(
    pretend, monkeypatch, platform, place
):
    pretend(platform)
    told = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", told.append)
    display.place_input_method(ScaledWindow(2), pygame.Rect(200, 100, 2, 60))
    assert told == [place]


# Drives and other programs


def test_the_file_dialog_lists_the_drives_of_windows(launch, pretend, monkeypatch):
    user = launch()
    pretend("win32")
    kernel = SimpleNamespace(GetLogicalDrives=lambda: 0b10100)
    monkeypatch.setattr(desktop, "ctypes", SimpleNamespace(windll=SimpleNamespace(kernel32=kernel)))
    user.press("ctrl+o")
    assert [label for label in user.labels if label.endswith(":")] == ["C:", "E:"]
    user.click("E:")
    assert user.screen.folder == Path("E:\\").resolve()


def test_the_file_dialog_lists_the_volumes_of_a_mac(launch, pretend, monkeypatch, tmp_path):
    user, stick = launch(), tmp_path / "Volumes" / "CLUB"
    stick.mkdir(parents=True)
    (stick / "ruins.yaml").touch()
    pretend("darwin")
    under_the_test = lambda name: tmp_path / name.lstrip("/")  # noqa: E731
    under_the_test.home = Path.home
    monkeypatch.setattr(desktop, "Path", under_the_test)
    user.press("ctrl+o")
    user.click("CLUB")
    assert "ruins.yaml" in user.labels


def test_windows_opens_an_export_in_its_own_program(play, pretend, monkeypatch):
    user, opened = play(blue=[(10, 10)]), []
    user.press("ctrl+e", "ctrl+a")
    user.type("table.svg")
    user.press("return")
    user.wait()
    pretend("win32")
    monkeypatch.setattr("os.startfile", opened.append)
    user.click("The notice")
    assert [path.name for path in opened] == ["table.svg"]


def test_windows_is_asked_for_an_editor_and_the_user_is_told_if_it_has_none(
    launch, pretend, monkeypatch, tmp_path
):
    def no_program(path):
        raise OSError(1155, "No application is associated with the specified file for this operation")

    path = tmp_path / "raid.yaml"
    path.write_text(text_of(find_scenario("pillage")), encoding="utf-8")
    user = launch(lambda window: Preview(window, load_scenario(path), path=path))
    pretend("win32")
    monkeypatch.setattr("os.startfile", no_program)
    user.click("Edit the file")
    assert "No editor opened" in user.reads()
