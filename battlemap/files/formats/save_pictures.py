"""Each change of terrain records the whole layout, so a save spells a picture out only when it changes."""

from collections.abc import Iterator
from typing import Any

AS_BEFORE = "as before"


def _inside(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _pictures(history: dict[str, Any]) -> Iterator[dict[str, Any]]:
    steps = (step for key in ("steps", "undone") for step in _items(history.get(key)))
    scenes = [history.get("opening"), *(_inside(event, "values") for step in steps for event in _items(step))]
    pictures = (_inside(scene, "layout", key) for scene in scenes for key in ("picture", "tracing"))
    return (picture for picture in pictures if isinstance(picture, dict))


def shorten_repeats(history: dict[str, Any]) -> dict[str, Any]:
    """Changes the plain data of a save, and returns it."""
    latest = None
    for picture in _pictures(history):
        if picture["jpeg"] == latest:
            picture["jpeg"] = AS_BEFORE
        else:
            latest = picture["jpeg"]
    return history


def restore_repeats(history: dict[str, Any]) -> None:
    latest = None
    for picture in _pictures(history):
        if picture.get("jpeg") == AS_BEFORE:
            picture["jpeg"] = latest
        latest = picture.get("jpeg")
