"""How a roster's model moves and what it stands on, both of which go by its mount if it has one."""

from dataclasses import replace

from battlemap.files.importing.move_values import inches_of
from battlemap.files.importing.rosters.model_counts import ModelGroup
from battlemap.files.importing.rosters.roster_tree import MOUNT, MOVE, STEED, RosterEntry


def move_of(heads: ModelGroup) -> tuple[str, float | None]:
    """As printed, and in inches. Where a damage table gives it, the model is unhurt."""
    printed = (heads.body and heads.body.move) or ""
    if (inches := inches_of(printed)) is not None:
        return printed, inches
    for holder in filter(None, [heads.selection, heads.holder]):
        rows = holder.tracked(MOVE.fullmatch)
        if speeds := [speed for speed in map(inches_of, rows) if speed is not None]:
            return printed or "*", max(speeds)
    return printed, None


def bearer_of(heads: ModelGroup) -> ModelGroup:
    """Its fastest mount; or else any other part of it that is faster than it is; or else itself."""
    parts = [
        (ModelGroup(each.title, 1, body, each, None), part.is_mount)
        for part in heads.parts
        for each in part.family()
        for body in each.bodies
    ]
    # Some catalogues give a mount no selection, but only a profile beside its rider's.
    own_move = move_of(heads)[1] or 0
    for body in heads.selection.bodies or (heads.holder or heads.selection).bodies:
        is_mount = bool(MOUNT.fullmatch(body.type) or STEED.search(body.name))
        if body is not heads.body and (is_mount or (heads.selection.bodies and not own_move)):
            parts.append((replace(heads, name=body.name, body=body), is_mount))
    speeds = [(is_mount, move_of(part)[1] or 0, part) for part, is_mount in parts]
    able = [each for each in speeds if each[1] > (0 if each[0] else own_move)]
    return max(able, key=lambda each: each[:2])[2] if able else heads


def stated_bases(heads: ModelGroup) -> list[str]:
    """As the roster spells them: the model's own and those of its parts, or else that of its unit."""
    own = [body.base for body in (heads.body, bearer_of(heads).body) if body]
    parts = [base for part in heads.parts for base in _all_bases(part)]
    stated = [base for base in (*own, *heads.selection.bases[:1], *parts) if base.strip("-–— ")]
    if stated or not heads.holder or heads.holder.type == "model":
        return stated
    # A unit that states several has models of several sorts, and does not say which is on which.
    shared = {*_all_bases(heads.holder)}
    return list(shared) if len(shared) == 1 else []


def _all_bases(selection: RosterEntry) -> list[str]:
    return [*selection.bases, *(body.base for body in selection.bodies if body.base)]
