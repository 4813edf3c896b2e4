"""Battles. The commanders who are only a value have Battle 15."""

import pytest

from battles.models import KnightBattle
from campaigns.log import folding
from journal.discord.lines import lines_of
from journal.title.due import due_from
from knights.services import tables
from knights.services.health import harm
from tests.characters.undo_helpers import every_row, undo
from tests.journal.session_helpers import draft, start
from tests.knights.battles import (
    CALM,
    SAXON,
    SUCCEEDS,
    War,
    amounts,
    details,
    moment,
    soldier,
    state,
)
from tests.knights.fights import wounds

MISS = 19  # The Saxon's.
PARRIED = (10, MISS, 1, 1, 1, 1, 1)  # A success with a sword, which wounds nobody.


@pytest.fixture
def table(round_table):
    return round_table


@pytest.fixture
def elad(table):
    return soldier(table, glory=1000)


def begun(table, knights=1, **changes):
    """The commanders succeed, and each knight meets a Saxon warrior."""
    changes = {"followers": 0, "unit": ""} | changes
    return War(table, **changes).begin(SUCCEEDS, SUCCEEDS, *[SAXON] * knights)


def test_the_worked_example_from_the_first_charge_to_216_glory(table, elad):
    nora, ada = table.nora, table.ada
    war = begun(table, size="medium", our_rounds=4, their_rounds=9, is_on_foot="on")
    war.fights(ada, elad, 15, MISS, 1, 1, 1, 1, 1)
    for dice in (PARRIED, (18, MISS)):
        war.does(nora, "next", *CALM, 17, SAXON)  # The leader fails, so the unit must fight.
        war.fights(ada, elad, *dice)
    war.does(nora, "next", *CALM, SUCCEEDS)
    war.does(nora, "order", order="withdraw")
    assert "Critical, Success, Failure, Disengaged" in war.reads(table.ben)
    assert "That was the last round" in war.reads(nora)
    assert "last round" not in war.reads(ada)
    assert "That was the last round" in war.refuses(nora, "next")
    war.does(nora, "outcome", 19)
    assert "30 × (2 + 1 + 0.5 + 0.1) × 2 (decisive victory)" in war.reads(nora)
    assert amounts(war.battle) == {f"glory-{elad.pk}": 216}
    war.does(nora, "glory", checks=f"{elad.pk} skill:sword", **amounts(war.battle))
    elad.refresh_from_db()
    assert (elad.glory, elad.checks) == (1216, ["skill:sword"])
    [entry] = folding.entries(table.ben.seat, 1)
    assert [each.text for each in entry.results] == ["Mearcred ends. Decisive victory."]
    assert "216Glory" in war.reads(table.ben)


def test_the_commanders_rolls_change_the_first_round_only(table, elad):
    # 15 - 5 + 10 is 20, so a 20 is a critical: +5. The battalion leader's 20 succeeds too.
    war = War(table, odds="fewer", ground="ours", battalion_value=5, followers=0, unit="")
    war.begin(20, 11, SAXON)  # 5 + 5 is 10, and 11 fails: -5.
    assert [each.modifier for each in state(war.battle).to_the_knights] == [5, -5]
    # Lance 13, +5 for the charge and +5 against foot, against Axe 14 - 5.
    assert "23 against Axe 9, for 6d6 damage" in war.reads(table.ada)
    war.fights(table.ada, elad, 10, 4, 4, 4, 4, 4, 4, 3, 12)
    assert not elad.belongings.filter(name="Lance").exists()
    war.does(table.nora, "next", *CALM, 20, SAXON)  # The unit leader fumbles: -5.
    assert "Sword 15 against Axe 9" in war.reads(table.ada)


