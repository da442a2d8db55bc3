"""Builds the page. All text is escaped unless `tag` made it, and whatever recurs is held once."""

from collections.abc import Callable, Hashable, Iterable
from html import escape
from itertools import count
from pathlib import Path

from battlemap.bundled_data import DATA
from battlemap.draw.exports.kinds import WEB_PAGE
from battlemap.files.storage.writing import write_file

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
"""The browser itself then refuses any request, and any script."""


class Markup(str):
    """Text that is safe to put in the page as it is."""

    __slots__ = ()


Content = str | Iterable["Content"]


def joined_up(content: Content) -> Markup:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else Markup(escape(content, quote=False))
    return Markup("".join(map(joined_up, content)))


def tag(element: str, *content: Content, **attributes: str | float) -> Markup:
    """`element` may have classes, as in `p.note`. In an attribute's name, `_` stands for `-`."""
    name, *classes = element.split(".")
    attributes = {"class": " ".join(classes), **attributes} if classes else attributes
    written = "".join(f' {key.replace("_", "-")}="{_spelt(value)}"' for key, value in attributes.items())
    end = "" if name in ("meta", "link", "img", "input") else f"</{name}>"
    return Markup(f"<{name}{written}>{joined_up(content)}{end}")


def _spelt(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{round(value, 3):g}"


def paragraphs(text: str) -> list[Markup]:
    return [tag("p", line) for line in text.splitlines() if line.strip()]


def fold(title: Content, *content: Content, is_open: bool = False) -> Markup:
    """A card that opens and shuts."""
    opened = {"open": ""} if is_open else {}
    return tag("details.card", tag("summary", tag("h2", title)), tag("div.inside", *content), **opened)


class WebPage:
    def __init__(self, title: str) -> None:
        self.title = title
        self.clip_ids = count()
        self._ids: dict[Hashable, str] = {}
        self._drawings: dict[Markup, str] = {}

    def use(self, key: Hashable, draw: Callable[[], Content]) -> Markup:
        """Shows a drawing inside an `svg`. It is drawn and stored only the first time that `key` comes."""
        if key not in self._ids:
            drawing = joined_up(draw())
            self._ids[key] = self._drawings.setdefault(drawing, f"d{len(self._drawings)}")
        return tag("use", href=f"#{self._ids[key]}")

    def text(self, body: Content, style: str = "") -> str:
        sheet = (DATA / "assets" / "web-page.css").read_text(encoding="utf-8")
        head = [
            tag("meta", charset="utf-8"),
            tag("meta", name="generator", content="battlemap"),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
            tag("title", self.title),
            tag("link", rel="icon", href="data:,"),
            tag("style", Markup(sheet + style)),
        ]
        main = tag("main", body)
        held = tag("defs", (tag("g", drawing, id=name) for drawing, name in self._drawings.items()))
        page = tag(
            "body", main, tag("footer", "Made with battlemap"), tag("svg.held", held, aria_hidden="true")
        )
        return f"<!doctype html>\n{tag('html', tag('head', head), page, lang='en')}\n"


def write_page(text: str, path: Path) -> list[str]:
    """There is nothing to warn of, since the reader's browser finds a font for any letter."""
    write_file(path, text.encode(errors="replace"), WEB_PAGE)
    return []
