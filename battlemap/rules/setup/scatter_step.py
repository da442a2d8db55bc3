"""The step of set-up that scatters markers, or whole forces, from a spot."""

from dataclasses import replace

import shapely

from battlemap.geometry.contact import snapped
from battlemap.geometry.plane import EPSILON
from battlemap.model.frozen import Side
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import TROOPER_HEIGHT
from battlemap.model.scenarios.deployment import Spot
from battlemap.model.scenarios.placed_positions import Stand
from battlemap.model.scenarios.preparation import Step
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.setup import deployment_terms
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.tasks import task
from battlemap.rules.placement.bringing_on import note_contact, reserves
from battlemap.rules.placement.map_tokens import pin
from battlemap.rules.placement.placing import Placing, put_down, standing_at
from battlemap.rules.scoring.score import wording_for
from battlemap.rules.setup.choice_steps import rotated, sides_in
from battlemap.rules.setup.deploy_step import sides_on_foot
from battlemap.rules.table.map_features import zones_named
from battlemap.rules.table.units import unit_among

MOST_THROWS = 30
"""After so many misses it lands on the spot itself, so that an impossible scatter cannot stop the game."""


def _spot_for(game: Game, step: Step, side: Side | None) -> Spot | None:
    spots = [spot for spot in game.map.points if spot.id in step.spot]
    return next((spot for spot in spots if side is None or spot.side in (None, side)), None)


@task("scatter_step")
def scatter_step(game: Game, index: int) -> None:
    step = game.terms.setup[index]
    for kind in step.what:
        for marker in game.state.markers(kind, anywhere=True):
            if marker.state == "reserve":
                game.later(scatter_token, index, marker.id, marker.side or sides_in(game, step)[0], [], 0)
    if not step.what:
        game.later(scatter_next, index, [s for s in sides_on_foot(game, step) if _spot_for(game, step, s)])


@task("scatter_next")
def scatter_next(game: Game, index: int, sides: list[Side]) -> None:
    """The first of the sides scatters a model, with any of its unit that land with it."""
    waiting = sorted(reserves(game.state, sides[0]), key=lambda model: model.number) if sides else []
    if not waiting:
        if sides:
            game.later(scatter_next, index, sides[1:])
        return
    model, *party = sorted(unit_among(waiting[0], waiting), key=lambda each: -each.cost)
    terms = deployment_terms(game.state, model.side)
    if terms.scattered_with is not None:
        has_one_landed = any(other.unit == model.unit for other in game.state.troops(model.side))
        party = [] if has_one_landed else party[: terms.scattered_with]
    placed = None
    if not terms.need_not_scatter.isdisjoint(model.traits):
        detail = "It has its own way to deploy. Put it where your rules say, or scatter it with the rest."
        placed = Placing(model.side, f"Place {model.title}", detail, stop="Scatter it").ask(game, [model])
    if placed:
        note_contact(game, placed)
    else:
        game.later(scatter_token, index, model.id, model.side, [each.id for each in party], 0)
    game.later(scatter_next, index, rotated(sides))


@task("scatter_token")
def scatter_token(game: Game, index: int, key: str, side: Side, party: list[str], misses: int) -> None:
    from battlemap.geometry.scatter import scatter  # scipy is slow to load, and few games scatter.

    step, token, scene = game.terms.setup[index], game.token(key), game.state.scene
    spot = _spot_for(game, step, token.side) or _spot_for(game, step, None)
    if spot is None:
        return
    zones = [zone.region for zone in zones_named(game.state, step.into)]
    thrown, barred = (0.0, 0.0), []
    if misses < MOST_THROWS:
        way = Purpose("scatter-direction", f"The direction for {token.title}", side, key)
        far = Purpose("scatter-distance", f"The distance for {token.title}", side, key)
        thrown = game.throw("direction", way), game.throw(spot.dice, far, needs=f"inches from “{spot.name}”")
        if zones:
            barred = [scene.table.region.difference(shapely.union_all(zones).buffer(2 * EPSILON))]
    alike = (t for t in game.state.things.values() if isinstance(t, Model | Marker) and t.type == token.type)
    landing = scatter(
        spot.at,
        token.figure.base,
        lambda: thrown,
        scene.field.open_ground,
        forbidden=barred,
        others=[each.figure for each in alike],
        height=token.height or TROOPER_HEIGHT,
        most_throws=1,
    )
    throw = landing.throws[-1]
    if landing.at is None and (throw.outcome == "no room" or misses >= MOST_THROWS):
        game.change(token, f"{token.title} stays off the table", "There is no room for it", state="stranded")
    elif landing.at is None:
        outside = f"outside {wording_for(game.state).places(step.into)}"
        where = "off the table" if throw.outcome == "off the table" else outside
        game.note(
            f"{token.title} would land {where}", "so the dice are rolled again", token.side, actor=token.id
        )
        game.later(scatter_token, index, key, side, party, misses + 1)
    else:
        placed = standing_at(game.state, token, landing.at, level=landing.level)  # type: ignore[type-var]
        how = f"moved to the nearest edge of {throw.terrain}" if throw.terrain else throw.outcome
        _land(game, placed, "" if throw.outcome == "landed" else how)
        for mate in party:
            _land_beside(game, game.token(mate), placed)


def _land_beside(game: Game, mate: Model | Marker, first: Model | Marker) -> None:
    ground, others = game.state.scene.field.open_ground, [model.figure for model in game.state.models]
    figure = ground.nearest(replace(mate.figure, at=first.at, level=first.level), others)
    if figure and isinstance(mate, Model):
        touching = snapped(figure, [first.figure], 0.1)
        at = touching.at if ground.fits(touching, others) else figure.at
        _land(game, standing_at(game.state, mate, at, figure.facing, figure.level), f"with {first.title}")


def _land(game: Game, token: Model | Marker, detail: str) -> None:
    put_down(game, token, token.side, "lands", detail)
    if isinstance(token, Model):
        note_contact(game, token)
    elif any(plan.at for plan in game.terms.markers if plan.kind == token.kind):
        pin(game, {token.id: Stand(at=token.at)})
