"""A scenario in words, for players to read. All but its story, rules and rulings is worded from its data."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from battlemap.model.english import capital, counted, joined, plural, words
from battlemap.model.lengths import Units, in_units, spell_base, spell_number
from battlemap.model.scenarios.preparation import Limit, Need, Step
from battlemap.model.scenarios.scenario import CAPTURING, Scenario, SpecialRule
from battlemap.model.scenarios.words.map_words import PAIRS, map_lines
from battlemap.model.scenarios.words.trigger_wording import TriggerWording
from battlemap.model.scenarios.words.wording import Wording, described, inches, sentence, trait_name


@dataclass(frozen=True)
class TextSection:
    """Its paragraphs come first, then its bullets."""

    title: str
    paragraphs: tuple[str, ...] = ()
    bullets: tuple[str, ...] = ()
    numbered: bool = False
    """Whether the order of the bullets matters."""
    kind: Literal["scenario", "rulings", "general-rulings", "credit"] = "scenario"
    topic: Literal["table", "map", "scoring"] | None = None
    """For those that a sheet may show in a way of its own."""
    leads: tuple[str, ...] = ()
    """The opening words of each bullet, where they name it and may be set in bold."""
    cells: tuple[tuple[str, ...], ...] = ()
    """The bullets again as the rows of a table, under a row of headings."""


_DENSITIES = {"light-medium": "light to medium", "medium-dense": "medium to dense"}
_METHODS = {
    "x-cam": (
        "Terrain is random. Take turns to pick 2d6-2 pieces (re-roll a 0 once), then to place them. "
        "A d10 thrown near the centre points the way, and shows how many tenths of the way to the edge. "
        "On a 0, choose the centre, the edge, or to discard the piece. Nudge pieces until they are 6″ apart."
    ),
    "none": "Add no terrain to what the map shows.",
}
_NEEDS = {
    "screened": "leave no long, clear line from a table edge to {of}",
    "no-sight": "leave no line of sight between {between}",
    "routes": "leave {of} at least {count} separate routes across the table",
    "light-cover": "use only light cover {near}",
    "clear": "put no terrain {near}",
    "surrounded": "put {kinds} pieces {near}",
    "watched": "give cover on the way to {of}, but no approach that is hidden all the way",
    "open-spaces": "leave at least {count} open spaces {across} across",
    "multi-level": "include buildings with floors that models can reach",
    "short-lanes": "break up every long lane of open ground",
    "no-strongpoints": "leave no position that is ideal to defend",
}


def briefing(
    scenario: Scenario, options: Mapping[str, str] | None = None, units: Units = "in"
) -> tuple[TextSection, ...]:
    """Only the sections that have something to say."""
    plan, say = scenario.settled(options), Wording(scenario.overlay(options))
    story = tuple(" ".join(part.split()) for part in (plan.story or plan.summary).split("\n") if part.strip())
    rules = (
        *(("Holding.", say.holding(holding)) for holding in plan.holding),
        *(_rule(rule, say) for rule in plan.rules if not _is_superseded(rule, plan)),
        *((f"{each.name}.", TriggerWording(say, each).whole()) for each in plan.triggers),
    )
    sections = (
        TextSection("Briefing", story),
        TextSection("Forces", (_forces(say),), tuple(_limit(limit, say) for limit in plan.limits)),
        TextSection(
            "Table",
            (_table(plan, say),),
            tuple(_need(need, say) for need in plan.scenery.needs),
            topic="table",
        ),
        _map(say),
        TextSection("Set-up", (), tuple(_step(step, plan, say) for step in plan.setup), numbered=True),
        _led(TextSection("Special rules"), rules),
        TextSection("Game length", (_length(plan),), tuple(map(say.ending, plan.endings))),
        _scoring(plan, say),
        _victory(plan, say),
        TextSection("Even terms", _even_terms(plan), kind="rulings"),
        TextSection("Our rulings", (), plan.rulings, kind="rulings"),
        TextSection(f"Our general rulings for {plan.game}", (), plan.general_rulings, kind="general-rulings"),
        TextSection("Credit", (plan.credit,) if plan.credit else (), kind="credit"),
    )
    return tuple(_in_units(each, units) for each in sections if each.paragraphs or each.bullets)


def _in_units(section: TextSection, units: Units) -> TextSection:
    def told(texts: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(in_units(text, units) for text in texts)

    return replace(
        section,
        paragraphs=told(section.paragraphs),
        bullets=told(section.bullets),
        leads=told(section.leads),
        cells=tuple(map(told, section.cells)),
    )


def _led(section: TextSection, lines: Sequence[tuple[str, str]]) -> TextSection:
    return replace(section, bullets=tuple(map(" ".join, lines)), leads=tuple(lead for lead, _ in lines))


def _even_terms(plan: Scenario) -> tuple[str, ...]:
    return tuple(
        f"When the computer plays both sides, {terms.side} wins most games. For an even game, you may agree "
        f"on our terms: {terms.spell(plan.sides)}. {terms.note}".strip()
        for terms in plan.even_terms[:1]
        if terms.side
    )


def _map(say: Wording) -> TextSection:
    if not (lines := list(map_lines(say))):
        return TextSection("Map")
    told = [
        f"{option.name} is taken to be the {say.overlay.chosen[option.id]}: for another, turn the map."
        for option in say.overlay.plan.options
        if option.effect == "turn"
    ]
    told += [PAIRS] if any("″)" in text for _, text in lines) else []
    return _led(TextSection("Map", (" ".join(told),) if told else (), topic="map"), lines)


def _scoring(plan: Scenario, say: Wording) -> TextSection:
    rows: list[tuple[str, ...]] = [("Who", "Scores for", "Points"), *map(say.scoring_row, plan.scoring)]
    if not any(line.side for line in plan.scoring):
        rows = [("Each side scores for", "Points"), *(row[1:] for row in rows[1:])]
    lines = tuple(map(say.scoring_line, plan.scoring))
    return TextSection("Scoring", (), lines, topic="scoring", cells=tuple(rows))


def _forces(say: Wording) -> str:
    told = []
    for plan, party in zip(say.overlay.plan.sides, say.overlay.parties(), strict=True):
        role = f" ({party.role.lower()})" if party.role else ""
        size = "" if party.points is None else f": {spell_number(party.points)} points"
        told.append(sentence(f"{party.side}{role}{size}", plan))
    return " ".join(told)


def _limit(limit: Limit, say: Wording) -> str:
    text = say.side(limit.side) if limit.side else "each side"
    if limit.base:
        base = spell_base(limit.base).replace("mm", " mm")
        return sentence(f"{text} may take only models on {base} bases", limit)
    if limit.roster:
        units = joined([f"{count} × {trait_name(unit)}" for unit, count in Counter(limit.roster).items()])
        return sentence(f"{words(limit.group)}: {units}" if limit.group else f"{text} has {units}", limit)
    least, most = limit.least, limit.most
    amount = f"at least {least:g}" if most is None else f"up to {most:g}" if most else "no"
    if least and most:
        amount = f"{most:g}" if least == most else f"{least:g} to {most:g}"
    noun = "unit" if limit.limit == "units" else "model"
    is_one = (most if most is not None else least) == 1 and limit.limit in ("models", "units")
    things = described(noun if is_one else plural(noun), limit.traits, limit.without)
    amount += {"points": " points of", "share": "% of its points in"}.get(limit.limit, "")
    if limit.group:
        musts = f", including all its {described('models', limit.including)}" if limit.including else ""
        return sentence(f"{text} picks {amount} {things} as its {words(limit.group)}{musts}", limit)
    return sentence(f"{text} takes {amount} {things}", limit)


def sentence_for(entry: Limit | Need | Step | SpecialRule, plan: Scenario, say: Wording) -> str:
    """A step must be among the plan's."""
    if isinstance(entry, SpecialRule):
        return " ".join(_rule(entry, say))
    if isinstance(entry, Step):
        return _step(entry, plan, say)
    return _limit(entry, say) if isinstance(entry, Limit) else _need(entry, say)


