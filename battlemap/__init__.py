"""A 2D table for miniature wargames.

The names in `__all__` are the public API, which later releases keep working. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from battlemap._api import *  # noqa: F403

# ruff: noqa: F405
__all__ = [
    "Act",
    "AddModel",
    "Answer",
    "Attack",
    "BadInput",
    "DoItForMe",
    "Match",
    "Move",
    "Profile",
    "Refusal",
    "Report",
    "SetUpEverything",
    "load_force",
    "load_layout",
    "load_match",
    "load_rulebook",
    "play_out",
    "sample_forces",
    "save_match",
    "scenario",
]


def __getattr__(name: str) -> Any:
    """Loads the API on first use, so that a command which needs none of it starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'battlemap' has no attribute '{name}'")
    return getattr(import_module("battlemap._api"), name)
