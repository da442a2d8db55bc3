"""The step of set-up that places markers, vehicles and the scenario's own terrain."""

from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import EPSILON, Point
from battlemap.geometry.ranges import distance, overlaps
from battlemap.model.english import capital, with_article
from battlemap.model.frozen import Side
from battlemap.model.game.events import Removed
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.placed_positions import Shift, Stand, middle_of
from battlemap.model.scenarios.preparation import Step
from battlemap.model.scenarios.words.wording import inches
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.tasks import task
from battlemap.rules.placement.map_tokens import free_markers, is_left_to_players, overlay_of, pin
from battlemap.rules.placement.placing import Placing, clears_ground, legal_area, put_down, zone_names
from battlemap.rules.placement.terrain_laying import hand_over
from battlemap.rules.scoring.objectives import outline_of
from battlemap.rules.scoring.score import wording_for
from battlemap.rules.setup.choice_steps import rotated, sides_in
from battlemap.rules.table.map_features import zones_named


@dataclass(frozen=True)
class _Mapped:
    """Something of the step's, as the map has it."""

    name: str
    kind: str
    side: Side | None
    at: Point
    turn: float
    region: BaseGeometry
    is_terrain: bool = False


def _mapped(game: Game, step: Step) -> dict[str, _Mapped]:
    overlay, found = overlay_of(game).as_written, {}
    for plan in overlay.plan.terrain:
        if plan.id in step.what:
            piece, turn = overlay.piece(plan), overlay.frame(plan).angle
            at = middle_of(piece.region)
            found[plan.id] = _Mapped(piece.title, piece.kind, plan.side, at, turn, piece.region, True)
    for each in overlay.plan.vehicles:
        if each.id in step.what:
            figure, turn = overlay.vehicle(each).figure, overlay.frame(each).angle
            found[each.id] = _Mapped(figure.name, "", each.side, figure.at, turn, figure.outline)
    frames = (overlay.frame(plan) for plan in overlay.plan.markers for _ in plan.at)
    for marker, frame in zip(overlay.markers(), frames, strict=True):
        if marker.kind in step.what:
            region = marker.piece.region if marker.piece else shapely.Point(marker.at)
            found[marker.id] = _Mapped(marker.name, "", marker.side, marker.at, frame.angle, region)
    return found


def _waiting(game: Game, step: Step) -> list[Model | Marker]:
    aside = (token for token in game.state.aside.values() if token.state == "reserve" and token.from_scenario)
    found = (token for token in aside if (token.kind if isinstance(token, Marker) else token.id) in step.what)
    return sorted(found, key=lambda token: (len(token.id), token.id))


@task("place_step")
def place_step(game: Game, index: int) -> None:
    step = game.terms.setup[index]
    mapped = {key: each for key, each in _mapped(game, step).items() if key not in game.state.scene.stands}
    if not is_left_to_players(step) and mapped:
        things = wording_for(game.state).things(step.what)
        game.note(f"Placed as the map shows: {things}", step.note)
        pin(game, {key: Stand(at=each.at, turn=each.turn) for key, each in mapped.items()})
        game.later(free_markers)
        mapped = {}
    for key, each in mapped.items():
        if each.is_terrain:  # A model of its size stands in for it, for the player to drag and turn.
            hand_over(game, each.side or sides_in(game, step)[0], key, each.name, each.region)
    game.later(place_one, index, sides_in(game, step), {})


