"""`battlemap list` and `battlemap show`."""

from typing import TYPE_CHECKING, Annotated, Any

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.scenario_options import Options, ScenarioName, chosen_options
from battlemap.cli.arguments.values import AsJson, switch, takes
from battlemap.cli.output.text import plain_console, print_json, print_sections, say, warn
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.model.lengths import Units
    from battlemap.model.scenarios.scenario import Scenario


def list_scenarios(
    system: Annotated[str | None, takes("GAME", "Only one game's, such as urban-war.")] = None,
    rulebooks: Annotated[bool, switch("--rulebooks", "List the rulebooks instead.")] = False,
    layouts: Annotated[bool, switch("--layouts", "List the ready and published layouts.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the scenarios, the rulebooks or the layouts."""
    from battlemap.files.formats.scenarios import library
    from battlemap.model.english import joined
    from battlemap.model.frozen import as_word

    if layouts:
        note_unused("--layouts lists them all", "--system", "--rulebooks")
        _list_layouts(as_json)
        return
    if rulebooks:
        note_unused("--rulebooks lists them all", "--system")
        _list_rulebooks(as_json)
        return
    scenarios, faults = library()
    warn(*(f"left out {fault}" for fault in faults))
    if system is not None:
        systems = list(dict.fromkeys(scenario.system for scenario in scenarios))
        scenarios = tuple(s for s in scenarios if as_word(system) in (s.system, as_word(s.game)))
        if not scenarios:
            raise BadInput(f"there is no system “{system}”: choose {joined(systems, 'or')}")
    if as_json:
        print_json([_heading(scenario) for scenario in scenarios])
    else:
        _print_list(scenarios)


def show(
    scenario: ScenarioName,
    option: Options = None,
    centimetres: Annotated[bool, switch("--cm", "Word the briefing in centimetres.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print a scenario's briefing: forces, set-up, rules, scoring and our rulings."""
    from battlemap.files.formats.scenarios import find_scenario
    from battlemap.files.scenario_data import report

    found = find_scenario(scenario)
    chosen = chosen_options(found, option)
    units: Units = "cm" if centimetres else "in"
    if as_json:
        print_json(_heading(found) | report(found, chosen, units))
    else:
        _print_briefing(found, chosen, units)


def _heading(scenario: "Scenario") -> dict[str, Any]:
    return {key: getattr(scenario, key) for key in ("id", "name", "system", "game", "group", "summary")}


def _print_list(scenarios: tuple["Scenario", ...]) -> None:
    from rich.text import Text

    from battlemap.files.formats.scenarios import credit_for

    console, game = plain_console(), None
    id_width = max(len(scenario.id) for scenario in scenarios)
    name_width = max(len(scenario.name) for scenario in scenarios)
    for scenario in scenarios:
        if scenario.game != game:
            console.print(("\n" if game else "") + scenario.game, style="bold")
            game = scenario.game
            if credit := credit_for(scenario.system):
                console.print(Text(credit, "dim"), soft_wrap=True)
        line = Text.assemble((f"  {scenario.id:{id_width}}  ", "cyan"), f"{scenario.name:{name_width}}  ")
        room = console.width - line.cell_len
        summary = Text(" ".join(scenario.summary.split()), "dim")
        if console.is_terminal:
            summary.truncate(room if room > 15 else 0, overflow="ellipsis" if room > 15 else "crop")
        console.print(line + summary, soft_wrap=True)


def _list_rulebooks(as_json: bool) -> None:
    from battlemap.files.formats.rulebooks import all_rulebooks
    from battlemap.files.own_rulebooks import forces_suited_to

    listed = all_rulebooks()
    warn(*(f"left out {each.fault}" for each in listed if each.fault))
    rows = [
        {"id": each.id, "name": book.name, "description": book.description, "path": str(each.path)}
        | {"forces": [force.name for force in forces_suited_to(book)]}
        for each in listed
        if (book := each.rulebook)
    ]
    if as_json:
        print_json(rows)
        return
    for row in rows:
        say(f"{row['id']}: {row['name']}", style="bold")
        for line in (row["description"], row["forces"] and f"Forces: {'; '.join(row['forces'])}"):
            if line:
                say(str(line), "  ")


def _list_layouts(as_json: bool) -> None:
    from battlemap.files import published_data
    from battlemap.files.formats.layouts import ready_files, ready_layout
    from battlemap.files.published_layouts import published_credit, published_layouts

    published = [each.id for each in published_layouts()]
    layouts = {key: ready_layout(key) for key in (*ready_files(), *published)}
    if as_json:
        fields = {"name", "table", "scenario", "credit"}
        print_json([{"id": key} | each.model_dump(include=fields) for key, each in layouts.items()])
    else:
        width = max(map(len, layouts))
        for key, each in layouts.items():
            print(f"{key:{width}}  {each.table.spell():9}  {each.scenario or ''}".rstrip())
        if published:
            say(published_credit(), style="dim")
    if not published:
        warn(f"for published tournament layouts, {published_data.HOW_TO_GET}")


def _print_briefing(scenario: "Scenario", chosen: dict[str, str], units: "Units") -> None:
    from battlemap.model.scenarios.words.briefing import TextSection, briefing

    say(scenario.name, style="bold")
    say(" · ".join(filter(None, (scenario.game, scenario.group, scenario.id))), style="dim")
    options = tuple(
        f"{option.name}: {option.id}={chosen[option.id]} "
        f"(or {', '.join(c.id for c in option.choices if c.id != chosen[option.id])})"
        for option in scenario.options
    )
    sections = briefing(scenario, chosen, units)
    print_sections([*sections, *([TextSection("Options, for --option", (), options)] if options else ())])
