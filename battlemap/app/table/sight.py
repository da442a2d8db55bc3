"""Sight on the table: shading for what is hidden, marks on who is seen, and the verdict on one target."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import shapely

from battlemap.app.shell.background_worker import Later
from battlemap.app.table.drag_sight import DragSight
from battlemap.app.table.hiding import can_hide, hide
from battlemap.app.table.viewer_area import lookout_shapes, lookouts_in_words
from battlemap.app.tools.option_widgets import length_choice
from battlemap.app.tools.picking import hovered_model
from battlemap.app.tools.side_chooser import SideChooser
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.cached_panel import Still
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.base_labels import box_round
from battlemap.draw.core.colours import WHITE
from battlemap.draw.core.shapes import Disc, Line, Pen, Shape, area_of, base_shape
from battlemap.draw.maps.legend import Key
from battlemap.draw.maps.whole_table import NO_MARKS, SHADE, Marks
from battlemap.draw.table.game_marks import card, line_boxes, token_boxes
from battlemap.draw.table.rulers import lettering_size
from battlemap.geometry.ranges import distance, nearest_points
from battlemap.geometry.sight.sightlines import SightVerdict
from battlemap.geometry.sight.viewshed import Viewshed
from battlemap.model.english import capital, spell_runs
from battlemap.model.frozen import SIDES, Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import in_units
from battlemap.rules.sandbox.deployment_plans import sight_in
from battlemap.rules.sandbox.hide_models import likely_enemy
from battlemap.rules.table.map_features import zones_of
from battlemap.rules.table.shot_lines import why_no_cover
from battlemap.rules.table.sight import EDGES, Looking, Sighting, wording_of


class SightOverlay:
    def __init__(self, view: TableView) -> None:
        self.view = view
        kept = sight_in(view.match.state)
        self.is_on, self.looking = bool(kept), kept or Looking()
        self._glance = DragSight(view)
        self._survey: Later[Sighting] = Later(view.window.worker)
        self._verdict: Memo[SightVerdict] = Memo()
        self._lookouts: Memo[list[Shape]] = Memo()
        self._rings: Memo[list[Shape]] = Memo()
        self._still = Still()

    def hide_models(self, side: Side | None = None) -> None:
        """It asks whose, if neither the selection nor the source of sight tells."""
        view, state = self.view, self.view.state
        if can_hide(view) and self.looking.source == "selection":
            sides = [each for each in SIDES if state.troops(each)]
            if sides[1:] and not (side or view.selection.models):
                words = "Hide from the enemy", "Whose models?"
                view.window.show(SideChooser(view.window, *words, sides, self.hide_models, sides[0]))
                return
            self._set("source", likely_enemy(state, view.selection.models or state.troops(side)))
        self.is_on |= can_hide(view)
        hide(view, self.looking)

    def _set(self, name: str, value: Any) -> None:
        self.looking = replace(self.looking, **{name: value})
        self._survey = Later(self.view.window.worker)  # The last answer was to another question.

    def _viewers(self, state: State) -> list[Model]:
        source = self.looking.source
        if source != "selection":
            return [m for m in state.models if m.side == source]
        return [thing for thing in self.view.selection.things_in(state) if thing.type == "model"]

    def _is_from_ground(self, state: State) -> bool:
        return bool(self.looking.posts(state, self._viewers(state)))

    @property
    def _is_a_warning(self) -> bool:
        """What the selection sees are its targets. What anyone else sees is exposed."""
        return self.looking.source != "selection"

    def _sighting(self, state: State, hurry: bool = False) -> Sighting | None:
        """One model's view is quick enough for every frame. Any wider one comes from the worker."""
        viewers, looking = self._viewers(state), self.looking
        if not state.scene.board.is_measured or not (self.is_on and (viewers or self._is_from_ground(state))):
            self._survey.latest = None
            return None
        if len(viewers) == 1 and not looking.moved:
            self._survey.latest = None
            return self._glance.of(state, viewers[0], looking)
        look = partial(looking.look, viewers=viewers)
        return self._survey.get((state, viewers, looking), state, look, hurry=hurry) or self._survey.latest

    def viewshed(self, state: State, hurry: bool = False) -> Viewshed | None:
        sighting = self._sighting(state, hurry)
        return sighting.viewshed if sighting else None

    def seen(self, state: State) -> list[Model]:
        """The enemies in sight."""
        sighting = self._sighting(state)
        seen = [thing for key, thing in state.things.items() if key in sighting.seen] if sighting else []
        return [model for model in seen if model.type == "model"]

    def exposed(self, state: State) -> frozenset[str]:
        """The ids of those ringed in red."""
        sighting = self._sighting(state) if self._is_a_warning else None
        return sighting.seen if sighting else frozenset()

    def verdict(self, state: State, viewer: Model, target: Model) -> SightVerdict:
        judge = partial(
            state.scene.field.sightlines.verdict, viewer.figure, target.figure, **self.looking.terms(state)
        )
        return self._verdict.get((state, self.looking, viewer, target), judge)

    def explain(self, state: State, viewer: Model, target: Model) -> str:
        verdict = self.verdict(state, viewer, target)
        why = self._why_no_cover(state, viewer, target)
        return capital(": ".join(filter(None, [wording_of(verdict), why]))) + "."

    def _why_no_cover(self, state: State, viewer: Model, target: Model) -> str:
        """Only where some terrain looks as if it might give cover."""
        verdict = self.verdict(state, viewer, target)
        if not verdict.clear or verdict.cover != "none":
            return ""
        words, part = why_no_cover(state.scene.field.sightlines, viewer.figure, target.figure)
        return in_units(words, self.view.units) if part else ""

    def paint_under(self, state: State) -> None:
        if viewshed := self.viewshed(state):
            self.view.board.blit(self.view.board.shade_outside(viewshed, self.view.tool.is_busy))

    def marks(self, state: State) -> Marks:
        """For an export: the shading, who is seen, and from where."""
        if not (viewshed := self.viewshed(state, hurry=True)):
            return NO_MARKS
        size, looking, units = lettering_size(state.scene.table), self.looking, self.view.units
        viewers, seen = self._viewers(state), self.seen(state)
        lookouts = lookout_shapes(state, looking, viewers, size, units)
        shade = area_of(shapely.box(-1.5, -0.9, 1.5, 0.9), SHADE)
        keys = [Key([shade], f"Out of sight of {lookouts_in_words(looking, viewers, units)}")]
        if seen:
            ring = [Disc((0, 0), 0.8, None, pen) for pen in self._ring_pens(1.0)]
            numbers = sorted({model.number for model in seen})
            keys.append(Key(ring, f"In sight: {'models' if numbers[1:] else 'model'} {spell_runs(numbers)}"))
        hidden = area_of(state.scene.table.region.difference(viewshed.region), SHADE)
        return Marks([hidden], [*lookouts, *self._ringed(seen, 0.7 * size)], keys)

    def shapes(self, state: State, size: float, tells_verdict: bool = True) -> Iterator[Shape]:
        if not self.is_on or not state.scene.board.is_measured:
            return
        viewers, target = self._viewers(state), hovered_model(self.view)
        key = state.scene, viewers, self.looking, size, self.view.units
        yield from self._lookouts.get(
            key, lambda: list(lookout_shapes(state, self.looking, viewers, size, self.view.units))
        )
        seen = self.seen(state)
        yield from self._rings.get((seen, size, self._is_a_warning), partial(self._ringed, seen, size))
        if tells_verdict and len(viewers) == 1 and target and target.id != viewers[0].id:
            yield from self._line(state, viewers[0], target, size)

    def _ring_pens(self, size: float) -> list[Pen]:
        if self._is_a_warning:  # Barred like a hazard tape, so that it does not rest on colour alone.
            return [Pen(WHITE, size * 0.24), Pen(theme.BAD, size * 0.24, (size * 0.5, size * 0.22))]
        return [Pen(theme.GOOD, size * 0.24)]

    def _ringed(self, seen: list[Model], size: float) -> list[Shape]:
        pens = self._ring_pens(size)
        return [base_shape(enemy.figure, None, pen, grow=size * 0.26) for enemy in seen for pen in pens]

    def _line(self, state: State, viewer: Model, target: Model, size: float) -> Iterator[Shape]:
        verdict = self.verdict(state, viewer, target)
        colour = theme.GOOD if verdict.clear else theme.BAD
        line = (
            verdict.line if verdict.clear and verdict.line else nearest_points(viewer.figure, target.figure)
        )
        yield Line(line, Pen(colour, size * 0.16, () if verdict.clear else (size * 0.5, size * 0.35)))
        words = f"{self.view.spell(distance(viewer.figure, target.figure))} · {wording_of(verdict)}"
        lines = [(words, True)]
        if why := self._why_no_cover(state, viewer, target):
            lines.append((capital(why), False))
        taken = [*token_boxes(state, size), *self.view.label_boxes()]
        dear = [box_round(viewer.figure, size), box_round(target.figure, size * 2.2)]  # Its name is over it.
        dear += line_boxes(line, size)
        camera = self.view.board.camera
        if button := camera.fit_button:
            dear.append((*camera.inches(button.bottomleft), *camera.inches(button.topright)))
        yield from card(target, lines, size, colour, camera.view, taken, dear)

    def panel(self, column: Column, state: State) -> None:
        if not self.is_on:
            view = self.view
            is_setting_up = view.is_deploying and can_hide(view) and not state.books.progress
            if is_setting_up and state.scene.deployment and state.troops() and not view.selection.things:
                column.buttons({"Hide from the enemy (Shift+L)": self.hide_models})
            return
        column.space(8)
        column.heading("Sight")
        if not state.scene.board.is_measured:
            column.text("On a hex map, sight goes by the game’s own rules.")
            return
        if self._sighting(state):
            count = len(self.seen(state))
            one, many = ("model", "models") if self._is_a_warning else ("enemy", "enemies")
            how = "exposed, ringed in red" if self._is_a_warning else "in sight, ringed in green"
            seen = f"{count} {f'{one} is' if count == 1 else f'{many} are'} {how}."
            column.text(seen if count else f"No {one} is in sight.")
            column.note("Point at any model for the verdict on it." if len(self._viewers(state)) == 1 else "")
        elif self._viewers(state) or self._is_from_ground(state):
            column.text("Working it out…")
        else:
            column.text("Select a model to see what it sees.")
        column.space(6)
        if self._is_a_warning and can_hide(self.view):
            whom = "the selection" if self.view.selection.models else "them all"
            column.buttons({f"Hide {whom} (Shift+L)": self.hide_models})
        self._still.draw(column, self._options, self.view.is_dragging)

    def _options(self, column: Column) -> None:
        looking, view, state = self.looking, self.view, self.view.state
        sources = {"selection": "Selection"}
        sources |= {side: side.capitalize() for side in SIDES if state.troops(side)}
        sources |= {
            f"{side} zone": f"{side.capitalize()} zone" for side in SIDES if zones_of(state.scene, side)
        }
        if not any(source.endswith("zone") for source in sources):
            sources |= {source: source.capitalize() for source in EDGES}

        def length(label: str, name: str, usual: tuple[float, ...], zero: str = "") -> None:
            length_choice(
                column, view, label, usual, getattr(looking, name), partial(self._set, name), zero=zero
            )

        def switch(label: str, name: str) -> None:
            column.switch(label, getattr(looking, name), partial(self._set, name, not getattr(looking, name)))

        column.choice("Seen from", sources, looking.source, partial(self._set, "source"))
        if looking.source in EDGES:
            length("Deployed within", "depth", (6, 9, 12))
        length("After moving", "moved", (6, 12), zero="No")
        if is_from_ground := self._is_from_ground(state):
            switch("From floors and roofs too", "upstairs")
        length("Shade for a target this tall", "target_height", (0.5, 1.25, 2.5))
        length("As far as", "max_range", (18, 24), zero="Any")
        if not is_from_ground:  # From there, nobody's place or facing is known.
            arcs = {0.0: "All round", 180.0: "Front 180°", 90.0: "Front 90°"}
            column.choice("Arc", arcs, looking.front_arc, partial(self._set, "front_arc"))
            switch("Models block sight", "models_block")
