"""What a special rule can do. Each is one module of `rules.special`, with one subclass of `Rule`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from shapely.geometry.base import BaseGeometry

from battlemap.geometry.parts import Cover
from battlemap.geometry.plane import Point
from battlemap.model.clock import Order
from battlemap.model.force import Force
from battlemap.model.frozen import Frozen, Side
from battlemap.model.questions import Question
from battlemap.model.state import State
from battlemap.model.terrain import Piece
from battlemap.model.things import Marker, Model
from battlemap.rules.engine.tasks import id_of, rule_task

if TYPE_CHECKING:
    from battlemap.rules.game import Game
    from battlemap.rules.ruleset import Strike
    from battlemap.rules.stakes import Goal


LONGEST_LABEL = 36
"""The characters of an offer that fit on its button."""


def short_title(model: Model) -> str:
    """Such as orange 3, for an offer's label."""
    return model.title if model.from_scenario else f"{model.side} {model.number}"


@dataclass(frozen=True)
class Offer:
    """Something that a model may do now. It runs `task(game, model_id)`, with the target's id if any."""

    label: str
    task: Callable[..., None]
    target: str = ""
    objection: str = ""
    """Why the referee would advise against it."""
    takes_action: bool = False
    """Whether it uses up the model's action."""
    is_free: bool = False
    """Whether it can be done at any time, without activating the model."""

    @property
    def action(self) -> str:
        """Its name in an `Act` command."""
        return id_of(self.task).replace("_", "-")


@dataclass(frozen=True)
class Item:
    """One thing that an ending or a scoring line can count."""

    title: str
    states: frozenset[str]
    side: Side | None = None
    cost: float = 0.0
    traits: frozenset[str] = field(default_factory=frozenset)
    token: Model | Marker | None = None


Fields = Mapping[str, object]


@dataclass(frozen=True)
class Fact:
    """Something that a table does not show, as a typed-in position gives it."""

    shape: Any
    """The type of its value, such as `Side`."""
    take: Callable[["Game", Any], None]
    """Makes it so, once the models and markers are in place. Raises `ValueError` if it cannot be."""


