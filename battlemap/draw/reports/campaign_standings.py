"""A campaign to pin on the wall: how it stands, and all that has happened."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from battlemap.campaign.campaign import BattleSetup, Campaign
from battlemap.campaign.entries import Adjust, StartOver
from battlemap.campaign.oznamderf import CHAPTERS, Oznamderf
from battlemap.campaign.xcam.battle import Battle
from battlemap.campaign.xcam.battle_text import summary
from battlemap.campaign.xcam.ladder import XCam
from battlemap.campaign.xcam.missions import TO_WIN
from battlemap.campaign.xcam.players import PLACES, LadderPlayer, ranked
from battlemap.campaign.xcam.rewards import rewards, total
from battlemap.campaign.xcam.victory import spell_date
from battlemap.draw.core.colours import FAINT, GOLD, GREY, INK, WHITE, mixed
from battlemap.draw.core.shapes import Colour, Disc, Group, Line, Pen, Picture, Shape, Text, rectangle
from battlemap.draw.core.text_layout import shortened, size_to_fit, stacked, text_width, wrap
from battlemap.draw.maps.briefing_rows import section_rows
from battlemap.draw.maps.scenario_pages import briefed_pages
from battlemap.draw.maps.whole_table import thumbnail
from battlemap.draw.pages.columns import GUTTER, Row, column_width, heading_rows
from battlemap.draw.pages.page import POINT, Page, Paper, filled_pages
from battlemap.model.lengths import Units, spell_number
from battlemap.model.scenarios.words.briefing import TextSection

LEAST, SMALL, BODY, LARGE = 6.5 * POINT, 8 * POINT, 9.5 * POINT, 14 * POINT
NAVY, SHADE = "#1f3550", "#f3f5f8"
PLAYER_ROW, SCORE_ROW = 0.56, 0.2
_NAMES, _GAINS = 0.35, (0.69, 0.84)
"""The share of the width at which a battle's names begin, and the least and most at which its gains do."""
_HEADS = {0.52: "CONTROL", 0.63: "STRATEGY", 0.72: "RECON", 0.835: "WON–DRAWN–LOST", 0.945: "HAND"}
"""By the share of the width at which each column is centred."""


class _Words(NamedTuple):
    size: float
    colour: Colour = INK
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "start"

    def at(self, x: float, down: float, text: str, room: float = 99) -> Text:
        return Text((x, -down), shortened(text, self.size, room, self.bold), *self)

    def fitted(self, x: float, down: float, text: str, room: float) -> Text:
        """In smaller letters, down to a point, rather than cut short."""
        size = max(LEAST, size_to_fit(text, self.size, room * 0.99, self.bold))
        return self._replace(size=size).at(x, down, text, room)


_NOTE = _Words(SMALL, GREY)


def _banner(text: str, width: float) -> Row:
    lines = wrap(text, 12 * POINT, width - 0.5, bold=True)
    height = 0.3 + 0.23 * len(lines)
    words = stacked(lines, (0.27, -0.265), 0.23, 12 * POINT, WHITE, bold=True)
    plate = rectangle((0, -height, width, 0), NAVY), rectangle((0, -height, 0.08, 0), GOLD)
    return Row((*plate, *words), height)


def _heading(title: str, width: float) -> list[Row]:
    return [Row((), 0.12, keep_with_next=True), *heading_rows(title, 10.5 * POINT, width)]


def _player(place: int, player: LadderPlayer, is_first: bool, width: float) -> Row:
    points, middle = player.points, PLAYER_ROW / 2
    control, strategy, recon, record, hand = (share * width for share in _HEADS)
    figure, plain = _Words(LARGE, INK, True, "middle"), _Words(BODY, INK, False, "middle")
    fills = (GOLD if n < points.control else WHITE for n in range(TO_WIN))
    pips = (Disc((control + n * 0.23, -middle), 0.085, f, Pen(NAVY, 0.012)) for n, f in enumerate(fills, -1))
    shapes: tuple[Shape, ...] = (
        rectangle((0, -PLAYER_ROW, width, 0), mixed(WHITE, GOLD, 0.25) if is_first else SHADE),
        Disc((0.3, -middle), 0.16, NAVY),
        _Words(11 * POINT, WHITE, True, "middle").at(0.3, middle, str(place)),
        _Words(12 * POINT, INK, True).fitted(0.6, middle - 0.085, player.name, control - 1.05),
        _NOTE.fitted(0.6, middle + 0.105, player.power, control - 1.05),
        *pips,
        figure.at(strategy, middle, str(points.strategy)),
        figure.at(recon, middle, str(points.recon)),
        plain.at(record, middle, player.record),
        plain.at(hand, middle, f"{player.hand} cards"),
    )
    return Row(shapes, PLAYER_ROW, 0.04)


def _ledger(battle: Battle, name: str) -> list[str]:
    """What a player gained by the battle, and what they spent on it."""
    result = battle.result
    gains = result and total(rewards(battle, name, result.scores[name], result.winner == name))
    fee, bids = battle.fee_of(name), battle.bids_of(name)
    spent = [f"{(-points).spell()} {why}" for points, why in ((fee, "fee"), (bids, "in bids")) if points]
    return list(filter(None, [gains.spell("+") if gains else "", ", ".join(spent)]))


def _gains_at(battles: Sequence[Battle], width: float) -> float:
    """As far to the right as the longest line allows, which leaves the most room for names."""
    lines = (line for battle in battles for name in battle.players for line in _ledger(battle, name))
    widest = max((text_width(line, SMALL) for line in lines), default=0)
    return min(max(width - widest - 0.05, width * _GAINS[0]), width * _GAINS[1])