@task("place_one")
def place_one(game: Game, index: int, sides: list[Side], counts: dict[Side, int]) -> None:
    """The first of the sides has its go."""
    if not sides:
        return
    step, side = game.terms.setup[index], sides[0]
    mapped = _mapped(game, step)
    own = [t for t in _waiting(game, step) if step.by or mapped.get(t.id, t).side in (None, side)]
    if not own or (step.count and counts.get(side, 0) >= step.count):
        game.later(place_one, index, sides[1:], counts)
        return
    placing, taken = _placing(game, step, side, own, mapped), _neighbours(game, step, mapped)
    before = {token.id: token for token in own}

    def shift_of(token: Model | Marker) -> Shift:
        turn = token.figure.facing - before[token.id].figure.facing
        return Shift(mapped[token.id].at, token.at, turn)

    def objection(token: Model | Marker) -> str:
        if token.id not in mapped or not clears_ground(game.state, token):
            return ""
        region = shift_of(token).region(mapped[token.id].region)
        is_scenery = isinstance(token, Marker) or mapped[token.id].is_terrain
        return _objection_to_scenery(game, region, placing if is_scenery else None, taken)

    has_room = not legal_area(game.state, placing.question(own)).is_empty
    placed = placing.ask(game, own, objection) if has_room else None  # type: ignore[type-var]
    if placed is None and own[0].id in mapped and clears_ground(game.state, own[0]):
        placed = own[0].but(state="table")
        put_down(game, placed, side, detail="as the map shows")
    if placed is None:
        why = "There is no room left for it"
        game.record(Removed(id=own[0].id, side=side, text=f"{own[0].title} is discarded", detail=why))
    elif placed.id in mapped:
        if mapped[placed.id].is_terrain:
            game.record(Removed(id=placed.id))
        turn = mapped[placed.id].turn + shift_of(placed).angle
        pin(game, {placed.id: Stand(at=placed.at, turn=turn % 360)})
    game.later(place_one, index, rotated(sides), {**counts, side: counts.get(side, 0) + 1})


def _placing(
    game: Game, step: Step, side: Side, own: list[Model | Marker], mapped: dict[str, _Mapped]
) -> Placing:
    zones = [zone for zone in zones_named(game.state, step.into) if zone.side in (None, side)]
    say, first = wording_for(game.state), own[0]
    noun, is_alone = say.noun(first.kind if isinstance(first, Marker) else first.id)
    is_alone = is_alone and sum(say.noun(what)[0] == noun for what in step.what) == 1
    where = f"in {zone_names(zones)}" if zones else "anywhere"
    apart = f", at least {inches(step.apart)} from any other" if step.apart else ""
    markers = [m for kind in step.what for m in game.state.markers(kind) if not clears_ground(game.state, m)]
    return Placing(
        side,
        f"{side.capitalize()} places {f'the {noun}' if is_alone else with_article(noun)}",
        f"{capital(where)}{apart}. {f'{len(own)} to go. ' if len(own) > 1 else ''}{step.note}",
        zones=[zone.id for zone in zones],
        keep_out=[(marker.at, marker.diameter / 2 + step.apart) for marker in markers],
        suggest=lambda token: [mapped[token.id].at] if token.id in mapped else [],
    )


def _neighbours(game: Game, step: Step, mapped: dict[str, _Mapped]) -> list[tuple[str, BaseGeometry, float]]:
    """The scenario's scenery so far, each with the gap to leave: `apart` holds for all of a kind."""
    kinds = {each.kind for each in mapped.values()}
    markers = [marker for kind in step.what for marker in game.state.markers(kind)]
    return [
        *((marker.title, outline_of(game.state, marker), step.apart) for marker in markers),
        *((piece.title, piece.region, step.apart * (piece.kind in kinds)) for piece in game.map.terrain),
    ]


def _objection_to_scenery(
    game: Game,
    region: BaseGeometry,
    placing: Placing | None,
    taken: list[tuple[str, BaseGeometry, float]],
) -> str:
    """With a `placing`, all of the footprint must be in its zones."""
    inner = region.buffer(-EPSILON)
    if placing and not legal_area(game.state, placing.question(())).covers(inner):
        return f"All of it must be in {wording_for(game.state).places(tuple(placing.zones)) or 'bounds'}"
    for name, other, gap in taken:
        if inner.intersects(other):
            return f"{name} is in the way"
        if (short := gap - distance(region, other)) > EPSILON:
            return f"That is {inches(short)} too close to {name}: they must be {inches(gap)} apart"
    return next((f"{m.title} is in the way" for m in game.state.models if overlaps(m.figure, inner)), "")
