"""The referee: it checks commands and turns them into events."""

from battlemap.rules.bundled import register

register()
