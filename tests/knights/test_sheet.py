import pytest

from campaigns.services.drafts import text_version
from campaigns.undo.services import undo
from rules.pendragon.derived import derive
from rules.store import pendragon
from tests.knights.cast import knight
from tests.knights.play_helpers import DEVOUT, TORN, rolls


def sheet(elad):
    elad.refresh_from_db()
    return elad.sheet(pendragon(elad.campaign))


def grant(table, elad):
    table.nora.does("answer", elad.requests.last(), answer="grant", version=1)
    elad.refresh_from_db()


def test_the_opposite_of_a_trait_of_22_is_0(round_table):
    page = round_table.ada.reads("knight", knight(round_table, traits={"chaste": 22}))
    assert "Chaste 22 Lustful 0" in page


@pytest.mark.parametrize(
    ("blow", "told"),
    [
        (13, "is not wounded. Hit Points: 31 of 31."),
        (
            14,
            "not wounded. Knockdown: roll DEX, or Horsemanship if mounted. Hit Points: 31 of 31.",
        ),
        (32, "takes 13 damage. Knocked down, with no roll. Hit Points: 18 of 31."),
        (
            33,
            "takes 14 damage. Knocked down, with no roll. "
            "This is a Major Wound. Hit Points: 17 of 31.",
        ),
        (42, "Hit Points: 8 of 31."),
        (43, "Hit Points: 7 of 31. Unconscious."),
    ],
)
def test_armor_shield_and_honor_stop_a_blow_but_not_its_knockdown(round_table, blow, told):
    elad = knight(round_table, **DEVOUT)
    for kind, number in (("armor", 10), ("armor", 8), ("shield", 6)):
        elad.belongings.create(kind=kind, name=kind, number=number)
    round_table.ada.does("knight-blow", elad, blow=blow, behind=["armor", "shield", "honor"])
    assert round_table.last_event.text.endswith(told)


def test_each_wound_heals_by_the_week_or_by_treatment(round_table, elad):
    for blow in (4, 9):
        round_table.ada.does("knight-blow", elad, blow=blow)
    round_table.ada.does("knight-rest", elad, weeks=2)
    assert [each.left for each in elad.wounds.all()] == [7]
    assert "21 of 28 Hit Points" in round_table.ada.reads("knight", elad)
    round_table.ada.does("knight-treat", elad, wound=elad.wounds.get().pk, points=20)
    assert round_table.last_event.text == "Sir Elad heals 7 Hit Points. Hit Points: 28 of 28."
    assert "no wound" in round_table.ada.is_refused("knight-rest", elad, weeks=1)


def test_a_check_is_asked_for_once_a_year_and_never_in_an_attribute(round_table, elad):
    round_table.ada.does("knight-check", elad, stat="skill:sword")
    elad.refresh_from_db()
    assert elad.checks == []
    grant(round_table, elad)
    assert elad.checks == ["skill:sword"]
    assert "already" in round_table.nora.is_refused("knight-check", elad, stat="skill:sword")
    assert "cannot gain experience checks" in round_table.nora.is_refused(
        "knight-check", elad, stat="attribute:dex"
    )


def test_a_new_passion_needs_the_narrator_and_a_new_name(round_table, elad):
    assert "already" in round_table.ada.is_refused(
        "knight-new-passion", elad, name="HONOR", value=9
    )
    round_table.ada.does("knight-new-passion", elad, name="Hate: <b>Picts</b>", value=12)
    grant(round_table, elad)
    assert "Inspired" in rolls(round_table.ada, elad, "passion:Hate: <b>Picts</b>", 11)
    assert b"<b>Picts" not in round_table.ada.get("knight", elad).content


def test_the_whole_party_is_awarded_glory_money_and_checks(round_table, elad):
    bors = knight(round_table, round_table.ben, skills={"lance": 10}, glory=1900)
    foe = knight(round_table)
    round_table.nora.does("hand-over", foe, player="")
    award = {"glory": 100, "pounds": 1, "pence": 30, "checks": ["skill:lance", "trait:just"]}
    round_table.nora.does("knights-award", whole_party="true", reason="The joust", **award)
    assert [sheet(each).glory for each in (elad, bors, foe)] == [100, 2000, 0]
    assert (elad.money, elad.checks) == (270, ["skill:spear-expertise", "trait:just"])
    assert bors.checks == ["skill:lance", "trait:just"]
    ledger = round_table.ben.reads("knight-ledger", bors, only="glory")
    assert "Notable" in ledger
    assert "Glory +100 1,900 → 2,000" in ledger


