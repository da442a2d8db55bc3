"""Other numbers for the hex quick rules: what ground costs and hides, and what each roll needs."""

from battlemap.rules.rulesets.hexes.chart import Chart


class HexChart(Chart):
    """Its settings are the chart's fields."""
