"""Pieces to edit, and ways to read the editor's table."""

from battlemap.app.studio.editor import Editor
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.model.layout import Layout


def piece(key, at, **changes):
    """`hab-block` is 8 × 6, `workshop` 6 × 4 and `tower` 3 × 3."""
    return bundled_pieces()[key].but(at=at, **changes)


def layout_of(*pieces, table="48x48"):
    return Layout(table=table, terrain=pieces)


def editor_of(user):
    return next(screen for screen in reversed(user.window.screens) if isinstance(screen, Editor))


def terrain(user):
    return editor_of(user).layout.terrain


def places(user):
    return [each.at for each in terrain(user)]


def pick(user, box, choice):
    user.click(box)
    user.click(choice)


def enter(user, label, text):
    user.fill(label, text)
    user.press("return")


def wait_for_analysis(user):
    user.wait_while(lambda: not editor_of(user).checks.is_current)


def wait_for_shortfalls(user):
    user.wait_while(lambda: editor_of(user).checks.unreviewed)
