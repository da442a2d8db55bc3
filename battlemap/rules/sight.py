"""A sight verdict in the referee's words."""

from battlemap.geometry.sight import Verdict


def wording_of(verdict: Verdict) -> str:
    if not verdict.clear:
        return f"hidden by {' and '.join(verdict.blocked_by)}" if verdict.blocked_by else verdict.reason
    if verdict.cover == "none":
        return "in sight, with no cover"
    return f"in sight, with {verdict.cover} cover from {verdict.cover_from}"
