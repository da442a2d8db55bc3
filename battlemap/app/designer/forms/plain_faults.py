"""A scenario's fault, for someone who is looking at its forms and not at its file."""

import re

from battlemap.model.english import capital

_CURES = {
    r"add `\{step: deploy.*?\}` to `setup`": "add a step that deploys them, on the Set-up tab",
    r"until `setup` has `\{step: rule.*?\}`": "until it has a step on the Set-up tab",
}


def plainly(cause: str) -> str:
    for typed, clicked in _CURES.items():
        cause = re.sub(typed, clicked, cause)
    return capital(re.sub(r"`(.+?)`", lambda found: found[1].replace("_", " "), cause))