def terrain_wanted(plan: Scenario, say: Wording) -> str:
    return " ".join([_table(plan, say), *(_need(need, say) for need in plan.scenery.needs)])


def _table(plan: Scenario, say: Wording) -> str:
    scenery, table = plan.scenery, say.overlay.table
    told = [f"The table is {inches(table.width)} × {inches(table.depth)}."]
    if hexes := plan.hexes:
        told = ["The map is {} hexes wide and {} deep.".format(*hexes.size)]
    elif scenery.method != "agreed":
        told.append(_METHODS[scenery.method])
    elif scenery.layout and table.size == plan.table.size:
        told.append(f"Use the ready layout {words(scenery.layout).title()}, or agree on another.")
    else:
        themes = f" ({', '.join(scenery.themes)})" if scenery.themes else ""
        told.append(f"Terrain is {_DENSITIES.get(scenery.density) or words(scenery.density)}{themes}.")
    if scenery.emphasis:
        told.append(f"Most cover should be {scenery.emphasis}.")
    if scenery.favour:
        told.append(f"Pieces that suit: {', '.join(scenery.favour)}.")
    if scenery.forbid:
        told.append(f"Add no {joined(scenery.forbid, 'or')}.")
    return " ".join([*told, scenery.note]).strip()


def _need(need: Need, say: Wording) -> str:
    of = say.things(need.of, "or")
    text = _NEEDS[need.need].format(
        of=of,
        between=say.places(need.between or (), "and"),
        count=need.count,
        across=inches(need.across),
        near=f"within {inches(need.within)} of {of}" if of else "at ground level",
        kinds=joined(need.kinds, "or"),
    )
    return sentence(text, need)