def test_a_player_commands_the_army_and_picks_a_secret_length(table, elad):
    war = War(table, army=elad, unit="", followers=0).begin()
    assert [due_from(each.seat) for each in (table.ada, table.ben)] == ["Roll Battle", ""]
    assert "for the army commander" in war.refuses(table.ben, "roll")
    war.does(table.ada, "roll", SUCCEEDS, SUCCEEDS, SAXON, length=1)
    assert "plans to fight for 1 round" in war.reads(table.ada)
    assert "plans to fight" not in war.reads(table.ben) + table.ben.reads("log")
    war.fights(table.ada, elad, *PARRIED, way="attack:sword")
    assert due_from(table.nora.seat) == "End the battle"
    war.does(table.nora, "outcome", outcome="victory")
    assert amounts(war.battle) == {f"glory-{elad.pk}": 15 * 2 + 15 * 1 * 2}


def test_an_event_changes_the_leaders_roll_and_the_followers_fate(table, elad):
    war = begun(table, unit=elad, followers=100)
    war.fights(table.ada, elad, *PARRIED, way="attack:sword")
    war.does(table.ada, "roll", 11)
    assert "Followers: 2 dead and 8 wounded." in war.reads(table.ben)
    war.does(table.nora, "next", 2, 2, 2)
    assert "Roll Battle 7" in war.reads(table.ada)
    war.does(table.ada, "roll", 7)
    assert "does not allow" in war.refuses(table.ada, "order", order="fight")
    war.does(table.ada, "order", SAXON, order="charge")
    assert war.duel(elad).usual.key == "charge:lance"
    war.fights(table.ada, elad, *PARRIED, way="attack:sword")
    war.does(table.ada, "roll", 8)
    # Of 90: 9, 22.5 and 13.5.
    assert "9 dead, 23 wounded and 14 captured. The rest retreat." in war.reads(table.ben)
    war.does(table.nora, "next", *CALM)
    war.does(table.ada, "roll", 19, SAXON)
    war.fights(table.ada, elad, *PARRIED)
    assert war.step == "pause"
    war.does(table.nora, "outcome", 7)  # -5 for the battalion's retreat.
    assert "Decisive defeat" in war.reads(table.ada)


def test_a_knight_evades_stays_at_the_rear_and_returns(table, elad):
    harm.take_blow(elad, 4, [], by=table.ada.seat)
    war, ada = begun(table), table.ada
    row = war.member(elad).row
    assert "must first evade" in ada.is_refused("knight-battle-stay-back", row)
    war.fights(ada, elad, 5, MISS, way="evade:")
    assert f"#patient-{elad.pk}" in ada.get("knight-battle", war.battle).content.decode()
    ada.does("knight-battle-stay-back", row)
    war.does(table.nora, "next", *CALM, 17)
    assert "Disengaged, At the rear" in war.reads(ada)
    ada.does("knight-battle-rejoin", row)
    war.does(table.nora, "next", *CALM, 17, SAXON)
    assert war.duel(elad).usual.key == "attack:sword"


def test_a_felled_leader_is_carried_back_and_the_next_best_leads(table, elad):
    amig = soldier(table, table.ben, 8, name="Sir Amig")
    war = begun(table, 2, unit=elad, followers=20, is_on_foot="on")
    # A critical of 30 fells him. He passes out from the Major Wound of 20, and loses nothing.
    war.fights(table.ada, elad, 17, 14, 3, 3, 3, 3, 3, 15, 6)
    assert wounds(elad) == [20]
    assert "is unconscious" in table.ada.is_refused("knight-battle-rejoin", war.member(elad).row)
    war.does(table.nora, "fight-rest", *PARRIED)
    assert [due_from(each.seat) for each in (table.ada, table.ben)] == ["", "Roll Battle"]
    assert "Roll Battle 8" in war.reads(table.ben)
    assert war.member(amig).encounters[0].result == "success"


def test_a_death_elsewhere_does_not_stall_the_round(table, elad):
    war = begun(table, followers=20)
    table.nora.does("knight-leave", elad, state="dead", reason="A fever")
    assert due_from(table.nora.seat) == "Roll Battle"
    war.does(table.nora, "roll", SUCCEEDS)
    assert due_from(table.nora.seat) == "Start the next round"