def test_an_ideal_and_its_bonus_go_with_a_trait_and_return_with_it(round_table):
    elad = knight(round_table, **DEVOUT)
    adjustment = {"number": "trait:lustful", "amount": 1, "way": "add", "reason": "The feast"}
    round_table.nora.does("knight-adjust", elad, **adjustment)
    assert derive(sheet(elad)).hit_points == 28
    assert "Religious lost" in round_table.ben.reads("log")
    undo(round_table.last_event, by=round_table.nora.seat)
    assert derive(sheet(elad)).hit_points == 31


def test_the_player_picks_between_two_ideals_once(round_table):
    elad = knight(round_table, **TORN)
    round_table.ada.does("knight-pick-ideal", elad, ideal="pugnacious")
    assert (derive(sheet(elad)).damage_dice, derive(sheet(elad)).armor_bonus) == (6, 0)
    round_table.ada.is_refused("knight-pick-ideal", elad, ideal="chivalric")
    round_table.nora.does("knight-pick-ideal", elad, ideal="chivalric")
    assert (derive(sheet(elad)).damage_dice, derive(sheet(elad)).armor_bonus) == (5, 3)


def test_all_that_a_passion_did_can_be_undone(round_table, elad):
    before = sheet(elad)
    rolls(round_table.ada, elad, "passion:Honor", 15)
    undo(round_table.last_event, by=round_table.nora.seat)
    assert (sheet(elad), elad.checks) == (before, [])


def test_the_household_and_the_purse_are_kept_by_the_player(round_table, elad):
    round_table.ada.does("knight-gain", elad, kind="squire", name="Madog", age=15)
    row = elad.belongings.get().pk
    round_table.ada.does("knight-amend", elad, row=row, kind="squire", name="Madoc", age=16)
    assert "Madoc Squire age 16" in round_table.ben.reads("knight", elad)
    round_table.ada.does("knight-lose", elad, row=row)
    assert not elad.belongings.exists()
    round_table.ada.does("knight-purse", elad, pounds=2, way="receive", reason="Ransom")
    refusal = round_table.ada.is_refused(
        "knight-purse", elad, pence=481, way="spend", reason="A hawk"
    )
    assert "That needs £2 1d, and Sir Elad has £2." in refusal


def test_notes_are_private_and_an_old_tab_cannot_overwrite_them(round_table, elad):
    note = {"field": "notes", "seen": text_version("")}
    round_table.ada.does("knight-write", elad, text="Owes Merlin", **note)
    assert "Owes Merlin" in round_table.ada.is_refused("knight-write", elad, text="Other", **note)
    assert "Owes Merlin" in round_table.nora.reads("knight-ledger", elad)
    assert "Owes Merlin" not in round_table.ben.reads("knight", elad)


def test_the_dead_do_not_roll_and_their_player_may_begin_an_heir(round_table, elad):
    round_table.nora.does("knight-leave", elad, state="dead")
    assert "not in play" in round_table.ada.is_refused("knight-roll", elad, stat="skill:sword")
    assert "Create an heir" in round_table.ada.reads("knight", elad)
    assert "Create an heir" not in round_table.ben.reads("knight", elad)
    round_table.nora.does("knight-bring-back", elad)
    assert "Success" in rolls(round_table.ada, elad, "skill:sword", 1)


def test_a_draft_opens_in_its_builder_and_has_no_sheet_for_others(round_table):
    round_table.ada.does("knight-begin", name="Wyl")
    draft = round_table.campaign.subjects.get()
    assert round_table.ada.client.get(draft.get_absolute_url(), follow=True).redirect_chain
    assert "once the Narrator has approved Wyl" in round_table.ben.reads("knight", draft)


def test_the_sheets_queries_do_not_grow_with_wounds_and_belongings(round_table, elad):
    def count():
        return round_table.ada.queries("knight", elad)

    count()
    few = count()
    for _ in range(3):
        round_table.ada.does("knight-blow", elad, blow=2)
        round_table.ada.does("knight-gain", elad, kind="horse", name="Rouncy", number=4)
    count()
    assert count() == few


def test_a_point_on_a_buried_trait_is_logged_on_the_side_that_moves(round_table):
    elad = knight(round_table, traits={"energetic": 22})
    round_table.nora.does(
        "knight-adjust", elad, number="trait:lazy", amount=1, way="add", reason="Idle"
    )
    (change,) = round_table.last_event.changes
    assert (change["what"], change["before"], change["after"]) == ("Energetic", 22, 21)
    round_table.nora.does("undo-event", round_table.last_event, reason="A slip")
    elad.refresh_from_db()
    assert elad.traits["energetic"] == 22


def test_a_new_passion_that_is_undone_leaves_the_sheet(round_table, elad):
    round_table.nora.does("knight-new-passion", elad, name="Hate (Picts)", value=12)
    round_table.nora.does("undo-event", round_table.last_event, reason="The wrong knight")
    elad.refresh_from_db()
    assert "Hate (Picts)" not in elad.passions
