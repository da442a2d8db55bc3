from itertools import combinations

import pytest
import shapely

from battlemap.draw.core.shapes import Disc
from battlemap.draw.core.text_layout import outline_of, texts_in
from battlemap.draw.reports.table_analysis import analysis_sheet
from battlemap.draw.table.analysis_layers import finding_shapes, layer_bands, layer_shapes, layers
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.terrain.analysis.analyse import analyse
from tests.terrain.simple_tables import block, field, strips


@pytest.fixture(scope="module")
def analysis():
    return analyse(field(block(0, 9, 20, 14), block(21, 9, 30, 14), block(20, 34, 40, 38)), strips((24, 24)))


@pytest.mark.slow
def test_every_layer_shows_something(analysis):
    assert len(layers(analysis)) == 9
    assert all(layer_shapes(analysis, layer.id, 1.0) for layer in layers(analysis))


def test_a_layer_that_does_not_exist_is_refused_with_those_that_do(analysis):
    with pytest.raises(ValueError, match="sight-blue"):
        layer_shapes(analysis, "sight-green", 1.0)


def test_lengths_on_a_layer_and_its_key_are_in_the_reader_s_units(analysis):
    assert [text.text for text in texts_in(layer_shapes(analysis, "gaps", 1.0, "cm"))] == ["2.54 cm"]
    assert all(band.label.endswith("0 cm") for band in layer_bands(analysis, "walk-blue", "cm"))


def test_a_finding_is_ringed_where_it_is(analysis):
    gap = next(finding for finding in analysis.findings if finding.topic == "gap")
    assert {shape.at[0] for shape in finding_shapes(gap, 1.0) if isinstance(shape, Disc)} == {20.5}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["vigorous-diplomacy", "bug-hunt", "drop-zone", None])
def test_the_words_of_a_report_are_on_the_page_and_clear_of_each_other(name):
    scenario = name and find_scenario(name)
    table = scenario.table if scenario else Table(width=12, depth=96)
    scene = Scene(layout=Layout(table=table, terrain=[block(2, 12, 6, 20)]), scenario=scenario)
    page = analysis_sheet(
        analyse(scene.field, scene.deployment), title="A long name " * 8, units="cm", paper="letter"
    )
    words = [outline_of(text) for text in texts_in(page.shapes) if len(text.text) > 7]
    assert len(words) > 30
    assert shapely.box(*page.box).buffer(-0.3).contains(shapely.union_all(words))
    assert not any(first.intersects(second) for first, second in combinations(words, 2))
