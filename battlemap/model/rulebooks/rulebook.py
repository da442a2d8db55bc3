"""A rulebook: how one game's models take turns, move and fight."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from battlemap.model.forces.force import Weapon
from battlemap.model.forces.statlines import NO_STATS, Statline
from battlemap.model.frozen import AnyCase, Frozen, Id, Name, Prose, Several, as_key, as_word
from battlemap.model.lengths import Height
from battlemap.model.rulebooks.attacks import AttackRules
from battlemap.model.rulebooks.behaviours import Behaviours
from battlemap.model.rulebooks.clauses import Check
from battlemap.model.rulebooks.effects import Aura, Condition, Effect
from battlemap.model.rulebooks.expressions import Expression
from battlemap.model.rulebooks.turns import SCENARIO_ACTION, Action, Turn
from battlemap.model.rulebooks.validation import check_references

T = TypeVar("T")

MOST_NAMED = 100


def _entries(typed: Any) -> Any:
    """A plain list of names will do for entries that need no settings."""
    if isinstance(typed, list) and all(isinstance(name, str) for name in typed):
        typed = dict.fromkeys(typed)
    if not isinstance(typed, dict):
        return typed
    if len({as_word(str(name)) for name in typed}) < len(typed):
        raise ValueError("two entries have the same name")
    return {name: {} if entry is None else entry for name, entry in typed.items()}


Named = Annotated[dict[Id, T], Field(max_length=MOST_NAMED), BeforeValidator(_entries)]
StatName = Annotated[Name, AfterValidator(as_key)]
TraitText = Annotated[Prose, BeforeValidator(lambda text: text or "")]


class UnitRules(Frozen):
    defends_as: Annotated[Literal["commonest", "cheapest"], AnyCase] = "commonest"
    """Whose stats stand for a mixed unit: its `commonest` profile, or its `cheapest`."""
    in_cover: Annotated[Literal["half", "most", "all"], AnyCase] = "half"
    """How many of its models in sight must have cover for it to: `half`, `most` or `all`."""


class ScenarioHit(Frozen):
    attack: Id
    from_step: Id | None = None
    weapon: dict[StatName, Expression] = Field(default_factory=dict)
    """Its stats, from the hit's `strength`."""


class StandIns(Frozen):
    """What takes the place of the things that scenarios ask for. The players are asked for the rest."""

    command: Id | None = None
    """The test for a Command check."""
    strength: Expression | None = None
    """A model's Strength, where a trooper has 4: `3 + model.wounds`."""
    hit: ScenarioHit | None = None
    """How a mine or the like hurts: an `attack`, the step to start at as `from_step`, and the `weapon`'s
    stats, worked out from the hit's `strength`."""
    wound: Annotated[int, Field(ge=1, le=99)] | None = None
    """How many of your wounds make one of a scenario's."""
    bystanders: dict[StatName, Expression] = Field(default_factory=dict)
    """The stats of a scenario's own civilians and vehicles, worked out from their `toughness` and `command`.
    By default, your defaults."""


class Rulebook(Frozen):
    name: Annotated[Name, Field(min_length=1)]
    description: Prose = ""
    credit: Prose = ""
    system: Id | None = None
    """An id. Forces with the same `system` are offered for it."""
    stats: Statline = NO_STATS
    """The stats of models, each with its default."""
    weapon_stats: Statline = NO_STATS
    """Those of weapons."""
    also_called: dict[StatName, Several[Name]] = Field(default_factory=dict)
    """Other names by which a stat is found, in an import or a `statline`: `{armour: [Sv, Save]}`."""
    default_weapon: Weapon | None = None
    """The weapon of a model that lists none, such as `{name: Rifle, range: 24}`."""
    traits: Named[TraitText] = Field(default_factory=dict)
    """Keywords, each with a line of text for the summary."""
    turn: Turn = Field(default_factory=Turn)
    actions: Annotated[tuple[Action, ...], Field(min_length=1, max_length=30)]
    attacks: Named[AttackRules] = Field(default_factory=dict)
    """By name."""
    tests: Named[Check] = Field(default_factory=dict)
    """Rolls that a unit passes or fails, by name."""
    conditions: Named[Condition] = Field(default_factory=dict)
    """By name."""
    effects: Several[Effect] = ()
    behaviours: Behaviours = Field(default_factory=Behaviours)
    engaged_within: Height = 0
    """How near an enemy makes a model engaged. With 0, their bases touch."""
    engage_only_to_fight: bool = False
    """Whether a move may end engaged only if the model could fight straight after it. Set it where the way
    into a fight is a charge."""
    cover_by_touch: bool = False
    """Whether to touch a piece gives its cover from every side."""
    units: UnitRules = Field(default_factory=UnitRules)
    stand_ins: StandIns = Field(default_factory=StandIns)

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[Callable[[str], "Rulebook"], tuple[str]]:
        """It goes to another process as text, since pickle cannot find a generic type by its name."""
        return _from_json, (self.model_dump_json(exclude_unset=True),)

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        check_references(self)
        return self

    @property
    def ruleset(self) -> str:
        """The one that plays it, whatever a scenario says."""
        return "squads" if self.turn.activates == "unit" else "skirmish"

    @cached_property
    def actions_by_id(self) -> dict[str, Action]:
        """With the one for what a scenario lets a model do, whether or not it is written."""
        return {action.action: action for action in (Action(action=SCENARIO_ACTION), *self.actions)}

    def attack_of(self, action: str) -> AttackRules:
        """Of an action that has one."""
        return self.attacks[self.actions_by_id[action].attack or ""]

    @cached_property
    def auras(self) -> dict[str, Aura]:
        return {name: condition.near for name, condition in self.conditions.items() if condition.near}

    @cached_property
    def walks(self) -> tuple[Action, ...]:
        """The first is the plain move, and any others are ways to rush."""
        return tuple(action for action in self.actions if action.is_walk)

    @cached_property
    def walks_come_and_go(self) -> bool:
        """Whether any has a `when`, or any but the plain move an `unless`."""
        has_a_when = any("when" in walk.model_dump(exclude_defaults=True) for walk in self.walks)
        return has_a_when or any(walk.unless for walk in self.walks[1:])

    @cached_property
    def attacking(self) -> tuple[tuple[Action, AttackRules], ...]:
        return tuple((action, self.attacks[action.attack]) for action in self.actions if action.attack)

    @cached_property
    def overwatch_action(self) -> Action | None:
        if not (overwatch := self.behaviours.overwatch):
            return None
        shots = (a for a, attack in self.attacking if not (attack.is_close or a.move))
        return next((action for action in shots if overwatch.action in (None, action.action)), None)


@lru_cache(maxsize=8)
def _from_json(text: str) -> Rulebook:
    return Rulebook.model_validate_json(text)
