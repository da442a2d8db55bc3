"""One side says where the terrain goes.

At a step that names the rule, it places every piece that is not locked.
"""

from typing import Any, ClassVar

from battlemap.model.frozen import Side
from battlemap.model.lengths import Height
from battlemap.model.scenarios.words.wording import inches
from battlemap.model.terrain import Piece
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.placement.placing import Placing
from battlemap.rules.placement.terrain_laying import hand_over, lay, relay


class PreparedGround(Rule):
    """The scenario's own pieces stay, and so do locked ones, such as those won in a campaign's bid."""

    apart: Height = 6

    needs_a_step: ClassVar[bool] = True
    is_for_one_side: ClassVar[bool] = True

    def set_up(self, game: Game, step: int) -> None:
        side, scene = self.sides(game.state)[0], game.state.scene
        loose = [p for p in scene.layout.terrain if not (p.locked or p.from_scenario) and p in scene.pieces]
        choices = {"lift": "Lift them, and place each", "leave": "Leave them where they are"}
        what = f"{side.capitalize()} says where the terrain goes"
        detail = (
            f"It may place every piece but the scenario’s own and any that is locked: {len(loose)} in all."
        )
        if not loose or game.choose(side, what, choices, detail, default="leave") == "leave":
            return
        relay(game, (piece for piece in scene.layout.terrain if piece not in loose))
        pool = {}
        for number, piece in enumerate(loose, 1):
            hand_over(game, side, f"piece-{number}", piece.title, piece.region, number)
            pool[f"piece-{number}"] = piece.model_dump(mode="json", exclude_defaults=True)
        game.later(self.place_piece, side, pool)

    @rule_task("place_piece")
    def place_piece(self, game: Game, side: Side, pool: dict[str, Any]) -> None:
        placing = Placing(
            side,
            f"{side.capitalize()} places a piece of terrain",
            f"At least {inches(self.apart)} from any other. {len(pool)} to go.",
            suggest=lambda stand_in: [stand_in.at],
        )
        done = lay(game, placing, {key: Piece.model_validate(each) for key, each in pool.items()}, self.apart)
        if rest := {key: each for key, each in pool.items() if key != done}:
            game.later(self.place_piece, side, rest)