def _is_superseded(rule: SpecialRule, plan: Scenario) -> bool:
    return rule.rule == CAPTURING and bool(plan.holding_of(str(rule.settings.get("marker"))))


def _rule(rule: SpecialRule, say: Wording) -> tuple[str, str]:
    only = f" (for {say.side(rule.side)})" if rule.side else ""
    if isinstance(kind := rule.settings.get("marker"), str):  # As the map calls it.
        rule = rule.model_copy(update={"settings": rule.settings | {"marker": say.noun(kind)[0]}})
    return f"{rule.name}{only}.", f"{rule.wording} {rule.note}".strip()


def _length(plan: Scenario) -> str:
    if plan.turns:
        turns = f"The game lasts {counted(plan.turns, 'turn')}"
        return f"{turns}, or until any of these happens:" if plan.endings else f"{turns}."
    return "There is no turn limit." + (" The game ends when any of these happens:" if plan.endings else "")


def _victory(plan: Scenario, say: Wording) -> TextSection:
    verdicts = [say.verdict(verdict) for verdict in plan.victory]
    if not verdicts:
        return TextSection("Victory", ("The highest score wins.",) if plan.scoring else ())
    if plan.victory[-1].given:
        verdicts.append("Otherwise the highest score wins." if plan.scoring else "Otherwise it is a draw.")
    return TextSection("Victory", ("The first of these that holds decides the game:",), tuple(verdicts), True)


def _step(step: Step, plan: Scenario, say: Wording) -> str:
    return sentence(", ".join(_step_phrases(step, plan, say)), step)