class Rule(Frozen):
    """Its fields are the rule's settings. It keeps nothing else: what it must remember goes in the state.

    A method that takes a `Game` runs as a task, so it may roll, ask and queue further tasks. A method that
    takes a `State` only answers, and is also called with a side's view, where secrets are missing.
    """

    key: str = ""
    """Tells it from any other rule of the scenario. The rule book sets this, `name` and `side`."""
    name: str = ""
    side: Side | None = None

    states: ClassVar[tuple[str, ...]] = ()
    """The states that it gives things, for endings and scoring lines to count."""
    keeps_secrets: ClassVar[bool] = False
    revives: ClassVar[bool] = False
    """Whether it brings the dead back."""
    fields_reserves: ClassVar[bool] = False
    """Whether it brings on models that no step of set-up has."""
    needs_a_step: ClassVar[bool] = False
    """Whether it does nothing without a step of set-up that names it."""
    is_for_one_side: ClassVar[bool] = False
    """Whether players who add it to a scenario say which side has it."""
    common_badges: ClassVar[tuple[str, ...]] = ()
    """So many models have these that they are shown in the list of forces, and not on the table."""

    def sides(self, state: State) -> tuple[Side, ...]:
        """Those that it applies to."""
        return (self.side,) if self.side else state.scene.sides

    # Setting up

    def force_faults(self, side: Side, force: Force) -> Iterable[str]:
        """What makes a force unfit for this rule, beyond the scenario's limits."""
        return ()

    def enlist(self, game: "Game", side: Side, force: Force) -> bool:
        """True if the rule has put the force in reserve in some way of its own. It may not ask or roll."""
        return False

    @rule_task("set_up")
    def set_up(self, game: "Game", step: int) -> None:
        """For a step that names this rule: `game.terms.setup[step]`."""

    def brings_on(self, state: State, side: Side) -> bool:
        """Whether the side arrives by this rule, and so takes no part in steps that deploy or scatter."""
        return False

    def at_a_time(self, side: Side, group: str) -> int:
        """How many of a group's models the side deploys in one go."""
        return 1

    def companions(self, state: State, model: Model, unit: list[Model]) -> list[Model]:
        """Those that land with a scattered model, given those that would without this rule."""
        return unit

    def excuses_from_scatter(self, model: Model) -> bool:
        """Whether its player may place the model instead."""
        return False

    def good_places(self, state: State, token: Model | Marker) -> Iterable[Point]:
        """For the referee to try first, when deploying is left to it."""
        return ()

    def objection_to_placing(self, state: State, token: Model | Marker) -> str:
        """`token` stands where it is wanted, with the trait of any group that it is being placed as."""
        return ""

    @rule_task("placed")
    def placed(self, game: "Game", token: str) -> None:
        """After a side has put a model or a marker down."""

    # A turn, in order

    def initiative(self, state: State) -> Side | None:
        """The side that has it this turn without a roll."""
        return None

    def on_the_way(self, game: "Game", start: Model, path: Sequence[Point]) -> None:
        """As part of a move, before anything else looks at where it ended. It may not ask."""

    @rule_task("moved")
    def moved(self, game: "Game", model: str, path: list[list[float]]) -> None:
        """After a player has moved a model."""

    def changed(self, game: "Game") -> None:
        """In play, after any change to a model or a marker, until it changes no more. It may not ask."""

    # Acting

    def acts_with(self, state: State, model: Model) -> Iterable[Model]:
        """Those outside its unit that are activated along with it."""
        return ()

    def activated(self, game: "Game", model: Model) -> None:
        """As its activation begins. It may not ask."""

    def actions(self) -> int:
        """How many an activation is sure of. A rule that gives more than one offers its own `follow_on`."""
        return 1

    def new_action(self, game: "Game", model: Model) -> None:
        """As a model that is already acting begins another action. It may not ask."""

    def objection_to_turning(self, state: State, model: Model) -> str:
        return ""

    def objection_to_swinging(self, state: State, piece: Piece) -> str:
        """Against the players opening or shutting one of its doors by hand."""
        return ""

    def objection_to_acting(self, state: State, model: Model) -> str:
        """Why a model may not be activated. The turn does not wait for such a one."""
        return ""

    def objection_to_move(self, state: State, model: Model, end: Model, is_rush: bool) -> str:
        return ""

    def objection_to_order(self, state: State, model: Model, order: Order) -> str:
        return ""

    def objection_to_offer(self, state: State, model: Model, offer: Offer) -> str:
        """Against an offer of the referee's or of another rule."""
        return ""

    def objection_to_harming(self, state: State, token: Model | Marker) -> str:
        """Against the players reporting a wound on it."""
        return ""

    def stays(self, model: Model) -> bool:
        """Whether the model remains when its side withdraws."""
        return False

    def speed(self, state: State, model: Model, inches: float) -> float:
        """The model's Move, given what it would be without this rule."""
        return inches

    def morale(self, state: State, model: Model) -> int:
        """Added to Command in checks of nerve."""
        return 0

    def sight_range(self) -> float | None:
        return None

    def front_arc(self) -> float | None:
        """Its whole width in degrees, if a model that is not acting sees only ahead."""
        return None

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        return ()

    # Attacking

    def objection_to_attack(self, state: State, model: Model, attack: "Strike") -> str:
        return ""

    def further_strikes(self, state: State, model: Model) -> Iterable["Strike"]:
        """Attacks on things that the ruleset does not know to be targets."""
        return ()

    def attacks(self, game: "Game", model: Model, target: str) -> None:
        """As an attack is declared. It may not ask."""

    def cover_save(self, state: State, token: Model | Marker, cover: Cover, save: int | None) -> int | None:
        """What a d10 needs to save it in that cover, given what it would need without this rule."""
        return save

    def spots(self, game: "Game", firer: Model, target: Model | Marker) -> bool:
        """Whether one that has chosen to shoot makes its target out. If not, the shot is lost."""
        return True

    def chance_to_spot(self, state: State, firer: Model, target: Model | Marker) -> float:
        return 1.0

    def shield_from(self, game: "Game", firer: Model, target: Model | Marker) -> Model | None:
        """Whoever steps in to take a shot that has hit."""
        return None

    def absorbs(self, game: "Game", token: Model | Marker, attacker: str, how: str) -> bool:
        """True if the rule has dealt with a wound in some way of its own."""
        return False

    def steadies(self, state: State, model: Model, condition: str) -> bool:
        """Whether the model is spared its checks against becoming `shocked` or `panicked`."""
        return False

    @rule_task("harmed")
    def harmed(self, game: "Game", token: str, attacker: str) -> None:
        """After an attack has wounded or killed it."""

    # Hints for the computer, from a side's view

    def goals(self, state: State, side: Side) -> Iterable["Goal"]:
        """Where it would pay the side to send its models."""
        return ()

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        """What the token's death would gain the side, or lose it, that the score does not yet show."""
        return 0.0

    def brink(self, state: State, model: Model) -> float:
        """The chance in each turn that the game would end, which only that model's death would bring."""
        return 0.0

    def shyness(self, state: State, model: Model) -> float:
        """What the model's side would lose if an enemy merely saw it."""
        return 0.0

    def hazards(self, state: State) -> Iterable[tuple[BaseGeometry, float]]:
        """Ground that is not safe to end this turn on, with the Strength of the hit there."""
        return ()

    def counsel(self, state: State, question: Question) -> str:
        """The best choice for a question of the rule's own, if that is not the referee's default."""
        return ""

    # Scoring

    def items(self, state: State, what: str) -> list[Item] | None:
        """The things of that name, if this rule is what brings them to the game."""
        return None

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        """Further states of a token, as they count for that side."""
        return ()

    def states_of_force(self, state: State, side: Side) -> Iterable[str]:
        return ()

    def pending_states(self, state: State) -> Iterable[str]:
        """Those that `states_of` gives ahead of time, for the score. No ending is met by them yet."""
        return ()

    def traits_of(self, state: State, model: Model, side: Side) -> Iterable[str]:
        """Further traits, for that side's scoring lines to pick it by."""
        return ()

    # Typed-in positions

    def typed_states(self, token: Model | Marker) -> Mapping[str, Fields]:
        """The words that a position may give as this token's state, each with the fields that it sets."""
        return {}

    def objection_to_typed(self, state: State, token: Model | Marker) -> str:
        """Why a position may not have that one of its models in its state."""
        return ""

    def typed_facts(self) -> Mapping[str, Fact]:
        """What a position may give under `facts`, by name."""
        return {}

    def accept_position(self, game: "Game") -> None:
        """Last of all, adds whatever follows from a position. Raises `ValueError` if it cannot be scored."""

    # Showing

    def badge(self, state: State, token: Model | Marker) -> str:
        """A word or two beside its name: carries loot."""
        return ""

    def outcomes(self, before: State, after: State, token: Model | Marker) -> Iterable[str]:
        """What the rule did to it in one step, in a word or two to float over it: Boarded."""
        return ()

    def particulars(self, model: Model) -> Iterable[str]:
        """What it adds to a model's profile: Silhouette 2."""
        return ()

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        """Short lines under a side's name: 14% lost, breaks at 50%."""
        return ()

    def areas(self, state: State) -> Iterable[tuple[str, BaseGeometry]]:
        """Named regions to outline on the table."""
        return ()