def _scores(battle: Battle, width: float, gains: float) -> Iterator[Shape]:
    result, left, down = battle.result, width * _NAMES, 0.17
    for name in battle.players:
        has_won, ledger = bool(result and result.winner == name), _ledger(battle, name)
        label = name + (" (drew)" if battle.is_melee and name in battle.drawn else "")
        yield _Words(BODY, INK, has_won).fitted(left, down, label, gains - left - (0.76 if result else 0.14))
        if has_won:
            yield Disc((left - 0.11, -down), 0.04, GOLD, Pen(NAVY, 0.008))
        if result:
            vp = f"{spell_number(result.scores[name].vp)} VP"
            yield _Words(BODY, INK, has_won, "end").at(gains - 0.14, down, vp)
        for line, text in enumerate(ledger):
            yield _NOTE.fitted(gains, down + line * SCORE_ROW, text, width - gains)
        down += SCORE_ROW * (len(ledger) or 1)


def _battle(battle: Battle, width: float, gains: float) -> Row:
    lines = sum(len(_ledger(battle, name)) or 1 for name in battle.players)
    height, room = 0.14 + SCORE_ROW * lines, width * _NAMES - 0.5
    day = (battle.result or battle.challenge).date
    is_drawn = battle.result is not None and battle.result.winner is None
    shapes = (
        _Words(BODY, GREY, False, "end").at(0.2, 0.17, str(battle.number)),
        _Words(BODY, INK, True).fitted(
            0.3, 0.17, battle.scenario.name + (" (drawn)" if is_drawn else ""), room
        ),
        _NOTE.fitted(0.3, 0.36, f"{summary(battle).rpartition(' · ')[0]} · {day.day} {day:%b}", room),
        *_scores(battle, width, gains),
        Line(((0, -height), (width, -height)), Pen(FAINT, 0.005)),
    )
    return Row(shapes, height)


def _other_changes(campaign: XCam) -> list[TextSection]:
    """With the battles, these account for every point."""
    lines = [
        f"{entry.date.day} {entry.date:%b} · "
        + " · ".join(filter(None, (told.text, *told.details, entry.note)))
        for entry, told in zip(campaign.record.entries, campaign.log, strict=True)
        if isinstance(entry, Adjust | StartOver)
    ]
    return [TextSection("Other changes", bullets=tuple(reversed(lines)))] if lines else []


def _ladder(campaign: XCam, width: float) -> list[Row]:
    heads = (
        _Words(6.5 * POINT, GREY, True, "middle").at(share * width, 0.1, head)
        for share, head in _HEADS.items()
    )
    rows = [Row(tuple(heads), 0.18, 0.18, keep_with_next=True)]
    order = ranked(campaign.players.values())
    leaders = [player for place, player in order if place == 1]
    is_ahead = len(leaders) == 1 and bool(leaders[0].points.control or leaders[0].points.strategy)
    rows += [_player(place, player, is_ahead and place == 1, width) for place, player in order]
    rows += [Row((_NOTE.fitted(0, 0.12, PLACES, width),), 0.2)] if order else []
    battles = list(campaign.battles.values())
    gains = _gains_at(battles, width)
    for title, listed in (
        ("Still to be fought", [battle for battle in battles if not battle.result]),
        ("Battles, the latest first", [battle for battle in reversed(battles) if battle.result]),
    ):
        if listed:
            rows += [*_heading(title, width), *(_battle(battle, width, gains) for battle in listed)]
    return [*rows, *section_rows(_other_changes(campaign), 10.5 * POINT, width)]


def _maps(campaign: Oznamderf, width: float) -> list[Row]:
    each, shapes, height = column_width(width, len(CHAPTERS)), list[Shape](), 0.0
    for index, number in enumerate(CHAPTERS):
        scene, west = BattleSetup(number, campaign.scenario(number)).scene, index * (each + GUTTER)
        scale = each / scene.table.width
        height = scene.table.depth * scale
        shapes.append(Group(tuple(thumbnail(scene)), (west, -height), scale, (0, 0, *scene.table.size)))
        shapes.append(_NOTE.at(west, height + 0.13, f"{campaign.label(number)}: {scene.title}", each))
    return [Row(tuple(shapes), height + 0.3, 0.2)]


def standings_pages(campaign: Campaign, paper: Paper = "a4") -> list[Picture]:
    name, width = campaign.record.name, Page.of(paper).free_width
    rows: Sequence[Row] = [
        _banner(campaign.headline, width),
        *(_ladder(campaign, width) if isinstance(campaign, XCam) else ()),
        *(_maps(campaign, width) if isinstance(campaign, Oznamderf) else ()),
        *section_rows(campaign.account(), 10.5 * POINT, width),
    ]
    days = [entry.date for entry in campaign.record.entries]
    subtitle = f"The {campaign.title} campaign" + (
        f", as it stood on {spell_date(max(days))}" if days else ""
    )

    def new_page(before: int) -> Page:
        return Page.headed(paper, name, "continued" if before else subtitle, campaign.credit, str(before + 1))

    return [page.picture(name) for page in filled_pages(rows, new_page)]


def orders_pages(campaign: Campaign, number: int, units: Units = "in", paper: Paper = "a4") -> list[Picture]:
    """For a real table: the battle's map, its orders and its briefing."""
    setup = campaign.setup_of(number)
    sections = campaign.orders_and_briefing(number, units)
    return briefed_pages(setup.scenario, sections, setup.options, None, units, paper)
