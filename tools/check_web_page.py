"""Open exported web pages in a real browser, at a phone's size: `python tools/check_web_page.py [FOLDER]`.

It needs Chromium or Chrome on the PATH, and `pip install playwright`. Pages and screenshots go in FOLDER.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from battlemap.draw.exports.exported_table import ExportedTable
from battlemap.draw.exports.web.event_page import event_page
from battlemap.draw.exports.web.table_page import table_page
from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.layouts import ready_layout
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario
from battlemap.model.game.scene import Scene
from battlemap.model.tournament import Round, Tournament
from battlemap.rules.match import Match

AWKWARD = '<script>alert(1)</script><img src="x.png"> &amp;'
LONG = "W" * 70
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONES = ((320, "light"), (390, "dark"), (390, "light"))


def pages() -> dict[str, str]:
    pillage, town = find_scenario("pillage"), ready_layout("tin-town")
    hexes = next(scenario for scenario in bundled_scenarios() if scenario.hexes)
    renamed = [piece.but(name=LONG if n else AWKWARD) for n, piece in enumerate(town.terrain[:2])]
    odd = town.but(name=AWKWARD, terrain=(*renamed, *town.terrain[2:]))
    game = Match.sandbox(pillage, layout=town, forces=forces_for(pillage, ("blue", "orange"))).view()
    layouts = {key: ready_layout(key) for key in ("tin-town", "cold-storage", "sump-works")}
    missions = {each.id: each for each in map(find_scenario, ("pillage", "vendetta", "kidnapping"))}
    times = "9:30", "12:45", "15:30"
    rounds = [Round(time=t, mission=key, layout=[*layouts]) for t, key in zip(times, missions, strict=True)]
    event = Tournament(
        name="Winter Open",
        date="9 January",
        venue="The Corn Exchange",
        text="Bring 300 points, painted or not.",
        tables=12,
        rounds=rounds,
        layouts=layouts,
        missions=missions,
    )
    strange = Round(name=AWKWARD, time=LONG, notes=AWKWARD, mission=pillage.id, layout="odd")
    odd_event = event.but(name=AWKWARD, venue=LONG, text=AWKWARD, rounds=[strange] * 12, layouts={"odd": odd})
    return {
        "table": table_page(ExportedTable.of_scenario(pillage, {}, town, "in")),
        "game": table_page(ExportedTable(game.scene, "cm", game)),
        "hexes": table_page(ExportedTable.of_scenario(hexes, {}, None, "in")),
        "odd-table": table_page(ExportedTable(Scene(layout=odd))),
        "event": event_page(event, "in"),
        "odd-event": event_page(odd_event, "in"),
    }


def check_view(page: Page, name: str, width: int) -> None:
    """With every fold open and every map enlarged."""
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    for is_enlarged in ("false", "true"):
        page.evaluate(f"document.querySelectorAll('input').forEach(each => each.checked = {is_enlarged})")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, f"{name} scrolls sideways"
        cut = page.evaluate(
            "[...document.querySelectorAll('.card')].filter(e => e.scrollWidth > e.clientWidth).length"
        )
        assert not cut, f"{name} has a card that cuts off its text"
    assert not page.locator("script, img[src='x.png']").count(), f"a name in {name} became markup"
    if name.startswith("odd"):
        assert AWKWARD in page.inner_text("main") and page.title() == AWKWARD, f"{name} lost a name"


def check(browser: Browser, path: Path, width: int, scheme: str) -> None:
    name, size = path.stem, {"width": width, "height": 780}
    with browser.new_context(
        viewport=size,
        device_scale_factor=2,
        is_mobile=True,
        has_touch=True,
        color_scheme=scheme,
        offline=True,
    ) as context:
        page, requests, complaints = context.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(path.as_uri())
        if name.endswith("event"):
            page.screenshot(path=path.with_name(f"{name}-front-{width}-{scheme}.png"), full_page=True)
            check_view(page, name, width)
            page.goto(path.as_uri())
            page.locator(".round").nth(1).get_by_text("7", exact=True).tap()
            assert "Table 7" in page.locator(".seat:visible").inner_text(), "a tap did not find the table"
            assert page.locator(".part:visible").count() == 3 and not page.locator("#front").is_visible()
            assert page.evaluate("scrollY") == 0
        if (pieces := page.locator(".entries summary:visible")).count():
            pieces.nth(1).tap()
        page.screenshot(path=path.with_name(f"{name}-{width}-{scheme}.png"), full_page=True)
        check_view(page, name, width)
        outside = [url for url in requests if not url.startswith(("data:", path.as_uri()))]
        assert not outside and not complaints, f"{name}: {outside} {complaints}"


def main() -> None:
    folder = Path(sys.argv[1] if sys.argv[1:] else tempfile.mkdtemp()).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        sys.exit("There is no Chromium or Chrome on the PATH")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
    ):
        for name, text in pages().items():
            path = folder / f"{name}.html"
            path.write_text(text, encoding="utf-8")
            for width, scheme in PHONES:
                check(browser, path, width, scheme)
            print(f"{name}: sound, {path.stat().st_size // 1000} kB")
    print(f"The screenshots are in {folder}")


if __name__ == "__main__":
    main()
