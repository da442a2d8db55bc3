"""Who is under a template, or within a ring."""

from battlemap.geometry.plane import EPSILON
from battlemap.geometry.ranges import distance, is_partly_in, is_wholly_in, is_within
from battlemap.model.game.state import State
from battlemap.model.game.things import Model, Ring, Template


def under(state: State, template: Template) -> list[tuple[Model, bool]]:
    """Each model that the template touches, and whether it covers the whole base."""
    head, region = template.head, template.region
    is_blast = template.shape == "blast"
    found = []
    for model in state.models:
        figure = model.figure
        if is_within(figure, head, 0) if is_blast else is_partly_in(figure, region):
            found.append((model, is_wholly_in(figure, region.buffer(EPSILON / 4))))
    return found


def within(state: State, ring: Ring) -> list[tuple[Model, float]]:
    """Each other model that the ring reaches, with its distance, nearest first."""
    centre = state.anchor(ring.around)
    ranges = ((model, distance(model.figure, centre)) for model in state.models if model.id != ring.around)
    return sorted(
        (entry for entry in ranges if entry[1] <= ring.radius + EPSILON), key=lambda entry: entry[1]
    )
