"""How a roster's model moves and what it stands on, both of which go by its mount if it has one."""

import re
from dataclasses import replace

from battlemap.files.importing.head_count import Heads
from battlemap.files.importing.moves import move_of
from battlemap.files.importing.selections import MOUNT, Selection

_STEED = re.compile(r"(horse|steed)s?$", re.I)


def bearer_of(heads: Heads) -> Heads:
    """Its fastest mount; or else any other part of it that is faster than it is; or else itself."""
    parts = [
        (Heads(each.title, 1, body, each, None), part.is_mount)
        for part in heads.parts
        for each in part.family()
        for body in each.bodies
    ]
    # Some catalogues give a mount no selection, but only a profile beside its rider's.
    own_move = move_of(heads)[1] or 0
    for body in heads.selection.bodies or (heads.holder or heads.selection).bodies:
        is_mount = bool(MOUNT.fullmatch(body.type) or _STEED.search(body.name))
        if body is not heads.body and (is_mount or (heads.selection.bodies and not own_move)):
            parts.append((replace(heads, name=body.name, body=body), is_mount))
    speeds = [(is_mount, move_of(part)[1] or 0, part) for part, is_mount in parts]
    able = [each for each in speeds if each[1] > (0 if each[0] else own_move)]
    return max(able, key=lambda each: each[:2])[2] if able else heads


def stated_base(heads: Heads) -> str:
    """As the roster spells it: the mount's, or else the model's own, or else that of its unit."""
    bearer = bearer_of(heads)
    mounts = [part for part in heads.parts if part.is_mount or part is bearer.selection]
    stated = [
        *(base for mount in mounts for base in _all_bases(mount)),
        *(each.body.base for each in (bearer, heads) if each.body),
        *_all_bases(heads.selection),
    ]
    # A unit that states several has models of several sorts, and does not say which is on which.
    if heads.holder and heads.holder.type != "model" and len(bases := {*_all_bases(heads.holder)}) == 1:
        stated += bases
    return next((base for base in stated if base.strip("-–— ")), "")


def _all_bases(selection: Selection) -> list[str]:
    return [*selection.bases, *(body.base for body in selection.bodies if body.base)]