def _step_phrases(step: Step, plan: Scenario, say: Wording) -> Iterator[str]:
    earlier = plan.setup[: next(n for n, each in enumerate(plan.setup) if each is step)]
    since_rolling = takewhile(lambda each: each.step != "roll-off", reversed(earlier))
    is_named = any("chosen" in (each.by, each.first) for each in since_rolling)

    def who(side: str) -> str:
        """A side that the winner of a roll-off names takes the winner's place."""
        named = {"winner": "the side that was named", "loser": "the side that was not named"}
        return named[side] if is_named and side in named else say.side(side)

    def does(verb: str, together: str = "the sides take turns to") -> str:
        return f"{who(step.by)} {verb}s" if step.by else f"{together} {verb}".strip()

    its = "its" if step.by else "their"
    things = say.things(step.what)
    is_rest = step.by and any(each.by == step.by and each.group for each in earlier)
    rest = f"{'other ' if is_rest else ''}{'models' if plan.board.is_measured else 'units'}"
    models = f"{its} {words(step.group) if step.group and step.by else rest}"
    option = next((option for option in plan.options if option.id == step.option), None)
    if step.step == "terrain":
        yield f"{does('lay', '')} out the terrain"
    elif step.step == "roll-off":
        yield f"roll off, with a {step.dice} each"
    elif option and step.step == "roll":
        results = [f"{choice.name.lower()} on {choice.roll}" for choice in option.choices if choice.roll]
        yield f"roll a {step.dice} for the {option.name.lower()}{': ' if results else ''}{', '.join(results)}"
    elif option:
        part = "edge" if "-" not in option.default else "corner" if option.id == "corner" else "quarter"
        where = f"a table {part}"
        yield f"{does('choose', '')} {where if option.effect == 'turn' else f'the {option.name.lower()}'}"
    elif step.step == "place":
        place = does("place") if step.first or step.count else does("place", "")
        if step.count:
            things = f"{step.count} of {things}{'' if step.by else ' each'}"
        where = f" in {say.places(step.into)}" if step.into else "" if step.count else " as the map shows"
        yield f"{place} {things}{where}"
    elif step.step == "scatter":
        dice = joined(list({f"{spot.scatter}″": 0 for spot in plan.spots if spot.id in step.spot}), "or")
        scatter = does("scatter", "" if things else "the sides")
        origin, whose = say.places(step.spot), [spot.side for spot in plan.spots if spot.id in step.spot]
        if not (things or step.by) and all(whose) and len(set(whose)) == len(whose) > 1:
            origin = "their own side’s scatter point"
        yield f"{scatter} each of {things or models} {dice} in a random direction from {origin}"
        yield f"rolling again for any that lands outside {say.places(step.into) or 'the table'}"
    elif step.step == "deploy":
        zones = [
            zone
            for zone in plan.zones
            if zone.id in step.into or (not step.into and zone.kind == "deployment")
        ]
        where = f" in {say.places(step.into)}" if step.into else ""
        if zones and not any(zone.name for zone in zones):
            where = f" in {its} zone{'' if step.by and len(zones) == 1 else 's'}"
        yield f"{does('deploy')} {f'{step.count} of ' if step.count else ''}{models}{where}"
        if step.group and not step.by:
            owners = [say.side(each.side) for each in plan.limits if each.group == step.group and each.side]
            yield f"{owners[0] if owners else 'each'} placing only its {words(step.group)}"
    elif step.step == "enter":
        way = f"{does('bring', 'the sides')} {models} on in turn {step.turn} by {say.places(step.into)}"
        yield f"{way}, picking one at random" if step.random else way
    elif step.step == "initiative":
        yield f"{who(step.by or '')} has the initiative in turn 1"
    else:
        name = next((rule.name for rule in plan.rules if rule.rule == step.rule), "")
        yield f"{does('set', '')} up as “{capital(name)}” says"
    if step.apart:
        yield f"at least {inches(step.apart)} apart"
    if step.evenly:
        yield "filling the zones evenly, so that none ever has two models more than another"
    if step.first:
        yield "the winner saying who starts" if step.first == "chosen" else f"starting with {who(step.first)}"
