from battlemap.campaign.entries import ForceBids, StartOver, TerrainBids
from battlemap.campaign.xcam.renaming import renamed
from tests.campaign.club import Club


def test_a_name_changes_in_every_kind_of_entry_however_it_was_written():
    club = Club(names=("Ann", "Bbo"), Bbo=(0, 9, 0))
    club.challenge("recon", "Ann", "Bbo", roll=7, attacker="Bbo")
    club.enter(ForceBids(battle=1, bids={"BBO": 1}), TerrainBids(battle=1, bids={"bbo": 5}))
    club.result("Bbo", Bbo=(200, 0))
    club.xcam = renamed(club.xcam, "Bbo", "Bob")
    assert "bbo" not in club.xcam.record.model_dump_json().lower()
    assert club.held("Bob") == (7, 3, 0)


def test_only_the_present_power_is_respelt_and_a_name_may_change_its_case():
    club = Club(names=("ann",))
    club.enter(StartOver(player="ann", power="Frnace"))
    entries = renamed(club.xcam, "ann", "Ann", "France").record.entries
    assert [(each.player, each.power) for each in entries] == [("Ann", "Britannia"), ("Ann", "France")]