def test_missiles_come_before_the_first_charge(table, elad):
    # A bandit's critical of 18 gives the charger a Major Wound, and the fall does 3.
    war = War(table, shooters="bandit").begin(SUCCEEDS, SUCCEEDS, 3, 3, 3, 3, 3, SAXON)
    assert wounds(elad) == [3]
    assert war.duel(elad).usual.key == "attack:sword"
    assert "On foot" in war.reads(table.ben)


def test_a_stale_tap_does_nothing(table, elad):
    war, nora, ada = begun(table), table.nora, table.ada
    row, seen, form = war.member(elad).row, war.blow(elad), details(war.battle)
    nora.does("knight-battle-foe", row, moment=seen["moment"], foe="berserker", modifier=0)
    assert "moved on" in ada.is_refused("knight-battle-fight", row, **seen)
    blow = war.blow(elad, way="attack:sword")
    war.fights(ada, elad, *PARRIED, **blow)
    assert "no foe to fight" in ada.is_refused("knight-battle-fight", row, **blow)
    before = moment(war.battle)
    war.change(their_rounds=3)  # A secret, so no player's page may differ by it.
    assert moment(war.battle) == before
    war.change(odds="fewer")
    assert "moved on" in war.refuses(nora, "next", moment=before)
    assert "just been changed" in nora.is_refused("knight-battle-details", war.battle, **form)


def test_real_dice_are_the_players_own(table, elad):
    table.nora.does("real-dice", allowed="on")
    war = begun(table, unit=elad, followers=20)
    war.fights(table.ada, elad, MISS, way="attack:sword", faces="10 1 1 1 1 1")
    assert war.member(elad).now.exchange.payload.real_dice
    war.does(table.ada, "roll", faces="12")
    assert "4 captives taken" in war.reads(table.ben)


def test_a_foe_that_the_narrator_added_keeps_its_numbers(table, elad):
    slug = tables.add("foes", "Reaver", by=table.nora.seat)
    tables.fill_in("foes", slug, {"skills": {"sword": 13}}, by=table.nora.seat)
    war = War(table, enemy=f"foe:{slug}", is_on_foot="on").begin(SUCCEEDS, SUCCEEDS)
    row = war.member(elad).row
    assert "Your roll succeeds75%" in war.reads(table.ada)
    assert "Be hit" in table.nora.reads("knight-battle-ways", row)
    assert "Be hit" not in table.ada.reads("knight-battle-ways", row)
    war.fights(table.ada, elad, 19, 19)
    # With no armor, the foe has +5.
    assert "Sword 18" in table.nora.reads("log")
    assert "Sword 18" not in table.ada.reads("log") + war.reads(table.ada)
    posted = str([lines_of(each) for each in table.campaign.events.filter(audience="public")])
    assert "Sir Elad" in posted
    assert "Reaver" not in posted


def test_undoing_the_start_takes_back_the_whole_battle(table, elad):
    war = War(table, unit=elad)
    before = every_row()
    war.begin(SUCCEEDS, SUCCEEDS, SAXON)
    war.fights(table.ada, elad, 10, 4, 4, 4, 4, 4, 4, 3, 12)
    war.does(table.ada, "roll", 12)
    war.does(table.nora, "next", *CALM)
    war.does(table.nora, "outcome", outcome="victory")
    war.does(table.nora, "glory", checks=f"{elad.pk} skill:battle", **amounts(war.battle))
    undo(table, state(war.battle).battle.start)
    assert every_row() == before


