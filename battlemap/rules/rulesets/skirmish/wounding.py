"""What a hit does: the wound, the cover save, and the shock of living through it."""

from battlemap.geometry.ranges import distance
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_length
from battlemap.rules.engine.dispatch import ask_rules
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.harm import wound
from battlemap.rules.rulesets.skirmish.odds import to_wound
from battlemap.rules.rulesets.skirmish.shock_and_panic import check_for_shock


def makes(game: Game, needed: int, purpose: Purpose, why: str, words: tuple[str, str]) -> bool:
    """Whether a d10 comes to that much. `words` are for success and failure."""
    needs = f"needs {needed}+ ({why})" if why else f"needs {needed}+"
    return game.succeeds("d10", purpose, needed, needs, words)


@task("take_hits")
def take_hits(
    game: Game, target: str, hits: int, strength: int, save: int | None, attacker: str = "", how: str = ""
) -> None:
    for _ in range(hits):
        token = game.token(target)
        if token.state != "table":
            return
        roller = game.token(attacker) if attacker else token
        why = f"Strength {strength} against Toughness {token.toughness}"
        needed = to_wound(strength, token.toughness)
        wounding = Purpose("to-wound", f"To wound {token.title}", roller.side, roller.id, target)
        if not makes(game, needed, wounding, why, ("a wound", "no wound")):
            continue
        saving = Purpose("save", f"Cover save for {token.title}", token.side, target)
        if not (save and makes(game, save, saving, "", ("saved", "failed"))):
            deal_wound(game, token, attacker, how)
    check_for_shock(game, target)


def deal_wound(game: Game, token: Model | Marker, attacker: str, how: str) -> None:
    if not any(ask_rules(Rule.absorbs, game, token, attacker, how)):
        wound(game, token)
    if attacker:
        game.tell_rules(Rule.harmed, token.id, attacker)


def is_left_to_players(
    game: Game, what: str, attacker: Model, victims: list[Model | Marker], how: str
) -> bool:
    """By own rules, asks what came of an attack. False if the house rules are to settle it."""
    if game.state.clock.quick_rules:
        return False
    choices = {"none": "No harm done"}
    for victim in victims:
        name = "It" if len(victims) == 1 else victim.title
        choices[f"wound/{victim.id}"] = (
            f"{name} is {'wounded' if victim.wounds - victim.damage > 1 else 'killed'}"
        )
    if len(victims) == 1 and isinstance(victims[0], Model):
        choices[f"shock/{victims[0].id}"] = "It is shocked"
    choices["roll"] = "Roll it by the house rules"
    away = distance(attacker.figure, victims[0].figure)
    weapon = f"{how}, at {spell_length(away)}. " if any(arm.name == how for arm in attacker.arms) else ""
    detail = f"{weapon}Resolve it by your rules. Anything else that it does, report afterwards."
    about = (attacker.id, *(victim.id for victim in victims))
    asked = game.person(victims[0].side or attacker.side)
    result, _, key = game.choose(asked, what, choices, detail, default="roll", about=about).partition("/")
    if result == "wound":
        deal_wound(game, game.token(key), attacker.id if key != attacker.id else victims[0].id, how)
    elif result == "shock":
        game.mark(game.token(key), "shocked", text=f"{game.token(key).title} is shocked")
    elif result == "none":
        game.note("No harm is done", side=attacker.side)
    return result != "roll"
