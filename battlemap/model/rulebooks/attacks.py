"""An attack as a rulebook writes it: its dice, the steps that each goes through, and the damage."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from battlemap.model.frozen import AnyCase, Frozen, Id, Several
from battlemap.model.lengths import Height
from battlemap.model.rulebooks.clauses import Bar, Case, Check, DiceCases
from battlemap.model.rulebooks.expressions import ALWAYS, ONE, ZERO, Expression

MOST_STEPS = 8
MOST_DICE = 2000
"""In one attack, counting all that criticals and blasts could add."""

WeaponChoice = Annotated[Literal["first", "best", "all"], AnyCase]


class Critical(Frozen):
    """A final face that always passes, and may do more."""

    on: Expression
    """The final face, without modifiers: that or better."""
    when: Expression = ALWAYS
    """Who has it."""
    extra: Expression = ZERO
    """How many more ordinary dice it sends on."""
    skip: Several[Id] = ()
    """Later steps that it goes through unrolled, in the attacker's favour. Not those with `dice` or `per:
    wound`."""
    through: Several[Id] = ()
    """Later steps that are rolled for it and for no ordinary die. With `skip: save, through: worse-save`, a 6
    meets another save."""
    damage: Expression | None = None
    """In place of the attack's. One critical in an attack may have this."""

    @model_validator(mode="before")
    @classmethod
    def _on_is_a_word(cls, data: Any) -> Any:
        """Programs that follow YAML 1.1 read the key `on` as true, and write it back so."""
        if not isinstance(data, dict) or "on" in data:
            return data
        return {"on" if str(key).lower() == "true" else key: value for key, value in data.items()}


class Step(Check):
    step: Id
    by: Annotated[Literal["attacker", "target"], AnyCase] = "attacker"
    """Who rolls: the `attacker` or the `target`."""
    when: Expression = ALWAYS
    """When it is rolled. Otherwise every die goes through."""
    critical: Several[Critical] = ()
    """A list of criticals, on an attacker's step."""
    each: Expression = ONE
    """How many dice each one that gets through becomes."""
    per: Annotated[Literal["die", "wound"], AnyCase] = "die"
    """On a target's step: `die`, or `wound` to roll after the damage, once for each point of it."""
    dice: Expression | None = None
    """On a target's step: it rolls this many, once for the whole attack, as against its first weapon. Each
    pass stops a die: weapon by weapon, and those with a critical's damage last."""
    adds: Expression = ZERO
    """What the attacker adds."""
    against: Expression | None = None
    """What the target adds."""
    against_roll: DiceCases | None = None
    """What the target rolls. Cases. By default, the same."""
    ties: Annotated[Literal["nobody", "attacker", "both"], AnyCase] = "nobody"
    """Who wins a tie: `nobody`, the `attacker`, or with `both_ways`, `both`."""
    both_ways: bool = False
    """Whether a target that wins sends the die through the other steps at the attacker. It takes the place of
    `strikes_back`."""

    @property
    def is_opposed(self) -> bool:
        return self.against is not None

    @property
    def is_for_each_die(self) -> bool:
        return self.per == "die" and self.dice is None

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        def refuse(what: str, *keys: str) -> None:
            for key in keys:
                if getattr(self, key) != Step.model_fields[key].default:
                    raise ValueError(f"{what} cannot have `{key}`")

        if self.is_opposed:
            refuse(
                "an opposed step", "by", "when", "critical", "reroll", "fails_on", "passes_on", "per", "dice"
            )
            if self.ties == "both" and not self.both_ways:
                raise ValueError("`ties: both` needs `both_ways: true`")
        else:
            refuse("a step without `against`", "adds", "against_roll", "ties", "both_ways")
        if self.by == "target":
            refuse("a step by the target", "critical")
        else:
            refuse("a step by the attacker", "per", "dice")
        if not self.is_for_each_die:
            refuse("a step that is not rolled for each die", "each")
        if self.per == "wound":
            refuse("a step for each wound", "dice")
        return self


class AttackRules(Frozen):
    reach: Height | None = None
    """Makes it close combat, against a target this near. It needs no sight, and there is no cover. Without
    it, it is shooting, which needs range and sight."""
    fighters_within: Height | None = None
    """In close combat, how near the enemy unit a model must be to take part. By default, all do."""
    unless: Several[Bar] = ()
    """A list of bars, judged for each model and weapon."""
    weapons: Several[Case[WeaponChoice]] = ()
    """Which of those in range a model of a unit uses, if none is chosen: its `first`, by default; its `best`
    against this target; or `all`. Cases."""
    dice: Several[Case[Expression]]
    """How many for each model, which may be rolled. Cases."""
    extra_dice: Expression = ZERO
    """How many more for the unit as a whole."""
    steps: Annotated[tuple[Step, ...], Field(min_length=1, max_length=MOST_STEPS)]
    dice_per_wound: Expression = ONE
    """How many dice must get through to deal the damage once. It is counted for each kind of weapon and
    attacker."""
    damage: Several[Case[Expression]] = (Case[Expression](then=ONE),)
    """The wounds from each die that gets through, which may be rolled: 1 by default, and never under 0.
    Cases."""
    spill: bool = False
    """Whether damage that is left over goes on to the next model."""
    strikes_back: Annotated[Literal["never", "survivors", "together"], AnyCase] = "never"
    """Whether the target answers with the same attack: `never`, with its `survivors`, or `together`, before
    any casualties. No condition stops that, but the attack's `unless` can: `attacker.stunned`."""
    scatter: Expression | None = None
    """For single models: the inches that a blast strays when the first step fails. Its hits fall on all who
    are under it."""

    @property
    def is_close(self) -> bool:
        return self.reach is not None

    @cached_property
    def extra_steps(self) -> frozenset[str]:
        """Those that ordinary dice pass by."""
        return frozenset(name for step in self.steps for each in step.critical for name in each.through)

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if both := [
            name for s in self.steps for c in s.critical for name in c.skip if name in self.extra_steps
        ]:
            raise ValueError(f"“{both[0]}” cannot be in both a `skip` and a `through`")
        if self.fighters_within is not None and not self.is_close:
            raise ValueError("`fighters_within` is for close combat, which has a `reach`")
        if self.scatter and (self.is_close or self.steps[0].by == "target" or self.steps[0].is_opposed):
            raise ValueError("`scatter` is for shooting whose first step is a plain roll to hit")
        if any(step.is_opposed for step in self.steps[1:]):
            raise ValueError("only the first step can be opposed")
        if self.steps[0].both_ways and self.strikes_back != "never":
            raise ValueError("a step that goes `both_ways` takes the place of `strikes_back`")
        order = [2 if step.per == "wound" else step.dice is not None for step in self.steps]
        if order != sorted(order):
            raise ValueError("steps with their own `dice` come after the rest, and those `per: wound` last")
        if sum(each.damage is not None for step in self.steps for each in step.critical) > 1:
            raise ValueError("only one critical can have its own `damage`")
        return self
