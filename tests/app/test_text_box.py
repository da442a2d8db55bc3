"""The text box of several lines."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect

from battlemap.app.shell.screen import Screen
from battlemap.app.ui.text_box import LINE, MARGIN, TextBox, wrapped
from battlemap.app.ui.text_field import PADDING

BOX = FRect(100, 100, 300, 3 * LINE + 2 * MARGIN)


def lines_of(text, room):
    return [text[start:end] for start, end in wrapped(text, room, len)]


def test_it_wraps_at_spaces_and_within_a_word_that_is_too_long():
    assert lines_of("one two three\n\nabcdefghijkl m", 7) == ["one two ", "three", "", "abcdefg", "hijkl m"]


@given(st.text("ab \n", max_size=60), st.integers(1, 9))
def test_wrapping_loses_nothing_and_no_line_is_too_long(text, room):
    lines = lines_of(text, room)
    assert "".join(lines) == text.replace("\n", "")
    assert all(len(line.strip(" ")) <= room for line in lines)


class Holder(Screen):
    def __init__(self, window):
        super().__init__(window)
        self.box = TextBox("Text")

    def draw(self, canvas):
        self.box.draw(canvas, BOX)


@pytest.fixture
def user(launch):
    user = launch(Holder, size=(1280, 720))
    user.click("Text")
    return user


def point_at(user, row, across):
    scale = user.window.canvas.scale
    user.pixel = lambda _: ((BOX.x + PADDING + across) * scale, (BOX.y + MARGIN + (row + 0.5) * LINE) * scale)


def test_the_cursor_keys_keep_their_column_and_shift_selects(user):
    box = user.screen.box
    for line in ("nnnnnn", "nn"):
        user.type(line)
        user.press("return")
    user.type("nnnn")
    user.press("up")
    assert box.caret == 9
    user.press("up")
    assert box.caret == 4
    user.press("shift+down", "shift+end", "backspace")
    assert box.text == "nnnn\nnnnn"
    user.press("ctrl+end", "home")
    assert box.caret == 5


def test_pasted_lines_stay_lines_and_the_box_follows_the_caret(user, monkeypatch):
    box = user.screen.box
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "one\r\ntwo\tb\r\nthree\x07\rfour\nfive six")
    user.press("ctrl+v")
    assert box.text == "one\ntwo b\nthree\nfour\nfive six"
    point_at(user, 0, 3)
    user.click("", double=True)
    user.type("3")
    assert box.text == "one\ntwo b\n3\nfour\nfive six"
    user.scroll("", 5)
    user.click("")
    assert box.caret in (0, 1)


def test_an_input_method_composes_in_place(user):
    user.type("first\nsecond")
    user.post(pygame.TEXTEDITING, text="にほ", start=2, length=0)
    assert user.reads().startswith("first secondにほ")
    assert user.screen.box.typing_at.y == BOX.y + MARGIN + LINE
    user.press("return")
    user.type("日本")
    assert user.screen.box.text == "first\nsecond日本"
