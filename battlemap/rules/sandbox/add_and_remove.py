"""Commands that put things on the table, change them and take them off."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point
from battlemap.model.forces.force import MOST_MODELS, Profile
from battlemap.model.frozen import Side, first_fault
from battlemap.model.game.events import Placed, Removed, Set
from battlemap.model.game.things import Marker, Model, Note, Ring, Sketch, Tape, Template, Thing, anchors_of
from battlemap.model.rulebooks.profiles import fitted
from battlemap.rules.engine.referee import Referee, Refusal
from battlemap.rules.table.free_space import nearest_room, require_room


@dataclass(frozen=True)
class AddModel:
    profile: Profile
    side: Side
    at: Point
    facing: float = 90.0

    def carry_out(self, referee: Referee) -> None:
        referee.object_in_a_game("The forces were settled before the game")
        figure = Figure(self.profile.base, self.at, self.facing, self.profile.height)
        enlist(referee, self.profile, self.side, referee.state.scene.field.standing(figure), "{} is placed")


def enlist(referee: Referee, profile: Profile, side: Side, figure: Figure, wording: str = "") -> Model:
    """Places a new model, with the lowest number that its side has free."""
    if len(referee.state.models) >= MOST_MODELS:
        raise Refusal(f"A table holds {MOST_MODELS} models at most")
    if (book := referee.state.scene.rulebook) and not isinstance(profile, Model):
        try:
            profile = fitted(profile, book)
        except ValueError as error:
            raise Refusal(str(error)) from None
    key, number = referee.new_id(side)
    model = Model(
        id=key,
        side=side,
        number=number,
        at=figure.at,
        facing=figure.facing,
        level=figure.level,
        **profile.stats,
    )
    require_room(referee, model)
    referee.record(Placed(thing=model, side=side, text=wording.format(model.title)))
    return model


@dataclass(frozen=True)
class Put:
    """Puts down a marker, a measuring aid, a note or a drawing. The referee gives it an id of its own."""

    thing: Marker | Template | Ring | Tape | Note | Sketch
    wording: str = ""
    detail: str = ""

    def carry_out(self, referee: Referee) -> None:
        for end in anchors_of(self.thing):
            if not isinstance(anchor := referee.thing(end), Model | Marker):
                raise Refusal(f"{anchor.title} is nothing to measure from")
        if isinstance(self.thing, Marker | Template | Note | Sketch):
            require_on_table(referee, self.thing)
        thing = self.thing.but(id=referee.new_id(self.thing.type)[0])
        referee.record(
            Placed(thing=thing, text=self.wording or f"{thing.title} is put down", detail=self.detail)
        )


def require_on_table(referee: Referee, thing: Marker | Template | Note | Sketch) -> None:
    if not referee.state.scene.field.open_ground.holds(thing.at):
        raise Refusal(f"{thing.title} would be off the table")


@dataclass(frozen=True)
class Change:
    """Gives a model another name, base, side or the like. One that grows steps aside if it must."""

    model: Model | str
    changes: Mapping[str, object]

    def carry_out(self, referee: Referee) -> None:
        before = referee.model(self.model)
        is_only_its_look = {*self.changes} <= {"role", "picture"}
        if not is_only_its_look:
            referee.object_in_a_game("The forces were settled before the game")
        try:
            after = before.but(**self.changes)
        except ValidationError as error:
            cause, (field, *_) = first_fault(error)
            raise Refusal(f"{before.title} cannot have that {field}: {cause}") from None
        if after.wounds < before.wounds:
            after = after.but(damage=min(after.damage, after.wounds - 1))
        if after.base != before.base or after.height != before.height:
            others = [other.figure for other in referee.state.models if other.id != before.id]
            figure = nearest_room(referee.state.scene, after.figure, others) or after.figure
            after = after.but(at=figure.at, level=figure.level)
        if after.side != before.side:
            referee.record(Removed(id=before.id))
            new = enlist(referee, after, after.side, after.figure, f"{{}} comes over from {before.side}")
            records = {name for name in ("damage", "marks", "tallies") if getattr(after, name)}
            if records:
                referee.record(Set(id=new.id, values=after.model_dump(mode="json", include=records)))
        elif after != before:
            if not is_only_its_look:
                require_room(referee, after)
            values = after.model_dump(mode="json", include={*self.changes, "at", "level", "damage"})
            referee.record(
                Set(id=before.id, values=values, side=after.side, text=f"{after.title} is changed")
            )


@dataclass(frozen=True)
class Reword:
    note: Note
    text: str

    def carry_out(self, referee: Referee) -> None:
        if referee.thing(self.note) != (after := self.note.but(text=self.text)):
            referee.record(Set(id=after.id, values={"text": after.text}, text="A note is changed"))


@dataclass(frozen=True)
class Remove:
    """Takes things off the table, with any rings and tapes that are tied to them."""

    things: Sequence[Thing | str]

    def carry_out(self, referee: Referee) -> None:
        things = [referee.thing(thing) for thing in self.things]
        if any(map(is_in_play, things)):
            referee.object_in_a_game("It would vanish from the game and its score: report it killed instead")
        text = f"{name_all(things)} {'is' if len(things) == 1 else 'are'} removed"
        for thing in things:
            if thing.id in referee.state.things:
                referee.record(Removed(id=thing.id, text=text, side=getattr(thing, "side", None)))
                text = ""


def is_in_play(thing: Thing) -> bool:
    """Unlike a measuring aid or a player's own marker."""
    return isinstance(thing, Model) or (isinstance(thing, Marker) and thing.from_scenario)


def name_all(things: Sequence[Thing]) -> str:
    if len(things) == 1:
        return things[0].title
    return f"{len(things)} {'models' if all(isinstance(thing, Model) for thing in things) else 'things'}"
