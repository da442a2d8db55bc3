"""What `simulate` prints, as lines or as JSON."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from battlemap.model.lengths import spell_number
from battlemap.solo.even_search import EvenSearch
from battlemap.solo.win_rates import Balance, Spread


def as_json(balance: Balance) -> dict[str, Any]:
    def figures(spread: Spread) -> dict[str, float]:
        return {name: round(value, 3) for name, value in spread._asdict().items()}

    terms = balance.trial.scenario.terms_on_offer(balance.trial.options)
    rates = {side: balance.rate(side) for side in balance.sides}
    return {
        "games": len(balance.outcomes),
        "wins": {side: rate.times for side, rate in rates.items()},
        "draws": balance.rate(None).times,
        "unfinished": balance.unfinished,
        "mean_turns": round(balance.turns.mean, 3),
        "scenario": balance.trial.scenario.id,
        "rulebook": balance.trial.rulebook.name if balance.trial.rulebook else None,
        "seed": balance.seed,
        "players": balance.trial.players,
        "intervals": {side: [round(end, 4) for end in rate.interval] for side, rate in rates.items()},
        "turns": figures(balance.turns),
        "scores": {side: figures(spread) for side, spread in balance.scores.items()},
        "results": balance.results,
        "endings": [
            {
                "reason": way.reason,
                "games": way.games,
                "mean_turn": round(way.mean_turn, 3),
                "wins": {side: way.wins[side] for side in rates},
            }
            for way in balance.endings
        ],
        "games_by_turn": dict(sorted(Counter(outcome.turns for outcome in balance.outcomes).items())),
        "points": {
            side: {reason: round(means[side], 3) for reason, means in balance.points.items() if side in means}
            for side in rates
        },
        "losses": {side: round(balance.losses(side), 3) for side in rates},
        "fallen": {side: [[round(x, 1), round(y, 1)] for x, y in balance.fallen(side)] for side in rates},
        "even_terms": terms.as_written if terms and terms.agreed else None,
    }


def as_lines(balance: Balance) -> list[str]:
    def spelt(spread: Spread) -> str:
        least, lower, _, upper, most, mean, _ = map(spell_number, spread)
        return f"mean {mean}, from {least} to {most}, the middle half {lower} to {upper}"

    rows = {balance.label(side): f"{rate.times:>4}  {rate.spell()}" for side, rate in balance.rates.items()}
    rows |= {name: f"{times:>4}" for name, times in balance.results.items()}
    spreads = {"Turns": balance.turns} | {f"{s.capitalize()}’s score": v for s, v in balance.scores.items()}
    width = max(map(len, (*rows, *spreads))) + 2
    return [
        f"{balance.trial.scenario.name}, by {balance.trial.rules}",
        balance.setting,
        "",
        f"{'':{width}}wins  share (95% interval)",
        *(f"{label:{width}}{words}" for label, words in rows.items()),
        "",
        *(f"{label:{width}}{spelt(spread)}" for label, spread in spreads.items()),
        "",
        *_reasons(balance),
        balance.verdict,
    ]


def _reasons(balance: Balance) -> Iterator[str]:
    def row(figures: Iterable[object], label: str) -> str:
        return f"{''.join(f'{figure:>8}' for figure in figures)}  {label}"

    sides = balance.sides
    yield row(["games", "turn", *sides], "How they ended, and who won")
    for way in balance.endings:
        yield row([way.games, f"{way.mean_turn:.1f}", *(way.wins[side] for side in sides)], way.reason)
    yield from ("", row(sides, "In an average game"))
    for reason, means in balance.points.items():
        yield row([spell_number(means[side], 1) if side in means else "" for side in sides], reason)
    yield from (row([f"{balance.losses(side):.1f}" for side in sides], "Models lost"), "")


def search_as_json(search: EvenSearch) -> dict[str, Any]:
    """The report of the evenest batch, and all that was tried."""
    tried = [
        {"terms": terms.as_written, "wins": {side: each.rate(side).times for side in each.sides}}
        for terms, each in search.tried
    ]
    found = search.found.as_written if search.found else None
    return as_json(search.best[1]) | {"even_terms": found, "tried": tried}


def search_as_lines(search: EvenSearch) -> list[str]:
    lines = [*as_lines(search.best[1])[:-1]]
    for terms, each in search.tried:
        shares = ", ".join(f"{side} {each.rate(side).share:.0%}" for side in each.sides)
        lines.append(f"{search.spell(terms)}: {shares}.")
    lines += ["", search.verdict]
    if search.found and (search.found.side or not search.best[1].is_too_few):
        written = ", ".join(f"{key}: {value}" for key, value in search.found.as_written.items())
        lines += [
            "For `--even` to use them, put this line in the scenario’s file:",
            f"even_terms: {{{written}}}",
        ]
    return lines
