import pytest

from battlemap.model.forces.force import Profile
from battlemap.model.forces.roles import role_of


def arms(**ranges):
    return {"weapons": [{"name": name.replace("_", " "), "range": inches} for name, inches in ranges.items()]}


@pytest.mark.parametrize(
    ("name", "profile", "role"),
    [
        ("Trooper", {}, "rifle"),
        ("Headwoman", {"leader": True, **arms(Machine_gun=36)}, "leader"),
        ("Sgt. Stone", {}, "leader"),
        ("Hedge Witch", {"leader": True}, "caster"),
        ("Private", arms(Light_machine_gun=30), "heavy-weapon"),
        ("Private", {"weapons": [{"name": "Zap", "strength": 9}]}, "heavy-weapon"),
        ("Runner", arms(Machine_pistol=12), "rifle"),
        ("Champion", arms(Hand_cannon=18), "rifle"),
        ("Reaver", arms(Pistol=12, Axe=0), "close-combat"),
        ("Guardsman", arms(Rifle=24, Bayonet=0), "rifle"),
        ("Poacher", arms(Longbow=24, Knife=0), "archer"),
        ("SNIPERS", {}, "scout"),
        ("Carabineer", {}, "rifle"),
        ("Skitterer", arms(Claws=0), "beast"),
        ("Knight", {"base": "60x35mm"}, "cavalry"),
        ("Knight", {"traits": ["mounted"]}, "cavalry"),
        ("Outrider Sergeant", {"traits": ["mounted"], **arms(Twin_bolt_rifle=24)}, "bike"),
        ("Warlock Skyrunner", {"traits": ["mounted"], **arms(Twin_shuriken_catapult=18)}, "bike"),
        ("Lord Solar", {"traits": ["mounted"], **arms(Plasma_pistol=12, Hooves=0)}, "cavalry"),
        ("Mounted Wizard", {}, "cavalry"),
        ("Trooper", {"traits": ["mounted"], **arms(Carbine=18, Sabre=0)}, "cavalry"),
        ("Land Raider", {"traits": ["vehicle", "transport"]}, "vehicle"),
        ("Trukk", {"traits": ["vehicle", "transport"]}, "truck"),
        ("Troop Transport", {}, "truck"),
        ("Dock Walker", {"traits": ["vehicle"]}, "walker"),
        ("Rhino", {"base": "rect:4.5x3"}, "vehicle"),
        ("Ghazghkull Thraka", {"base": "80mm", "traits": ["infantry"]}, "monster"),
        ("Old Bramble", {"base": "50mm", "range": 0}, "monster"),
        ("Carnifex", {"traits": ["monster"], **arms(Scything_talons=0, Bio_plasma=12)}, "beast"),
        ("Ogre", arms(Club=0), "monster"),
        ("Tank", {"role": "Close Combat"}, "close-combat"),
    ],
)
def test_a_role_is_guessed_unless_it_is_chosen(name, profile, role):
    assert role_of(Profile(name=name, **profile)) == role
