"""Scattering a marker, some models or a whole drop from a point."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.packing import pack
from battlemap.geometry.plane import Point
from battlemap.geometry.scatter import Landing, Throw, scatter, spread
from battlemap.model.dice import DIRECTION, Dice, compass
from battlemap.model.game.events import Moved, Noted, Placed
from battlemap.model.game.scene import Scene
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_length
from battlemap.rules.engine.referee import Purpose, Referee, Refusal

INSERTION = "insertion"
"""In place of dice: a d10, and a second one added if the first shows 1, 2, 9 or 10."""
_D10 = Dice((10,))
_ADDS_A_DIE = (1, 2, 9, 10)
MOST_DICE = 10


def distances_of(dice: str) -> dict[float, float]:
    """The chance of each distance. Raises `ValueError` for dice that are no use as one."""
    if dice == INSERTION:
        throws = ((a + b * (a in _ADDS_A_DIE), 0.01) for a in range(1, 11) for b in range(1, 11))
    else:
        parsed = Dice.parse(dice)
        if parsed == DIRECTION or len(parsed.faces) > MOST_DICE or max(map(abs, parsed.faces)) > 100:
            raise ValueError(f"a scatter's distance is up to {MOST_DICE} dice of up to 100 faces")
        throws = ((max(total, 0), chance) for total, chance in parsed.chances().items())
    chances: dict[float, float] = {}
    for inches, chance in throws:
        chances[inches] = chances.get(inches, 0) + chance
    return chances


def likeliest(chances: NDArray[np.float64], share: float) -> float:
    """The least chance of any square, among the likeliest squares that hold that share of the landings."""
    falling = np.sort(chances[chances > 0])[::-1]
    if not len(falling):
        return 1.0
    last = int(np.searchsorted(falling.cumsum(), share * falling.sum()))
    return float(falling[min(last, len(falling) - 1)])


@dataclass(frozen=True)
class Scatter:
    """Scatters each model on its own, or with a `radius`, packs them all round one landing.

    With no models it scatters a new marker. A landing off the table is rolled again, as is one in a
    deployment zone if `avoid_zones` is set.
    """

    origin: Point
    dice: str = "2d10"
    models: Sequence[Model | str] = ()
    radius: float | None = None
    avoid_zones: bool = False

    def chances(self, scene: Scene, figure: Figure | None, cell: float) -> NDArray[np.float64]:
        """Of landing in each square of the table, with rows from the south."""
        base = None if self.radius else (figure or Marker(id="new", at=self.origin).figure).base
        distances, ground = distances_of(self.dice), scene.field.open_ground
        return spread(self.origin, distances, base, ground, forbidden=self._forbidden(scene), cell=cell)

    def carry_out(self, referee: Referee) -> None:
        try:
            distances_of(self.dice)
        except ValueError as error:
            raise Refusal(str(error)) from None
        models = [referee.model(model) for model in self.models]
        if not models:
            key, number = referee.new_id("marker")
            marker = Marker(id=key, label=str(number), at=self.origin)
            at, _, story = self._land(referee, key, marker.figure, [])
            referee.record(Placed(thing=marker.but(at=at), text=f"{marker.title} scatters", detail=story))
        elif self.radius:
            self._drop(referee, models, self.radius)
        else:
            for index, model in enumerate(models):
                waiting = {other.id for other in models[index:]}
                others = [other.figure for other in referee.state.models if other.id not in waiting]
                at, level, story = self._land(referee, model.id, model.figure, others)
                text = f"{model.title} scatters"
                referee.shift(model, (self.origin, at), level, text, story)

    def _drop(self, referee: Referee, models: list[Model], radius: float) -> None:
        at, _, story = self._land(referee, models[0].id, None, [])
        field = referee.state.scene.field
        packing = pack(
            [model.figure for model in models],
            at,
            radius,
            field.open_ground,
            others=[other.figure for other in referee.state.models if other not in models],
            seed=round(at[0] * 1000 + at[1]),
        )
        if packing.beyond:
            story += f"; {len(packing.beyond)} did not fit within {spell_length(radius)}"
        referee.record(Noted(text=f"{len(models)} models drop together", detail=story, side=models[0].side))
        for model, figure in zip(models, packing.figures, strict=True):
            if figure is None:
                raise Refusal(f"There is no room for {model.title}")
            referee.record(Moved(id=model.id, path=(self.origin, at, figure.at), level=figure.level))

    def _forbidden(self, scene: Scene) -> list[BaseGeometry]:
        zones = scene.deployment.zones if scene.deployment and self.avoid_zones else ()
        return [zone.region for zone in zones if zone.kind in ("deployment", "forbidden")]

    def _land(
        self, referee: Referee, actor: str, figure: Figure | None, others: list[Figure]
    ) -> tuple[Point, float, str]:
        def roll(dice: Dice) -> int:
            return dice.total(referee.roll(dice, Purpose(f"scatter {dice}", "", actor=actor), is_quiet=True))

        def throw() -> tuple[float, float]:
            inches = roll(_D10 if self.dice == INSERTION else Dice.parse(self.dice))
            if self.dice == INSERTION and inches in _ADDS_A_DIE:
                inches += roll(_D10)
            return roll(DIRECTION), max(inches, 0)

        scene = referee.state.scene
        landing = scatter(
            self.origin,
            figure.base if figure else None,
            throw,
            scene.field.open_ground,
            forbidden=self._forbidden(scene),
            others=others,
            facing=figure.facing if figure else 0,
            height=figure.height if figure and figure.height else 1,
        )
        if landing.at is None:
            raise Refusal(
                f"Nothing could land in {len(landing.throws)} throws: choose another point or other dice"
            )
        return landing.at, landing.level, _story(landing)


def _story(landing: Landing) -> str:
    def told(throw: Throw) -> str:
        outcome = {
            "landed": "",
            "moved off terrain": f", moved to the edge of {throw.terrain}",
            "off the table": ", off the table",
            "forbidden": ", in a zone",
        }.get(throw.outcome, f", {throw.outcome}")
        return f"{spell_length(throw.distance)} {compass(throw.direction)}{outcome}"

    earlier = f"after {len(landing.throws) - 4} more throws: " if len(landing.throws) > 4 else ""
    return earlier + "; again: ".join(map(told, landing.throws[-4:]))
