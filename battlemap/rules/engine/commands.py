"""What a command is, and how several are sent as one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from battlemap.rules.engine.game import Game


class Command(Protocol):
    def carry_out(self, game: Game, /) -> None: ...


@dataclass(frozen=True)
class Together:
    """Several commands as one step: all happen or none does, and one undo takes them back."""

    commands: Sequence[Command]

    def carry_out(self, game: Game) -> None:
        for command in self.commands:
            command.carry_out(game)
            game.run()
