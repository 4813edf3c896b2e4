"""Undoing posts, gifts, successions and the Narrator's rewards."""

from characters.models import Character
from characters.services.narrator import cast
from tests.characters.growth_helpers import now, row, take
from tests.characters.households import heir, house_now, member, named, succeed
from tests.characters.undo_helpers import every_row, undo
from tests.houses.in_play_helpers import enter_house
from tests.table import RESOURCES


def does(table, name, *subjects, **given):
    table.nora.does(name, *subjects, **given)
    return table.last_event


def heads():
    return [each.name for each in Character.objects.filter(is_head=True)]


def test_a_succession_is_one_action_whose_undo_restores_every_row(table):
    maren = member(table, "Maren", "head-of-house", "heirloom=greatsword", status=1, glory=1)
    aldo, bran = member(table, "Aldo", "heir"), member(table, "Bran", status=-2)
    named(table, "", "lord", character=maren.pk)
    heir(table, aldo, "first-heir")
    heir(table, bran, "second-heir")
    table.nora.does("house-steward", table.house, character=maren.pk)
    table.ada.does("give-glory", maren, law=1)
    before, latest = every_row(), table.last_event.number
    bequests = {"possessions": aldo, "heirloom": aldo}
    succeed(table, maren, head=aldo, heir=bran, settles_heirs="on", steward=bran, **bequests)
    lines = list(table.campaign.events.filter(number__gt=latest))
    assert (heads(), len({each.action for each in lines})) == (["Aldo"], 1)
    assert (undo(table, lines[3]), every_row()) == ([], before)
    assert not table.campaign.events.in_force().filter(action=lines[0].action)


def test_an_heir_who_lives_after_all_has_the_influence_again(table):
    joren = heir(table, "Joren", "first-heir")
    before = every_row()
    succeed(table, joren)
    assert house_now(table).influence == 25
    assert (undo(table, table.last_event), every_row()) == ([], before)


def test_the_post_of_head_comes_and_goes_with_the_benefit(table):
    aldo = member(table, "Aldo")
    take(table, aldo, "head-of-house")
    taken, seated = table.last_event, every_row()
    lost = does(table, "narrator-take-away", aldo, row=row(aldo, "head-of-house"), reason="Deposed")
    assert heads() == []
    assert (undo(table, lost), every_row()) == ([], seated)
    assert (undo(table, taken), heads()) == ([], [])


def test_a_heads_death_goes_with_the_seating_of_the_next(table):
    maren, aldo = member(table, "Maren", "head-of-house"), member(table, "Aldo")
    death = does(table, "narrator-leave", maren, state="dead")
    take(table, aldo, "head-of-house")
    assert "Head of House" in " ".join(undo(table, death))
    assert heads() == ["Maren"]


def test_no_undo_leaves_a_dead_head_in_the_seat(table):
    maren, aldo = member(table, "Maren", "head-of-house"), member(table, "Aldo")
    does(table, "narrator-leave", maren, state="dead")
    take(table, aldo, "head-of-house")
    back = does(table, "narrator-bring-back", maren)
    does(table, "narrator-leave", aldo, state="retired")
    assert heads() == ["Maren"]
    assert undo(table, back) == ["Aldo retires. The house now has no Head."]
    assert heads() == ["Aldo"]


def test_no_undo_leaves_the_seat_empty_while_someone_in_play_has_the_benefit(table):
    maren, aldo = member(table, "Maren", "head-of-house"), member(table, "Aldo")
    does(table, "narrator-leave", maren, state="dead")
    take(table, aldo, "head-of-house")
    taken = table.last_event
    does(table, "narrator-bring-back", maren)
    assert undo(table, taken) == ["Maren returns to play."]


def test_no_undo_makes_a_steward_of_the_dead_or_in_another_house(table):
    aldo, bran = member(table, "Aldo"), member(table, "Bran")
    other = enter_house("House Reed", "north", RESOURCES, by=table.nora.seat)
    does(table, "house-steward", table.house, character=aldo.pk)
    for name, given, line in [
        ("narrator-leave", {"state": "dead"}, "Aldo is dead."),
        ("narrator-move", {"house": other.pk}, "Aldo leaves House Test and joins House Reed."),
    ]:
        replaced = does(table, "house-steward", table.house, character=bran.pk)
        does(table, name, aldo, **given)
        assert undo(table, replaced) == [line]
        assert table.house.members.get(is_steward=True, state="approved") == aldo


def test_joining_a_house_goes_with_what_only_a_member_can_have(table):
    aldo = table.character()
    joined = does(table, "narrator-move", aldo, house=table.house.pk)
    does(table, "give-coin", aldo, cp=1)
    named(table, "", "other", character=aldo.pk)
    does(table, "house-steward", table.house, character=aldo.pk)
    does(table, "spend-influence", aldo, dice=1)
    table.ada.does("spend-influence", aldo, dice=2)
    undo(table, joined)
    assert (now(aldo).house, now(aldo).is_steward, now(aldo).intrigue_dice) == (None, False, 0)
    assert (table.house.positions.count(), aldo.requests.filter(answer="waiting").count()) == (0, 0)
    assert (house_now(table).influence, house_now(table).coffer) == (45, 1)


def test_a_gift_of_coin_goes_with_the_later_one_that_made_wealth_of_it(table):
    aldo = member(table, "Aldo", gd=410)
    before = every_row()
    first = does(table, "give-coin", aldo, gd=150)
    does(table, "give-coin", aldo, gd=60)
    assert "Aldo gives House Test 60 gd." in undo(table, first)
    assert every_row() == before


def test_one_share_of_an_award_is_undone_with_its_cohorts_or_else_all_are(table):
    aldo, bran = member(table, "Aldo", "cohort"), member(table, "Bran", player=table.ben)
    [guard] = cast.create_from_template("guard", "", 1, by=table.nora.seat)
    does(table, "character-cohort", aldo, row=row(aldo, "cohort"), cohort=guard.pk)
    for how, left in [({}, [0, 0, 0]), ({"alone": "true"}, [0, 0, 6])]:
        does(table, "party-award", whole_party="true", xp=6, reason="The ford")
        assert [now(each).xp for each in (aldo, guard, bran)] == [6, 3, 6]
        undo(table, aldo.events.first(), **how)
        assert [now(each).xp for each in (aldo, guard, bran)] == left


def test_refreshed_destiny_is_undone_for_one_character_alone(table):
    aldo, bran = member(table, "Aldo", destiny_spent=2), member(table, "Bran", destiny_spent=1)
    does(table, "party-refresh-destiny")
    assert undo(table, aldo.events.first(), alone="true") == []
    assert [(now(e).destiny, now(e).destiny_spent) for e in (aldo, bran)] == [(4, 2), (5, 0)]


def test_a_dead_cohort_comes_back_with_the_benefit(table):
    aldo = member(table, "Aldo", "cohort")
    [guard] = cast.create_from_template("guard", "", 1, by=table.nora.seat)
    does(table, "character-cohort", aldo, row=row(aldo, "cohort"), cohort=guard.pk)
    before = every_row()
    death = does(table, "narrator-leave", guard, state="dead")
    assert (undo(table, death), every_row()) == ([], before)


def test_a_head_takes_the_seat_back_from_the_former_head_who_fell_into_it(table):
    maren, aldo = member(table, "Maren", "head-of-house"), member(table, "Aldo")
    does(table, "narrator-leave", maren, state="retired")
    take(table, aldo, "head-of-house")
    does(table, "narrator-bring-back", maren)
    before = every_row()
    retired = does(table, "narrator-leave", aldo, state="retired")
    assert (undo(table, retired), every_row()) == ([], before)
