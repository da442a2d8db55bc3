"""Driving the TROL, Urban War's robot siege tank, over whatever stands in its way."""

from dataclasses import dataclass

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import TOWARDS, between, polar
from battlemap.geometry.trol.drive import ALLOWANCE, Blocked, Drive, steer
from battlemap.geometry.trol.hits import Hit, run_over
from battlemap.geometry.trol.route import plan, route
from battlemap.model.forces.force import Profile
from battlemap.model.frozen import Side
from battlemap.model.game.events import Noted, Removed
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_length
from battlemap.model.table import EDGES, Edge
from battlemap.rules.engine.referee import Referee, Refusal
from battlemap.rules.sandbox.add_and_remove import AddModel
from battlemap.rules.table.free_space import nearest_room

TROL = Profile(name="TROL", base=Base("rect", 9, 7), height=4, move=ALLOWANCE, traits=("trol",))
_ALONG_THE_EDGE = 0.5, 0.3, 0.7, 0.1, 0.9


def trols_in(state: State) -> list[Model]:
    return [model for model in state.models if "trol" in model.traits and model.base.shape == "rect"]


@dataclass(frozen=True)
class AddTrol:
    """Sets one on the ground at the edge opposite its exit: in the middle, unless it could not drive off."""

    exit_edge: Edge = "south"
    side: Side = "orange"

    def carry_out(self, referee: Referee) -> None:
        state, facing = referee.state, TOWARDS[self.exit_edge]
        edge = state.scene.table.edge(EDGES[(EDGES.index(self.exit_edge) + 2) % 4])
        others = [model.figure for model in state.models]
        places = (polar(between(*edge, share), facing, TROL.base.length / 2) for share in _ALONG_THE_EDGE)
        wanted = (Figure(TROL.base, at, facing, TROL.height) for at in places)
        fitted = [figure for one in wanted if (figure := nearest_room(state.scene, one, others))]
        if not fitted:
            raise Refusal("There is no room for a TROL on this table")

        def is_blocked(figure: Figure) -> bool:
            return isinstance(
                steer(figure, 0, 0, 3, state.scene.field.open_ground, exit_edge=self.exit_edge), Blocked
            )

        AddModel(TROL, self.side, min(fitted, key=is_blocked).at, facing).carry_out(referee)


@dataclass(frozen=True)
class DriveTrol:
    """One turn's move: by the Juggernaut rule, or as steered: inches ahead, degrees left, inches ahead."""

    trol: Model | str
    exit_edge: Edge = "south"
    allowance: float = ALLOWANCE
    steering: tuple[float, float, float] | None = None

    def drive(self, state: State, trol: Model) -> Drive | Blocked:
        ground, edge = state.scene.field.open_ground, self.exit_edge
        if self.steering:
            return steer(trol.figure, *self.steering, ground, exit_edge=edge, allowance=self.allowance)
        return plan(trol.figure, edge, ground, self.allowance)

    def drives_to_come(self, state: State, trol: Model) -> tuple[Drive, ...]:
        """This turn's and every later one's, if it is left to itself."""
        return route(trol.figure, self.exit_edge, state.scene.field.open_ground, self.allowance)

    def carry_out(self, referee: Referee) -> None:
        trol = referee.model(self.trol)
        if trol not in trols_in(referee.state):
            raise Refusal(f"{trol.title} is not a TROL")
        drive = self.drive(referee.state, trol)
        if isinstance(drive, Blocked):
            raise Refusal(f"The TROL cannot drive there: {drive.reason}")
        if drive.wedged:
            referee.record(
                Noted(text="The TROL is wedged", detail="No move of 1″ is open to it", side=trol.side)
            )
            return
        hits = victims_of(referee.state, trol, drive)
        text, end = f"The TROL drives {spell_length(drive.length)}", drive.end
        way = "left" if drive.pivot > 0 else "right"
        detail = f"pivoting {abs(drive.pivot):.0f}° {way}" if drive.pivot else ""
        referee.shift(trol, drive.path, None, text, detail, facing=end.facing % 360)
        for model, hit in hits:
            text = f"{model.title} is run over"
            if hit.put is None:
                referee.record(
                    Removed(id=model.id, side=model.side, text=text, detail="and has nowhere to stand")
                )
            else:
                path, detail = (model.at, hit.put.at), "If it lives, it stands at the TROL's side"
                referee.shift(model, path, hit.put.level, text, detail)
        if drive.left:
            referee.record(
                Removed(id=trol.id, side=trol.side, text=f"The TROL leaves by the {self.exit_edge} edge")
            )


def victims_of(state: State, trol: Model, drive: Drive) -> list[tuple[Model | Marker, Hit]]:
    """Who the drive would run over, first hit first: models, and markers that stand for people on foot."""
    others: list[Model | Marker] = [model for model in state.models if model.id != trol.id]
    others += [t for t in state.things.values() if isinstance(t, Marker) and t.wounds and not t.carriers]
    return [
        (others[hit.index], hit)
        for hit in run_over(drive, [model.figure for model in others], state.scene.field.open_ground)
    ]
