"""The rule `alien-deck` may give counts in place of its lists of cards, which means the house deck."""

import re
from itertools import cycle, islice
from typing import Any

LISTS = {"cards": "cards", "goals": "mission_goals"}
"""For each count, the list that it stands for."""
MOST = 100
"""More than the rule takes, so that it is the rule that refuses a greater count."""


def with_house_deck(rule: dict[str, Any], house: dict[str, Any]) -> dict[str, Any]:
    """So many from the top of the house's lists, round again if need be. The text may quote the counts."""
    if not isinstance(rule.get("settings"), dict):
        return rule
    settings, text = dict(rule["settings"]), rule.get("text")
    for word, key in LISTS.items():
        if type(count := settings.get(word)) is int and count >= 0:
            del settings[word]
            settings[key] = list(islice(cycle(house[key]), min(count, MOST)))
        if isinstance(text, str) and isinstance(settings.get(key), list):
            text = re.sub(rf"(?<!\$)\$(?:{word}\b|\{{{word}\}})", str(len(settings[key])), text)
    return rule | {"settings": settings, "text": text}
