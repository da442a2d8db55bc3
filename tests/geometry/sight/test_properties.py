import random
from itertools import pairwise

import numpy as np
import pytest
import shapely

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.sight.sightlines import Sightlines
from battlemap.geometry.terrain_parts import Part
from tests.geometry import slow_sight
from tests.geometry.slow_sight import SIDE, carried, random_figure, random_meeting, random_part

pytestmark = pytest.mark.slow


def meetings(seed, count):
    chance = random.Random(seed)
    return (random_meeting(chance) for _ in range(count))


def test_a_clear_line_really_is_clear_and_sampling_never_finds_one_that_was_missed():
    answers = []
    for parts, viewer, target in meetings(1, 200):
        verdict = Sightlines(parts, SIDE, SIDE).verdict(viewer, target)
        answers.append(verdict.clear)
        if verdict.clear:
            assert slow_sight.is_clear(parts, viewer, target, verdict.line)
            for figure, end in zip((viewer, target), verdict.line, strict=True):
                assert figure.outline.distance(shapely.Point(end)) < 0.001
        else:
            assert not slow_sight.finds_a_line(parts, viewer, target)
    assert 0.2 < np.mean(answers) < 0.85


def test_the_pieces_that_a_verdict_names_are_enough_to_block():
    for parts, viewer, target in meetings(2, 80):
        verdict = Sightlines(parts, SIDE, SIDE).verdict(viewer, target)
        named = [part for part in parts if part.name in verdict.blocked_by]
        assert Sightlines(named, SIDE, SIDE).verdict(viewer, target).clear == verdict.clear


def test_sight_is_the_same_both_ways_and_the_quick_matrix_agrees_with_each_verdict():
    chance = random.Random(3)
    for parts, *_ in meetings(3, 12):
        sight = Sightlines(parts, SIDE, SIDE)
        figures = [random_figure(chance) for _ in range(7)]
        matrix = sight.in_sight(figures, figures)
        assert (matrix == matrix.T).all()
        assert matrix.tolist() == [[sight.verdict(a, b).clear for b in figures] for a in figures]


@pytest.mark.parametrize("option", ["max_range", "front_arc", "models"])
def test_an_option_never_adds_sight_and_the_matrix_still_agrees(option):
    chance = random.Random(4)
    for parts, *_ in meetings(4, 6):
        sight = Sightlines(parts, SIDE, SIDE)
        figures = [random_figure(chance) for _ in range(6)]
        options = {
            option: {"max_range": 7, "front_arc": chance.choice([90, 180, 270]), "models": figures}[option]
        }
        matrix = sight.in_sight(figures, figures, **options)
        assert not (matrix & ~sight.in_sight(figures, figures)).any()
        assert matrix.tolist() == [[sight.verdict(a, b, **options).clear for b in figures] for a in figures]


def test_moving_and_turning_the_whole_table_changes_nothing():
    chance = random.Random(5)
    for parts, viewer, target in meetings(5, 80):
        move = chance.uniform(0, 360), (chance.uniform(40, 60), chance.uniform(40, 60))
        before = Sightlines(parts, SIDE, SIDE).verdict(viewer, target)
        after = Sightlines([carried(part, *move) for part in parts], 100, 100)
        assert after.verdict(carried(viewer, *move), carried(target, *move)).clear == before.clear


def test_another_blocking_part_never_gives_more_sight():
    chance = random.Random(6)
    for parts, *_ in meetings(6, 25):
        figures = [random_figure(chance) for _ in range(6)]
        before = Sightlines(parts, SIDE, SIDE).in_sight(figures, figures)
        after = Sightlines([*parts, random_part(chance)], SIDE, SIDE).in_sight(figures, figures)
        assert not (after & ~before).any()


def test_a_wall_in_any_number_of_touching_pieces_at_any_angle_has_no_chink():
    chance = random.Random(7)
    for _ in range(30):
        cuts = [-30, *sorted(chance.sample([-0.5, -0.25, 0, 0.125, 0.5], 3)), 30]
        boxes = [
            shapely.box(0, south + chance.choice([0, 0.01, 0.02]), chance.choice([0.25, 0.5]), north)
            for south, north in pairwise(cuts)
        ]
        move = chance.choice([0, 90, chance.uniform(0, 360)]), (50, 50)
        sight = Sightlines([carried(Part(box, 3), *move) for box in boxes], 100, 100)
        # The viewer is pushed right up against the wall.
        viewer, target = (carried(Figure(Base("round", 1, 1), at), *move) for at in [(-0.5, 0), (3, 0)])
        assert not sight.verdict(viewer, target).clear
        assert not sight.in_sight([target], [viewer]).any()
        assert not sight.viewshed([viewer]).region.intersects(target.outline)


def test_blocking_models_act_as_pillars_of_their_own_shape():
    chance = random.Random(9)
    for _, viewer, target in meetings(9, 40):
        models = [random_figure(chance) for _ in range(12)]
        pillars = [Part(model.outline, model.top + 0.002, model.level) for model in models]
        sight = Sightlines([], SIDE, SIDE)
        verdict = sight.verdict(viewer, target, models=models)
        assert sight.in_sight([viewer], [target], models=models)[0, 0] == verdict.clear
        if verdict.clear:
            assert slow_sight.is_clear(pillars, viewer, target, verdict.line)
        else:
            assert not slow_sight.finds_a_line(pillars, viewer, target)