def test_one_exchange_is_undone_alone_until_the_next_round_begins(table, elad):
    amig = soldier(table, table.ben, name="Sir Amig")
    war = begun(table, 2)
    for person, knight in ((table.ada, elad), (table.ben, amig)):
        war.fights(person, knight, *PARRIED, way="attack:sword")
    assert undo(table, war.member(elad).now.exchange) == []
    war.fights(table.ada, elad, *PARRIED, way="attack:sword")
    exchange = war.member(amig).now.exchange
    war.does(table.nora, "next", *CALM, SUCCEEDS)
    assert any(each.startswith("Round 2.") for each in undo(table, exchange))
    assert [bool(war.duel(each)) for each in (elad, amig)] == [False, True]


def test_only_the_narrator_knows_of_a_battle_until_it_begins(table, elad):
    start(table)
    war = War(table, unit="")
    assert table.ada.get("knight-battle", war.battle).status_code == 404
    assert "Mearcred" not in table.ada.reads("battles") + table.ada.reads("search", q="battle")
    war.begin(SUCCEEDS, SUCCEEDS, SAXON)
    assert "Fight your foeMearcred" in table.ada.reads("tray")
    assert "Mearcred" in table.ben.reads("search", q="battle")
    assert "Round 1" in table.ben.reads("battles")
    second = War(table)
    form = details(second.battle, begin="on")
    assert "Only one" in table.nora.is_refused("knight-battle-details", second.battle, **form)
    table.nora.does("knight-battle-delete", second.battle)
    assert KnightBattle.objects.count() == 1
    assert "It is not over yet" in draft(table)


def test_each_game_has_only_its_own_battles(table):
    assert table.nora.post("battle-create").status_code == 404
    table.campaign.game = "sifrp"
    table.campaign.save()
    assert table.nora.post("knight-battle-create").status_code == 404


def test_a_raid(table, elad):
    # 1 + 9 / 3 + 60 / 30 is 6 knights of the 10 that are needed: -5, and +5 for the raiders.
    war = War(table, is_raid=True, kin=9, levy=60).begin(3)
    assert "Against Raiders’ Battle 15" in war.reads(table.ada)
    assert "Roll Battle 7" in war.reads(table.ada)
    war.does(table.ada, "roll", 6, 16)
    war.does(table.ada, "roll", 8, 16)
    assert "Event 1WonEvent 2Drawn" in war.reads(table.ben)
    assert "Choose how the raid ends" in war.refuses(table.nora, "outcome")
    war.does(table.nora, "outcome", outcome="won")
    war.does(table.nora, "glory", **amounts(war.battle))
    elad.refresh_from_db()
    assert elad.glory == 1100


def test_the_narrator_edits_the_tables(table, elad):
    nora, sizes = table.nora, {f"{e}-glory": 20 for e in ("small", "medium", "large", "huge")}
    assert "Unconfirmed" in nora.reads("pendragon-table", "battle_tables", "leader")
    nora.does("pendragon-table-save", "battle_tables", "sizes", **sizes)
    faces = {f"face{face}": "pict" if face < 3 else "bandit" for face in range(1, 21)}
    nora.does("pendragon-table-save", "enemy_tables", "saxon", **faces)
    assert "1–2: Pict. 3–20: Bandit." in table.last_event.note
    war = begun(table)
    assert war.duel(elad).foe.name == "Pict"
    assert "rulebook: Commanders’ rolls; Unit leader’s roll." in war.reads(table.ada)
    war.fights(table.ada, elad, *PARRIED, way="attack:sword")
    war.does(nora, "outcome", 10)
    assert amounts(war.battle) == {f"glory-{elad.pk}": 20}


def test_the_pages_queries_do_not_grow_with_the_unit(table, elad):
    def queries(knights):
        war = begun(table, knights)
        counts = [each.queries("knight-battle", war.battle) for each in (table.nora, table.ada)]
        undo(table, state(war.battle).battle.start)
        return counts

    few = queries(1)
    for name in ("Sir Amig", "Sir Bors", "Sir Kay"):
        soldier(table, name=name)
    assert queries(4) == few
