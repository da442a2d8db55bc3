"""The computer's answers to choices and to the placing of markers, which are alike in every ruleset."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.model.frozen import Side
from battlemap.model.game.questions import Question
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker
from battlemap.model.scenarios.options import Option
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.engine.dispatch import first_answer
from battlemap.rules.engine.rule import Rule
from battlemap.rules.placement.best_spots import spots_in
from battlemap.rules.placement.placing import clears_ground, legal_area
from battlemap.rules.table.map_features import zones_of
from battlemap.solo.player import Decision

FORECOURT = 8.0
"""How far beyond its zone a side counts the cover as its own."""
PLACES_TRIED = 12
OUT_OF_REACH = 18.0
"""How far from a home a marker must be, for nobody to have it in the first turn."""


def counsel(view: State) -> Iterator[Decision]:
    """What a rule advises about a question of its own."""
    if view.question and (choice := first_answer(Rule.counsel, view, view.question)):
        yield Decision(Answer(choice))


def answers(view: State, side: Side) -> Iterator[Decision]:
    """It ends by leaving the matter to the referee, whose defaults are sensible."""
    question = view.question
    yield from counsel(view)
    if question and question.kind == "choice":
        if option := ground_on_offer(view, question):
            best = max(option.choices, key=lambda choice: _appeal(view, side, option, choice.id))
            yield Decision(Answer(best.id), f"{side.capitalize()} wants cover, and the objectives near")
    elif question and question.kind == "place":
        yield from _marker_places(view, side, question)
    yield Decision(DoItForMe())


def ground_on_offer(view: State, question: Question) -> Option | None:
    offered = {choice.id for choice in question.choices}
    options = view.scene.terms.options if view.scene.terms and view.clock.stage == "set-up" else ()
    return next((o for o in options if o.effect == "turn" and {c.id for c in o.choices} == offered), None)


def _home(scene: Scene, side: Side) -> BaseGeometry:
    return shapely.union_all([zone.region for zone in zones_of(scene, side)])


def _appeal(view: State, side: Side, option: Option, choice: str) -> float:
    """How much better the side's ground would be than its enemies'."""
    scene = view.scene.but(options={**view.scene.options, option.id: choice})
    cover = [part.outline for part in view.scene.field.parts if part.cover != "none"]
    markers = [shapely.Point(each.at) for each in view.things.values() if isinstance(each, Marker)]

    def merit(each: Side) -> float:
        home = _home(scene, each)
        if home.is_empty:
            return 0.0
        walk = sum(map(home.distance, markers))
        return float(0.2 * sum(home.distance(outline) <= FORECOURT for outline in cover) - walk)

    return round(sum(merit(each) * (1 if each == side else -1) for each in scene.sides), 3)


def _marker_places(view: State, side: Side, question: Question) -> Iterator[Decision]:
    """Near home and far from the enemy or, if homes are yet to be chosen, where neither would be nearer.

    Real and false markers are treated alike, which is the bluff.
    """
    marker = view.find(question.about[0])
    if not isinstance(marker, Marker) or clears_ground(view, marker):
        return
    spots = spots_in(legal_area(view, question).buffer(-marker.diameter), Random(marker.id))
    homes = {each: home for each in view.scene.sides if not (home := _home(view.scene, each)).is_empty}
    if not len(spots) or side not in homes:
        return
    points = shapely.points(spots)
    edge = sum(shapely.distance(home, points) * (1 if each == side else -1) for each, home in homes.items())
    reason = f"{side.capitalize()} keeps {marker.title} close to home"
    if ground_to_be_chosen(view, [marker.kind]):
        edge, reason = np.hypot(*(spots - view.scene.table.centre).T), ""
    elif not (maybe := _homes_to_be_settled(view, marker.kind)).is_empty:
        remoteness = np.minimum(shapely.distance(maybe, points), OUT_OF_REACH)
        edge, reason = np.hypot(*(spots - view.scene.table.centre).T) - 2 * remoteness, ""
    for x, y in spots[np.argsort(edge, kind="stable")[:PLACES_TRIED]].tolist():
        yield Decision(Answer(marker.id, at=(x, y)), reason)


def _options_to_come(view: State, names: Sequence[str]) -> list[Option]:
    """Those that set-up settles after the step for those markers or zones."""
    if not (terms := view.scene.terms) or view.clock.stage != "set-up":
        return []
    later = dropwhile(lambda step: {*names}.isdisjoint((*step.what, *step.into)), terms.setup)
    return [option for step in later for option in terms.options if option.id == step.option]


def ground_to_be_chosen(view: State, names: Sequence[str]) -> Option | None:
    """The option that turns the map, if it is one of those."""
    return next((option for option in _options_to_come(view, names) if option.effect == "turn"), None)


def _homes_to_be_settled(view: State, kind: str) -> BaseGeometry:
    """All the ground that may yet be a side's home. None, if the options to come would change nothing."""
    now = view.scene
    choices = ({option.id: each.id} for option in _options_to_come(view, [kind]) for each in option.choices)
    homes = [_home(now.but(options={**now.options, **each}), side) for each in choices for side in now.sides]
    return shapely.union_all(homes if len({*homes}) > len(now.sides) else [])
