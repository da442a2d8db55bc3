"""The names that an expression may use, with what each means. The manual lists them from here."""

MODEL_FACTS = {
    "move": "its Move, in inches",
    "wounds": "the wounds that it began with",
    "wounds_left": "those that it still has",
    "cost": "its points",
    "leader": "whether it is marked as a leader",
    "moved": "the inches that it has moved this round",
    "acted": "whether it has done anything but move this round",
    "charged": "whether it has charged this round, or moved before it fights",
    "engaged": "whether it or any of its unit is engaged",
    "scattered": "whether its unit is out of coherency: gaps of 2″ or less do not join all of it",
    "models": "how many its unit has on the table",
    "starting_models": "how many its unit began with",
    "side_losses": "the per cent of its side's models that have been killed",
    "half_strength": "whether its unit is down to half its models, or a lone model to half its wounds",
}
MODEL_QUESTIONS = {
    "has": "whether it has that trait or condition",
    "took": "whether it has taken that action this round, or the order `lock-fire` or `overwatch`",
    "using": "whether this attack is made with that action",
}
WEAPON_FACTS = {
    "range": "its range, in inches",
    "shots": "its shots, which may be dice",
    "blast": "how far across its blast is",
}
WEAPON_QUESTIONS = {"has": "whether it has that trait"}

GAME_FACTS = {"round": "the number of the round"}
SITUATION = {
    "range": "the inches from the model to the nearest target that it can attack",
    "unit_range": "the least `range` in its unit",
    "height": "the inches that it stands above the target, or less than 0 if below",
    "cover": "whether the target has any cover",
    "soft_cover": "whether that is soft",
    "hard_cover": "whether it is hard",
    "fortified": "whether it is a fortification",
    "fortified_save": "what the scenario says that a d10 needs to save there, usually 6",
    "caught": "how many of the target unit are under the weapon's blast, or 1 if it has none",
    "reaction": "whether this is a shot from overwatch",
    "striking_back": "whether this is the answer to an attack",
}
OPPOSED = {
    "total": "in the `damage` after an opposed step, the winner's total",
    "margin": "how much it won by",
}
BEFORE_AN_ATTACK = {"melee": "whether it is close combat"}
AFTER_AN_ATTACK = {
    "hits_scored": "its dice that passed the first step",
    "hits_taken": "the enemy's that did",
    "ones": "the 1s that it rolled in the first step",
    "wounds_dealt": "the wounds that the enemy lost",
    "wounds_lost": "those that its own unit lost",
    "models_killed": "the models that the enemy lost",
    "models_lost": "those that its own unit lost",
}

ORDERS = ("lock-fire", "overwatch")
"""They count as actions that a model `took`."""
BUILT_IN_CONDITIONS = ("shocked", "panicked")
